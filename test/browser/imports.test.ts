import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOf, importInto, workbookOf } from '../support/files.ts';
import { productPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';
import { choose, expectAccessible, expectText, launchBrowser, press } from './harness.ts';

const open = launchBrowser();
const SIZES = [390, 1280].map((width) => ({ viewport: { width, height: 800 } }));

test.each(SIZES)(
  'a wish list names what is left, and reaches the local network with leave (%j)',
  async (size) => {
    const { world, site } = await trackPage(productPage());
    const page = await open(`${await world.serve()}#/settings`, size);
    const rows = [
      ['Name', 'Address', 'Target', 'Notes'],
      ['Drive', site.address('/page'), '£150', 'for the NAS'],
      ['Fan', site.put('/fan', productPage({ name: 'Fan' })), '', ''],
    ];
    const panel = page.getByRole('region', { name: 'Import and export' });
    await panel
      .locator('input[type=file]')
      .setInputFiles(fileOf(workbookOf({ Wishes: rows }), 'wishes.xlsx'));
    const dialog = page.getByRole('dialog');
    await expectText(
      dialog,
      'would add 0 sources',
      'local network: 127.0.0.1',
      'the columns: “Notes”',
      'It gets 1 rule',
    );
    await expectAccessible(page);
    await dialog.getByText('Allow these addresses').click();
    await expectText(dialog, 'would add 1 source');
    expect(site.requests).not.toContain('/fan');
    await press(dialog, 'Import');
    await expectText(dialog, 'Imported 1 source', 'the columns: “Notes”');
    expect([world.store.sources.all().length, world.store.rules.all().length]).toEqual([2, 1]);
  },
);

test.each([
  ['de-DE', 'point', /;189,99;GBP/, /,189.99,GBP/],
  ['en-GB', 'comma', /,189.99,GBP/, /;189,99;GBP/],
])(
  'in %s, a CSV export suits the spreadsheet, and the other form is beside it',
  async (locale, mark, own, other) => {
    const { world } = await trackPage(productPage());
    const page = await open(`${await world.serve()}#/settings`, {
      ...SIZES[locale === 'de-DE' ? 0 : 1],
      locale,
    });
    const downloaded = async (name: string) => {
      const download = page.waitForEvent('download');
      await page.getByRole('link', { name }).click();
      return readFileSync(await (await download).path(), 'utf8');
    };
    expect(await downloaded('Export Prices as CSV')).toMatch(own);
    expect(await downloaded(`export with a decimal ${mark}`)).toMatch(other);
  },
);

test.each(SIZES)(
  'a product shows prices in another currency, and takes a rule for any change (%j)',
  async (size) => {
    const { world, site } = await trackPage(productPage());
    const [url, gone] = [site.address('/page'), site.address('/gone')];
    const rows = [
      `2024-03-01,€210,,${url}`,
      `2024-03-20,€205,,${url}`,
      `2024-03-01,£30,Old fan,${gone}`,
      `2024-03-20,£25,Old fan,${gone}`,
    ];
    await importInto(world, `Date,Price,Product,Address\n${rows.join('\n')}`);
    const address = await world.serve();
    const page = await open(`${address}#/prices/1`, size);
    await expectText(page.getByRole('main'), 'Price history in EUR', /€2[01]\d/, /Mar \d+, 2024/);
    await press(page, 'Add rule');
    await choose(page, 'Alert me when', 'The price changes at all');
    await press(page.getByRole('dialog'), 'Add rule');
    await expectText(page.getByRole('region', { name: 'Alert rules' }), 'The price changes');
    await page.goto(`${address}#/prices`);
    await page.getByText('No longer listed').click();
    await expectText(page.getByRole('main'), 'Old fan');
    await page.goto(`${address}#/prices/2`);
    await expectText(page.getByRole('main'), 'Old fan', '£25.00');
    await page.goto(`${address}#/sources/2`);
    await expectText(page.getByRole('main'), 'paused', 'Nothing is listed now');
  },
);
