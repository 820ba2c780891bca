import { findMoney } from '../../../values/money.ts';
import { share } from '../../../reader/statistics.ts';
import { spread } from '../tally.ts';
import type { Part } from './slots.ts';

const ROWS_SAMPLED = 12;
const MOST_ITEMS_IN_A_ROW = 4;
const NEARLY_ALL = 0.8;

function repeatsHeaders(row: Part[], width: number): boolean {
  // A table numbers the headers that it repeats.
  const labels = row.map(({ heading }) => heading?.label.replace(/ ?\d+$/, '') ?? '');
  const hasPrice = row.some(({ heading }) => heading?.meaning === 'price');
  return hasPrice && labels.every((label, column) => label === labels[column % width]);
}

/** With no headers: a name of its own and then an amount, over and over. */
function alternates(rows: Part[][]): boolean {
  return rows[0]!.every(({ heading }, column) => {
    const texts = rows.map((row) => row[column]!.element.textContent.trim()).filter(Boolean);
    if (heading?.label || texts.length < 2) return false;
    if (column % 2 === 1) return share(texts, (text) => findMoney(text).length > 0) >= NEARLY_ALL;
    return new Set(texts).size === texts.length && texts.every((text) => /\p{L}{3}/u.test(text));
  });
}

/** How many cells make an item, where a table sets several items in each row as a printed price list does. */
export function cellsPerItem(allRows: Part[][]): number | undefined {
  const sample = spread(allRows, ROWS_SAMPLED);
  const columns = Math.max(0, ...sample.map(({ length }) => length));
  const rows = sample.filter(({ length }) => length === columns);
  for (let items = MOST_ITEMS_IN_A_ROW; items > 1; items--) {
    const width = columns / items;
    if (width < 2 || !Number.isInteger(width)) continue;
    if (repeatsHeaders(rows[0]!, width) || (width === 2 && alternates(rows))) return width;
  }
  return undefined;
}

/** The items of one row, each under the headings of the first. */
export function splitRow(row: Part[], width: number): Part[][] {
  const parts = row.map(({ element }, column) => ({ element, heading: row[column % width]!.heading }));
  return [...Map.groupBy(parts, (_, column) => Math.floor(column / width)).values()];
}
