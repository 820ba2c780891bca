import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openWorld } from '../support/world.ts';
import {
  eventually,
  expectAccessible,
  expectText,
  goTo,
  launchBrowser,
  PHONE,
  press,
  rowsOf,
} from './harness.ts';
import { chartPoints, chooseAction, main } from './pages.ts';

const open = launchBrowser();
const cleanUps: (() => unknown)[] = [];
let home: string;

beforeAll(async () => {
  home = await (await openWorld({ defer: (cleanUp) => cleanUps.push(cleanUp) })).serve();
  // Made here once, so that no single test has to wait for its months of checks.
  await fetch(`${home}api/sample`, { method: 'POST' });
});

afterAll(async () => {
  for (const cleanUp of cleanUps.toReversed()) await cleanUp();
});

function openSample(route: string, options?: BrowserContextOptions) {
  return open(`${home}sample/#${route}`, options);
}

async function openProduct(page: Page, name: string) {
  await goTo(page, 'Prices');
  await page.getByRole('searchbox').fill(name);
  await page.getByRole('link', { name }).first().click();
  await page.getByRole('heading', { name }).waitFor();
}

async function pricesShown(page: Page) {
  const cells = await rowsOf(page, 'Listings').locator('td strong').allInnerTexts();
  return cells.map((text) => Number(text.slice(1)));
}

test('an empty app leads into labelled sample data in one click, and back out', async () => {
  const page = await open(home);
  await press(page, 'Try sample data');
  await expectText(main(page), 'Sample data', '37 sources, 3 with a warning');
  await expectText(
    page.getByRole('region', { name: 'Needs attention' }),
    '2 sources need confirming',
    'Layout broken: Lumora 27Q',
  );
  await expectText(page.getByRole('region', { name: 'Targets hit' }), 'Kestrel NV3 2TB');
  await expectText(page.getByRole('region', { name: 'Coming up' }), /in \d hours/);
  await expectText(rowsOf(page, 'Biggest drops').first(), /Down [\d.]+%/);

  await page.getByRole('link', { name: 'Back to my data' }).click();
  await expectText(main(page), 'Paste an address to start tracking');
});

test.each([
  ['a light desktop', {}],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
] as const)('every screen is accessible on %s', async (_, options) => {
  const page = await openSample('/', options);
  const expectScreen = async (...texts: string[]) => {
    await expectText(main(page), 'Sample data', ...texts);
    await expectAccessible(page);
  };
  await expectScreen('Biggest drops');
  await goTo(page, 'Prices');
  await expectScreen('Halcyon HX780');
  await openProduct(page, 'Lumora 27Q');
  await expectScreen('Price history', 'Layout broken');
  await page.getByRole('link', { name: 'Review' }).click();
  await expectScreen('Last read', 'Add to cart');
  await goTo(page, 'Sources');
  await expectScreen('37 sources');
  await page.getByRole('link', { name: 'Confirm them' }).click();
  await expectScreen('2 sources to confirm', 'Quillon USB-C Dock');
  await goTo(page, 'Sources');
  await page.getByRole('link', { name: 'Lumora 27Q' }).first().click();
  await page.getByRole('tab', { name: 'Checks' }).click();
  await expectScreen('Check log', '1 price');
  await goTo(page, 'Guide');
  await expectScreen('Harbour One', '6 channels');
  await page.getByRole('radio', { name: 'Tonight' }).click();
  await expectScreen('Reel Cinema 14', 'New', 'Repeat', 'Film');
  for (const kind of ['channel', 'programme'])
    await page.locator(`[data-of="${kind}"] img`).first().waitFor();
  await goTo(page, 'Alerts');
  await expectScreen('can no longer be read');
  await goTo(page, 'Settings');
  await expectScreen('Proxy');
});

test('prices are sorted, filtered and searched, and a product is reached by keyboard', async () => {
  const page = await openSample('/prices');
  await press(page, 'Best price');
  await eventually(async () => (await pricesShown(page))[0]).toBeLessThan(100);
  const ascending = await pricesShown(page);
  expect(ascending).toEqual(ascending.toSorted((first, second) => first - second));
  await press(page, 'Best price');
  await expectText(rowsOf(page, 'Listings').first(), 'Halcyon HX780');

  await page.getByRole('radio', { name: 'Dropped' }).click();
  await eventually(() => rowsOf(page, 'Listings').filter({ hasNotText: 'Down' }).count()).toBe(0);
  await page.keyboard.press('/');
  await page.keyboard.type('teapot');
  await expectText(main(page), 'No products match');
  await press(page, 'Show all');

  await page.keyboard.press('/');
  await page.keyboard.type('kestrel');
  await expectText(main(page), '2 products');
  await page.getByRole('link', { name: 'Kestrel NV3 2TB' }).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectText(page.getByRole('heading', { level: 1 }), 'Kestrel NV3 1TB');
  await page.goBack();
  await expectText(main(page), '2 products');
});

test('the product page has a line per vendor, gaps, a tooltip, ranges and advice', async () => {
  const page = await openSample('/');
  await openProduct(page, 'Kestrel NV3 2TB');
  await expectText(main(page), 'Worth waiting', 'still falling', 'Per TB');
  const legend = page.getByRole('list', { name: 'Legend' });
  await expectText(legend, 'Byte Barn', 'Partsmith', 'Copper & Coil', 'Sold out', 'Not checked');

  const soldOut = (await page.locator('[data-gap="sold_out"]').boundingBox())!;
  await page.mouse.move(soldOut.x + soldOut.width / 2, soldOut.y + 30, { steps: 3 });
  await expectText(
    page.locator('.chart-tooltip'),
    /Byte Barn \$[\d.]+ Partsmith Sold out Copper & Coil \$[\d.]+/,
  );

  const points = await chartPoints(page);
  await page.getByRole('radio', { name: 'Month', exact: true }).click();
  await eventually(() => chartPoints(page)).toBeLessThan(points);
  expect(await legend.innerText()).not.toContain('Sold out');

  await openProduct(page, 'Stonewell Vault');
  await expectText(main(page), 'no lower than the usual price');
});

test('a vendor is split off, and merged again by suggestion, by undo and by search', async () => {
  const page = await openSample('/');
  await openProduct(page, 'Halcyon HX780');
  const splitOff = async () => {
    await expectText(main(page), '2 shops');
    await chooseAction(page, 'Actions for Partsmith', 'Split off');
    await expectText(main(page), '1 shop', 'from Partsmith has the same barcode');
  };

  await splitOff();
  await press(page, 'Undo');
  await splitOff();
  await press(page, /^Merge with.*Partsmith/);
  await splitOff();
  await chooseAction(page, 'Product actions', 'Merge with');
  await page.getByRole('dialog').getByText('Halcyon HX780 Graphics Card · Partsmith').click();
  await expectAccessible(page);
  await press(page.getByRole('dialog'), 'Merge');
  await expectText(main(page), '2 shops');
});

test('an alert leads to its source, whose snapshots and repair can be looked at and undone', async () => {
  const page = await openSample('/alerts');
  await page.getByRole('link', { name: /^The page of Ternwing.*new layout/ }).click();
  await page.getByRole('tab', { name: 'Checks' }).click();
  await page.getByRole('button', { name: 'Snapshot' }).first().click();
  await expectText(page.getByRole('dialog').locator('mark'), 'Ternwing 32GB', /\$\d+\.95/);
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'How it is read' }).click();
  await expectText(main(page), /Adapted to a new layout.*In use/);
  await press(page, 'Undo change');
  await expectText(page.getByRole('alertdialog'), 'The change is undone');
  await expectText(main(page), 'Undone', /Learned from the page.*In use/, 'Health Layout broken');

  await goTo(page, 'Alerts');
  await press(page, 'Mark all as read');
  await expectText(main(page), 'No new alerts');
});
