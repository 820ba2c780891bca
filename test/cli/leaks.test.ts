import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../../src/listen.ts';
import { BIN, commandLine } from '../support/command-line.ts';
import { manyShows, xmltv } from '../support/guides.ts';
import { having } from '../support/needs.ts';
import { productPage } from '../support/pages.ts';
import { startSite, temporaryFolder } from '../support/world.ts';

const STEERING = '\u001b]0;owned\u0007\u009b31m\u007f';
const CONTROL = /[^\P{Cc}\t\n\r]/u;

/** Starts `serve` with systemd's variable set to what a shell makes of `stream`, and gives its first words. */
async function serveUnderSystemd(data: string, stream: string) {
  const script = `exec 3>&1; export JOURNAL_STREAM=${stream}; exec "$@"`;
  const child = spawn('sh', [
    '-c',
    script,
    'sh',
    process.execPath,
    BIN,
    'serve',
    '--port',
    '0',
    '--data',
    data,
  ]);
  onTestFinished(async () => {
    if (child.kill()) await once(child, 'exit');
  });
  return String((await once(child.stdout, 'data'))[0]);
}

test.runIf(process.platform === 'linux')(
  'serve gives its token to a pipe, but not to the journal',
  async () => {
    const { data, json } = commandLine();
    const logged = await serveUnderSystemd(data, '$(stat -L -c %d:%i /dev/fd/3)');
    const { url } = await json('address');
    const token = new URL(url).pathname.slice(1, -1);
    expect(logged).not.toContain(token);
    expect((await fetch(`${url}api/sources`)).status).toBe(200);
    expect(await serveUnderSystemd(data, '8:1')).toContain(token);
    expect((await json('address', '--renew')).url).not.toContain(token);
  },
);

const CONTAINER = ['--map-root-user', '--pid', '--fork', '--mount-proc', '--kill-child'];

test('serve keeps its token out of a container’s log', async ({ skip }) => {
  skip(!having('unshare to make a container', spawnSync('unshare', [...CONTAINER, 'true']).status === 0));
  const { data } = commandLine();
  const child = spawn('unshare', [
    ...CONTAINER,
    process.execPath,
    BIN,
    'serve',
    '--port',
    '0',
    '--data',
    data,
  ]);
  onTestFinished(() => void child.kill('SIGKILL'));
  expect(String((await once(child.stdout, 'data'))[0])).toMatch(/:\d+\. For the whole address, run/);
});

test.skipIf(process.platform === 'win32').each([
  [0o644, /:\d+\. For the whole address, run/],
  [0o600, /:\d+\/\w{48}\//],
])('serve writes its token to a file of mode %d only if that is private', async (mode, expected) => {
  const { data } = commandLine();
  const free = await listenOnLoopback(() => new Response());
  await free.close();
  const log = join(temporaryFolder(), 'log');
  await using file = await open(log, 'w');
  await file.chmod(mode);
  const child = spawn(process.execPath, [BIN, 'serve', '--port', String(free.port), '--data', data], {
    stdio: ['ignore', file.fd, 'inherit'],
  });
  onTestFinished(async () => {
    if (child.kill()) await once(child, 'exit');
  });
  await expect.poll(() => readFileSync(log, 'utf8'), { timeout: 20_000 }).toMatch(expected);
});

test.runIf(process.platform === 'linux').each([
  ['pm2', { pm_id: '0' }, '"$@"', false],
  ['supervisord', { SUPERVISOR_ENABLED: '1' }, '"$@"', false],
  ['runsv', {}, `sh -c '"$@"; true' sh "$@"`, false],
  ['runsv', {}, `sh -c '"$@" | cat' sh "$@"`, true],
  ['script', {}, '"$@"', true],
])('under %s with %o, %s is given the token: %s', async (name, variables, script, isGiven) => {
  const { data } = commandLine();
  const free = await listenOnLoopback(() => new Response());
  await free.close();
  const parent = join(temporaryFolder(), name);
  writeFileSync(parent, `#!/bin/sh\n${script}; true`, { mode: 0o755 });
  const words = [process.execPath, BIN, 'serve', '--port', String(free.port), '--data', data];
  const child = spawn(parent, words, { env: { ...process.env, ...variables }, detached: true });
  onTestFinished(async () => {
    process.kill(-child.pid!);
    await once(child, 'close');
  });
  const printed = String((await once(child.stdout, 'data'))[0]);
  expect(printed).toMatch(isGiven ? /:\d+\/\w{48}\// : /:\d+\. For the whole address, run/);
});

test('no control character of a page is printed, and JSON keeps them as escapes', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  const type = 'text/html; charset=utf-8';
  const table = site.put(
    '/table',
    `<table><tr><th>Town${STEERING}<th>Low<tr><td>Ash${STEERING}<td>3<tr><td>Birch<td>4</table>`,
    type,
  );
  await run('add', table, '--kind', 'table', '--title', `Towns${STEERING}`);
  await run('add', site.put('/drive', productPage({ name: `Drive${STEERING}` }), type));
  const commands = [
    ['export', 'csv', '1'],
    ['export', 'csv'],
    ['export', 'json'],
    ['export', 'recipe'],
    ['history', '1', '--json'],
    ['table', table, '--csv'],
    ['table', table, '--json'],
  ];
  for (const words of commands) {
    const { stdout } = await run(...words);
    expect(stdout, words.join(' ')).toMatch(/Town|Drive/);
    expect(stdout, words.join(' ')).not.toMatch(CONTROL);
  }
  expect((await json('table', table)).rows[1][0]).toBe(`Ash${STEERING}`);
});

test('printing many times takes little memory', async () => {
  const file = join(temporaryFolder(), 'guide.xml');
  writeFileSync(file, xmltv(manyShows(125)));
  const report =
    'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--import', report, BIN, 'extract', file],
    { maxBuffer: 1e8 },
  );
  expect(stdout.split('\n').length).toBeGreaterThan(30_000);
  // A formatter for each row took over 600 MB.
  expect(Number(stderr) / 1024).toBeLessThan(350);
});

test('a failed check names its address without the key', async () => {
  const [{ run }, site] = [commandLine(), await startSite()];
  await run('add', `${site.put('/a', productPage())}?api_key=sunflower`, site.put('/b', productPage()));
  site.remove('/a');
  const { stdout, stderr } = await run('check', '--all');
  expect(stderr).toContain('/a?api_key=YOUR_KEY');
  expect(stdout + stderr).not.toContain('sunflower');
});
