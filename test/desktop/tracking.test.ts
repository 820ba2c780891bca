import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { goTo, press } from '../browser/harness.ts';
import { chartPoints, lookAt, main, trackFound } from '../browser/pages.ts';
import { commandLine } from '../support/command-line.ts';
import { guidePage, listPage, productPage, scriptedPage } from '../support/pages.ts';
import { startSite, temporaryFolder } from '../support/world.ts';
import { ELECTRON, eventually, expectText, inStore, launchApp, makeDue, photograph } from './app.ts';

test('the desktop app tracks a product, a list and a guide through a change, a break and a restart', async () => {
  const [folder, site] = [temporaryFolder(), await startSite()];
  const { app, page } = await launchApp(folder);
  await expectText(main(page), 'Paste an address to start tracking');
  expect(await page.evaluate('typeof require + typeof process')).toBe('undefinedundefined');
  await photograph(page, '1-empty');

  const pages = [
    [site.put('/drive', productPage()), '£189.99'],
    [site.put('/list', listPage()), 'Jackdaw Enclosure'],
    [site.put('/tv', guidePage()), 'Wild Estuaries'],
  ] as const;
  for (const [index, [address, found]] of pages.entries()) {
    await lookAt(page, address);
    await expectText(main(page), found);
    await photograph(page, `2-add-${index}`);
    await trackFound(page);
    await eventually(() => inStore(folder, ({ sources }) => sources.all().length)).toBe(index + 1);
  }

  await page.evaluate('location.hash = "#/prices/1"');
  site.put('/drive', productPage({ price: '174.50' }));
  makeDue(folder, 1);
  await eventually(() => chartPoints(page)).toBe(2);
  site.put('/drive', productPage({ price: null }));
  makeDue(folder, 1);
  await expectText(page.getByRole('alert'), 'Layout broken');
  await photograph(page, '3-broken');
  await app.close();

  const { page: reopened } = await launchApp(folder);
  await goTo(reopened, 'Sources');
  await expectText(main(reopened), 'Layout broken');
  await photograph(reopened, '4-restarted');
  await reopened.evaluate('location.hash = "#/prices/1"');
  await eventually(() => chartPoints(reopened)).toBe(2);
});

// Playwright would attach itself to the hidden window, so the app runs on its own here.
test('started at login, it checks with no window open, and renders a page that needs JavaScript', async () => {
  const [{ data, run }, site, elsewhere] = [commandLine(), await startSite(), await startSite()];
  await run('add', site.put('/drive', productPage()), '--header', 'X-Key: secret');
  const keys = {};
  const moved = elsewhere.put('/data', (request) => {
    keys.elsewhere = request.headers.get('x-key');
    return new Response(productPage({ price: '174.50' }), {
      headers: { 'access-control-allow-origin': '*' },
    });
  });
  site.put('/data', (request) => {
    keys.home = request.headers.get('x-key');
    return Response.redirect(moved);
  });
  site.put('/drive', scriptedPage('/data'));
  makeDue(data, 1);
  // The app needs no other browser, except as root.
  const noChromium = process.getuid?.() === 0 ? {} : { TIDEMARK_CHROMIUM: 'none' };
  const env = { ...process.env, TIDEMARK_DATA: data, ...noChromium };
  const app = spawn(ELECTRON, ['.', '--hidden'], { env, stdio: 'ignore' });
  onTestFinished(() => void app.kill('SIGKILL'));
  await eventually(() => inStore(data, ({ offers }) => offers.history(1).at(-1)?.amount)).toBe('174.50');
  expect(keys).toEqual({ home: 'secret', elsewhere: null });
  app.kill();
  expect(await once(app, 'exit')).toEqual([0, null]);
});

test('an empty app shows the sample data in one click, apart from its own', async () => {
  const folder = temporaryFolder();
  const { page } = await launchApp(folder);
  await press(page, /sample data/i);
  await page.waitForURL(/\/sample\//, { timeout: 280_000 });
  await expectText(main(page), 'Lumora');
  await photograph(page, '5-sample');
  expect(inStore(folder, ({ sources }) => sources.all())).toEqual([]);
});
