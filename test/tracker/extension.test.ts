import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { extensionRoutes } from '../../src/api/extension.ts';
import { DAY, HOUR, MINUTE } from '../../src/time-units.ts';
import { hasBrowsers, pairedBrowsers } from '../../src/tracker/extension/pairing.ts';
import { LOGIN_PAGE, pricedSizesPage, sizedPage } from '../support/extension.ts';
import { DRIVES, guidePage, listPage, productPage, redesignedPage } from '../support/pages.ts';
import { CHANNELS, listing, slugOf } from '../support/tv-site.ts';
import { openWorld, startSite } from '../support/world.ts';

const ORIGIN = 'chrome-extension://abcdefghijklmnopabcdefghijklmnop';
const refuse = () => new Response('Forbidden', { status: 403 });

/** A tracker, a shop that refuses it, and a stand-in for the extension that speaks to the real routes. */
async function setUp({ sites = ['127.0.0.1'] } = {}) {
  const [world, site] = [await openWorld(), await startSite()];
  const url = site.put('/drive', refuse);
  let token = '';
  const send = async (path: string, json: unknown, headers = {}) =>
    extensionRoutes.request(
      path,
      {
        method: 'POST',
        body: JSON.stringify(json),
        headers: {
          'content-type': 'application/json',
          origin: ORIGIN,
          authorization: `Bearer ${token}`,
          ...headers,
        },
      },
      world,
    );
  const call = async (path: string, json: unknown) => {
    const response = await send(path, json);
    const answer = JSON.parse(await response.text());
    if (!response.ok) throw new Error(answer.error);
    return answer;
  };
  const newCode = async () =>
    (await world.tracker.extension.offerPairing('http://127.0.0.1:7433/')).code.split('#')[1];
  ({ token } = await call('/pair', { code: await newCode(), name: 'Chrome on Linux' }));

  /** Loads all that is asked for, and gives the addresses. */
  const work = async (
    load: (url: string) => string | object = () => ({ error: 'Nothing was expected.' }),
  ) => {
    const asked: string[] = [];
    for (let { job } = await call('/poll', { sites }); job;) {
      asked.push(job.url);
      const got = load(job.url);
      const result = typeof got === 'string' ? { url: job.url, status: 200, html: got } : got;
      ({ job } = await call('/poll', { sites, loaded: { id: job.id, result } }));
    }
    return asked;
  };
  await work();
  const pageOf = (html: string, more = {}) => ({ url, status: 200, html, state: 'fresh', ...more });
  return {
    world,
    site,
    url,
    sites,
    token,
    send,
    call,
    work,
    newCode,
    pageOf,
    track: (html: string, more = {}, kind = 'price') =>
      call('/track', { page: pageOf(html, more), kind, isConfirmed: true }),
    visit: async (html: string, more = {}) => {
      world.clock.time += 2 * MINUTE;
      return (await call('/visit', pageOf(html, more)))[0]?.outcome;
    },
    source: () => world.store.sources.get(1),
    amounts: () => world.store.offers.history(1).map(({ amount }) => amount),
    alerts: () => world.store.alerts.latest().map(({ message }) => message),
  };
}

describe('pairing', () => {
  test('a code works once, for half an hour, and never for a web page', async () => {
    const { world, send, newCode } = await setUp();
    const pair = async (code: string | undefined, headers = {}) =>
      (await send('/pair', { code, name: 'Other' }, headers)).status;
    const code = await newCode();
    for (const origin of ['https://shop.example', 'http://127.0.0.1:7433', 'null'])
      expect(await pair(code, { origin })).toBe(403);
    expect([await pair('wrong'), await pair(''), await pair(code), await pair(code)]).toEqual([
      422, 422, 200, 422,
    ]);
    const late = await newCode();
    world.clock.time += 30 * MINUTE;
    expect(await pair(late)).toBe(422);
    expect(pairedBrowsers(world.store).map(({ name }) => name)).toEqual(['Chrome on Linux', 'Other']);
  });

  test('a token outlasts a restart, is stored nowhere, opens no other route, and stays revoked after a restore', async () => {
    const { world, send, token, url } = await setUp();
    await world.restart();
    expect((await send('/tracked', { url })).status).toBe(200);
    expect((await send('/tracked', { url }, { authorization: '' })).status).toBe(401);
    expect((await send('/tracked', { url }, { origin: 'https://shop.example' })).status).toBe(403);
    const { origin } = new URL(await world.serve());
    for (const path of ['/api/sources', `/${token}/api/sources`, '/extension/api/sources']) {
      const response = await fetch(origin + path, { headers: { authorization: `Bearer ${token}` } });
      expect(response.ok).toBe(false);
    }
    const { file } = await world.tracker.settings.backUp();
    expect(readFileSync(file).includes(token)).toBe(false);

    await world.tracker.extension.revoke(1);
    await world.tracker.settings.restoreBackup(file);
    expect((await send('/tracked', { url })).status).toBe(401);
    expect(hasBrowsers(world.store, world.now())).toBe(false);
  });

  test('the extension is put where a browser can load it', async () => {
    const world = await openWorld();
    const { chromiumFolder, firefoxFile } =
      await world.tracker.extension.offerPairing('http://127.0.0.1:7433/');
    expect(chromiumFolder.startsWith(world.folder)).toBe(true);
    expect(JSON.parse(readFileSync(join(chromiumFolder, 'manifest.json'), 'utf8'))).not.toHaveProperty(
      'host_permissions',
    );
    expect(readFileSync(firefoxFile).subarray(0, 2).toString()).toBe('PK');
    expect(hasBrowsers(world.store, world.now())).toBe(true);
  });

  test('bad input is refused with its cause', async () => {
    const { call, pageOf } = await setUp();
    await expect(call('/preview', { page: pageOf('', { url: 'file:///prices.html' }) })).rejects.toThrow(
      'Only http',
    );
    for (const megabytes of [33, 41])
      await expect(call('/preview', { page: pageOf('x'.repeat(megabytes * 2 ** 20)) })).rejects.toThrow(
        'limit of 32 MB',
      );
  });
});

describe('tracking', () => {
  test('a preview reads the page that is sent, and fetches and stores nothing', async () => {
    const { call, pageOf, site, world } = await setUp();
    for (const price of ['189.99', '179.99']) {
      const { reading } = await call('/preview', { page: pageOf(productPage({ price })) });
      expect(reading.records[0].amount).toBe(price);
    }
    expect([site.requests, world.store.sources.all()]).toEqual([[], []]);
  });

  test('Tidemark checks by itself a page that gives it the same price', async () => {
    const { site, track, source, world, work } = await setUp();
    site.put('/drive', productPage());
    await track(productPage());
    expect(source()).toMatchObject({ userBrowser: null, options: {} });
    expect((await world.advance(6 * HOUR))[0]?.status).toBe('ok');
    expect(await work()).toEqual([]);
  });

  test('a member’s price is only ever checked in the browser', async () => {
    const { site, track, source, world, amounts, work } = await setUp();
    site.put('/drive', productPage({ price: '189.99' }));
    await track(productPage({ price: '170.00' }));
    for (let day = 0; day < 9; day++) await world.advance(DAY);
    await work(() => productPage({ price: '171.00' }));
    expect([source().userBrowser, amounts()]).toEqual(['always', ['170.00', '171.00']]);
  });

  test('a wall and an error page are not tracked', async () => {
    const { track, world } = await setUp();
    expect(await track(LOGIN_PAGE)).toMatchObject({ id: null, status: 'blocked' });
    await expect(track(productPage(), { status: 404 })).rejects.toThrow('404');
    expect(world.store.sources.all()).toEqual([]);
  });

  test('a price that the user’s choice may have set is not followed by another unasked', async () => {
    const { track, work, source, amounts, world } = await setUp();
    await track(productPage({ price: '157.99', structured: false }), { state: 'used' });
    const afresh = () => productPage({ price: '129.99', structured: false });
    await work(afresh);
    await world.advance(6 * HOUR);
    await work(afresh);
    expect([source().status, amounts()]).toEqual(['held', ['157.99']]);
    await world.tracker.review.acceptProposal(1);
    await world.advance(6 * HOUR);
    await work(() => productPage({ price: '125.00', structured: false }));
    expect([source().status, amounts().at(-1)]).toEqual(['ok', '125.00']);
  });

  test('the other pages of a list are loaded in the browser, and only on its own site', async () => {
    const { track, work, source, url, world } = await setUp();
    const first = listPage(DRIVES.slice(0, 4), '/drive?page=2');
    await track(first, {}, 'list');
    const second = listPage(DRIVES.map(([name, price]) => [`${name} Pro`, price]));
    expect(await work((asked) => (asked === url ? first : second))).toEqual([url, `${url}?page=2`]);
    expect(source()).toMatchObject({ recordCount: 10, isTroubled: false });

    const other = await startSite();
    await world.advance(6 * HOUR);
    expect(await work(() => listPage(DRIVES.slice(0, 4), other.address('/account?page=2')))).toEqual([url]);
  });
});

test('the items that the user had scrolled to have not left the list when a check does not scroll', async () => {
  const { track, world, work, source } = await setUp();
  await track(listPage(), { state: 'used' }, 'list');
  for (const wait of [0, 6 * HOUR]) {
    await world.advance(wait);
    await work(() => listPage(DRIVES.slice(0, 4)));
    expect(source()).toMatchObject({
      status: 'ok',
      recordCount: 4,
      reason: expect.stringContaining('scrolled'),
    });
  }
  expect(world.store.offers.changesOf(6).map(({ listed }) => listed)).toEqual([true]);
});

test('a guide with a date in its address gets its other days from the browser', async () => {
  const { track, work, site, call, source } = await setUp();
  site.put('/tv', refuse);
  const added = await track(guidePage(), { url: site.address('/tv?day=2026-06-10') }, 'guide');
  expect(await call('/tracked', { url: added.url })).toHaveLength(1);
  expect(await work(guidePage)).toContain(site.address('/tv?day=2026-06-11'));
  expect(source()).toMatchObject({ status: 'ok', userBrowser: 'while_blocked' });
});

describe('a visit', () => {
  test('counts as a check of a page that only the browser gets, with its history and advice', async () => {
    const { track, visit, amounts, world, call, url } = await setUp();
    await track(productPage());
    expect(await visit(productPage({ price: '179.99' }), { url: `${url}?utm_source=mail#reviews` })).toBe(
      'checked',
    );
    expect(amounts()).toEqual(['189.99', '179.99']);
    expect(world.store.checks.latest(1, 1)[0]).toMatchObject({
      via: 'visit',
      nextDueAt: world.now() + 6 * HOUR,
    });
    expect(await call('/tracked', { url })).toMatchObject([
      { product: { steps: [{ amount: '189.99' }, { amount: '179.99' }], advice: { shape: 'too_new' } } },
    ]);
  });

  test('records nothing, and raises no alert, unless it is surely the tracked value', async () => {
    const { track, visit, world, url, alerts, site } = await setUp();
    await track(productPage());
    const cheap = productPage({ price: '149.99' });
    const outcomes = [
      await visit(LOGIN_PAGE),
      await visit(productPage({ name: 'Jackdaw Enclosure Two Bay', price: '149.99' })),
      await visit(productPage({ currency: 'EUR', price: '149.99' })),
      await visit(cheap, { status: 404 }),
      await visit(cheap, { state: 'old' }),
      await visit(cheap, { url: `${url}?variant=2` }),
      await visit(cheap, { url: site.address('/other') }),
      await visit(cheap, { state: 'used' }),
    ];
    expect(outcomes).toEqual([...Array(5).fill('ignored'), undefined, undefined, 'differs']);
    expect([world.store.checks.since(1, 0).length, alerts()]).toEqual([1, []]);
  });

  test('needs leave for the site, and leaves a paused source alone', async () => {
    const { track, visit, world, sites, work } = await setUp({ sites: [] });
    await track(productPage());
    expect(await visit(productPage())).toBe('ignored');
    sites.push('127.0.0.1');
    await work();
    expect(await visit(productPage())).toBe('checked');
    await world.tracker.sources.updateSource(1, { paused: true });
    expect(await visit(productPage())).toBe('ignored');
  });

  test('with a jump that nothing supports is held, as in any check', async () => {
    const { track, visit, source, amounts } = await setUp();
    await track(productPage({ structured: false }));
    await visit(productPage({ price: '18.99', structured: false }));
    expect([source().status, amounts()]).toEqual(['held', ['189.99']]);
  });

  test('confirms a price that Tidemark fetches itself, and has any other price checked', async () => {
    const { site, url, world, visit, amounts, source, alerts } = await setUp();
    await world.tracker.sources.add({ url: site.put('/drive', productPage()) });
    const recipe = world.store.recipes.current(1);
    expect(await visit(redesignedPage('189.99'), { url })).toBe('checked');
    expect([world.store.recipes.current(1), source().userBrowser, alerts()]).toEqual([recipe, null, []]);

    site.put('/drive', productPage({ price: '185.00' }));
    expect(await visit(productPage({ price: '170.00' }))).toBe('differs');
    await world.advance(0);
    expect(amounts()).toEqual(['189.99', '185.00']);
  });

  test('never takes the variant that a shop remembers for the tracked one, nor does a scheduled load', async () => {
    const { track, visit, amounts, world, work, source } = await setUp();
    await track(sizedPage('1 TB', '89.99'));
    expect(await visit(sizedPage('2 TB', '129.99'))).toBe('ignored');
    await world.advance(6 * HOUR);
    await work(() => sizedPage('2 TB', '129.99'));
    expect(source()).toMatchObject({ status: 'broken', reason: expect.stringContaining('2 TB') });
    expect(await visit(sizedPage('1 TB', '84.99'))).toBe('checked');
    expect(amounts()).toEqual(['89.99', '84.99']);
  });
});

describe('on schedule', () => {
  test('a remembered size that is sold out is not the tracked one’s news, but a product that is sold out is', async () => {
    const { track, world, work, source } = await setUp();
    await track(sizedPage('1 TB', '89.99'));
    const statuses = [];
    for (const size of ['2 TB', '1 TB']) {
      await world.advance(6 * HOUR);
      await work(() =>
        sizedPage(size, '89.99').replace(
          '<button>Add to basket</button>',
          '<p class="stock">Out of stock</p>',
        ),
      );
      statuses.push([source().status, world.store.offers.history(1).at(-1)?.availability]);
    }
    expect(statuses).toEqual([
      ['broken', 'in_stock'],
      ['ok', 'out_of_stock'],
    ]);
  });

  test('one load serves all the variants of a page, each at its own price', async () => {
    const { call, pageOf, world, work, url } = await setUp();
    for (const variant of ['1 TB', '2 TB'])
      await call('/track', { page: pageOf(pricedSizesPage()), variant, kind: 'price', isConfirmed: true });
    await world.advance(6 * HOUR);
    expect(await work(() => pricedSizesPage('119.99'))).toEqual([url]);
    expect([1, 2].map((id) => world.store.offers.history(id).map(({ amount }) => amount))).toEqual([
      ['89.99'],
      ['129.99', '119.99'],
    ]);
  });

  test('a guide is tracked and checked there too', async () => {
    const { track, world, work, source, call } = await setUp();
    const added = await track(guidePage(), {}, 'guide');
    expect(await call('/tracked', { url: added.url })).toMatchObject([{ kind: 'guide', status: 'ok' }]);
    await world.advance(12 * HOUR);
    expect(await work(guidePage)).toHaveLength(1);
    expect(source()).toMatchObject({ status: 'ok', checkedAt: world.now() });
  });

  test('a guide’s other channels are found and fetched there', async () => {
    const { track, world, work, site } = await setUp();
    const addresses = CHANNELS.map((name) => site.put(`/tv/${slugOf(name)}`, refuse));
    const menu = CHANNELS.map((name, at) => `<a href="${addresses[at]}">${name}</a>`).join('');
    const load = (url: string) => {
      const name = CHANNELS[addresses.indexOf(url)]!;
      return `<!doctype html><title>${name} TV guide</title><nav>${menu}</nav>${listing(name, 0)}`;
    };
    await track(load(addresses[0]!), { url: addresses[0] }, 'guide');
    const edit = world.tracker.sources.updateSource(1, { guide: { channels: 'all' } });
    await expect.poll(() => work(load)).toEqual([addresses[0]]);
    await edit;
    await world.advance(MINUTE);
    await work(load);
    expect(world.store.guide.channels.all().map(({ name }) => name)).toEqual(CHANNELS);
  });

  test('the browser checks a blocked page when it is due, and the shop gets no request of Tidemark’s', async () => {
    const { track, world, work, site, amounts, url } = await setUp();
    await track(productPage());
    site.requests.length = 0;
    await world.advance(5 * HOUR);
    expect(await work()).toEqual([]);
    await world.advance(HOUR);
    await world.restart();
    expect(await work(() => productPage({ price: '179.99' }))).toEqual([url]);
    expect([amounts(), site.requests, await work()]).toEqual([['189.99', '179.99'], [], []]);
  });

  test('it takes over from Tidemark without an alert, and hands back once the block is lifted', async () => {
    const { world, work, site, source, alerts } = await setUp();
    await world.tracker.sources.add({ url: site.put('/drive', productPage()) });
    site.put('/drive', refuse);
    await world.advance(6 * HOUR);
    await work(() => productPage());
    expect(source()).toMatchObject({ status: 'ok', userBrowser: 'while_blocked' });
    site.put('/drive', productPage());
    for (let day = 0; day < 7; day++) {
      await world.advance(DAY);
      await work(() => productPage());
    }
    expect([source().userBrowser, alerts()]).toEqual([null, []]);
  });

  test('a source that is blocked already is checked as soon as its site is allowed', async () => {
    const { world, work, site, source, sites } = await setUp({ sites: [] });
    await world.tracker.sources.add({ url: site.put('/drive', productPage()) });
    site.put('/drive', refuse);
    await world.advance(6 * HOUR);
    expect([source().status, await work()]).toEqual(['blocked', []]);
    sites.push('*');
    await work(() => productPage());
    expect([source().status, world.store.alerts.openFor(1)]).toEqual(['ok', []]);
  });

  test('a source with a request of its own, or a file of data, is never loaded there', async () => {
    const { world, work, site } = await setUp();
    await world.tracker.sources.add({
      url: site.put('/drive', productPage()),
      request: { headers: { 'x-shop': 'uk' } },
    });
    const csv = `Name,Price\n${DRIVES.map(([name, price]) => `${name},£${price}`).join('\n')}`;
    await world.tracker.sources.add({ url: site.put('/list.csv', csv, 'text/csv') });
    for (const path of ['/drive', '/list.csv']) site.put(path, refuse);
    expect((await world.advance(6 * HOUR)).map(({ status }) => status)).toEqual(['blocked', 'blocked']);
    expect(await work()).toEqual([]);
    await expect(world.tracker.extension.setUserBrowser(2, true)).rejects.toThrow('file of data');
  });

  test('a wall, another address and a dropped variant are trouble, and no price', async () => {
    const { track, world, work, url, site, source, amounts } = await setUp();
    await track(productPage(), { url: `${url}?variant=2` });
    const html = productPage({ price: '149.99' });
    const statuses = [];
    for (const result of [
      LOGIN_PAGE,
      { url: site.address('/successor?variant=2'), status: 200, html },
      { url, status: 200, html },
      { error: 'The tab was closed before the page had loaded.' },
      { url: `${url}/?th=1&variant=2`, status: 200, html: productPage() },
    ]) {
      await world.advance(6 * HOUR);
      await work(() => result);
      statuses.push(source().status);
    }
    expect([statuses, amounts()]).toEqual([['blocked', 'failed', 'failed', 'failed', 'ok'], ['189.99']]);
  });

  test('a night without the browser is no news, and a day without it is told once', async () => {
    const { track, world, work, site, alerts, source } = await setUp();
    await track(productPage());
    await track(productPage({ name: 'Heron Portable SSD 1TB' }), { url: site.put('/ssd', refuse) });
    const pass = async (hours: number) => {
      for (let hour = 0; hour < hours; hour++) await world.advance(HOUR);
    };
    await pass(16);
    expect([source().status, alerts()]).toEqual(['ok', []]);
    await pass(72);
    expect(alerts()).toEqual([
      expect.stringContaining('Your browser (Chrome on Linux) has not answered for a day'),
    ]);
    expect(source()).toMatchObject({ status: 'failed', isTroubled: true });
    expect(await work(() => productPage())).toHaveLength(2);
    expect(source().status).toBe('ok');
  });

  test('a revoked browser’s sources say what they need', async () => {
    const { track, world, alerts } = await setUp();
    await track(productPage());
    await world.tracker.extension.revoke(1);
    await world.advance(6 * HOUR);
    expect(alerts()).toEqual([expect.stringContaining('no paired browser may check it')]);
  });

  test('"Check now" and a new address go through the browser', async () => {
    const { track, world, work, site, amounts } = await setUp();
    await track(productPage());
    const loads = (price: string) =>
      expect.poll(() => work(() => productPage({ price })), { timeout: 20_000 }).toHaveLength(1);
    const [[result]] = await Promise.all([world.tracker.checks.checkNow([1]), loads('179.99')]);
    expect(result?.status).toBe('ok');
    await Promise.all([
      world.tracker.sources.updateSource(1, { url: site.put('/new', refuse) }),
      loads('175.00'),
    ]);
    expect(amounts()).toEqual(['189.99', '179.99', '175.00']);

    world.clock.time += HOUR;
    expect(await world.tracker.checks.checkNow([1])).toMatchObject([
      { reason: expect.stringContaining('waits for your browser') },
    ]);
  });
});
