import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { learn, read } from '../../src/index.ts';
import { readWorksheets } from '../../src/reader/page/worksheets.ts';
import { workbookOf } from '../support/files.ts';
import { trackPage } from '../support/world.ts';

const URL = 'https://supplier.example/download?id=7';
const euros = (v: number) => ({ v, z: '#,##0.00\\ [$€-407]' });

function priceList(cement = 5.45, withTools = true) {
  const head = [
    ['Fernhill Building Supplies'],
    ['Valid from', { v: 46_174, z: 'dd.mm.yyyy' }],
    [],
    ['Code', 'Product', 'Weight', 'Price'],
  ];
  const link = { v: 'Roof tile, red', l: { Target: 'https://supplier.example/tile?a=1&b=2' } };
  return workbookOf({
    Materials: [
      ...head,
      ['M-1', 'Cement 25 kg', 25, euros(cement)],
      ['M-2', 'Sand; "fine" & dry', 40, euros(3.2 * 1.19)],
      ['M-3', link, 2.125, euros(1299)],
      ['M-4', 'Gravel', 40, euros(4)],
    ],
    ...(withTools && {
      Tools: [
        ...head,
        ['T-1', 'Trowel', 0.3, euros(12.5)],
        ['T-2', 'Spirit level', 0.8, euros(24.9)],
        ['T-3', 'Mixer', 55, euros(349)],
      ],
    }),
    '.Costs': [
      ['Product', 'Price'],
      ['Cement 25 kg', euros(2)],
      ['Gravel', euros(1)],
    ],
  });
}

function changed(part: string, change: (xml: string) => string) {
  const parts = unzipSync(priceList());
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]!))) });
}

test('the visible sheets of a workbook are one price list, below their titles', () => {
  const reading = learn({ body: priceList(), url: URL, contentType: 'application/octet-stream' });
  expect(reading).toMatchObject({ status: 'ok', kind: 'list' });
  expect(reading.records.map(({ name, amount, currency }) => `${name} ${amount} ${currency}`)).toEqual([
    'Cement 25 kg 5.45 EUR',
    'Sand; "fine" & dry 3.81 EUR',
    'Roof tile, red 1299.00 EUR',
    'Gravel 4.00 EUR',
    'Trowel 12.50 EUR',
    'Spirit level 24.90 EUR',
    'Mixer 349.00 EUR',
  ]);
  expect(reading.records[2]).toMatchObject({ url: 'https://supplier.example/tile?a=1&b=2' });
  const next = read({ body: priceList(5.95), url: URL }, reading.recipe!);
  expect([next.status, next.records[0]!.amount]).toEqual(['ok', '5.95']);
});

test.each([
  [1.299, 'General', '1.2990'],
  [0.1 + 0.2, 'General', '0.3'],
  [4_006_381_333_931, 'General', '4006381333931'],
  [1299.5, '"$"#,##0', '1299.5 $'],
  [1299, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', '1299.00 $'],
  [-5, '#,##0.00\\ "zł"', '-5.00 zł'],
  [20, '[$$-1009]#,##0.00', '20.00 CAD'],
  [20, '#,##0.00\\ [$kr.-406]', '20.00 DKK'],
  [20, '[$CHF] #,##0.00', '20.00 CHF'],
  [1.799, '0.000\\ "€"', '1.7990 €'],
  [0.19, '0%', '19%'],
  [42, '00000', '00042'],
  [46_054, 'm/d/yy', '2026-02-01'],
  [46_054.75, '[$-409]d\\-mmm\\-yy', '2026-02-01 18:00'],
  [0.5, 'h:mm AM/PM', '12:00'],
])('%d in the format %s is %s', (v, z, text) => {
  expect(readWorksheets(workbookOf({ A: [['Value'], [{ v, z }]] }))[0]!.rows[0]!.cells[0]).toBe(text);
});

test('a title may name the currency, and sheets may differ in their columns', () => {
  const body = workbookOf({
    Cover: [['Fernhill'], ['Delivery is free from 50 €']],
    Materials: [
      ['All prices in CHF'],
      ['Product', 'Weight', 'Price'],
      ['Cement', 25, 5.45],
      ['Sand', 40, 3.8],
      ['Gravel', 40, 4.1],
    ],
    Tools: [
      ['Product', 'PRICE', 'Weight'],
      ['Trowel', 12.5, 0.3],
      ['Mixer', 349, 55],
    ],
  });
  expect(learn({ body, url: URL }).records.map(({ amount, currency }) => `${amount} ${currency}`)).toEqual(
    ['5.45', '3.80', '4.10', '12.50', '349.00'].map((amount) => `${amount} CHF`),
  );
});

test('dates may count from 1904', () => {
  const body = workbookOf({ A: [['Day'], [{ v: 46_054 - 1462, z: 'm/d/yy' }]] }, { date1904: true });
  expect(readWorksheets(body)[0]!.rows[0]!.cells).toContain('2026-02-01');
});

const SHEET = 'xl/worksheets/sheet1.xml';
const manyCells = Array.from(
  { length: 100 },
  (_, row) => `<row r="${row + 20}"><c r="A${row + 20}" t="s"><v>0</v></c></row>`,
);

test.each([
  ['is cut off', () => priceList().subarray(0, -1500), /damaged/],
  [
    'has a broken sheet',
    () => zipSync({ ...unzipSync(priceList(), { filter: ({ name }) => name !== SHEET }) }),
    /damaged/,
  ],
  ['unpacks to too much', () => changed(SHEET, (xml) => xml + ' '.repeat(34e6)), /limit of 32 MB/],
  [
    'repeats a long text',
    () => {
      const parts = unzipSync(
        changed('xl/sharedStrings.xml', (xml) => xml.replace('Fernhill', 'x'.repeat(4e5))),
      );
      const xml = strFromU8(parts[SHEET]!).replace('</sheetData>', `${manyCells.join('')}</sheetData>`);
      return zipSync({ ...parts, [SHEET]: strToU8(xml) });
    },
    /limit of 32 MB/,
  ],
])('a workbook that %s is refused', (_, body, reason) => {
  expect(learn({ body: body(), url: URL })).toMatchObject({
    status: 'empty',
    reason: expect.stringMatching(reason),
  });
});

test('a range as large as the sheet costs nothing', () => {
  const body = changed(SHEET, (xml) =>
    xml.replace(/(<(?:dimension|hyperlink) ref="\w+)[^"]*/g, '$1:XFD1048576'),
  );
  expect(learn({ body, url: URL }).records).toHaveLength(7);
});

test('a workbook at an address is checked, kept, replayed and opened in the workbench', async () => {
  const { world, next } = await trackPage(priceList());
  const cement = () =>
    world.store.offers.history(1).flatMap(({ name, amount }) => (name.startsWith('Cement') ? [amount] : []));
  expect([await next(priceList(5.95)), cement()]).toEqual(['ok', ['5.45', '5.95']]);
  expect(await next(priceList().subarray(0, -1500))).not.toBe('ok');
  await world.restart();
  await world.tracker.review.replay(1, { all: true, apply: true });
  expect(cement()).toEqual(['5.45', '5.95']);
  expect(await world.tracker.workbench.openPage({ checkId: 1 })).toMatchObject({ format: 'csv' });
});
