import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { request } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { keepPort } from '../../src/api/desktop-port.ts';
import { createApp } from '../../src/api/app.ts';
import { listenOnLoopback } from '../../src/listen.ts';
import { isFeedOnNetwork } from '../../src/tracker/guide/feed-address.ts';
import { BIN, commandLine, stop } from '../support/command-line.ts';
import { importShows } from '../support/guides.ts';
import { productPage } from '../support/pages.ts';
import { readCode } from '../support/qr.ts';
import { openWorld, startSite } from '../support/world.ts';

async function ask(url: string | URL, headers = {}) {
  const { statusCode, body } = await request(url, { headers, reset: true });
  return `${statusCode} ${await body.text()}`;
}

test('the feed and the health route answer under any host name, and nothing else does', async () => {
  const world = await openWorld();
  await importShows(world, [['North', '10 20:00', 60, 'Quiz Night']]);
  const [home, secret] = [await world.serve(), await world.tracker.guide.feedSecret()];
  const under = (path: string) => ask(new URL(path, home), { host: 'tidemark:7433' });
  expect(await under(`/feed/${secret}/guide.xml`)).toContain('Quiz Night');
  expect(await under('/feed/guess/guide.xml')).toMatch(/^404/);
  expect(await under('/health')).toBe('200 {"status":"ok"}');
  expect(await under('api/status')).toMatch(/^403.*--public-url/);
});

test('the health route fails when checks cannot be stored, or the tracker has gone', async () => {
  const world = await openWorld();
  const health = new URL('/health', await world.serve());
  world.fault = 'The disk is full.';
  expect(await ask(health)).toBe('503 {"status":"failing"}');
  world.fault = undefined;
  await world.tracker.close();
  expect(await ask(health)).toMatch(/^503/);
  await world.restart().catch(() => {});
});

// Only Linux has a second loopback address, which stands in for the local network here.
test.runIf(process.platform === 'linux')(
  'the desktop app offers the feed to the network only while asked to',
  async () => {
    const world = await openWorld();
    await importShows(world, [['North', '10 20:00', 60, 'Quiz Night']]);
    const rival = await listenOnLoopback(() => new Response('another program'));
    onTestFinished(keepPort(world, rival.port, '127.0.0.2'));
    const { fetch } = createApp(world);
    const feed = async (json = {}) => {
      const options = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(json),
      };
      return (await fetch(new Request('app://screens/api/guide/feed', options))).json();
    };
    expect((await feed()).fault).toBe(`Port ${rival.port} cannot be opened: it is in use.`);
    await rival.close();
    const local = await feed();
    expect(local).toMatchObject({ fault: null, networkUrl: null, onNetwork: false });
    expect(await ask(local.url)).toContain('Quiz Night');

    const { networkUrl } = await feed({ onNetwork: true });
    expect(await ask(networkUrl)).toContain('Quiz Night');
    expect(await ask(new URL('/api/status', networkUrl))).toMatch(/^404/);
    const backup = await world.tracker.settings.backUp();
    await feed({ onNetwork: false });
    await expect(ask(networkUrl)).rejects.toThrow('ECONNREFUSED');

    await world.tracker.settings.restoreBackup(backup.file);
    expect(isFeedOnNetwork(world.store)).toBe(false);
  },
);

test('serve logs a line for a failed check, without the key in its address', async () => {
  const [{ data, run }, site] = [commandLine(), await startSite()];
  await run('add', site.put('/drive?api_key=hunter2hunter2hunter2', productPage()));
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--json', '--data', data]);
  onTestFinished(() => stop(server));
  const { url } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
  site.remove('/drive?api_key=hunter2hunter2hunter2');
  const logged = once(createInterface(server.stderr), 'line');
  await request(`${url}api/sources/check`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
  const [line] = await logged;
  expect(line).toMatch(/^\d{4}-\S+Z Check of source 1 \(.+\) failed: .*404 Not Found\)\.$/);
  expect(line).not.toContain('hunter2');
});

test('the commands print addresses under the public one, and a code that scans', async () => {
  const { run, json } = commandLine();
  const outside = ['--public-url', 'https://home.example/apps/tidemark'];
  const { url } = await json('address', ...outside);
  expect(url).toMatch(/^https:\/\/home\.example\/apps\/tidemark\/[\da-f]{48}\/$/);
  expect((await json('guide', 'feed', ...outside)).url).toMatch(
    /^https:\/\/home\.example\/apps\/tidemark\/feed\//,
  );

  const lines = (await run('address', '--qr', ...outside)).stdout.trimEnd().split('\n').slice(0, -1);
  // Each character is two dots, one above the other, and is drawn light on a dark terminal.
  const dots = lines.flatMap((line) =>
    ['▀█', '▄█'].map((lit) => line.split('').map((sign) => lit.includes(sign))),
  );
  expect(readCode(dots)).toBe(url);
  expect(await run('address', '--qr')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--host'),
  });
  for (const wrong of [
    'home.example',
    'https://home.example/?a=1',
    'https://me:pw@home.example/',
    'https://home.example/feed',
  ])
    expect((await run('address', '--public-url', wrong)).status).toBe(2);
});
