import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/api/app.ts';
import { serveApp } from '../../src/api/server.ts';
import { listenOnLoopback } from '../../src/listen.ts';
import { stop } from '../support/command-line.ts';
import { importShows } from '../support/guides.ts';
import { having } from '../support/needs.ts';
import { productPage } from '../support/pages.ts';
import { readCode } from '../support/qr.ts';
import { openWorld, startSite, temporaryFolder } from '../support/world.ts';
import { eventually, expectAccessible, expectText, launchBrowser, PHONE, press } from './harness.ts';

const open = launchBrowser();
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
const hasNginx = having('nginx', spawnSync('nginx', ['-v'], { env }).status === 0);

/** Serves a world behind nginx, under a name that browsers take for loopback and Tidemark does not know. */
async function behindNginx(path: string, directives: (upstream: string) => string) {
  const [world, folder] = [await openWorld(), temporaryFolder()];
  const { port, close } = await listenOnLoopback(() => new Response());
  await close();
  const publicUrl = `http://home.localhost:${port}${path}`;
  const server = await serveApp(createApp(world), world, { port: 0, publicUrl });
  onTestFinished(server.close);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${temporary.join(' ')}
       server { listen 127.0.0.1:${port}; location ${path} { ${directives(`http://127.0.0.1:${server.port}`)} } } }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { env, stdio: 'ignore' });
  onTestFinished(() => stop(nginx));
  const get = (url: string) => fetch(url.replace('home.localhost', '127.0.0.1'));
  await eventually(() => get(`${publicUrl}health`).then(({ status }) => status, String)).toBe(200);
  return { world, url: server.url, get };
}

test.for([
  ['at the root', '/', (to: string) => `proxy_pass ${to};`],
  [
    'under a path that it takes off',
    '/apps/tidemark/',
    (to: string) => `proxy_pass ${to}/; proxy_set_header Host $host;`,
  ],
  [
    'under a path that it passes on',
    '/tidemark/',
    (to: string) => `proxy_pass ${to}; proxy_set_header Host $http_host;`,
  ],
] as const)('works behind nginx %s', async ([, path, directives], { skip }) => {
  skip(!hasNginx, 'nginx is not installed');
  const [{ world, url, get }, site] = [await behindNginx(path, directives), await startSite()];
  await importShows(world, [['North', '10 20:00', 60, 'Quiz Night']]);
  const page = await open(url.slice(0, -1));
  expect(page.url().split('#')[0]).toBe(url);
  await page.goto(`${url}#/add`);
  await page.getByLabel('Addresses').fill(site.put('/drive', productPage()));
  await page.keyboard.press('Enter');
  await press(page, 'Track');
  await page.waitForURL(/#\/prices\/1$/);

  await page.goto(`${url}#/guide`);
  await page.getByRole('main').getByText('Sources', { exact: true }).click();
  await press(page, 'Feed address');
  const feed = await page.getByRole('textbox', { name: 'Feed address' }).inputValue();
  expect(await (await get(feed)).text()).toContain('Quiz Night');
  const foreign = await fetch(`${url.replace('home.localhost', '127.0.0.1')}api/status`, {
    headers: { origin: 'https://shop.example' },
  });
  expect(foreign.status).toBe(403);
});

test('Settings shows a code that opens the app on a phone', async () => {
  const world = await openWorld();
  const home = await world.serve();
  const page = await open(`${home}#/settings`, PHONE);
  await expectText(page.getByRole('region', { name: 'Other devices' }), 'Only this computer');

  world.networkAddress = 'https://home.example/tidemark/';
  await page.reload();
  await press(page, 'Show code');
  await expectAccessible(page);
  const dots = await page.getByRole('img', { name: 'QR code' }).evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const { width } = image;
    const canvas = new OffscreenCanvas(width, width).getContext('2d')!;
    canvas.drawImage(image, 0, 0, width, width);
    const row = (y: number) => [...canvas.getImageData(0, y, width, 1).data].filter((_, at) => at % 4 === 0);
    return Array.from({ length: width }, (_, y) => row(y).map((red) => red > 127));
  });
  expect(readCode(dots)).toBe(`https://home.example/tidemark${new URL(home).pathname}`);
});
