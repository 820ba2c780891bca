import { expect, test } from 'vitest';
import { DAY } from '../../src/time-units.ts';
import { evidenceOfSameProduct } from '../../src/tracker/products/matching.ts';
import { listings, productView } from '../../src/tracker/products/views.ts';
import { productPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';

test.each([
  [{ name: 'Heron 990 Pro 2TB SSD' }, { name: 'HERON 990 PRO 2 TB NVMe SSD' }, 'name'],
  [{ name: 'Heron 990 Pro 2TB SSD' }, { name: 'Heron 990 Pro 4TB SSD' }, undefined],
  [{ name: 'Heron 990 Pro 2TB SSD' }, { name: 'Heron 980 Pro 2TB SSD' }, undefined],
  [{ name: 'Heron 990 Evo 2TB SSD' }, { name: 'Heron 990 Evo Plus 2TB SSD' }, undefined],
  [{ name: 'Heron 990 Pro SSD' }, { name: 'Heron 990 Pro SSD 4TB' }, undefined],
  [{ name: 'Ibis Core 7600 Processor' }, { name: 'Ibis Core 7600X Processor' }, undefined],
  [{ name: 'Drive', gtin: '0036000291452' }, { name: 'Disk', gtin: '036000291452' }, 'gtin'],
  [{ name: 'Drive 4TB', gtin: '036000291452' }, { name: 'Drive 8TB', gtin: '036000291452' }, undefined],
  [
    { name: 'Heron Blue Drive', gtin: '036000291452' },
    { name: 'Heron Blue Drive', gtin: '4006381333931' },
    undefined,
  ],
  [{ name: 'Drive', mpn: 'cv-80' }, { name: 'Disk', mpn: 'CV80' }, 'mpn'],
  [{ name: 'Drive', mpn: '80', brand: 'Heron' }, { name: 'Lamp', mpn: '80', brand: 'Ibis' }, undefined],
])('%j and %j', (a, b, evidence) => {
  expect(evidenceOfSameProduct(a, b)).toBe(evidence);
});

test('a suggested group can be merged and split, and each offer keeps its history', async () => {
  const gtin = '4006381333931';
  const { world, site } = await trackPage(productPage({ gtin }));
  await world.tracker.sources.add({
    url: site.put('/other', productPage({ name: 'Corvid 8 TB disk', price: '170.00', gtin })),
  });
  const view = (id: number) => productView(world.store, id, world.now());
  expect(view(1).suggestions).toMatchObject([{ id: 2, evidence: 'gtin' }]);

  await world.tracker.products.mergeProducts(1, [2]);
  expect(view(1)).toMatchObject({
    best: { amount: '170.00' },
    offerCount: 2,
    unitPrice: { amount: '21.25' },
  });
  expect(listings(world.store, { text: 'disk' }, world.now())).toMatchObject({
    total: 1,
    listings: [{ id: 1 }],
  });

  const splitId = await world.tracker.products.splitOffer(1, 2);
  expect([view(1).best?.amount, view(splitId).best?.amount]).toEqual(['189.99', '170.00']);
});

test("a long history's kept listing follows its source through a failure, a break and a lapse", async () => {
  const { world, next } = await trackPage(productPage());
  for (let price = 170; price < 200; price++) await next(productPage({ price: `${price}.00` }));
  expect(world.store.products.keptListing(1)).toBeDefined();
  const listing = () => listings(world.store, {}, world.now()).listings[0];
  const current = { state: 'priced', best: { amount: '199.00' }, lowest: { amount: '170.00' } };
  expect(productView(world.store, 1, world.now())).toMatchObject({ ...listing(), ...current });

  await next(() => new Response('', { status: 500 }));
  expect(listing()).toMatchObject(current);
  await next(productPage({ price: null }));
  expect(listing()).toMatchObject({ state: 'broken', best: null });
  await next(productPage({ price: '199.00' }));
  expect(listing()).toMatchObject(current);
  world.clock.time += DAY;
  expect(listing()).toMatchObject({ state: 'not_checked', best: null, lastAmount: '199.00' });
});
