import { describe, expect, test } from 'vitest';
import { parse } from '../../src/markup/index.ts';
import { tables } from '../../src/table/index.ts';

const tableFrom = (rows, options) => tables(parse(`<table>${rows}</table>`), options)[0];

describe('headers', () => {
  test.each([
    [
      'several rows',
      '<tr><th rowspan=2>Tea<th colspan=2>Price<tr><th>Net<th>Gross<tr><td>a',
      ['Tea', 'Price Net', 'Price Gross'],
    ],
    [
      'breaks and footnotes',
      '<tr><th>Unit<br>price<sup>1</sup><th>Area km<sup>2</sup><sup><a>[4]</a></sup><th>Tax[a]<tr><td>1',
      ['Unit price', 'Area km²', 'Tax'],
    ],
    [
      'repeated and empty names',
      '<tr><td><th>Price<th>price<th>Price 2<tr><td>1',
      ['Column 1', 'Price', 'price 3', 'Price 2'],
    ],
    [
      'a title and an empty row above',
      '<tr><th colspan=2>Our teas<tr><td><tr><th>Tea<th>Price<tr><td>a<td>1',
      ['Tea', 'Price'],
    ],
    [
      'a title that spans nothing',
      '<tr><td>Our teas<td><td><tr><td>Tea<td>Kind<td>Price<tr><td>a<td>b<td>1',
      ['Tea', 'Kind', 'Price'],
    ],
    ['words above figures', '<tr><td>Tea<td>Price<tr><td>Green<td>£3', ['Tea', 'Price']],
    ['bold above plain', '<tr><td><b>Tea</b><td><b>2026</b><tr><td>Green<td>3', ['Tea', '2026']],
    ['one column', '<tr><th>Tea<tr><td>Green', ['Tea']],
    ['labels down the side', '<tr><th>Weight<td>2 kg<tr><th>Height<td>3 m', ['Column 1', 'Column 2']],
    [
      'plain words throughout',
      '<tr><td>Green<td>China<td>Loose<tr><td>Black<td>India<td>Bags',
      ['Column 1', 'Column 2', 'Column 3'],
    ],
  ])('%s', (_, rows, expected) => {
    expect(tableFrom(rows).headers).toEqual(expected);
  });

  test('can be told', () => {
    expect(tableFrom('<tr><td>Tea<tr><td>Green', { headerRows: 1 }).records()).toEqual([{ Tea: 'Green' }]);
  });

  test('"__proto__" is a key like any other', () => {
    expect(JSON.stringify(tableFrom('<tr><th>__proto__<tr><td>-').records())).toBe('[{"__proto__":null}]');
  });
});

describe('values', () => {
  const column = (cells, lang = '') => {
    const html = `<table lang="${lang}"><tr><th>A${cells.map((cell) => `<tr><td>${cell}`).join('')}</table>`;
    return tables(parse(html))[0]
      .records()
      .map(({ A }) => A);
  };

  test.each([
    [
      ['1,234', '−0.07', '+5', '12,34,567', '—', '£3', '5%'],
      [1234, -0.07, 5, 1234567, null, '£3', '5%'],
    ],
    [
      ['1.234', '2,5', '1&nbsp;000,25'],
      [1234, 2.5, 1000.25],
    ],
    [
      ['1.5', '2,5'],
      ['1.5', '2,5'],
    ],
    [
      ['01234', '90210'],
      ['01234', '90210'],
    ],
    [
      ['12345678901234567890', '1.2.3'],
      ['12345678901234567890', '1.2.3'],
    ],
    [
      ['7<sup>[1]</sup>', '12<sup>99</sup>'],
      [7, '12⁹⁹'],
    ],
  ])('%j', (cells, expected) => {
    expect(column(cells)).toEqual(expected);
  });

  test("the page's language settles what the numbers leave open", () => {
    expect(['de-DE', 'en', 'not a tag'].map((lang) => column(['1.234'], lang)[0])).toEqual([
      1234, 1.234, 1.234,
    ]);
  });
});

describe('rows', () => {
  const table = tableFrom(`<tr><th>Maker<th>Tea<th>Price
    <tr><th colspan=3>Loose<tr><td>Hill<td>Green<td>3<tr><td><td>Black<td><tr><td><td><td>
    <tr><th>Maker<th>Tea<th>Price<tr><th colspan=3>Bags<tr><td>Vale<td>White<td>5`);
  const values = (options) => table.records(options).map(Object.values);

  test('banners, empty rows and repeated headers are no records', () => {
    expect(table.dataRows).toEqual([2, 3, 7]);
    expect(values({ numbers: false })[0]).toEqual(['Hill', 'Green', '3']);
    expect(table.records({ groupColumn: 'Pack' }).map(({ Pack }) => Pack)).toEqual([
      'Loose',
      'Loose',
      'Bags',
    ]);
  });

  test('fill-down', () => {
    expect(values()[1]).toEqual([null, 'Black', null]);
    expect(values({ fillDown: true })[1]).toEqual(['Hill', 'Black', null]);
    expect(values({ fillDown: ['Price'] })[1]).toEqual([null, 'Black', 3]);
    expect(() => values({ fillDown: ['Cost'] })).toThrow('no column "Cost"');
  });

  test('a cell by row label and column header', () => {
    expect(table.lookup('white', /^pri/).text).toBe('5');
    expect([table.lookup('Red', 'Price'), table.lookup('White', 'Cost')]).toEqual([undefined, undefined]);
  });
});
