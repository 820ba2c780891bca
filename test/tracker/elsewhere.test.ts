import { expect, onTestFinished, test } from 'vitest';
import { openSampleSites } from '../../src/demo/sites/index.ts';
import { HOUR } from '../../src/time-units.ts';
import { Progress } from '../../src/tracker/runtime/progress.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, START, startSite } from '../support/world.ts';

const GTIN = '4006381333931';
const FORM = '<form action="/search"><input name="q"></form>';
const PARTS = [
  '/bytebarn/corvid-c7-7800',
  '/coppercoil/frostline-t120',
  '/partsmith/alderway-b65',
  '/rigworks/ternwing-32gb-ddr5',
  '/bytebarn/kestrel-nv3-2tb',
  '/partsmith/halcyon-hx780',
  '/rigworks/voltara-g750',
  '/coppercoil/northgate-m40',
];

function resultsPage(...links: [href: string, name: string][]) {
  const items = links.map(([href, name]) => `<li><a href="${href}">${name}</a> <b>£170.00</b></li>`);
  return `<!doctype html><title>Search</title><main><h1>Results</h1><ul>${items.join('')}</ul></main>`;
}

/** Products 1 and 2 are at one shop, and product 3 is all that is known of another. */
async function twoShops({ search = FORM, request = {}, wanted = productPage({ gtin: GTIN }) } = {}) {
  const [world, home, shop] = [await openWorld(), await startSite(), await startSite()];
  await world.tracker.sources.addAll([
    { url: home.put('/drive', wanted) },
    { url: home.put('/kettle', productPage({ name: 'Fieldfare Steel Kettle' })) },
    { url: shop.put('/lamp', productPage({ name: 'Ibis Lamp' }) + search), request },
  ]);
  shop.requests.length = 0;
  const find = async (productIds = [1], progress?: Progress) =>
    world.tracker.elsewhere.findElsewhere({ productIds }, progress?.memory);
  return { world, home, shop, find, findOne: async () => (await find())[0]! };
}

test('a build whose parts were each pasted once is found at every shop that sells them', async () => {
  const world = await openWorld();
  const sites = await openSampleSites(world.now, START);
  onTestFinished(sites.close);
  await world.tracker.sources.addAll(PARTS.map((path) => ({ url: sites.addressOf(path) })));
  const parts = PARTS.map((_, index) => ({ productId: index + 1, quantity: 1 }));
  const buildId = await world.tracker.builds.createBuild('Computer', parts);
  await world.restart();

  const progress = new Progress();
  const found = await world.tracker.elsewhere.findElsewhere({ buildId }, progress.memory);
  expect(progress.count).toEqual({ unit: 'searches', done: 24, total: 24 });
  const matches = found.flatMap((each) => each.matches);
  expect(found.map((each) => each.matches.map(({ vendor }) => vendor[0]).join(''))).toEqual([
    'PR',
    'BPR',
    'BR',
    'CP',
    'CPR',
    'BR',
    'BP',
    'PR',
  ]);
  expect(matches.filter(({ isSure }) => !isSure)).toEqual([]);
  expect(found.flatMap(({ misses }) => misses.map(({ cause }) => cause))).toEqual(Array(6).fill('no_match'));

  await world.tracker.elsewhere.trackMatches(matches);
  await world.advance(7 * HOUR);
  for (const { productId, matches: own } of found) {
    const offers = world.store.offers.ofProduct(productId);
    expect(offers).toHaveLength(own.length + 1);
    expect(new Set(offers.map(({ gtin }) => gtin)).size).toBe(1);
  }
  const again = await world.tracker.elsewhere.findElsewhere({ buildId });
  expect(again.flatMap((each) => each.matches)).toEqual([]);
});

test('a barcode takes one search and one page, and searching stores nothing', async () => {
  const { world, shop, findOne } = await twoShops();
  shop.put('/search', resultsPage(['/disk', 'Corvid NAS disk, 8 TB']));
  const url = shop.put('/disk', productPage({ name: 'Corvid NAS disk, 8 TB', price: '170.00', gtin: GTIN }));
  expect((await findOne()).matches).toMatchObject([
    { url, amount: '170.00', evidence: 'gtin', isSure: true },
  ]);
  expect(shop.requests).toEqual(['/robots.txt', `/search?q=${GTIN}`, '/disk']);
  expect(world.store.sources.all()).toHaveLength(3);
});

test('a name alone is offered unticked, and another size, model or barcode not at all', async () => {
  const { shop, findOne } = await twoShops();
  const serve = (name: string, gtin?: string) => {
    shop.put('/search', resultsPage(['/disk', name]));
    shop.put('/disk', productPage({ name, gtin }));
    return findOne();
  };
  expect((await serve('Corvid NAS Drive 8 TB')).matches).toMatchObject([{ evidence: 'name', isSure: false }]);
  const others = [
    ['Corvid NAS Drive 4TB', GTIN],
    ['Corvid NAS Drive Pro 8TB'],
    ['Corvid NAS Drive 8TB', '9780306406157'],
    ['Caddy for Corvid NAS Drive 8TB'],
  ];
  for (const [name, gtin] of others)
    expect(await serve(name!, gtin)).toMatchObject({ matches: [], misses: [{ cause: 'no_match' }] });
});

function variantsPage(name: string, prices: Record<string, string>) {
  const hasVariant = Object.entries(prices).map(([size, price], sku) => ({
    '@type': 'Product',
    name: `${name} – ${size}`,
    sku: `V${sku}`,
    size,
    offers: { '@type': 'Offer', price, priceCurrency: 'GBP' },
  }));
  const data = JSON.stringify({ '@type': 'ProductGroup', name, hasVariant });
  return `${productPage({ name, price: '29.00', structured: false })}<script type="application/ld+json">${data}</script>`;
}

test.each(['49.00', '29.00'])(
  'a page with only other sizes, at 29.00 and %s, is not offered',
  async (price) => {
    const { shop, findOne } = await twoShops();
    const url = shop.put('/disk', variantsPage('Corvid NAS Drive', { '2 TB': '29.00', '4 TB': price }));
    shop.put('/search', () => Response.redirect(url));
    expect(await findOne()).toMatchObject({ matches: [], misses: [{ cause: 'variant', url }] });
  },
);

test('a product of no one size is offered only where all sizes cost the same', async () => {
  const name = 'Ibis Linen Shirt';
  const { world, shop, findOne } = await twoShops({ wanted: productPage({ name }) });
  shop.put('/search', () => Response.redirect(shop.address('/shirt')));
  shop.put('/shirt', variantsPage(name, { Small: '29.00', Large: '35.00' }));
  expect((await findOne()).misses).toMatchObject([{ cause: 'variant' }]);
  shop.put('/shirt', variantsPage(name, { Small: '29.00', Large: '29.00' }));
  const { matches } = await findOne();
  expect(await world.tracker.elsewhere.trackMatches(matches)).toMatchObject([{ status: 'ok', productId: 1 }]);
});

test('many likely results take few requests, and a broken one hides no other', async () => {
  const { shop, findOne } = await twoShops();
  const links = Array.from({ length: 40 }, (_, n): [string, string] => [
    `/disk/${n}`,
    'Corvid NAS Drive 8TB',
  ]);
  shop.put('/search', resultsPage(...links));
  expect((await findOne()).misses).toMatchObject([{ cause: 'no_match' }]);
  expect(shop.requests.length).toBeLessThanOrEqual(6);
  shop.put('/disk/0', () => new Response('', { status: 500 }));
  shop.put('/disk/1', productPage({ gtin: GTIN }));
  expect((await findOne()).matches).toMatchObject([{ url: shop.address('/disk/1') }]);
});

test.each([
  ['blocked', () => new Response('', { status: 403 })],
  ['blocked', () => new Response('', { status: 429 })],
  ['blocked', '<title>Just a moment...</title><h1>Checking your browser before accessing the site</h1>'],
  ['failed', () => new Response('', { status: 500 })],
])('a shop whose search is %s is asked once for all products', async (cause, answer) => {
  const { shop, find } = await twoShops();
  shop.put('/search', answer);
  expect(await find([1, 2])).toMatchObject([
    { misses: [{ cause, url: shop.address('/search?q=Corvid%20NAS%20Drive') }] },
    { misses: [{ cause, url: shop.address('/search?q=Fieldfare%20Steel%20Kettle') }] },
  ]);
  expect(shop.requests).toHaveLength(2);
});

test.each([
  () => new Response('', { status: 404 }),
  '<title>Not found</title><h1>Nothing found</h1><p>No results were found for your search.</p>',
])('a search that says "not found" has no match', async (answer) => {
  const { shop, findOne } = await twoShops();
  shop.put('/search', answer);
  expect((await findOne()).misses).toMatchObject([{ cause: 'no_match' }]);
  expect(shop.requests).toHaveLength(3);
});

test.each([
  ['/search', ['/robots.txt']],
  ['/disk', ['/robots.txt', `/search?q=${GTIN}`]],
])('robots.txt is heeded where it forbids %s, after a redirect too', async (path, requests) => {
  const { shop, findOne } = await twoShops();
  shop.put('/robots.txt', `User-agent: *\nDisallow: ${path}`, 'text/plain');
  shop.put('/search', () => Response.redirect(shop.put('/disk', productPage({ gtin: GTIN }))));
  expect((await findOne()).misses).toMatchObject([{ cause: 'forbidden' }]);
  expect(shop.requests).toEqual(requests);
});

test('another site is neither searched nor opened', async () => {
  const other = await startSite();
  const outsourced = await twoShops({ search: FORM.replace('/search', other.address('/search')) });
  expect((await outsourced.findOne()).misses).toMatchObject([{ cause: 'no_search' }]);
  const { shop, findOne } = await twoShops();
  shop.put('/search', resultsPage([other.put('/disk', productPage({ gtin: GTIN })), 'Corvid NAS Drive 8TB']));
  expect((await findOne()).matches).toEqual([]);
  expect([other.requests, outsourced.shop.requests]).toEqual([[], []]);
});

test('a shop is searched by POST, and its match tracked, with the headers of its source', async () => {
  const search = FORM.replace('<form', '<form method="post"');
  const { world, shop, findOne } = await twoShops({ search, request: { headers: { 'x-trade': 'yes' } } });
  shop.put('/search', async (request) =>
    (await request.text()) === `q=${GTIN}` ? Response.redirect(shop.address('/disk'), 303) : Response.error(),
  );
  shop.put('/disk', ({ headers }) => {
    const page = productPage({ gtin: GTIN, price: headers.has('x-trade') ? '150.00' : '170.00' });
    return new Response(page, { headers: { 'content-type': 'text/html' } });
  });
  const { matches } = await findOne();
  expect(matches).toMatchObject([{ amount: '150.00' }]);
  expect(await world.tracker.elsewhere.trackMatches(matches)).toMatchObject([{ id: 4, productId: 1 }]);
  expect(world.store.offers.history(4)).toMatchObject([{ amount: '150.00' }]);
});

test('cancelling ends a request that hangs, and keeps what was found', async () => {
  const { shop, find } = await twoShops();
  const progress = new Progress();
  const hanging = Promise.withResolvers<Response>();
  onTestFinished(() => hanging.resolve(new Response()));
  shop.put(`/search?q=${GTIN}`, () => Response.redirect(shop.put('/disk', productPage({ gtin: GTIN }))));
  shop.put('/search', () => (progress.cancel(), hanging.promise));
  expect(await find([1, 2], progress)).toMatchObject([
    { matches: [{ evidence: 'gtin' }] },
    { misses: [{ cause: 'cancelled' }] },
  ]);
});

test('a barcode that an earlier reading missed is read from the kept page', async () => {
  const { world, home, shop, findOne } = await twoShops({ wanted: productPage() });
  home.put('/drive', `${productPage()}<p>EAN: ${GTIN}</p>`);
  await world.tracker.checks.checkNow([1]);
  expect(world.store.offers.get(1).gtin).toBeUndefined();
  await findOne();
  expect(shop.requests).toContain(`/search?q=${GTIN}`);
});

test.each([
  [{}, 'Name a product or a build'],
  [{ productIds: [9] }, 'There is no product 9.'],
  [{ buildId: 9 }, 'There is no build 9.'],
  [{ productIds: [1], vendors: ['Nobody'] }, 'No shop called “Nobody” is tracked.'],
  [{ productIds: Array.from({ length: 101 }, (_, n) => n) }, 'At most 100 products'],
])('wrong input %# is refused', async (input, message) => {
  const { world } = await twoShops();
  await expect(world.tracker.elsewhere.findElsewhere(input)).rejects.toThrow(message);
});

test('a shop that came from a file is not searched, nor its matches tracked, once it is on the local network', async () => {
  const { world, shop, findOne } = await twoShops();
  const source = world.store.sources.get(3);
  world.store.sources.update({ ...source, options: { ...source.options, publicOnly: true } });
  expect((await findOne()).misses).toMatchObject([{ reason: expect.stringContaining('a local address') }]);
  const match = { productId: 1, sourceId: 3, url: shop.put('/drive', productPage({ gtin: GTIN })) };
  expect(await world.tracker.elsewhere.trackMatches([match])).toMatchObject([{ id: null }]);
  expect(shop.requests).toEqual([]);
});
