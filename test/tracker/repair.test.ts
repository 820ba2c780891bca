import { expect, test } from 'vitest';
import { productPage, redesignedPage, SAME_PRODUCT, unrecognisablePage } from '../support/pages.ts';
import { HOUR, START, trackPage } from '../support/world.ts';

async function brokenForThreeChecks() {
  const tracked = await trackPage(productPage());
  for (const price of ['180.00', '180.00', '171.00'])
    expect(await tracked.next(unrecognisablePage(price))).toBe('broken');
  return tracked;
}

test('picking the value heals the history since the break, and sends no alert', async () => {
  const { world, next } = await brokenForThreeChecks();
  const result = await world.tracker.review.teach(
    1,
    {
      fields: { amount: { by: 'example', value: '171.00' } },
    },
    SAME_PRODUCT,
  );
  expect(result).toMatchObject({ status: 'ok', healed: { length: 3 } });
  expect(world.store.offers.history(1).map(({ at, amount }) => [(at - START) / HOUR, amount])).toEqual([
    [0, '189.99'],
    [6, '180.00'],
    [18, '171.00'],
  ]);
  expect(world.store.gaps.of(1)).toEqual([]);
  expect(world.store.alerts.latest()).toMatchObject([{ type: 'broken', open: false }]);
  expect(await next(unrecognisablePage('160.00'))).toBe('ok');
});

test('the review holds the proposal and the differences, and accepting it heals', async () => {
  const { world, amounts } = await brokenForThreeChecks();
  const review = await world.tracker.review.reviewOf(1);
  expect(review).toMatchObject({ proposal: { records: [{ amount: '171.00' }] }, lastGood: { at: START } });
  expect(review.differences).not.toEqual([]);
  await world.tracker.review.acceptProposal(1, SAME_PRODUCT);
  expect(amounts()).toEqual(['189.99', '180.00', '171.00']);
});

test('a pick that is not on the page changes nothing', async () => {
  const { world } = await brokenForThreeChecks();
  await expect(
    world.tracker.review.teach(1, { fields: { amount: { by: 'example', value: '5.55' } } }),
  ).rejects.toThrow(/5\.55/);
  expect(world.store.recipes.versions(1)).toHaveLength(1);
});

test('replay shows first, fills an old hole without touching later checks, and is safe to run twice', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  await next(unrecognisablePage('180.00'));
  await next(productPage());
  await next(unrecognisablePage('171.00'));
  await world.tracker.review.acceptProposal(1, SAME_PRODUCT);
  expect(amounts()).toEqual(['189.99', '171.00']);

  const shown = await world.tracker.review.replay(1, { apply: false });
  expect(shown).toMatchObject([{ was: 'broken', offer: { amount: '180.00' } }]);
  expect(amounts()).toEqual(['189.99', '171.00']);
  expect(await world.tracker.review.replay(1, { apply: true })).toEqual(shown);
  expect(await world.tracker.review.replay(1, { apply: true })).toEqual([]);
  expect(amounts()).toEqual(['189.99', '180.00', '189.99', '171.00']);
});

test('an automatic repair is a new version; undoing it withdraws what it read, and it does not come back', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  expect(await next(redesignedPage('180.00'))).toBe('repaired');
  expect(await next(redesignedPage('171.00'))).toBe('ok');
  expect(world.store.recipes.versions(1).map(({ origin }) => origin)).toEqual(['repaired', 'learned']);
  expect(world.store.alerts.latest()).toMatchObject([{ type: 'repaired', open: false }]);

  expect(await world.tracker.review.undoRepair(1)).toMatchObject({ status: 'broken' });
  expect(await next(redesignedPage('171.00'))).toBe('broken');
  expect(await world.tracker.review.replay(1, { apply: true })).toEqual([]);
  expect(amounts()).toEqual(['189.99']);

  await world.tracker.review.acceptProposal(1);
  expect(amounts()).toEqual(['189.99', '180.00', '171.00']);
});

test('an edited recipe is taken only if it reads the latest snapshot', async () => {
  const { world } = await brokenForThreeChecks();
  const old = JSON.stringify(world.store.recipes.current(1).recipe);
  await expect(world.tracker.review.editRecipe(1, '{')).rejects.toThrow(/not JSON/);
  await expect(world.tracker.review.editRecipe(1, old)).rejects.toThrow(/does not read/);
  const { recipe } = world.store.checks.proposalOf(world.store.checks.lastFetched(1)!.id)!;
  expect(await world.tracker.review.editRecipe(1, JSON.stringify(recipe), SAME_PRODUCT)).toMatchObject({
    status: 'ok',
  });
});
