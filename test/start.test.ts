import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { STARTED } from '../electron/started.ts';
import { createApp } from '../src/api/app.ts';
import { serveApp } from '../src/api/server.ts';
import { listenOnLoopback } from '../src/listen.ts';
import { stop } from './support/command-line.ts';
import { openWorld, temporaryFolder } from './support/world.ts';

/** Runs `npm start`'s script with a shell script in place of Electron. */
function start(electron: string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${electron}`, { mode: 0o755 });
  const env = {
    ...process.env,
    DISPLAY: ':0',
    ELECTRON_OVERRIDE_DIST_PATH: folder,
    TIDEMARK_DATA: join(folder, 'data'),
  };
  const child = spawn(process.execPath, ['scripts/start.ts', '--port', '0'], { env });
  onTestFinished(() => stop(child));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  return { child, output: () => output };
}

test.runIf(process.platform === 'linux').each([
  [
    'The SUID sandbox helper binary was found, but is not configured correctly.',
    /sudo chmod 4755 '.*\/chrome-sandbox'/,
  ],
  [
    'electron: error while loading shared libraries: libnss3.so: cannot open',
    /needs libnss3\.so\. For the desktop app, install/,
  ],
  ['Missing X server or $DISPLAY', /no display/],
  ['', /could not start/],
])('when Electron dies with "%s", the remedy is named and serve runs', async (message, remedy) => {
  const { output } = start(`echo '${message}' >&2; kill -TRAP $$`);
  await expect.poll(output, { timeout: 20_000 }).toMatch(/http\S+\n/);
  expect(output()).toMatch(remedy);
  expect((await fetch(`${/http\S+/.exec(output())![0]}api/status`)).status).toBe(200);
});

test.runIf(process.platform === 'linux')('an app that fails later is not replaced by serve', async () => {
  const { child, output } = start(`echo '${STARTED}'; exit 3`);
  expect([(await once(child, 'close'))[0], output()]).toEqual([3, `${STARTED}\n`]);
});

test('a port that is in use gives way to another, unless it was asked for', async () => {
  const [world, rival] = [await openWorld(), await listenOnLoopback(() => new Response())];
  onTestFinished(rival.close);
  await expect(serveApp(createApp(world), world, { port: rival.port })).rejects.toThrow('it is in use');
  const { url, port, close } = await serveApp(createApp(world), world, { port: rival.port, sparePorts: 10 });
  onTestFinished(close);
  expect([port > rival.port, (await fetch(`${url}api/status`)).status]).toEqual([true, 200]);
});
