import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backupsIn } from '../../src/store/backup-list.ts';
import { Database } from '../../src/store/database.ts';
import { databaseFile } from '../../src/store/store.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { inDatabase } from '../support/database.ts';
import { productPage } from '../support/pages.ts';
import { passDays, START, temporaryFolder, trackPage } from '../support/world.ts';

function countOf(folder: string, table: string) {
  return inDatabase(folder, `SELECT count(*) FROM ${table}`)[0];
}

test('old snapshots thin out, but for those around a change or break; prices and three backups stay', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  await world.tracker.settings.setSnapshotDays(2);
  const pageAt = (step: number) => {
    const price = step < 10 ? '189.99' : '150.00';
    return `${productPage({ price: step === 20 ? null : price })}<!-- ${step} -->`;
  };
  for (let step = 1; step <= 40; step++) {
    await next(pageAt(step));
    await world.tracker.settings.runDailyUpkeep();
  }
  const kept = world.store.checks.since(1, 0).flatMap((check) => {
    const page = world.store.snapshots.firstPageOf(check.id);
    return page ? [{ step: (check.at - START) / (6 * HOUR), text: Buffer.from(page.body).toString() }] : [];
  });
  // Steps 3 and 31 begin a week, and the last thinning reached step 29.
  const recent = Array.from({ length: 12 }, (_, index) => 29 + index);
  expect(kept.map(({ step }) => step)).toEqual([0, 3, 9, 10, 19, 20, 21, ...recent]);
  expect(kept.slice(1).every(({ step, text }) => text === pageAt(step))).toBe(true);
  expect(countOf(world.folder, 'snapshots')).toBe(kept.length);
  expect(amounts()).toEqual(['189.99', '150.00']);
  expect(backupsIn(world.folder)).toHaveLength(3);
});

test('a deleted source can come back for a month, and then leaves nothing behind', async () => {
  const { world } = await trackPage(productPage());
  await world.tracker.settings.runDailyUpkeep();
  await world.tracker.sources.deleteSource(1);
  const countsAfter = async (days: number) => {
    await passDays(world, days);
    return ['sources', 'products', 'prices', 'snapshots'].map((table) => countOf(world.folder, table));
  };
  expect(await countsAfter(29)).toEqual([1, 1, 1, 1]);
  expect(await countsAfter(2)).toEqual([0, 0, 0, 0]);
});

/** No two are alike, so each takes its full size. */
const bulkyPage = () => new Response(`${productPage()}<!-- ${randomBytes(100_000).toString('hex')} -->`);

test('the file shrinks after thinning', async () => {
  const { world } = await trackPage(bulkyPage);
  await passDays(world, 25);
  await world.restart();
  const before = statSync(databaseFile(world.folder)).size;
  await world.tracker.settings.setSnapshotDays(1);
  await passDays(world, 1);
  const after = ['', '-wal'].map((suffix) => statSync(databaseFile(world.folder) + suffix).size);
  expect(after[0]! + after[1]!).toBeLessThan(before / 2);
});

test('a day with the clock a year ahead thins nothing and purges nothing, while a year that passed does', async () => {
  const { world, site } = await trackPage(bulkyPage);
  await world.tracker.sources.add({ url: site.put('/other', productPage()) });
  await passDays(world, 10);
  await world.tracker.sources.deleteSource(2);
  await world.tracker.sources.updateSource(1, { paused: true });
  const counts = () => ['sources', 'pages'].map((table) => countOf(world.folder, table));
  const before = counts();

  await passDays(world, 1, 365 * DAY);
  await passDays(world, 1);
  await passDays(world, 1, -365 * DAY);
  await passDays(world, 10);
  expect(counts()).toEqual(before);

  await passDays(world, 7, 365 * DAY);
  expect(counts()).toEqual([1, 4]);
});

test('a source that was removed with the clock a year behind keeps its month', async () => {
  const { world } = await trackPage(productPage());
  await passDays(world, 2);
  await passDays(world, 1, -365 * DAY);
  await world.tracker.sources.deleteSource(1);
  await passDays(world, 20, 365 * DAY);
  expect(countOf(world.folder, 'sources')).toBe(1);
});

test('a full disk is named, and the commit that met it leaves nothing half done', () => {
  const database = new Database(databaseFile(temporaryFolder()));
  database.connection.exec('CREATE TABLE kept (value); PRAGMA max_page_count = 4');
  const write = () => {
    for (const size of [10, 100_000]) database.run('INSERT INTO kept VALUES (zeroblob(?))', size);
  };
  expect(() => database.transaction(write)).toThrow(/disk that holds .* is full/);
  expect(database.column('SELECT count(*) FROM kept')).toEqual([0]);
  database.connection.close();
});
