import { expect, test } from 'vitest';
import { learn } from '../../../src/index.ts';
import { openContent } from '../../../src/reader/page/open.ts';
import { abridge } from '../../../src/reader/table/abridge.ts';
import { findGrids } from '../../../src/reader/table/grids.ts';
import { pageOf } from '../hints/page.ts';

const ROWS = Array.from({ length: 2500 }, (_, at) => ({ Town: `Zürich ${at}`, Rain: at % 90, Wind: at % 7 }));
const lines = (write) => ROWS.map(({ Town, Rain, Wind }) => write(Town, Rain, Wind)).join('\n');

test.each([
  [
    'HTML',
    `<h1>Rain</h1><table><tr><th>Town<th>Rain<th>Wind${lines((...cells) => `<tr><td>${cells.join('<td>')}`)}</table>`,
  ],
  ['CSV', `Town;Rain;Wind\n${lines((...cells) => cells.join(';'))}`],
  ['JSON', JSON.stringify({ rows: ROWS })],
  [
    'XML',
    `<?xml version="1.0"?><all>${lines((town, rain, wind) => `<row Town="${town}" Rain="${rain}" Wind="${wind}"/>`)}</all>`,
  ],
])('a long table in %s is abridged to tell its kind, and learned whole', (_, text) => {
  const [grid] = findGrids(abridge(openContent(pageOf(text))));
  expect([grid.dataRows.length, grid.text(0, 1000)]).toEqual([1001, 'Zürich 999']);
  expect(learn(pageOf(text))).toMatchObject({ kind: 'table', records: ROWS });
});

test('a table of ordinary length is left as it is', () => {
  expect(abridge(openContent(pageOf(JSON.stringify(ROWS.slice(0, 1500)))))).toBeUndefined();
});
