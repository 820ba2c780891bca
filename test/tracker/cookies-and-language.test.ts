import { expect, test } from 'vitest';
import { Cookies } from '../../src/fetch/cookies.ts';
import { DAY } from '../../src/time-units.ts';
import { cookieStorageOf } from '../../src/tracker/settings/network.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, START, startSite, trackPage } from '../support/world.ts';

const LATER = START / 1000 + 1e9;
const file = (...rows: (string | number)[][]) =>
  `\uFEFF# Netscape HTTP Cookie File\r\n\r\n${rows.map((row) => row.join('\t')).join('\r\n')}\r\n`;
const html = (text: string) => new Response(text, { headers: { 'content-type': 'text/html' } });

test('imported cookies pass a login, and outlast a restart', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const url = site.put('/page', ({ headers }) =>
    headers.get('cookie') === 'session=abc' ? html(productPage()) : new Response('', { status: 401 }),
  );
  expect(await world.tracker.sources.add({ url })).toMatchObject({ status: 'blocked' });
  const text = file(['#HttpOnly_127.0.0.1', 'FALSE', '/', 'FALSE', 0, 'session', 'abc']);
  expect(await world.tracker.settings.importCookies({ text })).toMatchObject({
    summary: 'Imported 1 cookie for 127.0.0.1.',
  });
  await world.restart();
  expect(await world.tracker.sources.add({ url })).toMatchObject({ status: 'ok' });
});

test('each cookie keeps its scope, and only tracked or named sites of a whole browser are kept', async () => {
  const { world } = await trackPage(productPage());
  const text = file(
    ['127.0.0.1', 'FALSE', '/', 'FALSE', LATER, 'own', '1'],
    ['.shop.example', 'TRUE', '/', 'FALSE', LATER * 1000, 'wide', 'a=b'],
    ['www.shop.example', 'FALSE', '/', 'TRUE', 0, 'secure', '2'],
    ['www.shop.example', 'FALSE', '/basket', 'FALSE', 0, 'empty'],
    ['.shop.example', 'TRUE', '/', 'FALSE', 1, 'old', '3'],
    ['.bank.example', 'TRUE', '/', 'TRUE', LATER, 'login', '4'],
    ['half a line'],
  );
  expect((await world.tracker.settings.importCookies({ text, sites: ['shop.example'] })).summary).toBe(
    'Imported 4 cookies for 127.0.0.1, shop.example. Left out: the cookies of 1 site that you do not track, 1 expired cookie, 1 unreadable line.',
  );
  const sentTo = (url: string) => new Cookies(cookieStorageOf(world.store)).headerFor(new URL(url));
  expect(sentTo('https://www.shop.example/')).toBe('wide=a=b; secure=2');
  expect(sentTo('http://www.shop.example/basket')).toBe('empty=; wide=a=b');
  expect(sentTo('https://a.www.shop.example/')).toBe('wide=a=b');
  expect(world.store.cookies.sites()).not.toContain('bank.example');
});

test.each([
  ['[{"name":"a","value":"b"}]', /not a cookies.txt/],
  [file(['a.example', 'FALSE', '/', 'FALSE', 1, 'a', 'b']), /No cookie was imported. Left out: 1 expired/],
  [
    file(...['a', 'b'].map((name) => [`${name}.example`, 'FALSE', '/', 'FALSE', 0, 'a', 'b'])),
    /its cookies alone/,
  ],
  [file(['.co.uk', 'TRUE', '/', 'FALSE', 0, 'a', 'b']), /1 unreadable line/],
  ['x'.repeat(5_000_000), /limit of 4 MB/],
])('a file that gives no cookie says why: %#', async (text, reason) => {
  const { tracker, store } = await openWorld();
  await expect(async () => tracker.settings.importCookies({ text })).rejects.toThrow(reason);
  expect(store.cookies.sites()).toEqual([]);
});

test("a new source asks in the machine's language, and one from before in none", async () => {
  const asked: (string | null)[] = [];
  const { world } = await trackPage(
    ({ headers }) => (asked.push(headers.get('accept-language')), html(productPage())),
  );
  world.store.sources.update({ ...world.store.sources.get(1), options: {} });
  await world.advance(DAY);
  expect(asked).toEqual([expect.stringMatching(/^[a-z]{2,3}\b/), null]);
});

test('a source keeps its language on a machine that has another, until the user changes it', async () => {
  const { world } = await trackPage(
    ({ headers }) => {
      if (headers.has('if-none-match')) return new Response(null, { status: 304 });
      const isAustrian = headers.get('accept-language') === 'de-AT,de;q=0.9';
      const page = productPage(isAustrian ? { price: '219.00', currency: 'EUR' } : {});
      return new Response(page, { headers: { 'content-type': 'text/html', etag: '"1"' } });
    },
    { language: 'de-AT' },
  );
  const currencies = () => world.store.offers.history(1).map(({ currency }) => currency);
  await world.tracker.sources.updateSource(1, { title: 'Drive' });
  await world.restart();
  await world.advance(4 * DAY);
  expect(currencies()).toEqual(['EUR']);
  await world.tracker.sources.updateSource(1, { language: 'en-GB' });
  await world.advance(DAY);
  expect(currencies()).toEqual(['EUR', 'GBP']);
});

test('once the cookies are cleared, a preview no longer shows the price that they gave', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const { settings, sources } = world.tracker;
  const url = site.put(
    '/a',
    ({ headers }) => new Response(productPage({ price: headers.has('cookie') ? '150.00' : '189.99' })),
  );
  await settings.importCookies({ text: '127.0.0.1\tFALSE\t/\tFALSE\t0\tmember\t1' });
  expect((await sources.preview({ url })).reading.records).toMatchObject([{ amount: '150.00' }]);
  await settings.clearCookies();
  expect((await sources.preview({ url })).reading.records).toMatchObject([{ amount: '189.99' }]);
});
