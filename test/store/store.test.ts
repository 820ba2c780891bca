import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backupsIn } from '../../src/store/backup-list.ts';
import { Database } from '../../src/store/database.ts';
import { migrate } from '../../src/store/migrate.ts';
import { databaseFile, Store } from '../../src/store/store.ts';
import { DAY } from '../../src/time-units.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, startSite, temporaryFolder, trackPage } from '../support/world.ts';

test('a database from a newer release is refused untouched', () => {
  const folder = temporaryFolder();
  const { connection } = new Database(databaseFile(folder));
  connection.pragma('user_version = 999');
  connection.close();
  const before = readFileSync(databaseFile(folder));
  expect(() => new Store(folder)).toThrow(/newer Tidemark/);
  expect(readFileSync(databaseFile(folder)).equals(before)).toBe(true);
});

test('a migration is backed up for, and if it fails it leaves the earlier format whole', () => {
  const folder = temporaryFolder();
  const data = temporaryFolder();
  const database = new Database(databaseFile(data));
  writeFileSync(join(folder, '0001.sql'), 'CREATE TABLE kept (value); INSERT INTO kept VALUES (1);');
  migrate(database, folder);
  writeFileSync(join(folder, '0002.sql'), 'DELETE FROM kept; not sql;');
  expect(() => migrate(database, folder)).toThrow(/syntax/);
  expect(database.column('SELECT value FROM kept')).toEqual([1]);
  expect(database.connection.pragma('user_version', { simple: true })).toBe(1);
  expect(backupsIn(data)).toMatchObject([{ occasion: 'before-upgrade' }]);
  database.connection.close();
});

test('the sources as JSON are the sources', async () => {
  const { world, site } = await trackPage(productPage({ name: 'Drive “8” ü' }), { maxPages: 2 });
  await world.tracker.sources.addAll(['/b', '/c'].map((path) => ({ url: site.put(path, productPage()) })));
  await world.tracker.sources.updateSource(1, { paused: true });
  expect(JSON.parse(world.store.sources.allAsJson(2).join(''))).toEqual(world.store.sources.all());
});

test('a new data folder is private', () => {
  const folder = join(temporaryFolder(), 'data');
  new Store(folder).close();
  expect(statSync(folder).mode & 0o077).toBe(0);
});

test('snapshots come back byte for byte; equal ones are stored once and similar ones as small deltas', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const noise = (seed: string) =>
    Array.from({ length: 30_000 }, (_, index) =>
      createHash('sha256')
        .update(seed + index)
        .digest('hex'),
    ).join(' ');
  const bodies = [
    ['189.99', 'a'],
    ['189.99', 'a'],
    ['179.99', 'a'],
    ['179.99', 'b'],
    ['169.99', 'b'],
  ].map(([price, seed]) => `${productPage({ price })}<!-- ${noise(seed!)} -->`);

  await world.tracker.sources.add({ url: site.put('/drive', bodies[0]!) });
  for (const body of bodies.slice(1)) {
    site.put('/drive', body);
    await world.advance(DAY);
  }
  const stored = world.store.checks.since(1, 0).map(({ id }) => world.store.snapshots.firstPageOf(id)!.body);
  expect(stored.map((body) => Buffer.from(body).toString())).toEqual(bodies);
  const database = new Database(databaseFile(world.folder));
  expect(database.all('SELECT keyframe_id AS keyframe, length(data) < 1000 AS small FROM snapshots')).toEqual(
    [
      { keyframe: null, small: 0 },
      { keyframe: 1, small: 1 },
      { keyframe: null, small: 0 },
      { keyframe: 3, small: 1 },
    ],
  );
  database.connection.close();
});

test('a commit waits for the disk', () => {
  const folder = temporaryFolder();
  new Store(folder).close();
  const database = new Database(databaseFile(folder));
  database.run(`INSERT INTO settings VALUES ('any', '1')`);
  // The library's own default for a write-ahead log is 1, under which a power cut takes the last commits.
  expect(database.column('SELECT * FROM pragma_synchronous')).toEqual([2]);
  database.connection.close();
});

test('work of one turn shares a commit, and what throws is taken back alone', async () => {
  const folder = temporaryFolder();
  const [store, other] = [new Store(folder), new Store(folder)];
  const outcomes = await Promise.allSettled(
    ['first', 'failing', 'last'].map((name) =>
      store.commitSoon(() => {
        store.settings.set(name, true);
        if (name === 'failing') throw new Error('No.');
        return other.settings.get('first');
      }),
    ),
  );
  expect(outcomes).toEqual([
    { status: 'fulfilled', value: undefined },
    { status: 'rejected', reason: new Error('No.') },
    { status: 'fulfilled', value: undefined },
  ]);
  expect(['first', 'failing', 'last'].map((name) => other.settings.get(name))).toEqual([
    true,
    undefined,
    true,
  ]);
  store.close();
  other.close();
});
