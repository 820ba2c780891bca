import { openContent } from '../page/open.ts';
import type { Page } from '../page/page.ts';
import { findGrids } from './grids.ts';

export interface TableSummary {
  /** For the hint that chooses it. */
  index: number;
  headers: string[];
  rowCount: number;
}

const OFFERED_TABLES = 50;
const NAMED_HEADERS = 5;

/** A page's tables that have rows, for a person to choose from. */
export function summariseTables(page: Page): TableSummary[] {
  return findGrids(openContent(page))
    .slice(0, OFFERED_TABLES)
    .map(({ headers, dataRows }, index) => ({
      index,
      headers: headers.slice(0, NAMED_HEADERS),
      rowCount: dataRows.length,
    }))
    .filter(({ rowCount }) => rowCount > 0);
}
