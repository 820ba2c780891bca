import { readFile } from 'node:fs/promises';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { listPage, productPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';
import {
  choose,
  eventually,
  expectAccessible,
  expectText,
  launchBrowser,
  PHONE,
  press,
  rowsOf,
} from './harness.ts';
import { chartPoints, chooseAction, main } from './pages.ts';

const open = launchBrowser();
const DARK_PHONE = { ...PHONE, colorScheme: 'dark' } as const;

/** Product 1 has a day and a half of history with one wrong price. Products 2 to 7 are on a list. */
async function openAt(route: string, options?: BrowserContextOptions) {
  const { world, site, next } = await trackPage(productPage({ name: 'Kestrel Router', price: '200.00' }));
  await world.tracker.sources.add({ url: site.put('/list', listPage()) });
  for (const price of ['200.00', '2.00', '190.00', '190.00', '180.00', '180.00']) {
    await next(productPage({ name: 'Kestrel Router', price }));
  }
  return open(`${await world.serve()}#${route}`, options);
}

async function select(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('checkbox', { name }).press('Space');
}

/** An item of a list is in Prices only when it is searched for. */
async function selectRouterAndMemory(page: Page) {
  await select(page, 'Kestrel Router');
  await page.getByRole('searchbox').fill('kestrel OR ibis');
  await select(page, 'Ibis Memory');
}

const dialog = (page: Page) => page.getByRole('dialog');
const legend = (page: Page) => page.getByRole('list', { name: 'Legend' });

test('selected products are tagged, filtered by tag and stopped, each with an undo', async () => {
  const page = await openAt('/prices');
  await selectRouterAndMemory(page);
  await press(page, 'Tag');
  await dialog(page).getByRole('textbox').fill('office');
  await page.keyboard.press('Enter');
  await expectText(rowsOf(page, 'Listings').filter({ hasText: 'office' }), 'Kestrel', 'Ibis');
  await expectAccessible(page);
  await press(page, 'Undo');
  await eventually(() => rowsOf(page, 'Listings').filter({ hasText: 'office' }).count()).toBe(0);

  await press(page, 'Tag');
  await dialog(page).getByRole('textbox').fill('home');
  await page.keyboard.press('Enter');
  await press(page.getByRole('alertdialog'), 'Close');
  await choose(page, 'Tag', 'home');
  await eventually(() => rowsOf(page, 'Listings').count()).toBe(2);
  await press(page, 'Clear selection');
  await select(page, 'Select all');
  await expectText(main(page), '2 selected');

  await chooseAction(page, 'More actions', 'Stop tracking');
  await expectText(page.getByRole('alertdialog'), 'Deleted 1 source. 1 product can only be stopped with');
  await eventually(() => rowsOf(page, 'Listings').count()).toBe(1);
  await press(page, 'Undo');
  await eventually(() => rowsOf(page, 'Listings').count()).toBe(2);
});

test('a build is made from a selection, edited and deleted, on a dark phone', async () => {
  const page = await openAt('/prices', DARK_PHONE);
  await selectRouterAndMemory(page);
  await expectAccessible(page);
  await press(page, 'Add to build');
  await page.getByLabel('Name of the new build').fill('Home server');
  await page.keyboard.press('Enter');
  await expectText(main(page), 'Total £268.25', 'Item total over time');

  await page.getByLabel('Quantity of Ibis').fill('3');
  await page.keyboard.press('Enter');
  await expectText(main(page), 'Total £444.75');
  await expectAccessible(page);
  await press(page, 'Take out Kestrel Router');
  await expectText(main(page), 'Total £264.75');
  await press(page, 'Undo');
  await expectText(main(page), 'Total £444.75');

  await chooseAction(page, 'Build actions', 'Delete');
  await expectText(main(page), 'No builds yet');
  await press(page, 'Undo');
  await expectText(rowsOf(page, 'Builds'), 'Home server', '£444.75');
  await expectAccessible(page);
});

test('a clicked point opens its snapshot, where it can be excluded', async () => {
  const page = await openAt('/prices/1');
  await expectText(main(page), 'Lowest so far £2.00');
  await page.locator('.chart-point').nth(1).click({ force: true });
  await expectText(dialog(page).locator('mark[data-field="amount"]'), '£2.00');
  await press(page, 'Exclude as wrong');
  await expectText(dialog(page), 'Excluded');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectText(main(page), 'Lowest so far £180.00', '1 excluded price');
  await expectText(legend(page), 'Excluded');

  await press(page, 'Count it again');
  await expectText(main(page), 'Lowest so far £2.00');
});

test('the chart is zoomed by dragging, and walked, opened and zoomed by keyboard', async () => {
  const page = await openAt('/prices/1');
  await eventually(() => chartPoints(page)).toBe(4);
  const { x, y, width } = (await page.locator('.chart-pointer-layer').boundingBox())!;
  await page.mouse.move(x + width * 0.7, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + width + 5, y + 50, { steps: 3 });
  await page.mouse.up();
  await eventually(() => chartPoints(page)).toBe(1);
  await page.getByRole('radio', { name: 'Week' }).click();
  await eventually(() => chartPoints(page)).toBe(4);

  await page.getByRole('application', { name: 'Price history' }).press('ArrowRight');
  await page.keyboard.press('Enter');
  await expectText(dialog(page).locator('mark[data-field="amount"]'), '£200.00');
  await page.keyboard.press('Escape');
  await page.getByRole('application', { name: 'Price history' }).press('+');
  await eventually(() => chartPoints(page)).toBeLessThan(4);
});

test('several products share a chart, which is saved as an image', async () => {
  const page = await openAt('/prices/1');
  await chooseAction(page, 'Product actions', 'Compare with');
  await select(page, 'Ibis Memory', 'Jackdaw');
  await press(page, 'Compare 2');
  await expectText(legend(page), 'Kestrel Router', 'Ibis Memory', 'Jackdaw');
  await press(page, /^Remove Jackdaw/);
  await eventually(() => legend(page).getByRole('listitem').count()).toBe(2);
  await page.getByRole('radio', { name: '% of latest' }).click();
  await expectText(page.getByRole('figure'), '100%');
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as image')]);
  expect(download.suggestedFilename()).toBe('Best prices.png');
  const image = await readFile(await download.path());
  expect(image.toString('latin1', 1, 4)).toBe('PNG');
});
