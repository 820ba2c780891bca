import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { databaseFile } from '../../src/store/store.ts';
import { HOUR } from '../../src/time-units.ts';
import { requestOf } from '../../src/store/request-settings.ts';
import { listPage, productPage, redesignedPage, unrecognisablePage } from '../support/pages.ts';
import { START, startSite, trackPage } from '../support/world.ts';

async function brokenForThreeChecks() {
  const tracked = await trackPage(productPage());
  for (const price of ['180.00', '180.00', '171.00'])
    expect(await tracked.next(unrecognisablePage(price))).toBe('broken');
  return tracked;
}

test('picking the value heals the history since the break, and sends no alert', async () => {
  const { world, next } = await brokenForThreeChecks();
  const result = await world.tracker.review.teach(1, {
    fields: { amount: { by: 'example', value: '171.00' } },
  });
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
  await world.tracker.review.acceptProposal(1);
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
  await world.tracker.review.acceptProposal(1);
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
  await expect(world.tracker.review.editRecipe(1, old)).rejects.toThrow(/cannot be read in this way/);
  const { recipe } = world.store.checks.proposalOf(world.store.checks.lastFetched(1)!.id)!;
  expect(await world.tracker.review.editRecipe(1, JSON.stringify(recipe))).toMatchObject({
    status: 'ok',
  });
});

const pickOf = (value) => ({ fields: { amount: { by: 'example', value } } });
const withFee = (price, fee) => `${unrecognisablePage(price)}<p>Fitting <i>£${fee}</i></p>`;

test('a pick can be made on any snapshot of the break, made again, and undone', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  const { review } = world.tracker;
  await next(withFee('180.00', '60.00'));
  await next(withFee('171.00', '65.00'));
  await review.teach(1, pickOf('65.00'));
  expect(amounts()).toEqual(['189.99', '60.00', '65.00']);

  const { snapshots, lastGood } = await review.reviewOf(1);
  expect([snapshots.length, lastGood.at]).toEqual([2, START]);
  await review.teach(1, pickOf('180.00'), { checkId: snapshots[1].id });
  expect(amounts()).toEqual(['189.99', '180.00', '171.00']);

  await review.undoRepair(1);
  expect(amounts()).toEqual(['189.99', '60.00', '65.00']);
  expect(await review.undoRepair(1)).toMatchObject({ status: 'broken' });
  expect([amounts(), (await review.reviewOf(1)).proposal?.recordCount]).toEqual([['189.99'], 1]);
  await expect(review.undoRepair(1)).rejects.toThrow(/to undo/);
});

test('a change of address is undone with its values, name and login', async () => {
  const request = { headers: { 'x-key': 'member' } };
  const { world, next, amounts } = await trackPage(productPage(), { request });
  const before = world.store.sources.get(1);
  const url = (await startSite()).put('/', productPage({ name: 'Ibis Memory Kit 32GB', price: '88.25' }));
  await world.tracker.sources.updateSource(1, { url, isSameProduct: true });
  await world.advance(6 * HOUR);
  await world.restart();
  expect([amounts(), requestOf(world.store, 1)]).toEqual([['189.99', '88.25'], {}]);

  expect(await world.tracker.review.undoRepair(1)).toMatchObject({ url: before.url, status: 'ok' });
  expect([amounts(), requestOf(world.store, 1)]).toEqual([['189.99'], request]);
  expect(world.store.offers.get(1).name).toBe('Corvid NAS Drive 8TB');
  expect(await next(redesignedPage('180.00'))).toBe('repaired');
});

test('a selector that is corrected in the recipe is used', async () => {
  const hints = { fields: { amount: { by: 'css', selector: 'i' } } };
  const { world, next, amounts } = await trackPage(withFee('180.00', '60.00'), { kind: 'price', hints });
  const edit = (change) =>
    world.tracker.review.editRecipe(
      1,
      JSON.stringify({ ...world.store.recipes.current(1).recipe, ...change }),
    );
  await edit({ fields: { amount: { by: 'css', selector: 'dd' } } });
  await next(withFee('171.00', '60.00'));
  expect(amounts()).toEqual(['180.00', '171.00']);
});

test('an edit that Tidemark would replace at once is refused', async () => {
  const { world } = await trackPage(listPage());
  const { recipe } = world.store.recipes.current(1);
  const edited = JSON.stringify({ ...recipe, fields: { ...recipe.fields, name: ['h9.nowhere'] } });
  await expect(world.tracker.review.editRecipe(1, edited)).rejects.toThrow(/fields\.name does not fit/);
});

test('a replay that only looks takes no write lock', async () => {
  const { world } = await brokenForThreeChecks();
  await world.tracker.review.acceptProposal(1);
  const other = new Sqlite(databaseFile(world.folder));
  onTestFinished(() => void other.close());
  other.exec('BEGIN IMMEDIATE');
  expect(await world.tracker.review.replay(1, { all: true })).toEqual([]);
  other.exec('ROLLBACK');
});

test('a pick goes along to a new address, and a late second pick leaves the past alone', async () => {
  const { world, site, amounts } = await trackPage(withFee('180.00', '60.00'), {
    kind: 'price',
    hints: pickOf('60.00'),
  });
  await world.tracker.sources.updateSource(1, { url: site.put('/moved', withFee('171.00', '65.00')) });
  await world.tracker.review.teach(1, pickOf('65.00'));
  site.put('/moved', withFee('165.00', '66.00'));
  await world.advance(30 * 24 * HOUR);
  await world.tracker.review.teach(1, pickOf('165.00'));
  expect(amounts()).toEqual(['60.00', '65.00', '165.00']);
});

test('a list’s price slot and a price’s path can be corrected too', async () => {
  const trade = listPage().replaceAll('</span></li>', '</span> <em class="trade">£30.00</em></li>');
  const { world, site, amounts } = await trackPage(trade);
  await world.tracker.sources.add({
    url: site.put('/one', withFee('180.00', '60.00')),
    kind: 'price',
    isConfirmed: true,
  });
  const edit = (id, change) => {
    const { recipe } = world.store.recipes.current(id);
    return world.tracker.review.editRecipe(id, JSON.stringify({ ...recipe, ...change(recipe) }));
  };
  await edit(1, ({ fields }) => ({ fields: { ...fields, price: ['em.trade'] } }));
  await edit(2, ({ shown }) => ({ shown: { ...shown, path: ['p', 'i'] } }));
  expect([new Set(amounts()), world.store.offers.history(2)[0].amount]).toEqual([
    new Set(['30.00']),
    '60.00',
  ]);
});

test('thinned checks follow the kept ones through a replay and an undo, which also takes back alerts', async () => {
  const { world, next, amounts } = await trackPage(withFee('180.00', '60.00'), {
    kind: 'price',
    hints: pickOf('180.00'),
  });
  const { review } = world.tracker;
  await review.teach(1, pickOf('60.00'));
  for (let count = 0; count < 5; count++) await next(withFee('180.00', '60.00'));
  world.store.thinning.thinPages(1, 0, world.now());
  await world.tracker.alerts.addRule({ condition: { type: 'drop', percent: 10 } });
  await next(withFee('180.00', '50.00'));
  expect([world.store.snapshots.areKept(3), world.store.alerts.latest().length]).toEqual([false, 1]);
  await review.undoRepair(1);
  expect([amounts(), world.store.gaps.of(1), world.store.alerts.latest()]).toEqual([['180.00'], [], []]);

  await review.teach(1, pickOf('50.00'));
  await review.replay(1, { all: true, apply: true });
  expect(amounts()).toEqual(['60.00', '50.00']);
});
