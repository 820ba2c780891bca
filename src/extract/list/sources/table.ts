import type { Element } from '../../../markup/index.ts';
import { type Table, tableOf } from '../../../table/index.ts';
import { labelOf, meaningOf } from '../labels.ts';
import type { Reader } from './reader.ts';
import type { Part } from './slots.ts';
import { type Heading, headingsOf } from './value.ts';

const LONGEST_HEADER = 60;
/** Rows with more nodes than this lay a page out, and are no headers. */
const LARGEST_HEADER_ROW = 200;
const ROWS_SEARCHED_FOR_HEADERS = 5;

function isPriceHeader(text: string): boolean {
  return (
    text.length <= LONGEST_HEADER &&
    !/\d[.,]\d|\p{Sc} ?\d/u.test(text) &&
    meaningOf(labelOf(text)) === 'price'
  );
}

/** The texts of a row that heads the rows below it, whatever its tags: it names a price and shows none. */
function headersInRow(table: Table, row: number): string[] | undefined {
  const element = table.rowElement(row);
  if (!element || element.endIndex - element.index > LARGEST_HEADER_ROW) return undefined;
  if (/\d/.test(element.textContent)) return undefined;
  const texts = table.row(row).map((cell) => cell?.text ?? '');
  const namesPrice = texts.some((text) => isPriceHeader(text) && text.split(' ').length <= 2);
  return namesPrice && new Set(texts).size > 1 && !element.selectFirst('a[href*="/"], img[alt]')
    ? texts
    : undefined;
}

function declaredHeaders(table: Table): string[] {
  return table.headers.map((header, column) => (header === `Column ${column + 1}` ? '' : header));
}

/** A cell that spans several columns is read once; one that spans several rows belongs to each. */
function partsOfRow(table: Table, row: number, headings: Heading[]): Part[] {
  const parts: Part[] = [];
  for (const [column, cell] of table.row(row).entries()) {
    if (cell && cell.element !== parts.at(-1)?.element)
      parts.push({ element: cell.element, heading: headings[column] });
  }
  return parts;
}

export interface Rows {
  /** Header rows are left out. */
  partsByRow: Map<Element, Part[]>;
  columns: string[] | undefined;
}

/** The cells of the rows' tables, each under its header. */
export function readRows(rows: Element[], { money }: Reader): Rows {
  const partsByRow = new Map<Element, Part[]>();
  const wanted = new Set(rows);
  let columns: string[] | undefined;
  const owners = new Set(
    [...new Set(rows.map(({ parent }) => parent))].map(
      (parent) => parent?.type === 'element' && parent.closest('table'),
    ),
  );
  for (const owner of owners) {
    if (!owner) continue;
    const table = tableOf(owner);
    let headings = headingsOf(declaredHeaders(table), money);
    for (let row = table.headerRowCount; row < table.rowCount; row++) {
      const element = table.rowElement(row);
      const isPriced = headings.some(({ meaning }) => meaning === 'price');
      const headers =
        !isPriced || element?.childElements[0]?.tag === 'th' ? headersInRow(table, row) : undefined;
      if (headers) headings = headingsOf(headers, money);
      else if (element && wanted.has(element)) {
        partsByRow.set(element, partsOfRow(table, row, headings));
        if (headings.some(({ label }) => label !== '')) columns ??= headings.map(({ slot }) => slot);
      }
    }
  }
  return { partsByRow, columns };
}

/** For a table that sets products side by side: the cells of each column, under the labels of their rows. */
export function readColumns(element: Element, { money }: Reader): Part[][] {
  const table = tableOf(element);
  const rows = Array.from({ length: table.rowCount }, (_, row) => table.row(row));
  const isLabelled = rows.some(([first]) => first && isPriceHeader(first.text));
  const headings = headingsOf(
    rows.map(([first]) => (isLabelled ? (first?.text ?? '') : '')),
    money,
  );
  const columns = Array.from({ length: table.columnCount }, (_, column) =>
    rows.flatMap((cells, row) =>
      cells[column] ? [{ element: cells[column].element, heading: headings[row] }] : [],
    ),
  );
  return columns.slice(isLabelled ? 1 : 0);
}

/** Whether a table has a column of prices, which then need no currency marks. */
export function hasPriceColumn(table: Table): boolean {
  const firstRows = Array.from(
    { length: Math.min(table.rowCount, ROWS_SEARCHED_FOR_HEADERS) },
    (_, row) => row,
  );
  return table.headers.some(isPriceHeader) || firstRows.some((row) => headersInRow(table, row));
}

/** Whether a table has a row of prices, under a row of products. */
export function hasPriceRow(table: Table): boolean {
  if (table.columnCount < 3) return false;
  return table.dataRows.some((row) => {
    const cell = table.cell(0, row);
    return (
      cell && cell.element.endIndex - cell.element.index < LARGEST_HEADER_ROW && isPriceHeader(cell.text)
    );
  });
}
