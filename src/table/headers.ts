import type { Element } from '../markup/index.ts';
import type { Grid, Placed } from './grid.ts';
import { roleAt } from './rows.ts';
import { withoutFootnotes } from './text.ts';
import { numberRepeats } from './unique-names.ts';

/** How far down an unmarked header is looked for, and compared with what is below it. */
const SAMPLE_ROWS = 20;
const LEAST_SHARE_OF_FIGURES = 0.6;
/** A number, amount or date, as opposed to a name with a digit in it. */
const FIGURE = /^\P{L}{0,4}\d|^\p{Lu}{1,3}\P{L}{1,2}\d[\d.,]*[.,]\d\d$/u;

/** Whether a row is one cell across the table: a title, a group's heading or a note. */
export function isBanner(grid: Grid, row: number): boolean {
  const first = grid.at(0, row);
  if (!first || first.columnSpan === 1) return false;
  return (
    first.columnSpan === grid.columnCount ||
    (first.columnSpan > grid.columnCount / 2 && !grid.at(first.columnSpan, row))
  );
}

function filledCells(grid: Grid, row: number): Placed[] {
  return grid.cellsIn(row).filter((cell): cell is Placed => grid.textOf(cell) !== '');
}

function isMarkedHeader(grid: Grid, row: number): boolean {
  const { document } = grid;
  const cells = filledCells(grid, row);
  const labelsRow = ({ index }: Placed): boolean =>
    document.attributeAt(index, 'scope') === 'row' || roleAt(document, index) === 'rowheader';
  // A lone <th> in the first column labels its own row, whose values happen to be empty.
  const isLoneLabel = cells.length === 1 && cells[0]!.column === 0 && grid.columnCount > 1;
  const headings = cells.filter((cell) => grid.isHeader(cell) && !labelsRow(cell));
  const hasPlainCorner = cells.length > 2 && headings.length === cells.length - 1 && headings[0] !== cells[0];
  return cells.length > 0 && !isLoneLabel && (headings.length === cells.length || hasPlainCorner);
}

/** For a first row of plain cells: bold above plain, called a header by its class, or words above figures. */
function looksLikeHeader(grid: Grid, row: number): boolean {
  const { document } = grid;
  const cells = filledCells(grid, row);
  if (row + 1 >= grid.rows.length || cells.length < grid.columnCount / 2) return false;
  const isStressed = ({ index }: Placed): boolean =>
    !!(document.nodeAt(index) as Element).selectFirst('b, strong') ||
    [index, document.parentAt(index)].some((element) =>
      /head/i.test(document.attributeAt(element, 'class') ?? ''),
    );
  if (cells.every(isStressed) && !filledCells(grid, row + 1).every(isStressed)) return true;
  if (cells.some((cell) => grid.isHeader(cell) || FIGURE.test(grid.textOf(cell)))) return false;
  return cells.some((cell) => headsFigures(grid, cell));
}

function headsFigures(grid: Grid, { column, row }: Placed): boolean {
  const below = Array.from({ length: SAMPLE_ROWS }, (_, step) =>
    grid.textOf(grid.at(column, row + 1 + step)),
  );
  const texts = below.filter((text) => /[\p{L}\d]/u.test(text));
  return texts.filter((text) => FIGURE.test(text)).length > texts.length * LEAST_SHARE_OF_FIGURES;
}

/** How many rows at the top hold no data: the headers, and any title or empty rows above them. */
export function countHeaderRows(grid: Grid): number {
  const { rows } = grid;
  const isTitle = (row: number): boolean => isBanner(grid, row) || filledCells(grid, row).length === 0;
  let first = 0;
  while (first < Math.min(rows.length, SAMPLE_ROWS) && (isTitle(first) || isLoneTitle(grid, first))) first++;
  const headRows = rows.findIndex(({ section }) => section !== 'head');
  if (headRows > first) return headRows;
  let end = first;
  while (end < rows.length && !isTitle(end) && isMarkedHeader(grid, end)) end++;
  // In a table of nothing but <th>, only the first row names the columns.
  if (end === rows.length && end > first) return first + 1;
  if (end > first) return end;
  return first < rows.length && looksLikeHeader(grid, first) ? first + 1 : Math.max(headRows, 0);
}

/** A title in the first cell of a row, just above a header. */
function isLoneTitle(grid: Grid, row: number): boolean {
  const cells = filledCells(grid, row);
  return grid.columnCount > 2 && cells.length === 1 && cells[0]!.column === 0 && cells[0]!.rowSpan === 1;
}

export function headerText(grid: Grid, cell: Placed): string {
  return withoutFootnotes(grid.document, cell.index, grid.textOf(cell), 'header');
}

/** A different name for each column: its headers from the top down, numbered if repeated. */
export function nameColumns(grid: Grid, headerRows: number): string[] {
  const allRows = Array.from({ length: headerRows }, (_, row) => row);
  const namingRows = allRows.filter((row) => !isBanner(grid, row) && !isLoneTitle(grid, row));
  const texts = new Map<Placed, string>();
  const names = Array.from({ length: grid.columnCount }, (_, column) => {
    const parts = namingRows.map((row) => {
      const cell = grid.at(column, row);
      if (cell && !texts.has(cell)) texts.set(cell, headerText(grid, cell));
      return cell ? texts.get(cell)! : '';
    });
    return [...new Set(parts)].filter((part) => part !== '').join(' ') || `Column ${column + 1}`;
  });
  return numberRepeats(names);
}
