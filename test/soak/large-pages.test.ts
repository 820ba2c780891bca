import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, commandLine } from '../support/command-line.ts';
import { inDatabase } from '../support/database.ts';
import { listPage, productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

const ITEMS = 20_000;
const PATIENCE = { timeout: 300_000, interval: 50 };

function longList(length: number) {
  return listPage(Array.from({ length }, (_, index) => [`Drive model ${index}`, `${50 + (index % 900)}.99`]));
}

function start(...words: string[]) {
  const child = spawn(process.execPath, words, { stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exit: once(child, 'exit') };
}

test('a page that exhausts the memory fails its own check, at every start, and serve goes on', async () => {
  const [{ data, run }, site] = [commandLine(), await startSite()];
  await run('add', site.put('/list', listPage()));
  await run('add', site.put('/drive', productPage()));
  site.put('/list', longList(200_000));

  for (const checks of [4, 6]) {
    inDatabase(data, 'UPDATE sources SET due_at = 0');
    // The flag lowers the limit of every thread, so that the test need not take gigabytes.
    const { child, exit } = start('--max-old-space-size=128', BIN, 'serve', '--port', '0', '--data', data);
    await expect
      .poll(() => child.exitCode ?? inDatabase(data, 'SELECT id FROM checks').length, PATIENCE)
      .not.toBeOneOf([checks - 2, checks - 1]);
    const last =
      'SELECT coalesce(reason, status) FROM sources s JOIN checks c ON c.id = last_check_id ORDER BY s.id';
    expect(inDatabase(data, last)).toEqual([expect.stringMatching(/more memory/), 'ok']);
    child.kill('SIGTERM');
    expect(await exit).toEqual([0, null]);
  }
});

test('a list whose adding was killed halfway is completed by its next check', async () => {
  const [{ data, run, json }, site] = [commandLine(), await startSite()];
  const count = (rows: string) => inDatabase(data, `SELECT count(*) FROM ${rows}`)[0] as number;
  await run('sources');
  const { child, exit } = start(BIN, 'add', site.put('/list', longList(ITEMS)), '--data', data);
  await expect.poll(() => count('prices'), PATIENCE).toBeGreaterThan(ITEMS / 4);
  child.kill('SIGKILL');
  await exit;
  expect(count('prices')).toBeLessThan(ITEMS);
  expect(inDatabase(data, 'SELECT complete FROM checks')).toEqual([0]);

  expect(await json('check', '--all')).toMatchObject([{ status: 'ok' }]);
  const rows = ['offers', 'prices', 'prices WHERE listed', 'products WHERE sort_price NOT NULL'];
  expect(rows.map(count)).toEqual(rows.map(() => ITEMS));
  expect(['alerts', 'pragma_foreign_key_check'].map(count)).toEqual([0, 0]);
});
