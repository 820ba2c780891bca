import { expect, onTestFinished, test, vi } from 'vitest';
import { Progress } from '../../src/tracker/runtime/progress.ts';
import { openWorkspace } from '../../src/tracker/runtime/workspace.ts';
import { fileOf } from '../support/files.ts';
import { hits, manyShows, xmltv } from '../support/guides.ts';
import { productPage, unrecognisablePage } from '../support/pages.ts';
import { openWorld, startSite, temporaryFolder, trackPage } from '../support/world.ts';

/** Does what another thread would, in the middle of work that never yields. */
function cancelledAfterOneStep() {
  const progress = new Progress();
  const advance = vi.spyOn(Progress.prototype, 'advance').mockImplementationOnce(() => progress.cancel());
  onTestFinished(() => advance.mockRestore());
  return progress.memory;
}

/** A product page that cancels the work while it is being fetched. */
function cancelling(progress: Progress) {
  return () => {
    progress.cancel();
    return new Response(productPage({ name: 'Second' }), { headers: { 'content-type': 'text/html' } });
  };
}

test('a replay that is cancelled changes nothing', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  for (const price of ['180.00', '175.00']) await next(unrecognisablePage(price));
  await next(productPage());
  await next(unrecognisablePage('171.00'));
  await world.tracker.review.acceptProposal(1);

  await expect(world.tracker.review.replay(1, { apply: true }, cancelledAfterOneStep())).rejects.toThrow(
    'cancelled',
  );
  expect(amounts()).toEqual(['189.99', '171.00']);

  const progress = new Progress();
  expect(await world.tracker.review.replay(1, { apply: true }, progress.memory)).toHaveLength(2);
  expect(progress.count).toEqual({ unit: 'snapshots', done: 2, total: 2 });
});

test('an import is cancelled from another thread, keeps whole sources, and is finished by another', async () => {
  const [site, { tracker, store, close }] = [await startSite(), await openWorkspace(temporaryFolder())];
  onTestFinished(close);
  const progress = new Progress();
  const addresses = [productPage(), cancelling(progress), productPage({ name: 'Third' })].map((page, index) =>
    site.put(`/${index}`, page),
  );
  const file = fileOf(['Address,Target price', ...addresses.map((address) => `${address},150`)].join('\n'));

  const { rows } = await tracker.transfer.importFile(
    file,
    { name: 'list.csv', allowLocal: true },
    progress.memory,
  );
  expect(rows.map(({ outcome }) => outcome)).toEqual(['added', 'added', 'skipped']);
  expect(progress.count).toEqual({ unit: 'pages', done: 2, total: 3 });
  expect(site.requests).not.toContain('/2');
  expect(store.rules.all()).toHaveLength(2);

  expect(await tracker.transfer.importFile(file, { name: 'list.csv', allowLocal: true })).toMatchObject({
    added: 1,
    known: 2,
  });
});

test('a history of tracked pages is stored whole or not at all', async () => {
  const { world, amounts } = await trackPage(productPage());
  const file = fileOf('Date,Price\n2026-02-01,199\n2026-02-03,195\n');
  const choices = { name: 'prices.csv', productId: 1 };
  await expect(world.tracker.transfer.importFile(file, choices, cancelledAfterOneStep())).rejects.toThrow(
    'cancelled',
  );
  expect(amounts()).toEqual(['189.99']);
});

test('a page that was tracked for its history gets it, though the import was cancelled', async () => {
  const [world, site, progress] = [await openWorld(), await startSite(), new Progress()];
  const addresses = [site.put('/a', cancelling(progress)), site.put('/b', productPage())];
  const file = fileOf(['Date,Price,Address', ...addresses.map((url) => `2026-06-01,199,${url}`)].join('\n'));
  const { rows } = await world.tracker.transfer.importFile(
    file,
    { name: 'prices.csv', allowLocal: true },
    progress.memory,
  );
  expect(rows).toMatchObject([
    { outcome: 'added' },
    { outcome: 'skipped', notes: [expect.stringContaining('stopped before this page')] },
  ]);
  expect(world.store.offers.history(1).map(({ amount }) => amount)).toEqual(['199.00', '189.99']);
});

test('a guide that is cancelled does not appear', async () => {
  const world = await openWorld();
  const path = fileOf(xmltv(manyShows(20)));
  await expect(world.tracker.guide.importGuide({ path, progress: cancelledAfterOneStep() })).rejects.toThrow(
    'cancelled',
  );
  expect(hits(world)).toEqual([]);
});
