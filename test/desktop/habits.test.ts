import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { main } from '../browser/pages.ts';
import { commandLine } from '../support/command-line.ts';
import { productPage } from '../support/pages.ts';
import { startSite, temporaryFolder } from '../support/world.ts';
import { eventually, expectText, inStore, launchApp, makeDue } from './app.ts';

function chooseFromMenu(app: ElectronApplication, label: string) {
  return app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu()!.items.flatMap(({ submenu }) => submenu?.items ?? []);
    items.find((item) => item.label === wanted)!.click();
  }, label);
}

test('the menus navigate and set the login item, and the window keeps its place', async () => {
  const [folder, settings] = [temporaryFolder(), temporaryFolder()];
  vi.stubEnv('XDG_CONFIG_HOME', settings);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { app, page } = await launchApp(folder);
  await expectText(main(page), 'Paste an address');
  for (const [label, route] of [
    ['Sources', '#/sources'],
    ['Settings', '#/settings'],
    ['Back', '#/sources'],
  ] as const) {
    await chooseFromMenu(app, label);
    await eventually(() => new URL(page.url()).hash).toBe(route);
  }
  // Elsewhere this would set a real login item.
  const isLinux = process.platform === 'linux';
  if (isLinux) await chooseFromMenu(app, 'Start at login');
  const item = isLinux ? readFileSync(join(settings, 'autostart', 'tidemark.desktop'), 'utf8') : '';
  expect(item.includes(`"--data=${folder}"`)).toBe(isLinux);

  const bounds = { x: 40, y: 50, width: 900, height: 600 };
  await app.evaluate(
    ({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0]!.setBounds(place),
    bounds,
  );
  await app.close();
  const { app: reopened } = await launchApp(folder);
  expect(
    await reopened.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds()),
  ).toEqual(bounds);
});

test('a break shows in the tray and in a notification that opens the source', async () => {
  const [{ data, run }, site] = [commandLine(), await startSite()];
  await run('add', site.put('/drive', productPage()));
  const { app, page } = await launchApp(data);
  // A test cannot see the desktop's own tray and notifications, so it listens to what they are given.
  await app.evaluate(({ Notification, Tray }) => {
    Notification.prototype.show = function () {
      globalThis.notification = this;
    };
    Tray.prototype.setContextMenu = (menu) => void (globalThis.trayStatus = menu.items[0].label);
  });

  site.put('/drive', productPage({ price: null }));
  makeDue(data, 1);
  await eventually(() => app.evaluate(() => globalThis.notification?.body)).toContain(
    'can no longer be read',
  );
  await eventually(() => app.evaluate(() => globalThis.trayStatus)).toBe(
    'Tracking 1 source, 1 with a warning',
  );
  await app.evaluate(() => void globalThis.notification.emit('click'));
  await eventually(() => new URL(page.url()).hash).toBe('#/sources/1');
  expect(inStore(data, ({ alerts }) => alerts.latest())).toHaveLength(1);
});

test('a login in a visible window lets later checks through', async () => {
  const [folder, site] = [temporaryFolder(), await startSite()];
  const headers = { 'content-type': 'text/html' };
  const url = site.put('/drive', (request) =>
    request.headers.get('cookie') === 'user=1'
      ? new Response(productPage(), { headers })
      : new Response(`<button onclick="document.cookie = 'user=1'; location.reload()">Sign in</button>`, {
          status: 401,
          headers,
        }),
  );
  const { app, page } = await launchApp(folder);
  await page.getByLabel('Addresses').fill(url);
  await page.keyboard.press('Enter');
  const opening = app.waitForEvent('window', { timeout: 0 });
  await page.getByRole('button', { name: /log in/ }).click();
  const shop = await opening;
  await shop.getByRole('button', { name: 'Sign in' }).click({ timeout: 0 });
  await expectText(shop.locator('body'), '£189.99');
  await shop.close();
  await expectText(main(page), '£189.99');
});
