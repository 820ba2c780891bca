import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

// It takes root to mount a small disk.
test.runIf(process.getuid?.() === 0)('a full disk gives a clear error and loses nothing', async () => {
  const [{ data, run, json }, site] = [commandLine(), await startSite()];
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', data]);
  onTestFinished(() => void execFileSync('umount', [data]));
  await run('add', site.put('/drive', productPage()));
  site.put('/drive', productPage({ price: '174.50' }));

  const filler = join(data, 'filler');
  expect(() => writeFileSync(filler, Buffer.alloc(5_000_000))).toThrow(/ENOSPC/);
  expect(await run('check', '--all')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^.*disk.*full.*\n$/),
  });

  rmSync(filler);
  expect(await json('check', '--all')).toMatchObject([{ status: 'ok' }]);
  expect(await json('history', '1')).toMatchObject([{ amount: '189.99' }, { amount: '174.50' }]);
});
