import { expect, test } from 'vitest';
import { readCsv } from '../../../src/reader/page/csv.ts';

const cellsOf = (text) => {
  const { headers, rows } = readCsv(text);
  return [headers, ...rows.map((row) => row.cells)];
};

test.each(
  Object.entries({
    clean: 'Town,Rain,Wind\nAsh,"1,5",3\nElm,"2,5",\n',
    semicolons: 'Town;Rain;Wind\r\nAsh;1,5;3\r\nElm;2,5;\r\n',
    'mixed line ends': 'Town,Rain,Wind\r\nAsh,"1,5",3\nElm,"2,5",\r',
    'a note below': 'Town;Rain;Wind\nAsh;1,5;3\nElm;2,5;\nSource: the harbour office',
    tabs: 'Town\tRain\tWind\nAsh\t1,5\t3\nElm\t2,5',
    'a byte order mark and a sep= line': '\ufeffsep=|\nTown|Rain|Wind\nAsh|1,5|3\nElm|2,5|',
    'titles above the header': 'Weather, by town\nPrinted;Monday;\n\nTown;Rain;Wind\nAsh;1,5;3\nElm;2,5;\n',
    'a row of units': 'Town;Rain;Wind\n;(mm);km/h\nAsh;1,5;3\nElm;2,5;',
    'empty rows and columns': ';;;;\n;Town;Rain;Wind;\n;Ash; 1,5 ;3;\n;;;;\n\n;Elm;2,5;;\n',
  }),
)('reads a file: %s', (_, text) => {
  expect(cellsOf(text)).toEqual([
    ['Town', 'Rain', 'Wind'],
    ['Ash', '1,5', '3'],
    ['Elm', '2,5', ''],
  ]);
});

test('keeps the first row of a file with no header', () => {
  expect(cellsOf('Ash,1.5\nElm,2.5')).toEqual([
    ['', ''],
    ['Ash', '1.5'],
    ['Elm', '2.5'],
  ]);
});

test('takes years and a blank corner as a header', () => {
  expect(readCsv(',2025,2026\nAsh,1,2\nElm,3,4').headers).toEqual(['', '2025', '2026']);
});

test('gives each row its offsets', () => {
  const text = 'sep=;\nTown;Note\nAsh;"two\nlines"\nElm;dry';
  expect(readCsv(text).rows.map(({ start, end }) => text.slice(start, end))).toEqual([
    'Ash;"two\nlines"\n',
    'Elm;dry',
  ]);
});

test('names the line of an unclosed quotation', () => {
  expect(() => readCsv('Town,Rain\nAsh,1\n"Elm,2\nOak,3')).toThrow('line 3');
});

test('an empty file has no rows', () => {
  expect(readCsv('\n\n')).toEqual({ headers: [], rows: [] });
});

test.each([
  'Town,Rain,,Wind,\n,Min,Max,Min,Max',
  ',Rain,,Wind,\nTown,Min,Max,Min,Max',
  'Town,Rain,Rain,Wind,Wind\n,Min,Max,Min,Max',
  'Weather by town\n\nTown,Rain,Rain,Wind,Wind\nTown,Min,Max,Min,Max',
])('joins the two header rows of %j', (top) => {
  expect(cellsOf(`${top}\nAsh,1,2,3,4\nElm,5,6,7,8\nOak,2,3,4,5`).slice(0, 2)).toEqual([
    ['Town', 'Rain Min', 'Rain Max', 'Wind Min', 'Wind Max'],
    ['Ash', '1', '2', '3', '4'],
  ]);
});

test('joins header rows of which neither names every column', () => {
  const { headers } = readCsv(
    'Product,Price,,Stock\n,ex VAT,inc VAT,\nFan,10.00,12.00,4\nCase,20.00,24.00,1',
  );
  expect(headers).toEqual(['Product', 'Price ex VAT', 'Price inc VAT', 'Stock']);
});

test.each([
  ['Town,Rain,Wind\nAsh,closed,unknown\nElm,1,2', 2],
  ['Town,Rain,Rain\nAsh,n/a,n/a\nElm,1,2', 2],
  ['Town,Note,Note\nAsh,dry,calm\nElm,wet,windy', 2],
])('takes no row of data in %j for a header', (text, count) => {
  expect(readCsv(text).rows).toHaveLength(count);
});
