import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backupsIn } from '../../src/store/backup-list.ts';
import { Database } from '../../src/store/database.ts';
import { restore } from '../../src/store/restore.ts';
import { databaseFile, Store } from '../../src/store/store.ts';
import { DAY } from '../../src/time-units.ts';
import { destinationViews } from '../../src/tracker/alerts/destinations.ts';
import { damageTable, inDatabase, inFile } from '../support/database.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, passDays, START, temporaryFolder, trackPage } from '../support/world.ts';

/** A page of another price at each request. */
function fallingPrice() {
  let price = 190;
  return () => new Response(productPage({ price: `${price--}.00` }));
}

function pricesByOccasion(folder: string, occasion: string) {
  return backupsIn(folder)
    .filter((backup) => backup.occasion === occasion)
    .map(({ contents }) => contents?.prices);
}

const tokenOf = async (world: { serve: () => Promise<string> }) => new URL(await world.serve()).pathname;

test('a backup is restored under a running app, and what it replaced is kept', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  await world.tracker.settings.backUp();
  await next(productPage({ price: '150.00' }));
  const { replaced } = await restore(world.folder, world.now());
  expect(amounts()).toEqual(['189.99']);
  expect(await next(productPage({ price: '140.00' }))).toBe('ok');
  await restore(world.folder, world.now(), replaced!);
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
  await restore(folder, START, (await world.tracker.settings.backUp()).file);
  const store = new Store(folder);
  store.backups.make('daily', START);
  store.close();
  writeFileSync(databaseFile(folder), 'not a database, but long enough to be taken for one'.repeat(99));

  expect(() => new Store(folder)).toThrow(/is damaged; "tidemark restore"/);
  const { replaced } = await restore(folder, START + DAY);
  expect(readFileSync(replaced!, 'utf8')).toContain('not a database');
  expect(inDatabase(folder, 'SELECT amount FROM prices')).toEqual(['189.99']);
});

test('a file that is no backup is refused, and nothing changes', async () => {
  const { world, amounts } = await trackPage(productPage());
  const file = join(temporaryFolder(), 'other.sqlite');
  new Database(file).connection.exec('CREATE TABLE other (value)').close();
  await expect(restore(world.folder, START, file)).rejects.toThrow(/not a Tidemark backup/);
  expect(amounts()).toEqual(['189.99']);
});

test.for([
  ['cut to nothing', (file: string) => truncateSync(file), /is empty; "tidemark restore"/],
  ['cut to a byte', (file: string) => truncateSync(file, 1), /is empty; "tidemark restore"/],
  ['cut in half', (file: string) => truncateSync(file, 100_000), /is damaged; "tidemark restore"/],
  ['deleted', (file: string) => rmSync(file), /is missing; "tidemark restore"/],
  [
    'replaced by a blank one',
    (file: string) => [rmSync(file), inFile(file, 'PRAGMA journal_mode = WAL')],
    /is empty; "tidemark restore"/,
  ],
] as const)('a database that was %s does not pass for a new one', async ([, harm, message]) => {
  const { world, amounts } = await trackPage(fallingPrice());
  const token = await tokenOf(world);
  await passDays(world, 2);
  await world.close();
  harm(databaseFile(world.folder));
  for (let start = 0; start < 2; start++) expect(() => new Store(world.folder)).toThrow(message);

  await restore(world.folder, world.now());
  await world.restart();
  expect(amounts()).toEqual(['190.00', '189.00', '188.00']);
  expect(await tokenOf(world)).toBe(token);
});

test('an empty file is refused with no backup too, and its log is left alone', () => {
  const folder = temporaryFolder();
  const file = databaseFile(folder);
  writeFileSync(file, '');
  writeFileSync(`${file}-wal`, 'the last commits');
  expect(() => new Store(folder)).toThrow(/is empty and has no backup here/);
  expect(readFileSync(`${file}-wal`, 'utf8')).toBe('the last commits');
  rmSync(file);
  new Store(folder).close();
});

test('a database that is deleted under a running app is saved, and takes no more checks', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  await next(productPage({ price: '150.00' }));
  rmSync(databaseFile(world.folder));
  await expect(next(productPage({ price: '140.00' }))).rejects.toThrow(/deleted or replaced while/);
  for (let tick = 0; tick < 2; tick++)
    await expect(world.tracker.settings.runDailyUpkeep()).rejects.toThrow(/start Tidemark again/);
  expect(pricesByOccasion(world.folder, 'rescued')).toEqual([2]);

  await restore(world.folder, world.now());
  await world.restart();
  expect(amounts()).toEqual(['189.99', '150.00']);
});

test('a database with a damaged table is restored under a running app, past a damaged backup', async () => {
  const { world, amounts } = await trackPage(fallingPrice());
  await passDays(world, 3);
  await world.close();
  for (const file of [databaseFile(world.folder), backupsIn(world.folder)[0]!.file])
    damageTable(file, 'pages');
  await world.restart();
  const { replaced } = await restore(world.folder, world.now());
  expect(inFile(replaced!, 'SELECT count(*) FROM prices')).toEqual([4]);
  await world.advance(DAY);
  expect(amounts()).toEqual(['190.00', '189.00', '188.00', '186.00']);
});

test('restores in a row keep the only copy of the newest data, and of a rule, but no pile of equal copies', async () => {
  const { world, next } = await trackPage(productPage());
  const { file } = await world.tracker.settings.backUp();
  await next(productPage({ price: '150.00' }));
  await world.tracker.settings.restoreBackup(file);
  await world.tracker.alerts.addRule({ condition: { type: 'lowest' } });
  for (let again = 0; again < 6; again++) await world.tracker.settings.restoreBackup(file);
  expect(pricesByOccasion(world.folder, 'before-restore')).toEqual([1, 1, 1, 2]);
  const rules = backupsIn(world.folder).flatMap((backup) => inFile(backup.file, 'SELECT id FROM rules'));
  expect(rules).toHaveLength(1);
});

test('a check that finishes while a restore is under way is kept with what it replaced', async () => {
  const { world } = await trackPage(productPage());
  await world.tracker.settings.backUp();
  const restored = restore(world.folder, world.now());
  inDatabase(
    world.folder,
    `INSERT INTO prices (offer_id, at, listed, amount) VALUES (1, ${START + 1}, 1, '9')`,
  );
  await restored;
  expect(pricesByOccasion(world.folder, 'before-restore')).toEqual([2]);
});

test('the last daily backup of data that was lost outlasts the rotation', async () => {
  const { world } = await trackPage(fallingPrice());
  const { file } = await world.tracker.settings.backUp();
  await passDays(world, 10);
  await world.close();
  rmSync(databaseFile(world.folder));
  await restore(world.folder, world.now(), file);
  await world.restart();
  await passDays(world, 6);
  expect(pricesByOccasion(world.folder, 'daily')).toEqual([7, 6, 5, 11]);
});

test.for([365, -365])(
  'a day with the clock off by %i days does not disturb the order of backups',
  async (days) => {
    const { world } = await trackPage(productPage());
    await passDays(world, 3);
    await passDays(world, 1, days * DAY);
    const wrong = world.now();
    expect(backupsIn(world.folder, wrong)[0]!.at).toBe(wrong);
    await passDays(world, 1, -days * DAY);
    expect(backupsIn(world.folder, world.now()).map(({ at }) => at)).toEqual([
      world.now(),
      wrong,
      START + 3 * DAY,
    ]);
    await passDays(world, 2);
    expect(backupsIn(world.folder, world.now()).map(({ at }) => (at - START) / DAY)).toEqual([7, 6, 5]);
  },
);

test('a backup with no number that is dated ahead is placed by its checks', async () => {
  const { world } = await trackPage(fallingPrice());
  const made = [];
  for (const ahead of [0, 365 * DAY, 0]) {
    await world.advance(DAY);
    made.unshift(world.store.backups.make('manual', world.now() + ahead));
  }
  for (const file of made) inFile(file, 'DROP TABLE backup_order');
  expect(backupsIn(world.folder, world.now()).map(({ file }) => file)).toEqual(made);
});

test('what killed backups and restores left is removed at the next start, but not what is being written', () => {
  const folder = temporaryFolder();
  new Store(folder).close();
  for (const name of ['backups', 'restoring-a1B2c3']) mkdirSync(join(folder, name));
  const [dead, living] = [2 ** 30, process.pid];
  const left = [`tidemark.sqlite.${dead}-0-0.part`, `backups/any-daily.sqlite.${dead}-1-4.part-journal`];
  const kept = [`tidemark.sqlite.${living}-0-0.part`, 'download.part'];
  for (const name of [...left, ...kept]) writeFileSync(join(folder, name), '');
  new Store(folder).close();
  expect(new Set(readdirSync(folder, { recursive: true }))).toEqual(
    new Set(['backups', 'tidemark.sqlite', ...kept]),
  );
});

const HARMS = {
  'cut short': 'substr(data, 1, length(data) - 9)',
  overwritten: 'CAST(substr(data, 1, 20) || zeroblob(8) || substr(data, 29) AS BLOB)',
};

test.for(Object.entries(HARMS))(
  'a snapshot that was %s is found, and mended from a backup',
  async ([, harm]) => {
    const { world } = await trackPage(fallingPrice());
    await passDays(world, 2);
    const pages = () => [1, 2, 3].map((id) => world.store.snapshots.pagesOf(id));
    const before = pages();
    inDatabase(world.folder, `UPDATE snapshots SET data = ${harm} WHERE id = 1`);
    // The other two are deltas against it.
    expect(await world.tracker.settings.backUp()).toMatchObject({ damagedSnapshots: 3 });

    await world.tracker.sources.updateSource(1, { paused: true });
    await passDays(world, 2);
    expect(pages()).toEqual(before);
    expect(await world.tracker.settings.backUp()).toMatchObject({ damagedSnapshots: 0 });
    expect(world.store.alerts.latest()).toMatchObject([
      { message: expect.stringMatching(/3 snapshots, and a backup had/) },
    ]);
  },
);

test('the tracker goes on during the daily backup, and closing waits for it', async () => {
  const { world } = await trackPage(productPage());
  await world.tracker.settings.runDailyUpkeep();
  world.clock.time += DAY;
  const upkeep = world.tracker.settings.runDailyUpkeep();
  await world.tracker.ping();
  expect(pricesByOccasion(world.folder, 'daily')).toEqual([]);
  await world.restart();
  expect(pricesByOccasion(world.folder, 'daily')).toEqual([1]);
  await upkeep;
});

test('a damaged snapshot that no backup has is told of once, and checks go on', async () => {
  const { world, amounts } = await trackPage(fallingPrice());
  await world.tracker.settings.runDailyUpkeep();
  inDatabase(world.folder, `UPDATE snapshots SET data = x'00'`);
  world.clock.time += DAY;
  await world.tracker.settings.runDailyUpkeep();
  await passDays(world, 2);
  expect(amounts()).toEqual(['190.00', '189.00', '188.00']);
  expect(await world.tracker.settings.backUp()).toMatchObject({ damagedSnapshots: 0 });
  expect(world.store.alerts.latest()).toMatchObject([
    { message: expect.stringMatching(/1 could not be mended/) },
  ]);
});

test('restoring a backup from before the first start keeps the addresses of the app and its feed', async () => {
  const { world } = await trackPage(productPage());
  const { file } = await world.tracker.settings.backUp();
  const addresses = async () => [await tokenOf(world), await world.tracker.guide.feedSecret()];
  const before = await addresses();
  await world.tracker.settings.restoreBackup(file);
  await world.restart();
  expect(await addresses()).toEqual(before);
});

test('importing everything keeps the address, destinations, rules and settings of the app', async () => {
  const [{ world: old, site }, world] = [await trackPage(productPage()), await openWorld()];
  const addDestination = (to: typeof world, name: string) =>
    to.tracker.alerts.addDestination({
      service: 'webhook',
      name,
      settings: { url: site.put(`/${name}`, '{}') },
    });
  for (const name of ['old', 'both']) await addDestination(old, name);
  for (const name of ['both', 'new']) await addDestination(world, name);
  for (const each of [old, world]) await each.tracker.alerts.addRule({ condition: { type: 'lowest' } });
  await world.tracker.alerts.addRule({ condition: { type: 'back_in_stock' } });
  await old.tracker.alerts.updateDestination(1, { enabled: false });
  await world.tracker.settings.setSnapshotDays(90);
  const token = await tokenOf(world);

  const file = join(temporaryFolder(), 'all.sqlite');
  await old.tracker.transfer.copyWithoutSecrets(file);
  const report = await world.tracker.transfer.importFile(file, { name: 'all.sqlite', allowLocal: true });
  expect(report.rows.map(({ subject, outcome }) => outcome === 'known' && subject)).toEqual([
    false,
    'both',
    'new',
  ]);

  await world.restart();
  expect(await tokenOf(world)).toBe(token);
  const destinations = destinationViews(world.store);
  expect(destinations.map(({ name, enabled }) => enabled && name)).toEqual([false, false, 'both', 'new']);
  for (const { id } of destinations.slice(2)) await world.tracker.alerts.testDestination(id);
  expect(site.requests.slice(-2)).toEqual(['/both', '/new']);
  expect(inDatabase(world.folder, `SELECT condition ->> 'type' FROM rules`)).toEqual([
    'lowest',
    'back_in_stock',
  ]);
  expect(world.store.settings.get('snapshotDays')).toBe(90);
});

test('after importing everything, a source whose login was left out is not asked for without it', async () => {
  const { world: old } = await trackPage(productPage(), { request: { headers: { 'X-Member': 'ann' } } });
  const [world, file] = [await openWorld(), join(temporaryFolder(), 'all.sqlite')];
  await old.tracker.transfer.copyWithoutSecrets(file);
  await world.tracker.transfer.importFile(file, { name: 'all.sqlite', allowLocal: true });
  expect(await world.advance(DAY)).toMatchObject([
    { status: 'failed', reason: expect.stringMatching(/left secrets out/) },
  ]);
});

test('importing everything tells of the removed sources that it takes away', async () => {
  const [{ world: old }, { world }] = [
    await trackPage(productPage()),
    await trackPage(productPage({ name: 'Kettle' })),
  ];
  await world.tracker.sources.deleteSource(1);
  const file = join(temporaryFolder(), 'all.sqlite');
  await old.tracker.transfer.copyWithoutSecrets(file);
  const { rows } = await world.tracker.transfer.importFile(file, { name: 'all.sqlite', allowLocal: true });
  expect(rows).toMatchObject([{ outcome: 'added' }, { subject: 'Kettle', outcome: 'skipped' }]);
  expect(inFile(backupsIn(world.folder)[0]!.file, 'SELECT title FROM sources')).toEqual(['Kettle']);
});
