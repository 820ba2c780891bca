import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { productPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';
import { eventually, expectAccessible, expectText, launchBrowser, press } from './harness.ts';
import { main } from './pages.ts';

const open = launchBrowser();

async function importCookies(page: Page, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Import cookies.txt');
  await (await chooser).setFiles({ name: 'cookies.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function expectToFit(page: Page, name: string) {
  expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true);
  await expectAccessible(page);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

test.each([390, 1280])(
  'cookies are imported, and a source gets a language and an encoding, at %i px',
  async (width) => {
    const { world } = await trackPage(productPage());
    const page = await open(`${await world.serve()}#/settings`, { viewport: { width, height: 800 } });
    await importCookies(page, 'https://shop.example/');
    await expectText(main(page), 'This is not a cookies.txt');
    await importCookies(page, '127.0.0.1\tFALSE\t/\tFALSE\t0\ta\tb\n.bank.example\tTRUE\t/\tTRUE\t0\tc\td\n');
    await expectText(main(page), 'Kept for 127.0.0.1.', 'Imported 1 cookie for 127.0.0.1. Left out');
    await expectToFit(page, `cookies-${width}`);
    await press(page, 'Clear cookies and logins');
    await eventually(() => main(page).innerText()).not.toContain('Imported 1 cookie');

    await page.evaluate('location.hash = "#/sources/1"');
    await press(page, 'Advanced…');
    await page.getByRole('textbox', { name: 'Language to ask for' }).fill('de-AT');
    await page.getByRole('textbox', { name: 'Encoding' }).fill('klingon');
    await press(page, 'Save');
    await expectText(page.getByRole('dialog'), 'is not an encoding');
    await expectToFit(page, `advanced-${width}`);
    await page.getByRole('textbox', { name: 'Encoding' }).fill('cp1251');
    await press(page, 'Save');
    await eventually(async () => world.store.sources.get(1).options).toMatchObject({
      language: 'de-AT',
      encoding: 'windows-1251',
    });
  },
);
