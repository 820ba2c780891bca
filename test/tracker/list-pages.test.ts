import { expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { listings, productView } from '../../src/tracker/products/views.ts';
import { listPage } from '../support/pages.ts';
import { openWorld, START, startSite } from '../support/world.ts';

const PER_PAGE = 4;
const goods = (from, count) =>
  Array.from({ length: count }, (_, at) => [`Heron Drive model H${from + at}`, `${from + at + 20}.50`]);

/** A shop that pages whatever it has. `beyond` is what it serves past its last page, to which it then links. */
async function trackShop(first, { beyond, ...choices } = {}) {
  const [world, site] = [await openWorld(), await startSite()];
  const shop = { items: first, failing: 0 };
  const url = site.put('/shelf', (request) => {
    const page = Number(new URL(request.url).searchParams.get('page') ?? 1);
    if (page === shop.failing) return new Response('Down', { status: 503 });
    if (page === shop.blank) return new Response(listPage([]), { headers: { 'content-type': 'text/html' } });
    const items = shop.items.slice((page - 1) * PER_PAGE, page * PER_PAGE);
    const next = beyond || page * PER_PAGE < shop.items.length ? `/shelf?page=${page + 1}` : undefined;
    const html = items.length > 0 ? listPage(items, next) : beyond(next);
    if (html === undefined) return new Response('', { status: 404 });
    return new Response(html, { headers: { 'content-type': 'text/html' } });
  });
  const added = await world.tracker.sources.add({ url, ...choices });
  const statesOf = (only) => listings(world.store, { only }, world.now()).listings.map(({ state }) => state);
  return { world, shop, added, statesOf, next: async () => (await world.advance(6 * HOUR))[0] };
}

test('a list is read to its end, so an item that is pushed to a late page has not left', async () => {
  const { shop, added, next, statesOf } = await trackShop(goods(0, 20));
  expect(added.recordCount).toBe(20);
  shop.items = [...goods(50, 12), ...shop.items];
  expect([(await next()).recordCount, statesOf('gone')]).toEqual([32, []]);
});

test.each([
  ['an empty one', (next) => listPage([], next)],
  ['one that says so', () => '<title>Storage</title><h1>Storage</h1><p>No products found.</p>'],
  ['not found', () => undefined],
  ['the first again', (next) => listPage(goods(0, PER_PAGE), next)],
])('a list ends whole where the page after its last is %s', async (_, beyond) => {
  const { shop, next, statesOf } = await trackShop(goods(0, 12), { beyond });
  shop.items = goods(0, 11);
  expect([(await next()).reason, statesOf('gone')]).toEqual([undefined, ['unlisted']]);
});

test('what was on a page that failed is unknown, raises no alert, and is known again later', async () => {
  const { world, shop, next, statesOf } = await trackShop(goods(0, 8));
  await world.tracker.alerts.addRule({ productId: 8, condition: { type: 'below', amount: '500' } });
  shop.failing = 2;
  expect((await next()).reason).toMatch(/^Page 2 of the list is missing/);
  await world.restart();
  expect(statesOf()).toEqual([...Array(4).fill('priced'), ...Array(4).fill('not_checked')]);
  expect(productView(world.store, 8, world.now()).offers[0].checkedAt).toBe(START);
  expect(world.store.alerts.latest()).toEqual([]);

  [shop.failing, shop.items] = [0, goods(1, 7)];
  await next();
  expect([statesOf(), statesOf('gone')]).toEqual([Array(7).fill('priced'), ['unlisted']]);
  expect(world.store.offers.gaps.of(8)).toMatchObject([{ from: START + 6 * HOUR, until: START + 12 * HOUR }]);
});

test('a list that meets its limit says so, loses nothing, and still tells of new items', async () => {
  const { world, shop, added, next, statesOf } = await trackShop(goods(0, 12), { maxPages: 2 });
  expect(added.reason).toBe('The list goes on past the limit of 2 pages, and the rest was not read.');
  await world.tracker.alerts.addRule({ sourceId: 1, condition: { type: 'new_listing' } });
  shop.items = [...goods(50, 1), ...shop.items];
  await next();
  expect([statesOf('gone'), statesOf().filter((state) => state === 'not_checked')]).toEqual([
    [],
    ['not_checked'],
  ]);
  expect(world.store.alerts.latest()).toMatchObject([{ type: 'new_listing' }]);
  expect(world.store.sources.counts().troubled).toBe(0);
});

test('a page in the middle that comes empty ends no list', async () => {
  const { shop, next, statesOf } = await trackShop(goods(0, 12));
  shop.blank = 2;
  expect([(await next()).reason, statesOf('gone')]).toEqual([
    expect.stringContaining('brought no items'),
    [],
  ]);
});

test('the items that a raised limit brings are not new', async () => {
  const { world, next } = await trackShop(goods(0, 12), { maxPages: 1 });
  await world.tracker.alerts.addRule({ sourceId: 1, condition: { type: 'new_listing' } });
  await world.tracker.sources.updateSource(1, { maxPages: 10 });
  expect([(await next()).recordCount, world.store.alerts.latest()]).toEqual([12, []]);
});
