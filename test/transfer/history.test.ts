import { expect, test } from 'vitest';
import { readHistory } from '../../src/transfer/prices/history.ts';
import { readSheet } from '../../src/transfer/sheet.ts';
import { productView } from '../../src/tracker/products/views.ts';
import { importInto } from '../support/files.ts';
import { listPage, productPage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';

const NAME = 'Corvid NAS Drive 8TB';

function read(text: string, spelling = {}) {
  return readHistory(readSheet(text), { zone: 'UTC', now: Infinity }, spelling).map((row) =>
    'reason' in row ? row.reason : `${new Date(row.at).toISOString().slice(0, 16)} ${row.amount}`,
  );
}

test.each([
  'Date,Price\n2026-02-01,1299\n2026-02-13,999.5',
  '\ufeffMy prices;;\r\n;;\r\nDatum;Preis (€);\r\n01.02.2026;1.299;\r\n;;\r\n13.02.2026;999,50;\r\n',
  'PRICE\tDATE\n$1,299\t2/1/26\n$999.50\t2/13/26',
  'Day,Cost\n1-Feb-26,"1,299.00 EUR"\n"February 13, 2026",999.50',
  'date;prix\n46054;1 299\n46066;999,5',
  'Date,Time,Old price,Price\n01/02/2026,12:00,5,1299\n13/02/2026,12:00 PM,5,999.50',
  'timestamp,amount\n2026-02-01T13:00:00+01:00,1299\n1770984000,999.50',
])('reads %j', (text) => {
  expect(read(text)).toEqual(['2026-02-01T12:00 1299.00', '2026-02-13T12:00 999.50']);
});

test('stops at what could be read in two ways, and names the line, the value and the fix', () => {
  const dates = 'Prices\r\n\r\nDate,Price\r\n01/01/2026,5\r\n01/02/2026,6';
  expect(() => read(dates)).toThrow(/^Line 5: “01\/02\/2026” .*choose their order/);
  expect(read(dates, { dates: 'mdy' })[1]).toBe('2026-01-02T12:00 6.00');
  expect(() => read('Date,Price\n13/01/2026,5\n01/13/2026,6')).toThrow(/Line 2.*day first.*line 3/);
  const amounts = 'Date,Price\n2026-01-01,999\n2026-01-02,1.299';
  expect(() => read(amounts)).toThrow(/^Line 3: “1.299” .*choose the decimal mark/);
  expect(read(amounts, { decimal: 'comma' })[1]).toBe('2026-01-02T12:00 1299.00');
  expect(() => read('Date,Net price,Gross price\n2026-01-01,5,6')).toThrow(
    /which of “Net price”, “Gross price”/,
  );
});

test('a product that heads a column may have any name', () => {
  expect(read('Date,Data Drive 4TB,Net-Link Router\n2026-01-01,5,6')).toEqual([
    '2026-01-01T12:00 5.00',
    '2026-01-01T12:00 6.00',
  ]);
});

test.each(['-5', '(5.00)', '1.2k', '2 for 30', '1.2E+03', '10%', '#N/A'])('%s is no price', (cell) => {
  expect(read(`Date,Price\n2026-01-01,${cell}`)).toEqual([`“${cell}” is not a price.`]);
});

test('past prices go before the first check, once, and show a long silence as a gap', async () => {
  const { world, amounts } = await trackPage(productPage());
  const rows = [
    '2026-01-05,170',
    '2025-12-20,199.99',
    '2026-01-20,170',
    '2026-02-30,5',
    '2031-01-01,5',
    '2026-02-02,',
  ];
  const file = `Date,Price,Product\n${rows.map((row) => `${row},${NAME}\n`).join('')}2026-01-01,9,Kettle`;
  expect(await importInto(world, file, { dryRun: true })).toMatchObject({ added: 3, skipped: 4 });
  expect(amounts()).toEqual(['189.99']);

  const report = await importInto(world, file);
  expect(report.rows.slice(3).map(({ place, notes }) => `${place} ${notes[0]}`)).toEqual([
    expect.stringMatching(/Line 5 “2026-02-30” is not a date/),
    'Line 6 Its date is in the future.',
    'Line 7 It has no price.',
    expect.stringMatching(/Line 8 No tracked product has this name/),
  ]);
  expect(amounts()).toEqual(['199.99', '170.00', '189.99']);
  const product = productView(world.store, 1, world.now());
  expect(product).toMatchObject({
    currency: 'GBP',
    best: { amount: '189.99' },
    lowest: { amount: '170.00' },
  });
  expect(product.offers[0].spans.map(({ state }) => state)).toEqual([
    'priced',
    'priced',
    'not_checked',
    'priced',
  ]);
  expect([world.store.alerts.latest(), world.store.sources.get(1).checkedAt]).toEqual([[], world.now()]);
  expect(await importInto(world, file)).toMatchObject({ added: 0, known: 3 });

  await importInto(world, 'Date,Price\n2026-01-10,160\n2026-06-01,189.99', { productId: 1 });
  await importInto(world, 'Date,Price\n2026-06-05,150', { productId: 1 });
  expect(amounts()).toEqual(['199.99', '170.00', '160.00', '170.00', '189.99', '150.00', '189.99']);
});

test('a new address is tracked first, and a price of another shop is not taken for it', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const url = site.put('/drive', productPage());
  const file = `Date,Item,Shop,Price,URL\n2026-05-01,Drive,,£180,${url}\n2026-05-02,${NAME},Elsewhere,£90,\n2026-05-03,Fan,,£5,${site.address('/gone')}`;
  expect((await importInto(world, file)).rows).toMatchObject([
    { outcome: 'added' },
    { notes: [expect.stringMatching(/not tracked at “Elsewhere”/)] },
    {
      outcome: 'added',
      notes: [expect.stringMatching(/404/), expect.stringMatching(/kept for its history/)],
    },
  ]);
  expect(world.store.offers.history(1).map(({ amount }) => amount)).toEqual(['180.00', '189.99']);
});

test('a column for each product fills the items of a list', async () => {
  const { world } = await trackPage(listPage());
  await importInto(
    world,
    `Date,${NAME},Heron Portable SSD 1TB\n2026-05-01,200,\n2026-05-08,,80\n2026-05-15,195,sold out`,
  );
  const statesOf = (name: string) =>
    world.store.offers
      .history(1)
      .flatMap((entry) => (entry.name === name ? [entry.amount ?? entry.availability] : []));
  expect(statesOf(NAME)).toEqual(['200.00', '195.00', '189.99']);
  expect(statesOf('Heron Portable SSD 1TB')).toEqual(['80.00', 'out_of_stock', '74.50']);
});
