import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TidemarkError } from '../../src/error.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { offlineSince } from '../../src/tracker/checks/offline.ts';
import { DRIVES, listPage, productPage } from '../support/pages.ts';
import { openWorld, START, startSite, trackPage } from '../support/world.ts';

const html = (text: string, headers = {}) =>
  new Response(text, { headers: { 'content-type': 'text/html', ...headers } });

describe('conditional requests', () => {
  test('reuse the snapshot on 304, and fetch the page whole every few days', async () => {
    const statuses: number[] = [];
    const { world } = await trackPage((request) => {
      const isSame = request.headers.get('if-none-match') === '"v1"';
      statuses.push(isSame ? 304 : 200);
      return isSame ? new Response(null, { status: 304 }) : html(productPage(), { etag: '"v1"' });
    });
    for (let day = 0; day < 4; day++)
      expect(await world.advance(DAY)).toMatchObject([{ status: 'ok', recordCount: 1 }]);
    expect(statuses).toEqual([200, 304, 304, 304, 200]);
  });

  test.each([
    ['long ago', DAY, true],
    ['this very second', 0, false],
  ])('trust a Last-Modified of %s: %s', async (_, age, isTrusted) => {
    let condition: string | null = null;
    const { world } = await trackPage((request) => {
      condition = request.headers.get('if-modified-since');
      return html(productPage(), {
        date: new Date(START).toUTCString(),
        'last-modified': new Date(START - age).toUTCString(),
      });
    });
    await world.advance(DAY);
    expect(condition !== null).toBe(isTrusted);
  });
});

test('cookies are kept across redirects and restarts', async () => {
  const { world, site } = await trackPage((request) =>
    request.headers.get('cookie') === 'seen=1'
      ? html(productPage())
      : new Response(null, { status: 302, headers: { location: '/page', 'set-cookie': 'seen=1' } }),
  );
  await world.restart();
  expect(await world.advance(DAY)).toMatchObject([{ status: 'ok' }]);
  expect(site.requests).toHaveLength(3);
});

describe('headers, a body and a login', () => {
  const request = { headers: { 'X-Key': 'key-secret' }, body: '{"sku":"body-secret"}' };

  test('are sent, and shown nowhere', async () => {
    const [world, site] = [await openWorld(), await startSite()];
    const seen: unknown[] = [];
    const url = site.put('/api', async (asked) => {
      seen.push([asked.method, await asked.text(), Object.fromEntries(asked.headers)]);
      return html(productPage());
    });
    const added = await world.tracker.sources.add({
      url: url.replace('//', '//kim:pass%40secret@'),
      request,
    });
    await world.advance(DAY);
    const headers = {
      'x-key': 'key-secret',
      'content-type': 'application/json',
      authorization: `Basic ${btoa('kim:pass@secret')}`,
    };
    expect(seen).toMatchObject([
      ['POST', request.body, headers],
      ['POST', request.body, headers],
    ]);
    const shown = await (await fetch(`${await world.serve()}api/sources/1`)).text();
    expect(shown).toContain('X-Key');
    expect(shown + JSON.stringify(added) + world.store.sources.sealedRequestOf(1)).not.toContain('secret');
  });

  test('never follow a redirect to another origin', async () => {
    const [world, home, other] = [await openWorld(), await startSite(), await startSite()];
    const seen: string[] = [];
    const location = other.put('/page', async (asked) => {
      seen.push(JSON.stringify([...asked.headers, await asked.text()]));
      return html(productPage());
    });
    const redirect = (status: number) =>
      home.put(`/${status}`, () => new Response(null, { status, headers: { location } }));
    const login = { user: 'kim', password: 'x' };
    expect(
      await world.tracker.sources.add({ url: redirect(302), request: { ...request, login } }),
    ).toMatchObject({
      status: 'ok',
    });
    expect(await world.tracker.sources.add({ url: redirect(307), request })).toMatchObject({
      status: 'failed',
    });
    expect(seen).toEqual([expect.not.stringMatching(/secret|authorization/)]);
  });

  test('refuse a header that would split the request', async () => {
    const world = await openWorld();
    const added = world.tracker.sources.add({
      url: 'localhost',
      request: { headers: { 'X-Key': 'a\r\nHost: b' } },
    });
    await expect(added).rejects.toThrow(/one line/);
  });
});

test('Retry-After puts off every source on the host, unless a person asks', async () => {
  const { world, site, next } = await trackPage(productPage());
  await world.tracker.sources.add({ url: site.put('/other', productPage()), everySeconds: 7 * 3600 });
  expect(await next(() => new Response('', { status: 429, headers: { 'retry-after': '7200' } }))).toBe(
    'failed',
  );
  expect(world.store.sources.all().map(({ dueAt }) => dueAt)).toEqual([START + 8 * HOUR, START + 8 * HOUR]);
  expect(await world.advance(HOUR)).toEqual([]);
  expect(await world.tracker.checks.checkNow([2])).toMatchObject([{ status: 'ok' }]);
});

test('robots.txt holds for the links that we follow, and not for the address that the user typed', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  site.put('/robots.txt', 'User-agent: *\nDisallow: /', 'text/plain');
  const added = await world.tracker.sources.add({ url: site.put('/one', listPage(DRIVES, '/two')) });
  expect(added).toMatchObject({ status: 'ok', reason: expect.stringContaining('robots.txt') });
  expect(site.requests).toEqual(['/one', '/robots.txt']);
});

test("a proxy is taken from the environment, and the user's own wins", async () => {
  const asked: string[] = [];
  const startProxy = async (name: string) => {
    const server = createServer((request, response) => {
      asked.push(`${name} ${request.url}`);
      response.end(productPage());
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  };
  vi.stubEnv('http_proxy', await startProxy('environment'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const world = await openWorld({ settings: { resolve: () => Promise.reject(new Error('no such name')) } });
  await world.tracker.sources.add({ url: 'http://one.example/drive' });
  await world.tracker.settings.setProxy(await startProxy('own'));
  await world.tracker.sources.add({ url: 'http://two.example/drive' });
  expect(asked).toEqual(['environment http://one.example/drive', 'own http://two.example/drive']);
});

test('being offline is one state of the app, and one dead name is not', async () => {
  let known = ['one.example', 'two.example'];
  const resolve = async (hostname: string) => {
    if (known.includes(hostname)) return [{ address: '127.0.0.1', family: 4 }];
    throw Object.assign(new Error('no such name'), { code: 'ENOTFOUND' });
  };
  const [world, site] = [await openWorld({ settings: { resolve } }), await startSite()];
  await world.tracker.sources.addAll(
    known.map((name) => ({ url: site.put('/page', productPage()).replace('127.0.0.1', name) })),
  );
  const statuses = () => world.store.sources.all().map(({ status }) => status);

  known = [];
  for (let day = 0; day < 3; day++) await world.advance(DAY);
  expect([statuses(), offlineSince(world.store)]).toEqual([['ok', 'ok'], START + DAY]);
  expect(world.store.alerts.latest()).toMatchObject([
    { sourceId: null, message: expect.stringContaining('offline') },
  ]);

  known = ['one.example'];
  await world.advance(60_000);
  expect([statuses(), offlineSince(world.store)]).toEqual([['ok', 'failed'], null]);
});

test("times of day follow the source's zone across a change of the clocks", async () => {
  const [world, site] = [await openWorld({ start: Date.parse('2026-10-24T12:00Z') }), await startSite()];
  await world.tracker.sources.add({
    url: site.put('/page', productPage()),
    times: ['20:00', '08:00'],
    timezone: 'Europe/London',
  });
  const dueTimes = [];
  for (let count = 0; count < 3; count++) {
    const { dueAt } = world.store.sources.get(1);
    dueTimes.push(new Date(dueAt).toISOString().slice(5, 16));
    await world.advance(dueAt - world.now());
  }
  expect(dueTimes).toEqual(['10-24T19:00', '10-25T08:00', '10-25T20:00']);
});

test('a clock that is set back does not stop the checks', async () => {
  const { world } = await trackPage(productPage());
  expect(await world.advance(-400 * DAY)).toHaveLength(1);
  expect(await world.advance(HOUR)).toHaveLength(0);
});

test('a shell for scripts says so when no browser can be had', async () => {
  const refuse = () => Promise.reject(new TidemarkError('failed', 'This page needs Chromium.'));
  const browser = { render: refuse, show: refuse, close: async () => {} };
  const [world, site] = [await openWorld({ settings: { browser } }), await startSite()];
  const url = site.put('/app', '<title>Shop</title><div id="root"></div><script src="/app.js"></script>');
  expect(await world.tracker.sources.add({ url })).toMatchObject({
    id: null,
    reason: 'This page needs Chromium.',
  });
});
