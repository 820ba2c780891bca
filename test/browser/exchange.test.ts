import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOf } from '../support/files.ts';
import { productPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';
import { choose, expectAccessible, expectText, launchBrowser, PHONE, press } from './harness.ts';

const open = launchBrowser();

test('previews a history, settles its dates, imports it and exports it again', async () => {
  const { world, amounts } = await trackPage(productPage());
  const page = await open(`${await world.serve()}#/settings`, PHONE);
  const file = fileOf('Date,Price\n01/02/2026,199\n03/02/2026,ask\n', 'prices.csv');
  await page
    .getByRole('region', { name: 'Import and export' })
    .locator('input[type=file]')
    .setInputFiles(file);
  const dialog = page.getByRole('dialog', { name: 'Import prices.csv' });
  await expectText(dialog, 'Line 2: “01/02/2026” may have the day or the month first');
  await choose(page, 'Dates', 'Day first');
  await choose(page, 'Product', 'Corvid NAS Drive 8TB');
  await expectText(dialog, 'would add 1 price', '2026-02-01 12:00, 199.00', '“ask” is not a price');
  await expectAccessible(page);
  expect(amounts()).toEqual(['189.99']);

  await press(dialog, 'Import');
  await expectText(dialog, 'Imported 1 price from prices.csv');
  await press(dialog, 'Done');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export Prices as CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/199.00,GBP.*\r\n.*189.99,GBP/);
});
