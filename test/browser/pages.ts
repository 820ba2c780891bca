import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { openSampleSites } from '../../src/demo/sites/index.ts';
import { expectText, goTo, press } from './harness.ts';

/** Serves the sample sites on a clock, and gives the way to their addresses. */
export async function serveSampleSites(now: () => number, origin: number) {
  const { addressOf, close } = await openSampleSites(now, origin);
  onTestFinished(close);
  return addressOf;
}

export function productPage(price: string, { name = 'Fieldfare Kettle', extra = '' } = {}) {
  return `<!doctype html><html lang="en-US"><title>${name}</title><main><h1>${name}</h1>
    <div class="buy"><span class="price">${price}</span><p>In stock</p><button>Add to cart</button></div>${extra}</main>`;
}

/** Nothing in it says which of the amounts is the price. The reader's guess is the second. */
export function doubtfulPage(name = 'Fieldfare Kettle', [first, second] = ['$31.00', '$35.00']) {
  return `<!doctype html><html lang="en-US"><title>${name}</title><h2>${name}</h2>
    <p>Some pay <em>${first}</em> and others <u>${second}</u>.</p>`;
}

export function toasts(page: Page) {
  return page.getByRole('alertdialog');
}

export function main(page: Page) {
  return page.getByRole('main');
}

/** Pastes addresses on the Add screen. */
export async function lookAt(page: Page, ...addresses: string[]) {
  await goTo(page, 'Add');
  await page.getByRole('heading', { name: 'Add', exact: true }).waitFor();
  await page.getByLabel('Addresses').fill(addresses.join('\n'));
  await page.keyboard.press('Enter');
}

/** Tracks what the Add screen found, and waits for the screen that shows it. */
export async function trackFound(page: Page) {
  await press(page, /^Track( anyway)?$/);
  await page.waitForURL((url) => url.hash !== '#/add');
  await expectText(page.getByRole('alertdialog'), 'Now tracking');
}

export async function chooseAction(page: Page, menu: string | RegExp, action: string) {
  await press(page, menu);
  await page.getByRole('menuitem', { name: action }).click();
}

export function chartPoints(page: Page) {
  return page.locator('.chart-point').count();
}
