import { describe, expect, test } from 'vitest';
import { parse } from '../../src/markup/index.ts';
import { findTable, tableOf, tables } from '../../src/table/index.ts';

const tableFrom = (rows) => tables(parse(`<table>${rows}</table>`))[0];
const layout = (table) => table.toRows().map((row) => row.join('|'));

describe('layout', () => {
  test.each([
    ['spans', '<tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d', ['a|b|b', 'a|c|d']],
    ['ragged rows', '<tr><td>a<tr><tr><td>b<td>c', ['a|', '|', 'b|c']],
    ['sections out of order', '<tfoot><tr><td>f<tbody><tr><td>b<thead><tr><td>h', ['h', 'b', 'f']],
    ['a span ends with its group', '<tr><td rowspan=9>a<td>b<tbody><tr><td>c', ['a|b', 'c|']],
    ['rowspan=0', '<tr><td rowspan=0>a<td>b<tr><td>c', ['a|b', 'a|c']],
    ['odd span values', '<tr><td colspan=0>a<td colspan=" 2px">b<td colspan=x rowspan=-1>c', ['a|b|b|c']],
    ['overlapping cells', '<tr><td>a<td rowspan=2>b<tr><td colspan=3>c', ['a|b|', 'c|b|c']],
    ['a nested table', '<tr><td>a<table><tr><td>b<td>c</table>', ['a b c']],
  ])('%s', (_, rows, expected) => {
    expect(layout(tableFrom(rows))).toEqual(expected);
  });

  test('a spanned cell knows its master', () => {
    const table = tableFrom('<caption>Tea</caption><tr><th colspan=2>a<tr><td>b');
    expect(table.cells.map(({ isSpanned, isHeader }) => [isSpanned, isHeader])).toEqual([
      [false, true],
      [true, true],
      [false, false],
    ]);
    expect(table.cell(1, 0).master).toEqual({ column: 0, row: 0 });
    expect(table.cell(1, 0).element).toBe(table.cell(0, 0).element);
    expect([table.cell(1, 1), table.cell(2, 0), table.cell(-1, 1), table.cell(0, 2)].filter(Boolean)).toEqual(
      [],
    );
    expect(table.caption).toBe('Tea');
  });

  test('ARIA grids', () => {
    const [grid] = tables(
      parse(`<div role=grid><div role=rowgroup><div role=row><i role=columnheader>Tea</i><i role=columnheader>Price</i></div></div>
      <div role=row><div><i role=gridcell>Green</i></div><i role=gridcell>3</i></div>
      <div role=row><i role=cell aria-colspan=2>More soon</i></div></div>`),
    );
    expect(layout(grid)).toEqual(['Tea|Price', 'Green|3', 'More soon|More soon']);
    expect(grid.records()).toEqual([{ Tea: 'Green', Price: 3 }]);
  });

  test('a grid role around a real table adds no table', () => {
    expect(
      tables(parse('<div role=grid><table><tr role=row><td role=gridcell>a</table></div>')),
    ).toHaveLength(1);
  });

  test('huge spans are clipped, and refused past the limit', () => {
    const huge = '<tr><td colspan=9999 rowspan=65534>a';
    expect([tableFrom(huge).columnCount, tableFrom(huge).rowCount]).toEqual([1000, 1]);
    expect(() => tableFrom(huge + '<tr>'.repeat(6000)).rowCount).toThrow('5 million');
  });
});

describe('choosing', () => {
  const document =
    parse(`<table id=outer><tr><td><table name=inner class=Prices><tr><td>Green tea</table></table>
    <table id=last><tr><td>Black tea</table>`);

  test.each([
    [{ index: 2 }, 'last'],
    [{ id: 'inner' }, 'inner'],
    [{ attribute: 'class', value: 'prices' }, 'inner'],
    [{ text: 'GREEN' }, 'inner'],
    [{ text: /\w+ tea/, index: 1 }, 'last'],
    [{ id: 'outer', text: 'black' }, undefined],
  ])('%o', (query, expected) => {
    const element = findTable(document, query)?.element;
    expect(element?.attribute('id') ?? element?.attribute('name')).toBe(expected);
  });

  test('the table around an element', () => {
    expect(tableOf(document.nthTag('td', 1)).element.attribute('name')).toBe('inner');
    expect(() => tableOf(document.body)).toThrow('neither a table nor inside one');
  });
});
