import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const PATIENCE = 20_000;

export const PHONE = { viewport: { width: 375, height: 740 } };

export function browserPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = paths.find((candidate) => existsSync(candidate));
  if (!path)
    throw new Error('The browser tests need Chromium: install it, so that `chromium` is on the PATH.');
  return path;
}

/**
 * Launches one browser for the test file. The function it gives opens an address in a fresh window, and fails
 * the test if the page throws, breaks the content security policy or asks another host for anything.
 */
export function launchBrowser() {
  let browser: Browser;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: browserPath() })));
  afterAll(() => browser?.close());

  return async function open(url: string, options: BrowserContextOptions = {}) {
    const defaults = { viewport: { width: 1280, height: 800 }, locale: 'en-US', timezoneId: 'UTC' };
    const page = await browser.newPage({ ...defaults, ...options });
    page.setDefaultTimeout(PATIENCE);
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Asked for ${request.url()}`);
    });
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** Like `expect`, for something that the screen will come to show. */
export function eventually<Value>(read: () => Promise<Value>) {
  return expect.poll(read, { timeout: PATIENCE });
}

/** Waits until the text that the user sees there holds all of these. */
export async function expectText(place: Locator, ...texts: (string | RegExp)[]) {
  const shown = async () => (await place.allInnerTexts()).join(' ').replaceAll(/\s+/g, ' ');
  for (const text of texts) await eventually(shown).toMatch(text);
}

export function goTo(page: Page, screen: string) {
  return page.getByRole('banner').getByRole('link', { name: screen }).click();
}

export function press(place: Page | Locator, name: string | RegExp) {
  return place.getByRole('button', { name, exact: true }).click();
}

/** Chooses an option of a select. */
export async function choose(page: Page, label: string, option: string) {
  await page.getByRole('button', { name: new RegExp(` ${label}$`) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

export function rowsOf(page: Page, table: string) {
  return page.getByRole('table', { name: table }).locator('tbody').getByRole('row');
}

/** Fails on anything that axe finds serious or critical, and on a page that scrolls sideways. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  // For some seconds, React Aria's announcements for screen readers point at buttons that may have gone.
  const run = `axe.run({ exclude: '[data-live-announcer]' }, { resultTypes: ['violations'] })`;
  const { violations } = await page.evaluate<axe.AxeResults>(run);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
}
