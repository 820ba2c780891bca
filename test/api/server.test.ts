import { request } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/api/app.ts';
import { serveApp } from '../../src/api/server.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, startSite } from '../support/world.ts';

async function ask(url: string, options: Parameters<typeof request>[1] = {}) {
  const { statusCode, body } = await request(url, options);
  return { status: statusCode, json: await body.json() };
}

function post(url: string, body: unknown) {
  return ask(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
}

test('the API needs its token, a loopback Host and its own origin', async () => {
  const home = await (await openWorld()).serve();
  const statusOf = async (path: string, headers = {}) =>
    (await ask(new URL(path, home).href, { headers })).status;
  expect(await statusOf('api/status')).toBe(200);
  expect(await statusOf('/api/status')).toBe(401);
  expect(await statusOf(`/${'0'.repeat(48)}/api/status`)).toBe(401);
  expect(await statusOf('api/status', { host: 'shop.example' })).toBe(403);
  expect(await statusOf('api/status', { origin: 'https://shop.example' })).toBe(403);
  expect(await statusOf('assets/..%2f..%2f..%2fpackage.json')).toBe(404);
});

// Only Linux has more than one loopback address.
test.runIf(process.platform === 'linux')(
  'another interface is served when asked for, and still needs the token',
  async () => {
    const world = await openWorld();
    const { url, close } = await serveApp(createApp(world), world, { port: 0, host: '127.0.0.2' });
    onTestFinished(close);
    expect(new URL(url).hostname).toBe('127.0.0.2');
    expect((await ask(`${url}api/status`)).status).toBe(200);
    expect((await ask(new URL('/api/status', url).href)).status).toBe(401);
  },
);

test('bad requests get one sentence', async () => {
  const [home, site] = [await (await openWorld()).serve(), await startSite()];
  expect(await post(`${home}api/sources`, { url: 'shop.example', timezone: 'Mars/Olympus' })).toEqual({
    status: 400,
    json: { error: '"Mars/Olympus" is not a time zone such as Europe/London.' },
  });
  expect(await ask(`${home}api/sources/7`)).toEqual({
    status: 404,
    json: { error: 'There is no source 7.' },
  });
  expect(await post(`${home}api/pages/preview`, { url: site.address('/gone') })).toMatchObject({
    status: 422,
    json: { error: expect.stringContaining('404') },
  });
});

test("sample data is made by the real pipeline, and never mixes with the user's", async () => {
  const [home, site] = [await (await openWorld()).serve(), await startSite()];
  await post(`${home}api/sample`, {});
  const { json: sources } = await ask(`${home}sample/api/sources`);
  expect(new Set(sources.map(({ kind }) => kind))).toEqual(new Set(['price', 'list', 'guide']));
  expect(sources.filter(({ status }) => status !== 'ok')).toMatchObject([
    { status: 'broken' },
    { site: 'Odd Lot', status: 'held' },
    { site: 'Odd Lot', status: 'held' },
  ]);
  const { json: alerts } = await ask(`${home}sample/api/alerts`);
  expect(alerts.map(({ type }) => type)).toContain('repaired');
  const { json: products } = await ask(`${home}sample/api/products`);
  expect(products.listings.some(({ offerCount }) => offerCount === 3)).toBe(true);

  expect(await post(`${home}sample/api/sources`, { url: site.put('/drive', productPage()) })).toMatchObject({
    status: 400,
  });
  expect((await ask(`${home}api/status`)).json).toMatchObject({ isSample: false, sources: { all: 0 } });
});
