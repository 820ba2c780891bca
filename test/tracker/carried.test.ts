import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { buildView } from '../../src/tracker/builds/views.ts';
import { productView } from '../../src/tracker/products/views.ts';
import { exportCsv } from '../../src/transfer/history.ts';
import { teaPage } from '../reader/price/variants/shops.ts';
import { listPage } from '../support/pages.ts';
import { shops } from '../support/shops.ts';
import { openWorld, startSite, temporaryFolder, type World } from '../support/world.ts';

async function exported(world: World) {
  const file = join(temporaryFolder(), 'all.sqlite');
  await world.tracker.transfer.copyWithoutSecrets(file);
  return file;
}

test('an export of everything carries terms, rates, targets, variants and merges', async () => {
  const { world, target, check } = await shops([100, { price: 80, currency: 'EUR' }]);
  const site = await startSite();
  const { sources, rates, builds } = world.tracker;
  await sources.addAll([{ url: site.put('/tea', teaPage('Shopify')), variants: 'all', isConfirmed: true }]);
  await sources.add({ url: site.put('/list', listPage()) });
  await rates.setRates({ home: 'USD', worth: { EUR: '1.1' } });
  await world.tracker.shops.setTerms('Shop 2', { shipping: '4' });
  await builds.createBuild('Server', [{ productId: 1, quantity: 2 }]);
  await builds.setTarget(1, { amount: '180' });
  await target('90');
  await check(1, 100);

  const copy = await openWorld({ start: world.now() });
  await copy.tracker.transfer.importFile(await exported(world), { name: 'all.sqlite', allowLocal: true });
  const stateOf = ({ store, now }: typeof world) => [
    buildView(store, 1, now()),
    [1, 3, 4, 5].map((id) => productView(store, id, now()).best),
    store.shops.all(),
    store.alerts.latest(),
  ];
  const before = stateOf(world);
  expect(before[3]).toHaveLength(2);
  expect(stateOf(copy)).toEqual(before);
  await copy.advance(7 * HOUR);
  expect(stateOf(copy).slice(1)).toEqual(before.slice(1));
  expect(await copy.tracker.products.unmergeProducts(1)).toEqual([2]);
});

test('imported figures follow the rates that the app already had', async () => {
  const { world, check } = await shops([100, { price: 80, currency: 'EUR' }]);
  await world.tracker.rates.setRates({ home: 'USD', worth: { EUR: '1.1' } });
  // A history this long has its figures kept.
  for (let step = 0; step < 20; step++) await check(1, 101 + step, 1000);
  const copy = await openWorld({ start: world.now() });
  await copy.tracker.rates.setRates({ home: 'USD', worth: { EUR: '1.2' } });
  await copy.tracker.transfer.importFile(await exported(world), { name: 'all.sqlite', allowLocal: true });
  expect(productView(copy.store, 1, copy.now()).best?.amount).toBe('96.00');
});

test('a spreadsheet of variants gives each its own prices, and none those of another', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const url = site.put('/tea', teaPage('Shopify'));
  await world.tracker.sources.addAll([{ url, variants: 'all', isConfirmed: true }]);
  const file = join(temporaryFolder(), 'prices.csv');
  await writeFile(file, exportCsv(world.store, undefined));
  const imported = async ({ tracker, store }: typeof world) => {
    const { rows } = await tracker.transfer.importFile(file, { name: 'prices.csv', allowLocal: true });
    const amounts = store.sources.all().map(({ id }) => store.offers.history(id).map(({ amount }) => amount));
    return [rows.map(({ outcome }) => outcome).join(' '), amounts];
  };
  const all = [['8.50'], ['15.25'], ['27.75']];
  expect(await imported(world)).toEqual(['known known known', all]);

  const start = world.now() + HOUR;
  expect(await imported(await openWorld({ start }))).toEqual(['added added added', all]);
  const withOne = await openWorld({ start });
  await withOne.tracker.sources.addAll([{ url, variants: ['500 g'] }]);
  expect(await imported(withOne)).toEqual(['skipped added skipped', [['15.25']]]);

  await writeFile(file, [...exportCsv(world.store, undefined)].join('').replace('500 g', '750 g'));
  expect(await imported(await openWorld({ start }))).toEqual([
    'added added added',
    [['8.50'], ['27.75'], ['15.25', null]],
  ]);
});
