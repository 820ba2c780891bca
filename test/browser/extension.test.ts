import { expect, test, vi } from 'vitest';
import { extensionRoutes } from '../../src/api/extension.ts';
import { DAY, HOUR, MINUTE } from '../../src/time-units.ts';
import { LOGIN_PAGE, pricedSizesPage, sizedPage } from '../support/extension.ts';
import { listPage, productPage } from '../support/pages.ts';
import { openWorld, startSite } from '../support/world.ts';
import { launchWithExtension } from './extension-harness.ts';
import { choose, expectAccessible, expectText, launchBrowser, press } from './harness.ts';

const open = launchBrowser();
const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 60_000 });

/** A paired Chromium, and a shop that answers 403 to all that lack the cookie which that browser has. */
async function setUp() {
  const [world, site] = [await openWorld({ start: Date.now() - 22 * DAY }), await startSite()];
  const app = await world.serve();
  const offer = await world.tracker.extension.offerPairing(new URL('/', app).href);
  const user = await launchWithExtension(offer.chromiumFolder);
  await user.context.addCookies([{ name: 'human', value: 'yes', domain: 'localhost', path: '/' }]);
  const sell = (path: string, page: string | Response) => {
    const address = site.put(path, (request) => {
      if (request.headers.get('cookie') !== 'human=yes') return new Response('Forbidden', { status: 403 });
      return typeof page === 'string'
        ? new Response(page, { headers: { 'content-type': 'text/html; charset=utf-8' } })
        : page.clone();
    });
    // Under another name than Tidemark's, so that leave for the shop is none for Tidemark's address.
    return address.replace('127.0.0.1', 'localhost');
  };

  const sent: { path: string; body: string }[] = [];
  vi.restoreAllMocks();
  const { fetch } = extensionRoutes;
  vi.spyOn(extensionRoutes, 'fetch').mockImplementation(async (request, env) => {
    const body = await request.clone().text();
    const response = await fetch(request, env);
    if (request.method === 'POST') sent.push({ path: new URL(request.url).pathname, body });
    return response;
  });

  const popup = await user.pressButton();
  await popup.getByLabel('Pairing code').fill(offer.code.replace('127.0.0.1', 'tidemark.example'));
  await expectText(popup.locator('main'), 'This code is for tidemark.example');
  await popup.getByLabel('Pairing code').fill(offer.code);
  await press(popup, 'Pair');
  await expectText(popup.locator('main'), 'Paired with Tidemark');

  const trackAndAllow = async (url: string) => {
    await user.tab.goto(url);
    const asking = await user.pressButton();
    await press(asking, 'Track');
    await expectText(asking.locator('main'), 'Only your browser gets this page');
    await user.agreeTo('localhost');
    const allowing = await user.pressButton();
    await press(allowing, 'Allow checks on localhost');
    await expectText(allowing.locator('main'), 'This browser checks the page');
    await allowing.close();
    await eventually(() => world.store.browsers.get().paired[0]!.sites).toEqual(['localhost']);
    await eventually(() => world.store.sources.awaited()).toEqual([]);
  };
  const checkOnSchedule = async (wait = 6 * HOUR) => {
    await world.advance(wait);
    await eventually(async () => {
      await user.ringAlarm();
      return world.store.sources.get(1).checkedAt;
    }).toBeGreaterThanOrEqual(world.now());
    return world.store.sources.get(1);
  };
  const amounts = () => world.store.offers.history(1).map(({ amount }) => amount);
  return { world, site, app, user, sell, sent, trackAndAllow, checkOnSchedule, amounts };
}

test('a page that answers 403 to Tidemark is tracked, and checked again by a visit and on schedule', async () => {
  const { world, user, sell, sent, trackAndAllow, checkOnSchedule, amounts } = await setUp();
  const url = sell('/drive', productPage());
  expect(await world.tracker.sources.add({ url })).toMatchObject({
    id: null,
    reason: expect.stringContaining('403'),
  });
  await trackAndAllow(url);
  expect(amounts()).toEqual(['189.99']);

  await world.tracker.sources.updateSource(1, { everySeconds: (10 * DAY) / 1000 });
  world.clock.time += HOUR;
  await user.tab.goto(sell('/drive', productPage({ price: '199.99' })));
  await eventually(amounts).toEqual(['189.99', '199.99']);
  expect(world.store.checks.latest(1, 1)[0]?.via).toBe('visit');

  await user.tab.goto(sell('/account', '<h1>Orders of a private kind</h1>'));
  await checkOnSchedule(10 * DAY);
  sell('/drive', productPage({ price: '169.99' }));
  await checkOnSchedule(10 * DAY);
  expect([amounts(), world.store.checks.latest(1, 1)[0]?.via]).toEqual([
    ['189.99', '199.99', '169.99'],
    'browser',
  ]);
  await eventually(() => user.context.pages().filter((page) => page.url() === url)).toEqual([]);
  expect(sent.filter(({ body }) => /private|account/.test(body))).toEqual([]);

  world.clock.time += DAY;
  await user.tab.goto(url);
  const popup = await user.pressButton();
  await expectText(popup.locator('main'), '£169.99', 'A good time to buy', 'the lowest price seen');
  await popup.getByRole('img', { name: 'Price history: £169.99 to £199.99' }).waitFor();
  await expectAccessible(popup);

  await world.tracker.extension.revoke(1);
  await expectText(
    (await user.pressButton()).locator('main'),
    'not paired with Tidemark any more',
    'Pairing code',
  );
}, 300_000);

test('the page is read as it is shown, without what was typed, and a web page cannot pair', async () => {
  const { world, app, user, sell, sent } = await setUp();
  const styles = sell(
    '/shop.css',
    new Response('.a { text-decoration: line-through } .b { display: none }', {
      headers: { 'content-type': 'text/css' },
    }),
  );
  const page = productPage({ structured: false }).replace(
    '<p class="price">',
    `<link rel="stylesheet" href="${styles}"><p class="price a">£229.99</p><p class="price b">£99.99</p><p class="price">`,
  );
  const form = `<form oninput="copy.value = event.target.value; event.target.setAttribute('value', event.target.value); event.target.dataset.last = event.target.value">
    <input name="copy" type="hidden"><input id="name"><input id="word" type="password">
    <textarea id="note" oninput="this.textContent = this.value"></textarea>
    <select id="born"><option>1970<option>1980</select></form><div id="review" contenteditable></div>`;
  await user.tab.goto(sell('/drive', page + form));
  for (const id of ['name', 'word', 'note', 'review']) await user.tab.locator(`#${id}`).fill(`typed-${id}`);
  await user.tab.locator('#born').selectOption('1980');
  await expectText((await user.pressButton()).locator('main'), 'Corvid NAS Drive 8TB', '£189.99');
  const { html } = JSON.parse(sent.find(({ path }) => path === '/preview')!.body).page;
  expect(html).not.toMatch(/typed-|selected/);
  expect(html).toMatch(/data-struck="">£229.99.*hidden="">£99.99/);
  expect(await user.tab.locator('#name').inputValue()).toBe('typed-name');

  const { code } = await world.tracker.extension.offerPairing(new URL('/', app).href);
  const [address, secret] = code.split('#');
  const request = { method: 'POST', mode: 'no-cors', body: JSON.stringify({ code: secret, name: 'Shop' }) };
  await user.tab.evaluate(`fetch('${address}pair', ${JSON.stringify(request)}).catch(() => {})`);
  expect(sent.filter(({ path }) => path === '/pair')).toHaveLength(2);
  expect(world.store.browsers.get().paired).toHaveLength(1);

  await user.tab.goto(sell('/drives', listPage()));
  const popup = await user.pressButton();
  await expectText(popup.locator('main'), 'Price list: 6 items', 'Heron Portable SSD 1TB £74.50');
  await user.tab.goto(sell('/ssd', pricedSizesPage()));
  const choosing = await user.pressButton();
  await choosing.getByLabel('Variant').selectOption('2 TB');
  await expectText(choosing.locator('.figure'), '£129.99');
  await press(choosing, 'Track');
  await expectText(choosing.locator('main'), '2 TB Tracked', '£129.99', 'Track another variant');

  await user.tab.goto(sell('/login', LOGIN_PAGE));
  await expectText((await user.pressButton()).locator('main'), 'Nothing to track here');
}, 300_000);

test('a remembered variant and a page that leads elsewhere give no price, and a passing test of the browser is waited out', async () => {
  const { world, site, user, sell, sent, trackAndAllow, checkOnSchedule, amounts } = await setUp();
  const remembering = `<script>if (localStorage.size) { size.value = localStorage.size; document.querySelector('.price').textContent = '£129.99' }</script>`;
  const url = sell('/ssd', sizedPage('1 TB', '89.99') + remembering);
  await trackAndAllow(url);

  await user.tab.evaluate(`localStorage.size = '2 TB'`);
  world.clock.time += 5 * MINUTE;
  sent.length = 0;
  await user.tab.goto(url);
  await eventually(() => sent.map(({ path }) => path)).toContain('/visit');
  expect(await checkOnSchedule()).toMatchObject({
    status: 'broken',
    reason: expect.stringContaining('“2 TB” selected'),
  });

  sell('/account', productPage({ name: 'Heron Portable SSD', price: '59.99' }) + 'Orders of a private kind');
  sell('/ssd', `<script>location = '/account'</script>`);
  expect(await checkOnSchedule()).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('another page'),
  });
  expect(sent.filter(({ body }) => /private|account/.test(body))).toEqual([]);

  site.put('/ssd', (request) => {
    const hasPassed = request.headers.get('cookie')?.includes('passed');
    const challenge = `<p>Just a moment</p><script>setTimeout(() => { document.cookie = 'passed=1'; location.reload() }, 3000)</script>`;
    const headers = { 'content-type': 'text/html; charset=utf-8' };
    return new Response(hasPassed ? sizedPage('1 TB', '84.99') : challenge, {
      status: hasPassed ? 200 : 403,
      headers,
    });
  });
  await checkOnSchedule();
  expect(amounts()).toEqual(['89.99', '84.99']);
}, 300_000);

test.each([390, 1280])(
  'the app pairs and revokes a browser, and says how a source is checked, at %i px',
  async (width) => {
    const [world, site] = [await openWorld(), await startSite()];
    const url = site.put('/drive', productPage());
    await world.tracker.sources.add({ url });
    site.put('/drive', () => new Response('Forbidden', { status: 403 }));
    await world.advance(6 * HOUR);
    const app = await world.serve();
    const page = await open(`${app}#/sources/1`, { viewport: { width, height: 800 } });
    const main = page.getByRole('main');
    await expectText(main, 'Your own browser can check this page');
    await page.getByRole('link', { name: 'Open Settings' }).click();
    await press(page, 'Pair a browser');
    const code = await page.getByLabel('Pairing code').inputValue();
    expect(code.startsWith(new URL('/extension/#', app).href)).toBe(true);
    const download = await page.getByRole('link', { name: 'download the folder' }).getAttribute('href');
    expect((await fetch(app + download)).headers.get('content-type')).toBe('application/zip');
    await expectAccessible(page);

    const { extension } = world.tracker;
    await extension.pair({ code: code.split('#')[1]!, name: 'Firefox on Linux' });
    const sites = ['127.0.0.1'];
    const job = await extension.poll(1, { sites });
    await extension.poll(1, {
      sites,
      loaded: { id: job!.id, result: { url, status: 200, html: productPage() } },
    });
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await expectText(main, 'Firefox on Linux', 'It may check 127.0.0.1');

    await world.advance(6 * HOUR);
    await page.goto(`${app}#/sources/1`);
    await page.getByRole('tab', { name: 'Checks' }).click();
    await expectText(
      main,
      'Your browser, while blocked',
      'Your browser is not answering',
      'awaits your browser',
      /1 price Your browser/,
    );
    await expectAccessible(page);
    await choose(page, 'Checked by', 'Your browser, always');
    await eventually(() => world.store.sources.get(1).userBrowser).toBe('always');

    await page.goto(`${app}#/settings`);
    await press(page, 'Revoke Firefox on Linux');
    await page.goto(`${app}#/sources/1`);
    await expectText(main, 'No browser may check this page');
  },
);
