import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backupsIn } from '../../src/store/backups.ts';
import { Database } from '../../src/store/database.ts';
import { restore } from '../../src/store/restore.ts';
import { databaseFile, Store } from '../../src/store/store.ts';
import { productPage } from '../support/pages.ts';
import { DAY, HOUR, START, temporaryFolder, trackPage } from '../support/world.ts';

function countOf(folder: string, table: string) {
  const database = new Database(databaseFile(folder));
  const [count] = database.column(`SELECT count(*) FROM ${table}`);
  database.connection.close();
  return count;
}

test('a backup is restored under a running app, and what it replaced is kept', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  await world.tracker.settings.backUp();
  await next(productPage({ price: '150.00' }));
  const { replaced } = await restore(world.folder, world.now());
  expect(amounts()).toEqual(['189.99']);
  expect(await next(productPage({ price: '140.00' }))).toBe('ok');
  await restore(world.folder, world.now(), replaced);
  expect(amounts()).toEqual(['189.99', '150.00']);
});

test('a restore waits for a writer to finish', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  await world.tracker.settings.backUp();
  await next(productPage({ price: '150.00' }));
  const { connection } = new Database(databaseFile(world.folder));
  connection.exec('BEGIN IMMEDIATE');
  const restored = restore(world.folder, world.now());
  setTimeout(() => connection.exec('COMMIT').close(), 50);
  await restored;
  expect(amounts()).toEqual(['189.99']);
});

test('a damaged database is named, kept, and replaced by the last backup', async () => {
  const { world } = await trackPage(productPage());
  const folder = temporaryFolder();
  await restore(folder, START, await world.tracker.settings.backUp());
  const store = new Store(folder);
  store.backups.make('daily', START);
  store.close();
  writeFileSync(databaseFile(folder), 'not a database, but long enough to be taken for one'.repeat(99));

  expect(() => new Store(folder)).toThrow(/is damaged; "tidemark restore"/);
  const { replaced } = await restore(folder, START + DAY);
  expect(readFileSync(replaced, 'utf8')).toContain('not a database');
  expect(countOf(folder, 'prices')).toBe(1);
});

test('a file that is no backup is refused, and nothing changes', async () => {
  const { world, amounts } = await trackPage(productPage());
  const file = join(temporaryFolder(), 'other.sqlite');
  new Database(file).connection.exec('CREATE TABLE other (value)').close();
  await expect(restore(world.folder, START, file)).rejects.toThrow(/not a Tidemark backup/);
  expect(amounts()).toEqual(['189.99']);
});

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
    await world.advance(days * DAY);
    await world.tracker.settings.runDailyUpkeep();
    return ['sources', 'products', 'prices', 'snapshots'].map((table) => countOf(world.folder, table));
  };
  expect(await countsAfter(29)).toEqual([1, 1, 1, 1]);
  expect(await countsAfter(2)).toEqual([0, 0, 0, 0]);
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
