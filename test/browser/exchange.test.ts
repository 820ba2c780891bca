import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOf } from '../support/files.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';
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

test('imports from the first screen, counts the pages, and cancels', async () => {
  const [world, site, slowPage] = [await openWorld(), await startSite(), Promise.withResolvers<Response>()];
  const addresses = [productPage(), () => slowPage.promise, productPage()].map((served, index) =>
    site.put(`/${index}`, served),
  );
  const page = await open(await world.serve());
  await page.locator('input[type=file]').setInputFiles(fileOf(addresses.join('\n'), 'list.txt'));
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Allow these addresses').click();
  await press(dialog, 'Import');
  await expectText(dialog, 'Importing… 1 of 3 pages');

  const followed = await page.waitForRequest(
    (request) => request.method() === 'GET' && request.url().includes('/api/work/'),
  );
  const cancelled = page
    .waitForRequest((request) => request.method() === 'DELETE' && request.url() === followed.url())
    .then((request) => request.response());
  await press(dialog, 'Cancel');
  await cancelled;
  slowPage.resolve(new Response(productPage(), { headers: { 'content-type': 'text/html' } }));
  await expectText(dialog, 'Imported 2 sources', 'stopped before this page');
  expect(world.store.sources.all()).toHaveLength(2);
});
