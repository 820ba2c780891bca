import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Database } from '../../src/store/database.ts';
import { databaseFile } from '../../src/store/store.ts';
import { BIN, commandLine } from '../support/command-line.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

const KILLS = 200;
const SOURCES = 12;

test(`${KILLS} kills in the midst of checking lose no finished check and no alert`, async () => {
  const [{ data, run }, site] = [commandLine(), await startSite()];
  let onRequest = () => {};
  const delivered = new Set<string>();
  const hook = site.put('/hook', async (request) => {
    for (const [message] of (await request.text()).matchAll(/Drive \d+ [^"]*?\d+\.\d\d/g))
      delivered.add(message);
    return new Response('{}');
  });
  // Each price is 3% below the last one served, so each recorded check is a drop that must be told.
  const urls = Array.from({ length: SOURCES }, (_, index) => {
    let price = 900_000;
    return site.put(`/${index}`, () => {
      onRequest();
      price *= 0.97;
      return new Response(productPage({ name: `Drive ${index}`, price: price.toFixed(2) }));
    });
  });
  await run('add', ...urls);
  await run('rules', 'add', 'drop', '1');
  await run('channels', 'add', 'webhook', `url=${hook}`);

  const inDatabase = (...queries: string[]) => {
    const database = new Database(databaseFile(data));
    const answers = queries.map((sql) => database.column<number | string>(sql)[0]);
    database.connection.close();
    return answers;
  };
  const start = () => {
    const child = spawn(process.execPath, [BIN, 'check', '--all', '--data', data], { stdio: 'ignore' });
    return { child, exit: once(child, 'exit'), asked: new Promise<void>((resolve) => (onRequest = resolve)) };
  };
  const trial = start();
  await trial.asked;
  const began = performance.now();
  await trial.exit;
  const checkingTime = performance.now() - began;

  let kills = 0;
  for (const share of await fc.sample(fc.noBias(fc.nat(1000)), { seed: 7, numRuns: KILLS * 2 })) {
    const { child, exit, asked } = start();
    await asked;
    await delay((checkingTime * share) / 1000);
    const [finished] = inDatabase('SELECT count(*) FROM checks');
    child.kill('SIGKILL');
    if ((await exit)[1] === 'SIGKILL') kills++;

    const [integrity, strays, checks, pages, prices, drops] = inDatabase(
      'PRAGMA integrity_check',
      'SELECT count(*) FROM pragma_foreign_key_check',
      'SELECT count(*) FROM checks',
      'SELECT count(*) FROM pages',
      'SELECT count(*) FROM prices',
      `SELECT count(*) + ${SOURCES} FROM alerts WHERE type = 'drop'`,
    );
    expect([integrity, strays, pages, prices, drops]).toEqual(['ok', 0, checks, checks, checks]);
    expect(checks).toBeGreaterThanOrEqual(Number(finished));
    if (kills === KILLS) break;
  }
  expect(kills).toBe(KILLS);
  await run('check');
  expect(inDatabase('SELECT count(*) FROM alerts')).toEqual([delivered.size]);
});
