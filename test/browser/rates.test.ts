import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/time-units.ts';
import { openWorldWithBank } from '../support/bank.ts';
import { productPage } from '../support/pages.ts';
import { startSite, trackPage } from '../support/world.ts';
import { eventually, expectAccessible, expectText, goTo, launchBrowser, PHONE, press } from './harness.ts';

const open = launchBrowser();

/** One product at £100 and at €120, which the bank makes £96. */
async function openProduct() {
  const { world, bank } = await openWorldWithBank();
  for (const page of [productPage({ price: '100.00' }), productPage({ price: '120.00', currency: 'EUR' })])
    await world.tracker.sources.add({ url: (await startSite()).put('/drive', page) });
  await world.tracker.products.mergeProducts(1, [2]);
  await world.advance(30 * HOUR);
  return { bank, page: await open(`${await world.serve()}#/prices/1`) };
}

test('one click compares at the bank’s rates, a typed rate wins, and Settings turns them off', async () => {
  const { bank, page } = await openProduct();
  const main = page.getByRole('main');
  await expectText(main, 'Prices in EUR are not compared', 'Best price £100.00');
  expect(bank.asked()).toEqual([]);
  await press(page, 'Use daily rates');
  await expectText(main, 'each day’s rate from the European Central Bank', 'Best price £96.00');

  await press(page, 'Set rates');
  await expectText(
    page.getByRole('dialog'),
    'The newest are from Jun 10, 2026',
    'Leave it empty for the daily rate',
  );
  await expectAccessible(page);
  await page.getByRole('textbox', { name: '1 EUR in GBP' }).fill('0,75');
  await press(page, 'Save');
  await expectText(main, 'the rate that you set', 'Best price £90.00');

  await goTo(page, 'Settings');
  await press(page, 'Turn off daily rates');
  await expectText(main, 'Nothing is fetched until you turn this on', '1 EUR = 0.75 GBP');
  expect(bank.asked()).toEqual(['hist-90d']);
});

test('a failing bank is told, and can be tried again', async () => {
  const { bank, page } = await openProduct();
  const main = page.getByRole('main');
  bank.answer = () => new Response('<h1>Back soon</h1>');
  await press(page, 'Use daily rates');
  await expectText(main, 'The daily rates could not be fetched', 'Best price £100.00');
  await goTo(page, 'Settings');
  await page.setViewportSize(PHONE.viewport);
  await expectText(main, 'no rates have come yet', 'not a whole list of rates');
  await expectAccessible(page);
  bank.answer = (file) => new Response(file);
  await press(page, 'Try again');
  await expectText(main, 'On. The newest are from Jun 10, 2026');
});

test('an hour of history fills the chart, and zooms to minutes', async () => {
  const { world, serve } = await trackPage(productPage());
  for (const price of ['185.00', '179.00', '182.00']) {
    serve(productPage({ price }));
    world.clock.time += 18 * MINUTE + 10_000;
    await world.tracker.checks.checkNow();
  }
  const page = await open(`${await world.serve()}#/prices/1`);
  const chart = page.getByRole('figure');
  const labels = async () => (await chart.locator('text').allTextContents()).join(' ').replaceAll(/\s/g, ' ');
  await eventually(labels).toContain('9:00 AMJun 10 9:10 AM 9:20 AM');
  for (let times = 0; times < 3; times++) await press(page, 'Zoom in');
  await eventually(labels).toContain('9:50 AM 9:52 AM 9:54 AM');

  const box = (await chart.boundingBox())!;
  await chart.hover({ position: { x: box.width - 14, y: 100 } });
  await expectText(chart.getByRole('status'), '9:54:30 AM', '£182.00');
  await page.setViewportSize(PHONE.viewport);
  await eventually(() => page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
});
