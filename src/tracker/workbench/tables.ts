import { TidemarkError } from '../../error.ts';
import type { Content } from '../../reader/page/content.ts';
import type { PageGrid } from '../../reader/table/grid.ts';
import { findGrids } from '../../reader/table/grids.ts';
import { scoreTable } from '../../reader/table/main-table.ts';
import { clip } from '../../text/tidy.ts';
import { type Table, tableOf } from '../../table/index.ts';

const SHEET_ROWS = 100;
const MOST_COLUMNS = 200;
const CELL_LENGTH = 200;

export interface TableHeading {
  caption: string;
  rowCount: number;
  columnCount: number;
  /** The table with the most data is the one to show first. */
  weight: number;
}

export interface SheetCell {
  column: number;
  text: string;
  isHeader?: boolean;
  /** Within the sheet. */
  columnSpan?: number;
  rowSpan?: number;
}

/** A run of a table's rows. A cell that spans several slots is in the first of them only. */
export interface TableSlice {
  firstRow: number;
  /** How many rows a full sheet has. */
  size: number;
  headers: string[];
  rows: SheetCell[][];
}

export function gridAt(content: Content, index: number): PageGrid {
  const grid = findGrids(content)[index];
  if (grid) return grid;
  throw new TidemarkError('not_found', `The page has no table ${index}.`);
}

export function tablesOf(content: Content): TableHeading[] {
  return findGrids(content).map((grid) => ({
    caption: clip(grid.caption, CELL_LENGTH),
    rowCount: grid.rowCount,
    columnCount: grid.headers.length,
    weight: scoreTable(content, grid),
  }));
}

function spanningCell(table: Table, column: number, row: number, firstRow: number): SheetCell | undefined {
  const cell = table.cell(column, row);
  if (!cell) return { column, text: '' };
  const { master } = cell;
  // A cell that reaches in from the sheet before starts anew at the top of this one.
  if (column !== master.column || row !== Math.max(master.row, firstRow)) return undefined;
  return {
    column,
    text: clip(cell.text, CELL_LENGTH),
    isHeader: cell.isHeader,
    columnSpan: Math.min(cell.columnSpan, MOST_COLUMNS - column),
    rowSpan: Math.min(master.row + cell.rowSpan, firstRow + SHEET_ROWS) - row,
  };
}

export function sheetOf(content: Content, index: number, firstRow: number): TableSlice {
  const grid = gridAt(content, index);
  const table = grid.element && content.format === 'html' ? tableOf(grid.element) : undefined;
  const headers = grid.headers.slice(0, MOST_COLUMNS);
  const cellAt = (column: number, row: number): SheetCell | undefined =>
    table
      ? spanningCell(table, column, row, firstRow)
      : { column, text: clip(grid.text(column, row), CELL_LENGTH), isHeader: row < (grid.dataRows[0] ?? 0) };
  const rows = Array.from({ length: Math.min(SHEET_ROWS, grid.rowCount - firstRow) }, (_, offset) =>
    headers.flatMap((_, column) => cellAt(column, firstRow + offset) ?? []),
  );
  return { firstRow, size: SHEET_ROWS, headers, rows };
}
