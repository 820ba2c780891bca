import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Store } from '../../src/store/store.ts';
import { HOUR } from '../../src/time-units.ts';
import { type RuleInput, ruleViews } from '../../src/tracker/alerts/rules.ts';
import { comparison } from '../../src/tracker/products/comparison.ts';
import { mergedProducts } from '../../src/tracker/products/merging.ts';
import { listings, productView } from '../../src/tracker/products/views.ts';
import { listPage, productPage, sellersPage, unsurePage } from '../support/pages.ts';
import { openWorld, passDays, startSite } from '../support/world.ts';

const CARD = ['Halcyon Graphics Card', 500] as const;
const FAN = ['Ibis Fan', 10] as const;
const DRIVE = ['Corvid Drive', 190] as const;
const EVERY_SECONDS = (6 * HOUR) / 1000;

const target = (amount: number) => ({ type: 'below', amount: String(amount) }) as const;
const part = (productId: number, quantity: number) => ({ productId, quantity });

/** Tracks a page for each product. A product, its offer and its source have the same id, from 1. */
async function track(...pages: (readonly [name: string, price: number])[]) {
  const [world, site] = [await openWorld(), await startSite()];
  const serve = (id: number, price: number, name = pages[id - 1]![0]) =>
    site.put(`/${id}`, productPage({ name, price: price.toFixed(2) }));
  for (const [index, [, price]] of pages.entries()) {
    await world.tracker.sources.add({ url: serve(index + 1, price), everySeconds: EVERY_SECONDS });
  }
  const { store, tracker } = world;
  return {
    world,
    site,
    serve,
    store,
    tracker,
    ...tracker.products,
    next: () => world.advance(6 * HOUR),
    addRule: (productId: number, condition: RuleInput['condition']) =>
      tracker.alerts.addRule({ productId, condition }),
    targetsOf: (productId: number) =>
      ruleViews(store, { productId }).flatMap(({ condition }) =>
        condition.type === 'below' ? Number(condition.amount) : [],
      ),
    parts: () => store.builds.partsOf(1).map(({ productId, quantity }) => part(productId, quantity)),
    told: () =>
      store.alerts
        .latest()
        .filter(({ topic }) => topic === 'rules')
        .map(({ type, productId }) => `${type} ${productId}`)
        .reverse(),
  };
}

/** All that the user has given their products, and all that the rules remember. */
function stateOf(store: Store) {
  return {
    products: store.products.search({}).products.map((product) => ({
      ...product,
      offers: store.offers.ofProduct(product.id).map(({ id }) => id),
      tags: store.tags.of(product.id),
      marks: store.rules.marksOf(product.id),
    })),
    rules: store.rules.all(),
    alerts: store.alerts.latest(),
    builds: store.builds.all().map(({ id }) => store.builds.partsOf(id)),
  };
}

test('any merges, taken back by splits and undos in any order, give back the state before', async () => {
  const ids = [1, 2, 3, 4, 5, 6];
  const { world, store, tracker, serve, next, addRule, told, ...products } = await track(
    ...ids.map((id) => [`Part ${'ABCDEF'[id - 1]}`, 100 * id] as const),
  );
  await tracker.alerts.addRule({ condition: { type: 'drop', percent: 5 } });
  await tracker.alerts.addRule({ sourceId: 3, condition: { type: 'lowest' } });
  for (const id of [1, 2, 5]) await addRule(id, target(250));
  for (const id of [2, 3, 6]) await addRule(id, target(100 * id - 5));
  await products.tagProducts([1, 2, 4], 'server');
  await products.tagProducts([2, 6], 'quiet');
  await products.renameProduct(4, 'My own name');
  await tracker.builds.createBuild('One', [part(5, 1), part(1, 2), part(3, 4), part(2, 1)]);
  await tracker.builds.createBuild('Two', [part(6, 3), part(2, 2)]);
  for (const id of [2, 3]) serve(id, 80 * id);
  await next();
  expect(told()).toEqual(['below 1', 'below 2', 'below 3']);
  const before = stateOf(store);

  const id = fc.constantFrom(...ids);
  const step = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.tuple(fc.constant('merge'), id, fc.array(id, { minLength: 1, maxLength: 3 })),
    },
    fc.tuple(fc.constantFrom('split', 'undo', 'unmerge'), id, fc.constant([])),
  );
  const fellowsOf = (own: number) =>
    store.offers
      .ofProduct(store.offers.get(own).productId)
      .flatMap((offer) => (offer.id === own ? [] : offer.id));
  const expectSplit = async (productId: number, own: number) => {
    const [first, ...rest] = fellowsOf(own);
    expect([await products.splitOffer(productId, own), fellowsOf(own)]).toEqual([own, []]);
    expect(fellowsOf(first ?? own)).toEqual(rest);
  };
  const take = async (action: string, own: number, others: readonly number[] = []) => {
    world.clock.time += 1;
    const { productId } = store.offers.get(own);
    if (action === 'merge') await products.mergeProducts(own, [...others]);
    else if (action === 'undo' && store.merges.into(productId).length > 0)
      await products.unmergeProducts(own);
    else if (action === 'unmerge' && productId !== own) await products.unmergeProducts(productId, [own]);
    else await expectSplit(productId, own);
    for (const each of ids) expect(store.merges.currentId(each)).toBe(store.offers.get(each).productId);
  };
  const order = fc.shuffledSubarray(ids, { minLength: ids.length });
  const ways = fc.array(fc.constantFrom('split', 'undo', 'unmerge'), { minLength: ids.length });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1 }), order, ways, async (steps, last, lastWays) => {
      for (const [action, own, others] of steps) await take(action, own, others);
      for (const [index, own] of last.entries()) {
        while (fellowsOf(own).length > 0) await take(lastWays[index]!, own);
      }
      expect(stateOf(store)).toEqual(before);
    }),
    { seed: 14, numRuns: 80, endOnFailure: true },
  );
});

describe('a split, long after a wrong merge,', () => {
  test.each([1, 2])('of offer %i leaves each product its own target and build line', async (offerId) => {
    const { world, tracker, next, addRule, told, parts, targetsOf, mergeProducts, splitOffer } = await track(
      CARD,
      FAN,
    );
    await addRule(1, target(450));
    await addRule(2, target(8));
    await tracker.builds.createBuild('Desk', [part(2, 3), part(1, 1)]);
    await mergeProducts(1, [2]);
    expect(parts()).toEqual([part(1, 4)]);
    await passDays(world, 3);
    expect(told()).toEqual(['below 1']);

    expect(await splitOffer(1, offerId)).toBe(offerId);
    await next();
    expect([targetsOf(1), targetsOf(2), parts()]).toEqual([[450], [8], [part(2, 3), part(1, 1)]]);
    // The alert told of the fan's price, so it goes with the fan.
    expect(told()).toEqual(['below 2']);
  });

  test('lets a target that only the other product met tell of its own', async () => {
    const { serve, next, addRule, told, mergeProducts, splitOffer } = await track([CARD[0], 460], FAN);
    await addRule(1, target(450));
    await mergeProducts(1, [2]);
    await next();
    await splitOffer(1, 2);
    serve(1, 449);
    await next();
    expect(told()).toEqual(['below 2', 'below 1']);
  });

  test.each([[[2]], [[1, 2]]])(
    'does not tell again what the target of %j told while merged',
    async (owners) => {
      const { serve, next, addRule, told, mergeProducts, splitOffer } = await track(CARD, FAN);
      for (const id of owners) await addRule(id, target(8));
      await mergeProducts(1, [2]);
      serve(2, 7);
      await next();
      await splitOffer(1, 2);
      await next();
      expect(told()).toEqual(['below 2']);
    },
  );

  test('is no fall, though one was hidden behind the lower price', async () => {
    const { tracker, serve, next, told, mergeProducts, splitOffer } = await track(CARD, FAN);
    for (const condition of [{ type: 'drop', percent: 10 }, { type: 'lowest' }] as const) {
      await tracker.alerts.addRule({ condition });
    }
    await next();
    await mergeProducts(1, [2]);
    serve(1, 400);
    await next();
    await splitOffer(1, 2);
    await next();
    expect(told()).toEqual([]);
    serve(1, 300);
    await next();
    expect(told()).toEqual(['lowest 1']);
  });

  test('works after a restart, and after upkeep has purged another source', async () => {
    const { world, tracker, mergeProducts, tagProducts } = await track(CARD, FAN, DRIVE, DRIVE);
    await tagProducts([2], 'cooling');
    await mergeProducts(1, [2]);
    await mergeProducts(3, [4]);
    await tracker.products.stopTracking([3]);
    await passDays(world, 32);
    await world.restart();
    expect(world.store.products.allIds().toSorted((a, b) => a - b)).toEqual([1, 2]);
    expect(await world.tracker.products.splitOffer(1, 2)).toBe(2);
    expect(productView(world.store, 2, world.now())).toMatchObject({ name: FAN[0], tags: ['cooling'] });
  });
});

describe('what changed after a merge', () => {
  test('goes to both if it is a tag or a rule, but a target only where it fits', async () => {
    const { store, tracker, addRule, targetsOf, next, told, ...products } = await track(CARD, FAN);
    await products.tagProducts([2], 'old');
    const old = await addRule(2, target(8));
    await products.mergeProducts(1, [2]);
    await products.untagProducts([1], 'old');
    await products.tagProducts([1], 'new');
    await tracker.alerts.removeRule(old.id);
    for (const condition of [target(450), target(9), { type: 'lowest' } as const])
      await addRule(1, condition);
    await products.unmergeProducts(1);
    await next();
    expect([store.tags.of(1), store.tags.of(2)]).toEqual([['new'], ['new']]);
    expect([targetsOf(1), targetsOf(2), told()]).toEqual([[450], [9], []]);
    expect(ruleViews(store).filter(({ condition }) => condition.type === 'lowest')).toHaveLength(2);
  });

  test.each([
    [5, [part(1, 4), part(2, 1)]],
    [1, [part(1, 1), part(2, 1)]],
    [0, []],
  ])('leaves a build that held both, and was set to %i, with %j', async (quantity, expected) => {
    const { tracker, parts, mergeProducts, splitOffer } = await track(CARD, FAN);
    await tracker.builds.createBuild('Desk', [part(1, 1), part(2, 1)]);
    await mergeProducts(1, [2]);
    await tracker.builds.setParts(1, [part(1, quantity)]);
    await splitOffer(1, 2);
    expect(parts()).toEqual(expected);
  });

  test('stays with the other shops if it is a name or a build line, also when the first shop leaves', async () => {
    const { store, tracker, parts, mergeProducts, splitOffer, renameProduct } = await track(CARD, FAN, DRIVE);
    await mergeProducts(1, [2, 3]);
    await renameProduct(1, 'Mine');
    await tracker.builds.createBuild('Desk', [part(1, 2)]);
    expect(await splitOffer(1, 1)).toBe(1);
    expect(store.products.search({}).products).toEqual([
      { id: 1, name: CARD[0] },
      { id: 2, name: 'Mine' },
    ]);
    expect([parts(), store.offers.ofProduct(2).length]).toEqual([[part(2, 2)], 2]);
  });
});

describe('with no record of the merge', () => {
  test.each([1, 2])(
    'a split of offer %i sends each target and alert to the product that it fits',
    async (offerId) => {
      const { store, tracker, next, addRule, told, parts, targetsOf, ...products } = await track(CARD, FAN);
      await addRule(1, target(450));
      await addRule(2, target(8));
      await products.tagProducts([1], 'desk');
      await tracker.builds.createBuild('Desk', [part(1, 1)]);
      await products.mergeProducts(1, [2]);
      store.merges.remove(store.merges.into(1)[0]!);
      await next();
      await expect(products.unmergeProducts(1)).rejects.toThrow('Product 1 has no merge to undo.');

      expect(await products.splitOffer(1, offerId)).toBe(offerId === 1 ? 1 : 3);
      await next();
      expect(stateOf(store).products).toMatchObject([
        { id: 1, name: CARD[0], offers: [1], tags: ['desk'] },
        { id: 3, name: FAN[0], offers: [2], tags: ['desk'] },
      ]);
      expect([targetsOf(1), targetsOf(3), parts(), told()]).toEqual([[450], [8], [part(1, 1)], ['below 3']]);
    },
  );

  test('a target goes with both shops of one product', async () => {
    const { store, addRule, targetsOf, mergeProducts, splitOffer } = await track(CARD, [CARD[0], 560]);
    await addRule(1, target(450));
    await mergeProducts(1, [2]);
    store.merges.remove(store.merges.into(1)[0]!);
    expect([targetsOf(await splitOffer(1, 2)), targetsOf(1)]).toEqual([[450], [450]]);
  });
});

test("a merged product's id leads to the product that it is part of, through any chain", async () => {
  const { world, store, addRule, targetsOf, ...products } = await track(CARD, FAN, DRIVE);
  await products.mergeProducts(2, [3]);
  await products.mergeProducts(1, [2]);
  await products.renameProduct(3, 'Mine');
  await products.tagProducts([3], 'desk');
  expect(await addRule(2, target(5))).toMatchObject({ productId: 1 });
  expect(productView(store, 3, world.now())).toMatchObject({
    id: 1,
    name: 'Mine',
    tags: ['desk'],
    offerCount: 3,
  });
  expect(targetsOf(3)).toEqual([5]);
  expect(comparison(store, [3, 1], world.now()).products).toMatchObject([{ id: 1 }]);
});

test('an undo takes back one action, or the products that it names', async () => {
  const { store, mergeProducts, unmergeProducts } = await track(CARD, FAN, DRIVE, DRIVE);
  await mergeProducts(1, [2]);
  expect(await mergeProducts(1, [3, 2, 4, 3, 1])).toEqual([3, 4]);
  expect(await unmergeProducts(1)).toEqual([3, 4]);
  await mergeProducts(1, [3]);
  await expect(unmergeProducts(1, [2, 4])).rejects.toThrow('Product 4 is not merged into product 1.');
  await expect(mergeProducts(1, [4, 9])).rejects.toThrow('There is no product 9.');
  await unmergeProducts(1, [2]);
  expect(stateOf(store).products.map(({ offers }) => offers)).toEqual([[4], [1, 3], [2]]);
});

test('the sellers of a page come back together, with those that it has gained since', async () => {
  const { store, site, tracker, next, mergeProducts, unmergeProducts, splitOffer } = await track(CARD);
  await tracker.sources.add({
    url: site.put('/sellers', sellersPage('Ibis Fan', 4)),
    kind: 'list',
    everySeconds: EVERY_SECONDS,
  });
  await mergeProducts(1, [2]);
  site.put('/sellers', sellersPage('Ibis Fan', 5));
  await next();
  expect(await splitOffer(1, 3)).toBe(3);
  expect(mergedProducts(store, 1)).toEqual([{ id: 2, name: 'Ibis Fan', offerIds: [2, 4, 5, 6] }]);
  await unmergeProducts(1);
  expect(stateOf(store).products.map(({ offers }) => offers)).toEqual([[1], [2, 4, 5, 6], [3]]);
});

test('two items of one list get their own alerts back', async () => {
  const { site, tracker, next, addRule, told, mergeProducts, unmergeProducts } = await track();
  await tracker.sources.add({ url: site.put('/list', listPage()), everySeconds: EVERY_SECONDS });
  await addRule(2, target(100));
  await mergeProducts(2, [1]);
  await next();
  expect(told()).toEqual(['below 2']);
  await unmergeProducts(2);
  expect(told()).toEqual(['below 1']);
});

test('a product whose first price is held can be merged, and taken out again', async () => {
  const { world, store, site, tracker, mergeProducts, unmergeProducts } = await track(DRIVE);
  expect(await tracker.sources.add({ url: site.put('/unsure', unsurePage()), kind: 'price' })).toMatchObject({
    status: 'held',
  });
  await mergeProducts(1, [2]);
  await unmergeProducts(1);
  expect(listings(store, {}, world.now()).total).toBe(1);
  await tracker.review.acceptProposal(2);
  expect(listings(store, {}, world.now()).total).toBe(2);
});
