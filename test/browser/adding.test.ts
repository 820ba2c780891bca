import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openWorld, START } from '../support/world.ts';
import { choose, eventually, expectAccessible, expectText, launchBrowser, PHONE, press } from './harness.ts';
import { lookAt, main, serveSampleSites, toasts } from './pages.ts';

const open = launchBrowser();

async function openShops() {
  const world = await openWorld();
  return { world, sample: await serveSampleSites(world.now, START), page: await open(await world.serve()) };
}

const whichOne = (page: Page) => page.getByRole('group', { name: 'Which one?' });
const tick = (place: Locator, text: string) => place.locator('label', { hasText: text }).click();

test('one variant is chosen, with a target that is met at once', async () => {
  const { page, sample } = await openShops();
  await lookAt(page, sample('/rigworks/kestrel-nv3'));
  await expectText(whichOne(page), /1 TB In stock \$[\d.]+ 2 TB In stock \$[\d.]+/);
  await expectText(main(page), 'Every 6 hours');
  await tick(whichOne(page), '1 TB');
  await tick(whichOne(page), '2 TB');
  await expectText(page.getByRole('region', { name: /^Found/ }), '– 2 TB');
  await page.getByLabel('Target price in USD').fill('cheap');
  await press(page, 'Track');
  await expectText(main(page), 'is an amount, such as');
  await page.getByLabel('Target price in USD').fill('500');
  await expectAccessible(page);
  await press(page, 'Track');
  await expectText(toasts(page), '– 2 TB', 'Your target of $500.00 is met already');
  await expectText(page.getByRole('heading', { level: 1 }), '– 2 TB');
});

test('all variants become products of their own', async () => {
  const { page, sample, world } = await openShops();
  await lookAt(page, sample('/rigworks/kestrel-nv3'));
  await press(whichOne(page), 'All');
  await press(page, /^Track \d variants$/);
  await expectText(page.getByRole('region', { name: /\d variants/ }), '– 1 TB', '– 2 TB');
  expect(world.store.products.search({}).total).toBeGreaterThan(1);
});

test('pasted pages with one barcode become one product, and the products a build', async () => {
  const { page, sample, world } = await openShops();
  await world.tracker.sources.add({ url: sample('/bytebarn/corvid-c7-7800') });
  const paths = [
    '/rigworks/kestrel-nv3',
    '/bytebarn/kestrel-nv3-2tb',
    '/partsmith/corvid-c7-7800',
    '/bytebarn/voltara-g750',
    '/partsmith/voltara-g750',
    '/bytebarn/gone',
  ];
  await lookAt(page, ...paths.map(sample));
  const rows = page.getByRole('region', { name: '6 pages' }).getByRole('listitem');
  await expectText(main(page), 'Track 5 pages');
  expect(await whichOne(page).getByRole('checkbox', { name: /^2 TB/ }).isChecked()).toBe(true);
  await expectText(rows.nth(1), /Track as one product with Kestrel.* 2 TB/);
  await expectText(rows.nth(2), 'Track as one product with Corvid');
  await tick(rows.nth(4), 'Track as one product');
  await rows.nth(2).getByLabel('Target price').fill('999');
  await rows.nth(0).getByLabel('Target price').fill('140');
  await page.setViewportSize(PHONE.viewport);
  await expectAccessible(page);
  await press(page, 'Track 5 pages');
  await expectText(main(page), 'Buying these 4 products together?');
  await expectText(rows.nth(2), 'Joined Corvid', 'Target met');
  // Only the second shop's price meets it.
  await expectText(rows.nth(0), 'Target met');
  await press(page, 'Add to a build…');
  await page.getByLabel('Name of the new build').fill('Desk computer');
  await press(page.getByRole('dialog'), 'Add');
  await expectText(page.getByRole('heading', { level: 1 }), 'Desk computer');
  await expectText(main(page), 'Kestrel', 'Corvid', 'Voltara');
});

test('another shop joins a product in the matching variant, and that can be undone', async () => {
  const { page, sample, world } = await openShops();
  await world.tracker.sources.add({ url: sample('/bytebarn/kestrel-nv3-2tb') });
  await page.goto(`${page.url().split('#')[0]}#/prices/1`);
  await press(page, 'Add another shop');
  const dialog = page.getByRole('dialog', { name: 'Add another shop' });
  const paste = async (path: string) => {
    await dialog.getByLabel('Addresses').fill(sample(path));
    await page.keyboard.press('Enter');
  };
  await paste('/partsmith/voltara-g750');
  await expectText(dialog, 'This may be another product', 'Add anyway');
  await paste('/diskdepot');
  await expectText(dialog, 'This is not the page of one product');
  await paste('/rigworks/kestrel-nv3');
  await expectText(dialog, /Which one\? 2 TB/);
  const matching = await dialog.getByRole('button', { name: /Which one/ }).innerText();
  await dialog.getByRole('button', { name: /Which one/ }).click();
  await page.getByRole('option', { name: /^1 TB/ }).click();
  await expectText(dialog, 'This seems to be another variant');
  await expectAccessible(page);
  await choose(page, 'Which one\\?', matching);
  await press(dialog, 'Add');
  await expectText(toasts(page), 'at one more shop');
  await expectText(main(page), '2 shops', 'Rigworks');
  await press(toasts(page), 'Undo');
  await eventually(async () => world.store.sources.all().length).toBe(1);
  await expectText(main(page), '1 shop');
});
