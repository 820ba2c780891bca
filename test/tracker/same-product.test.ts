import { expect, test } from 'vitest';
import { learn } from '../../src/index.ts';
import { HOUR } from '../../src/time-units.ts';
import { evidenceAmong, findVariantOf } from '../../src/tracker/products/matching.ts';
import { suggestionsFor } from '../../src/tracker/products/views.ts';
import { listPage, productPage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';

const GTIN = '4006381333931';
const NAME = 'Corvid NAS Drive 8TB';
const FORM = '<form action="/search"><input name="q"></form>';
const RESULTS = `<!doctype html><title>Search</title><main><h1>Results</h1>
  <ul><li><a href="/new">${NAME}</a> <b>£170.00</b></li></ul></main>`;

test.each([
  ['Orla House Coffee 500g', 'Orla House Coffee 500 g', 'name'],
  ['Orla House Coffee 0,5 kg', 'Orla House Coffee 500g', 'name'],
  ['Kestrel NV3 SSD 2TB', 'Kestrel NV3 SSD 2000 GB', 'name'],
  ['Orla House Coffee 500g', 'Orla House Coffee 2 x 500g', undefined],
  ['Corvid Processor 5600', 'Corvid Processor 5600G', undefined],
  ['Ternwing Memory 32GB (2x16GB)', 'Ternwing Memory 32GB (1x32GB)', undefined],
])('%s and %s', (name, other, evidence) => {
  expect(evidenceAmong([{ name }], { name: other })).toBe(evidence);
});

test('a barcode that a shop reuses joins no two weights, and a speed overrules no code', () => {
  expect(evidenceAmong([{ name: 'Tea 500g', gtin: GTIN }], { name: 'Tea 1kg', gtin: GTIN })).toBeUndefined();
  const mpn = 'CV-7800';
  expect(evidenceAmong([{ name: 'C7 4GHz 96MB', mpn }], { name: 'C7 5GHz 104MB', mpn })).toBe('mpn');
});

test('a kit is the variant of its whole size', () => {
  const variants = ['16 GB', '32 GB'].map((id) => ({ id, options: [id], amount: '1', availability: null }));
  expect(findVariantOf([{ name: 'Ternwing Memory 2 x 16GB' }], variants)?.id).toBe('32 GB');
});

test('a page may move to a shop that spells its weight in another unit, and not to a pack of two', async () => {
  const { world } = await trackPage(productPage({ name: 'Orla Coffee 500g' }));
  const other = await startSite();
  const pack = other.put('/two', productPage({ name: 'Orla Coffee 2 x 500g' }));
  await expect(world.tracker.sources.updateSource(1, { url: pack })).rejects.toThrow('another product');
  await world.tracker.sources.updateSource(1, {
    url: other.put('/one', productPage({ name: 'Orla Coffee 0.5 kg' })),
  });
  expect(world.store.sources.get(1).url).toBe(other.address('/one'));
});

test('adverts and used items are neither suggested for a new product nor joined to it', async () => {
  const { world } = await trackPage(productPage({ gtin: GTIN }));
  const [market, outlet, shop] = [await startSite(), await startSite(), await startSite()];
  const items = (...names: string[]) => listPage(names.map((name, at) => [name, `${90 + at}.00`]));
  const [, used] = await world.tracker.sources.addAll([
    { url: market.put('/search?q=corvid', items(`${NAME}, boxed`, 'Corvid lamp', 'Corvid mug')) },
    {
      url: outlet.put('/used', productPage({ name: `${NAME} (Refurbished)`, gtin: GTIN })),
      joinsByBarcode: true,
    },
    { url: shop.put('/drives', items(NAME, 'Heron Portable SSD 1TB', 'Ibis Memory Kit 32GB')), kind: 'list' },
  ]);
  expect(used).toMatchObject({ status: 'ok', sameBarcode: undefined });
  expect(suggestionsFor(world.store, world.store.products.get(1)).map(({ name }) => name)).toEqual([NAME]);
});

/** Product 1 is tracked at one shop, and product 2 at another that can be searched. */
async function twoShops() {
  const { world } = await trackPage(productPage({ gtin: GTIN }));
  const shop = await startSite();
  await world.tracker.sources.add({ url: shop.put('/lamp', productPage({ name: 'Ibis Lamp' }) + FORM) });
  shop.put('/search', RESULTS);
  shop.put('/new', productPage({ gtin: GTIN }));
  return {
    world,
    shop,
    find: async () => (await world.tracker.elsewhere.findElsewhere({ productIds: [1] }))[0]!,
  };
}

test('a match that only its name calls refurbished is not ticked', async () => {
  const { shop, find } = await twoShops();
  shop.put('/new', productPage({ name: `${NAME} – Refurbished`, gtin: GTIN }));
  expect((await find()).matches).toMatchObject([{ isSure: false, condition: 'refurbished' }]);
});

test('a shop at which the product’s page has gone is searched again', async () => {
  const { world, shop, find } = await twoShops();
  await world.tracker.sources.addAll([{ url: shop.put('/old', productPage({ gtin: GTIN })), productId: 1 }]);
  expect((await find()).matches).toEqual([]);
  shop.remove('/old');
  await world.advance(7 * HOUR);
  const { matches } = await find();
  expect(matches).toMatchObject([{ url: shop.address('/new'), isSure: true }]);
  await world.tracker.elsewhere.trackMatches(matches);
  expect(await find()).toMatchObject({ matches: [], misses: [] });
});

test('a shop that asks for minutes between requests is not searched', async () => {
  const { shop, find } = await twoShops();
  shop.put('/robots.txt', 'User-agent: *\nCrawl-delay: 120', 'text/plain');
  expect((await find()).misses).toMatchObject([
    { cause: 'forbidden', reason: expect.stringContaining('120 seconds') },
  ]);
  expect(shop.requests).toEqual(['/lamp', '/robots.txt']);
});

function teaPage(sizes: string[]) {
  const variants = ['250 g', '500 g'].flatMap((option1, at) =>
    sizes.includes(option1) ? { id: 44710 + at, option1, price: 850 * (at + 1), available: true } : [],
  );
  const data = JSON.stringify({ title: 'Orla Tea', variants });
  return `${productPage({ name: 'Orla Tea', price: '8.50' })}<script type="application/json">${data}</script>`;
}

test('a variant’s link opens the shop at that variant', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const url = site.put('/tea', teaPage(['250 g', '500 g']));
  await world.tracker.sources.addAll([{ url: `${url}?variant=44710`, variants: 'all' }]);
  await world.advance(7 * HOUR);
  expect([1, 2].map((id) => world.store.offers.ofProduct(id)[0]!.url)).toEqual([
    `${url}?variant=44710`,
    `${url}?variant=44711`,
  ]);
  const [again] = await world.tracker.sources.addAll([{ url: `${url}?variant=44711` }]);
  expect(again).toMatchObject({ id: 2, alreadyTracked: true });
});

test('nobody is asked to choose among a page’s sellers', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const boxes = ['Fernhill', 'Partsmith', 'Orbit'].map(
    (seller, at) => `<li class="market"><b>${seller}</b> <span>£${189 + 4 * at}.99</span></li>`,
  );
  const page = productPage().replace('</main>', `<ul class="markets">${boxes.join('')}</ul></main>`);
  const url = site.put('/drive', page);
  expect(learn({ url, body: Buffer.from(page) }, 'price').variants).toHaveLength(3);
  const added = await world.tracker.sources.addAll([{ url, kind: 'price', variants: 'all' }]);
  expect(added).toMatchObject([{ title: NAME }]);
});

test('one barcode on two colours joins nothing unasked', async () => {
  const { world } = await trackPage(productPage({ name: 'Orla Kettle Blue', gtin: GTIN }));
  const url = (await startSite()).put('/red', productPage({ name: 'Orla Kettle Red', gtin: GTIN }));
  expect(await world.tracker.sources.addAll([{ url, joinsByBarcode: true }])).toMatchObject([
    { productId: 2 },
  ]);
});
