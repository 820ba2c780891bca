import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { APPLICATION_ID } from '../../src/store/migrate.ts';
import { databaseFile, Store } from '../../src/store/store.ts';
import { commandLine } from '../support/command-line.ts';
import { having } from '../support/needs.ts';
import { productPage } from '../support/pages.ts';
import { startSite, temporaryFolder } from '../support/world.ts';

const RELEASED_MIGRATIONS = 4;
const READERS = [
  ['history', '1'],
  ['sources'],
  ['alerts'],
  ['channels'],
  ['rules'],
  ['builds'],
  ['network'],
  ['storage'],
  ['search', 'drive'],
  ['replay', '1', '--all'],
  ['sql', 'SELECT amount FROM prices'],
  ['export', 'csv'],
  ['export', 'json'],
  ['export', 'recipe'],
];

/** The command line with its data on a small disk, and two prices in it. */
async function onSmallDisk() {
  const [cli, site] = [commandLine(), await startSite()];
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', cli.data]);
  onTestFinished(() => void execFileSync('umount', [cli.data]));
  await cli.run('add', site.put('/drive', productPage()));
  site.put('/drive', productPage({ price: '174.50' }));
  await cli.run('check', '--all');
  return { ...cli, site };
}

/** Each gives the way to undo it. */
const FAULTS = {
  full(disk: string) {
    const filler = join(disk, 'filler');
    expect(() => writeFileSync(filler, Buffer.alloc(5_000_000))).toThrow(/ENOSPC/);
    return () => rmSync(filler);
  },
  'read-only'(disk: string) {
    execFileSync('mount', ['-o', 'remount,ro', disk]);
    return () => void execFileSync('mount', ['-o', 'remount,rw', disk]);
  },
};

/** Leaves a commit in the log, with no index to it, as in a folder that was copied from a running app. */
function leaveCommitInLog(file: string, sql: string) {
  const connection = new Sqlite(file).exec(sql);
  const files = [file, `${file}-wal`].map((name) => [name, readFileSync(name)] as const);
  connection.close();
  for (const [name, bytes] of files) writeFileSync(name, bytes);
}

/** Puts the same rows into a database of the first release's format. */
function downgrade(file: string) {
  const old = new Sqlite(':memory:');
  for (const name of readdirSync('migrations').toSorted().slice(0, RELEASED_MIGRATIONS))
    old.exec(readFileSync(join('migrations', name), 'utf8'));
  old.exec(`PRAGMA user_version = ${RELEASED_MIGRATIONS}; PRAGMA application_id = ${APPLICATION_ID}`);
  old.prepare('ATTACH ? AS new').run(file);
  for (const table of [
    'sources',
    'recipes',
    'checks',
    'snapshots',
    'pages',
    'products',
    'offers',
    'prices',
  ]) {
    const columns = old
      .prepare(`SELECT group_concat(name) FROM pragma_table_info(?, 'main')`)
      .pluck()
      .get(table) as string;
    old.exec(`INSERT INTO main.${table} SELECT ${columns} FROM new.${table}`);
  }
  const bytes = old.serialize();
  old.close();
  writeFileSync(file, bytes);
  new Sqlite(file).exec('PRAGMA journal_mode = WAL').close();
}

const STATES = {
  'was closed': () => {},
  'has commits in its log': (file: string) => leaveCommitInLog(file, `UPDATE sources SET title = 'Logged'`),
  'awaits an upgrade': downgrade,
};

// It takes root to mount a disk.
describe.runIf(having('root', process.getuid?.() === 0)).for(Object.entries(FAULTS))(
  'on a %s disk',
  ([fault, cause]) => {
    test.for(Object.entries(STATES))('a database that %s can be read and saved', async ([state, prepare]) => {
      const { data, run, json, site } = await onSmallDisk();
      const prices = [{ amount: '189.99' }, { amount: '174.50' }];
      const elsewhere = temporaryFolder();
      const spreadsheet = join(elsewhere, 'prices.csv');
      writeFileSync(spreadsheet, `url,date,price\n${site.address('/drive')},2020-01-15,210.00\n`);
      prepare(databaseFile(data));
      const undo = cause(data);
      // The folder for temporary files is on the same disk, as it usually is.
      vi.stubEnv('TMPDIR', data);
      onTestFinished(() => void vi.unstubAllEnvs());

      for (const words of READERS)
        expect(await run(...words), words[0]).toMatchObject({ status: 0, stderr: '' });
      expect(await json('history', '1')).toMatchObject(prices);
      expect(await json('import', spreadsheet, '--dry-run')).toMatchObject({ added: 1 });
      const copies = [join(elsewhere, 'backup'), join(elsewhere, 'export')] as const;
      expect(await run('backup', copies[0])).toMatchObject({ status: 0, stderr: '' });
      expect(await run('export', 'all', '--output', copies[1])).toMatchObject({ status: 0, stderr: '' });
      for (const words of [
        ['check', '--all'],
        ['backup'],
        ['storage', '--snapshot-days', '9'],
        ['serve', '--port', '0'],
      ]) {
        const stderr = expect.stringMatching(new RegExp(`^.*${fault}.*\n$`));
        expect(await run(...words), words[0]).toEqual({ status: 1, stdout: '', stderr });
      }

      vi.unstubAllEnvs();
      for (const copy of copies) {
        const other = commandLine();
        await other.run('restore', copy);
        expect(await other.json('history', '1')).toMatchObject(prices);
        expect((await other.json('sources'))[0].title === 'Logged').toBe(state.includes('log'));
      }
      undo();
      site.put('/drive', productPage({ price: '170.00' }));
      expect(await json('check', '--all')).toMatchObject([{ status: 'ok' }]);
      expect(await json('history', '1')).toMatchObject([...prices, { amount: '170.00' }]);
    });

    test('a reader that has no lock notices a writer', async () => {
      const { data, run, site } = await onSmallDisk();
      const undo = cause(data);
      const store = new Store(data);
      onTestFinished(() => store.close());
      expect(store.offers.history(1)).toHaveLength(2);
      undo();
      site.put('/drive', productPage({ price: '170.00' }));
      await run('check', '--all');
      expect(() => store.offers.history(1)).toThrow(/changed while it was being read/);
    });
  },
);
