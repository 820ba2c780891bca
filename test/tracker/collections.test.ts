import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/time-units.ts';
import { buildView, buildViews } from '../../src/tracker/builds/views.ts';
import { comparison } from '../../src/tracker/products/comparison.ts';
import { listings, productView } from '../../src/tracker/products/views.ts';
import { listPage, productPage } from '../support/pages.ts';
import { START, trackPage } from '../support/world.ts';

/** Product 1 is a drive at 189.99 and product 2 a fan at 10.10, each on its own page. */
async function twoProducts(fan = {}) {
  const tracked = await trackPage(productPage());
  const { world, site } = tracked;
  const serveFan = (changes = {}) =>
    site.put('/fan', productPage({ name: 'Ibis Fan', price: '10.10', ...fan, ...changes }));
  await world.tracker.sources.add({ url: serveFan(), everySeconds: (6 * HOUR) / 1000 });
  const build = () => buildView(world.store, 1, world.now());
  const idsOf = (query = {}) => listings(world.store, query, world.now()).listings.map(({ id }) => id);
  return { ...tracked, tracker: world.tracker, serveFan, build, idsOf };
}

const part = (productId: number, quantity: number) => ({ productId, quantity });

describe('tags', () => {
  test('ignore letter case, filter the listings, and say what an undo must take back', async () => {
    const { tracker, world, idsOf } = await twoProducts();
    expect(await tracker.products.tagProducts([2], ' Büro  PC ')).toEqual([2]);
    expect(idsOf({ tag: 'Büro PC' })).toEqual([2]);
    expect(await tracker.products.tagProducts([1, 2], 'BÜRO pc')).toEqual([1]);
    expect(world.store.tags.all()).toEqual([{ tag: 'Büro PC', count: 2 }]);
    expect(await tracker.products.untagProducts([2], 'büro pc')).toEqual([2]);
    expect(idsOf({ tag: 'Büro PC' })).toEqual([1]);
  });

  test('are refused whole when blank, or for an unknown product', async () => {
    const { tracker, world } = await twoProducts();
    await expect(tracker.products.tagProducts([1], ' ')).rejects.toThrow(
      'A tag has from 1 to 100 characters.',
    );
    await expect(tracker.products.tagProducts([1, 9], 'nas')).rejects.toThrow('There is no product 9.');
    expect(world.store.tags.all()).toEqual([]);
  });
});

test('tags and builds survive a merge and a split', async () => {
  const { tracker, world, build } = await twoProducts();
  await tracker.products.tagProducts([1], 'nas');
  await tracker.products.tagProducts([2], 'cooling');
  await tracker.builds.createBuild('Server', [part(1, 1), part(2, 2)]);
  await tracker.products.mergeProducts(1, [2]);
  expect(build().parts).toMatchObject([part(1, 3)]);

  const splitId = await tracker.products.splitOffer(1, 2);
  expect(build().parts).toMatchObject([part(1, 1), part(2, 2)]);
  expect([1, splitId].map((id) => productView(world.store, id, START).tags)).toEqual([['nas'], ['cooling']]);
});

test('stopping deletes only the sources that list nothing else, and can be undone', async () => {
  const { tracker, site, idsOf } = await twoProducts();
  await tracker.sources.add({ url: site.put('/list', listPage()) });
  const stopped = await tracker.products.stopTracking([2, 3]);
  expect(stopped).toEqual({ sourceIds: [2], stillTracked: 1 });
  expect(idsOf()).toHaveLength(7);
  await tracker.products.restoreSources(stopped.sourceIds);
  expect(await tracker.products.stopTracking(idsOf())).toEqual({ sourceIds: [1, 2, 3], stillTracked: 0 });
});

describe('a build', () => {
  test('has an exact total over time, and none while a part is sold out', async () => {
    const { tracker, world, next, serveFan, build } = await twoProducts();
    await tracker.builds.createBuild('Server', [part(1, 2), part(2, 3)]);
    await next(productPage({ price: '180.00' }));
    serveFan({ soldOut: true, price: '9.00' });
    await world.advance(6 * HOUR);
    expect(build()).toMatchObject({
      total: null,
      subtotal: '360.00',
      parts: [{ total: '360.00' }, { state: 'sold_out', amount: null }],
    });

    serveFan({ price: '12.00' });
    await world.advance(6 * HOUR);
    expect(build().spans.map(({ amount }) => amount)).toEqual(['410.28', '390.30', null, '396.00']);
    expect(build()).toMatchObject({ total: '396.00', lowest: { amount: '390.30', at: START + 6 * HOUR } });
  });

  test('mixes currencies only at a rate that the user set', async () => {
    const { tracker, world, build } = await twoProducts({ currency: 'EUR' });
    await tracker.builds.createBuild('Server', [part(1, 1), part(2, 3)]);
    expect(build()).toMatchObject({
      total: null,
      spans: [],
      notCompared: ['EUR'],
      parts: [{}, { state: 'no_rate' }],
    });
    expect(comparison(world.store, [1, 2], START).products[1]!.spans).toEqual([]);

    await tracker.rates.setRates({ home: 'GBP', worth: { EUR: '0.857' } });
    expect(build()).toMatchObject({
      total: '215.97',
      converted: ['EUR'],
      parts: [{}, { amount: '8.66', total: '25.98' }],
    });
    expect(comparison(world.store, [1, 2], START).products[1]!.spans).toMatchObject([{ amount: '8.66' }]);
  });

  test('keeps a part whose product is gone for good, and then has no total', async () => {
    const { tracker, world, build } = await twoProducts();
    await tracker.builds.createBuild('Server', [part(1, 1), part(2, 1)]);
    await tracker.sources.deleteSource(2);
    world.store.thinning.purgeSourcesDeletedBefore(START + DAY);
    expect(build()).toMatchObject({ total: null, parts: [{}, { name: 'Ibis Fan', state: 'gone' }] });
    await tracker.builds.setParts(1, [part(2, 0)]);
    expect(build().total).toBe('189.99');
  });

  test('can have each change undone', async () => {
    const { tracker, world, build } = await twoProducts();
    await tracker.builds.createBuild('Server', [part(1, 4)]);
    const before = await tracker.builds.addParts(1, [1, 2]);
    expect(build().parts).toMatchObject([part(1, 4), part(2, 1)]);
    await tracker.builds.setParts(1, before);
    await expect(tracker.builds.setParts(1, [part(1, 1.5)])).rejects.toThrow('A quantity is a whole number');

    await tracker.builds.setBuildDeleted(1, true);
    expect(buildViews(world.store, START)).toEqual([]);
    await tracker.builds.setBuildDeleted(1, false);
    expect(build().parts).toMatchObject([part(1, 4)]);
  });
});
