import type { ReactNode } from 'react';
import type { Row } from '../../src/reader/kinds.ts';
import { formatNumber } from '../../src/text/format-number.ts';
import type { Column } from './data-table.tsx';

export const LEAST_CELL_WIDTH = 104;

export function formatCell(value: Row[string] | undefined): string {
  return typeof value === 'number' ? formatNumber(value) : (value ?? '');
}

/** A column for each header that a page's table has. */
export function columnsOf(rows: Row[]): Column<Row>[] {
  const headers = new Set(rows.flatMap((row) => Object.keys(row)));
  return [...headers].map((header) => ({
    header,
    align: rows.some((row) => typeof row[header] === 'number') ? 'end' : undefined,
    cell: (row): ReactNode => <bdi>{formatCell(Object.hasOwn(row, header) ? row[header] : null)}</bdi>,
  }));
}
