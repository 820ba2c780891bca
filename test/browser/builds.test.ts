import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DAY } from '../../src/time-units.ts';
import { openWorld, startSite } from '../support/world.ts';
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
import { chooseAction, main, productPage, toasts } from './pages.ts';

const open = launchBrowser();

/** A kettle and two mugs. The kettle is cheaper at Alder, and the mug at Birch. */
async function openBuild(route: string, options?: BrowserContextOptions) {
  const [world, site] = [await openWorld(), await startSite()];
  const serve = (shop: string, name: string, price: string) =>
    site.put(
      `/${shop}/${name.replace(' ', '-')}`,
      productPage(price, { name, extra: `<meta property="og:site_name" content="${shop}">` }),
    );
  for (const url of [
    serve('Alder', 'Fieldfare Kettle', '$70.00'),
    serve('Alder', 'Wren Mug', '$16.00'),
    serve('Birch', 'Fieldfare Kettle', '$78.00'),
    serve('Birch', 'Wren Mug', '$12.00'),
  ]) {
    await world.tracker.sources.add({ url });
  }
  await world.tracker.products.mergeProducts(1, [3]);
  await world.tracker.products.mergeProducts(2, [4]);
  await world.tracker.builds.createBuild('Kitchen', [
    { productId: 1, quantity: 1 },
    { productId: 2, quantity: 2 },
  ]);
  return { world, site, serve, page: await open(`${await world.serve()}#${route}`, options) };
}

async function save(page: Page, values: Record<string, string>) {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label).fill(value);
  await press(dialog, 'Save');
}

const basket = (page: Page, shop: string) => page.getByRole('table', { name: `Order from ${shop}` });

test('an order costs "at least" until its shops are filled in, and then follows their terms', async () => {
  const { page, site } = await openBuild('/prices/builds/1');
  await expectText(main(page), 'Total $94.00 item prices', 'Cheapest order at least $94.00');
  await press(page, 'Fill in Alder');
  await save(page, { 'Shipping for one order': 'a lot' });
  await expectText(page.getByRole('dialog'), 'Shipping is an amount');
  await expectAccessible(page);
  await save(page, { 'Shipping for one order': '$9', 'Free shipping from': '80' });
  await expectText(main(page), 'Cheapest order at least $98.00');
  await press(page, 'Fill in Birch');
  await save(page, { 'Shipping for one order': '1,50' });
  await expectText(
    main(page),
    'Cheapest order $99.50 from 2 shops, delivered',
    'single shop $102.00 from Alder',
  );
  await expectText(basket(page, 'Alder'), '$86.00', '1 × Wren Mug $16.00', 'Shipping Free');
  expect(await basket(page, 'Birch').getByRole('link').getAttribute('href')).toBe(
    site.address('/Birch/Wren-Mug'),
  );
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'One shop' }).click();
  await expectText(basket(page, 'Alder'), '2 × Wren Mug $32.00');
  expect(await basket(page, 'Birch').count()).toBe(0);
});

test('terms are set on the Shops screen, and undone, on a phone', async () => {
  const { page } = await openBuild('/prices', PHONE);
  await main(page).getByRole('link', { name: 'Shops' }).click();
  await press(page, 'Shipping and tax at Birch');
  await save(page, { 'Shipping for one order': '0', 'Tax to add': '8.875%', 'Your discount': '5' });
  await expectText(rowsOf(page, 'Shops'), 'Birch 2 products Free 5% discount, 8.875% tax');
  await expectAccessible(page);
  await press(page, 'Undo');
  await eventually(() => rowsOf(page, 'Shops').filter({ hasText: 'Unknown' }).count()).toBe(2);
});

test('a target is set, met, followed from its alert, and removed with an undo, on a phone', async () => {
  const { page, world, serve } = await openBuild('/prices/builds/1', PHONE);
  await press(page, 'Set a target');
  await save(page, { 'Target in USD': '$90' });
  await expectText(main(page), 'Your target $90.00 for item prices');
  serve('Birch', 'Wren Mug', '$10.00');
  await world.advance(DAY);
  await goTo(page, 'Alerts');
  await main(page)
    .getByRole('link', { name: /come to \$90\.00/ })
    .click();
  await expectText(main(page), 'Your target $90.00 Met');
  await expectAccessible(page);

  await chooseAction(page, 'Build actions', 'Remove target');
  await expectText(main(page), 'Set a target');
  await press(toasts(page), 'Undo');
  await expectText(main(page), 'Your target $90.00 Met');
});
