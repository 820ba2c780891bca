import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync, truncateSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupFiles, backupsIn } from '../../src/store/backup-list.ts';
import { restore } from '../../src/store/restore.ts';
import { databaseFile, Store } from '../../src/store/store.ts';
import { DAY } from '../../src/time-units.ts';
import { BIN, commandLine } from '../support/command-line.ts';
import { inDatabase, inFile } from '../support/database.ts';
import { productPage } from '../support/pages.ts';
import { passDays, startSite, trackPage } from '../support/world.ts';

const KILLS = 30;
const AMOUNTS = 'SELECT amount FROM prices ORDER BY at';

async function trackedByCommand() {
  const [cli, site] = [commandLine(), await startSite()];
  let price = 190;
  await cli.run(
    'add',
    site.put('/drive', () => new Response(productPage({ price: `${price--}.00` }))),
  );
  return cli;
}

test(`${KILLS} kills in the midst of a restore leave the old data or the new, and no litter`, async () => {
  const { data, run, json } = await trackedByCommand();
  inDatabase(data, `INSERT INTO settings VALUES ('ballast', json_quote(hex(randomblob(2000000))))`);
  const files: string[] = [(await json('backup')).file];
  await run('check', '--all');
  files.push((await json('backup')).file);

  const start = async () => {
    const other = files[2 - inDatabase(data, AMOUNTS).length]!;
    const child = spawn(process.execPath, [BIN, 'restore', other, '--data', data], { stdio: 'ignore' });
    const [exit, watcher] = [once(child, 'exit'), watch(data)];
    await once(watcher, 'change');
    watcher.close();
    return { child, exit };
  };
  const trial = await start();
  const began = performance.now();
  await trial.exit;
  const restoringTime = performance.now() - began;

  let [kills, littered] = [0, 0];
  const litter = () =>
    readdirSync(data, { recursive: true, encoding: 'utf8' }).filter((name) => name.includes('.part'));
  for (const share of await fc.sample(fc.noBias(fc.nat(1000)), { seed: 7, numRuns: KILLS * 3 })) {
    const { child, exit } = await start();
    await delay((restoringTime * share) / 1000);
    child.kill('SIGKILL');
    if ((await exit)[1] === 'SIGKILL') kills++;
    if (litter().length > 0) littered++;
    new Store(data).close();
    expect(litter()).toEqual([]);
    expect(inDatabase(data, 'PRAGMA integrity_check')).toEqual(['ok']);
    expect([['190.00'], ['190.00', '189.00']]).toContainEqual(inDatabase(data, AMOUNTS));
    if (kills === KILLS) break;
  }
  expect(kills).toBe(KILLS);
  expect(littered).toBeGreaterThan(0);
});

test.for([truncateSync, rmSync])(
  'the commands name a lost database, and bring it back (%#)',
  async (lose) => {
    const { data, run, json } = await trackedByCommand();
    await run('backup');
    lose(databaseFile(data));
    const refusal = {
      status: 1,
      stderr: expect.stringMatching(/^.* is (empty|missing); "tidemark restore".*\n$/),
    };
    for (const words of [['check'], ['sources'], ['backup'], ['serve', '--port', '0']])
      expect(await run(...words)).toMatchObject(refusal);
    expect(await run('storage')).toMatchObject({
      ...refusal,
      stdout: expect.stringContaining('1 source, 1 price, 1 check'),
    });
    expect(await json('restore')).toMatchObject({ contents: { sources: 1, prices: 1 } });
    expect(await json('history', '1')).toMatchObject([{ amount: '190.00' }]);
  },
);

test('backup tells of a damaged snapshot, and saves the rest', async () => {
  const { data, run } = await trackedByCommand();
  inDatabase(data, 'UPDATE snapshots SET data = substr(data, 1, 50)');
  const file = join(data, 'copy');
  expect(await run('backup', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 damaged snapshot'),
  });
  expect(inFile(file, AMOUNTS)).toEqual(['190.00']);
});

test('no price that was ever backed up is lost through restores, lost files and a wrong clock', async () => {
  let cents = 90_000;
  const { world } = await trackPage(() => new Response(productPage({ price: (cents-- / 100).toFixed(2) })));
  const { folder } = world;
  await passDays(world, 2);
  const saved = new Set<unknown>();
  const backedUp = () => backupFiles(folder).flatMap((file) => inFile(file, AMOUNTS));
  const goBack = (choice: number) => {
    const backups = backupsIn(folder, world.now());
    return restore(folder, world.now(), backups[choice % backups.length]!.file);
  };
  const faults = [
    (choice: number) => passDays(world, 1 + (choice % 5)),
    async (choice: number) => {
      for (const amount of inDatabase(folder, AMOUNTS)) saved.add(amount);
      await goBack(choice);
    },
    async (choice: number) => {
      await world.close();
      (choice % 2 === 0 ? rmSync : truncateSync)(databaseFile(folder));
      await goBack(choice);
      await world.restart();
    },
    async (choice: number) => {
      const jump = (choice % 2 === 0 ? 365 : -365) * DAY;
      await passDays(world, 1, jump);
      await passDays(world, 1, -jump);
    },
  ];
  for (const [fault, choice] of await fc.sample(fc.noBias(fc.tuple(fc.nat(3), fc.nat(99))), {
    seed: 7,
    numRuns: 80,
  })) {
    await faults[fault]!(choice);
    for (const amount of backedUp()) saved.add(amount);
    expect(saved.difference(new Set(backedUp()))).toEqual(new Set());
  }
  expect(saved.size).toBeGreaterThan(50);
});
