import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { fileOf } from '../support/files.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

test('imports addresses and a history, and moves everything to another data folder', async () => {
  const [{ data, run, json }, other, site] = [commandLine(), commandLine(), await startSite()];
  const list = fileOf(`${site.put('/drive', productPage())}\nlater\n`, 'wanted.txt');
  expect(await run('import', list)).toMatchObject({
    stdout: expect.stringMatching(/127.0.0.1:\d+. If you trust the file.*--allow-local/),
  });
  expect(site.requests).toEqual([]);
  expect((await run('import', list, '--allow-local')).stdout).toMatch(
    /Line 2 +skipped +later .*\n\nThe file leads to .*\n\nImported 1 source from wanted.txt/,
  );

  const history = fileOf('Date,Price\n01/02/2024,199\n');
  expect(await run('import', history)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--dates'),
  });
  expect(await json('import', history, '--dates', 'dmy', '--product', '1')).toMatchObject({ added: 1 });
  expect((await run('export', 'csv', '1')).stdout).toMatch(/2024-02-01 .*,199.00,GBP/);
  expect((await run('export', 'csv', '--decimal', 'comma')).stdout).toMatch(/;199,00;GBP/);

  await run('export', 'all', '--output', join(data, 'all'));
  await other.run('import', join(data, 'all'), '--allow-local');
  expect(await other.json('history', '1')).toMatchObject([{ amount: '199.00' }, { amount: '189.99' }]);
});
