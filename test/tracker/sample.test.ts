import { expect, test } from 'vitest';
import { buildView } from '../../src/tracker/builds/views.ts';
import { openWorld } from '../support/world.ts';

test('the sample data has a build, a variant, a second-hand search and pictures, all from its own sites', async () => {
  const { store, tracker, now } = await openWorld({ sample: true });
  const { parts, target, orders } = buildView(store, 1, now());
  const offers = parts.map(({ productId }) => store.offers.ofProduct(productId));
  expect(offers.map((own) => new Set(own.map(({ gtin }) => gtin)).size)).toEqual(Array(8).fill(1));
  expect(new Set(offers.flat().map(({ vendor }) => vendor)).size).toBe(4);
  expect(offers.flat().flatMap(({ variant }) => variant ?? [])).toEqual(['2 TB']);
  expect(target?.isMet).toBe(true);
  expect(Number(orders.cheapest!.total)).toBeLessThan(Number(orders.singleShop!.total));

  const told = store.alerts.latest().map(({ message }) => message);
  expect(told).toContainEqual(expect.stringMatching(/^The parts of Gaming PC/));
  expect(told).toContainEqual(expect.stringMatching(/^Halcyon.* at Odd Lot: newly listed/));
  expect(told.join()).not.toContain('faulty');

  const found = await tracker.elsewhere.findElsewhere({ buildId: 1 });
  const sure = found.flatMap(({ matches }) => matches.filter(({ isSure }) => isSure));
  expect(sure.map(({ vendor }) => vendor)).toEqual(['Rigworks', 'Rigworks']);
  for (const { productId } of parts) await tracker.pictures.fetchPicture({ of: 'product', id: productId });
  const addresses = [...store.sources.all(), ...store.pictures.after(0, 0, 1000)];
  expect(new Set(addresses.map(({ url }) => new URL(url).hostname))).toEqual(new Set(['127.0.0.1']));
}, 120_000);
