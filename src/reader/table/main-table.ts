import type { Content } from '../page/content.ts';
import { isShown } from '../page/text.ts';
import { bestOf, mean, sample, share } from '../statistics.ts';
import { type Grid, isMadeUpHeader } from './grid.ts';
import { gridsOf } from './grids.ts';
import { weightOf } from './learn.ts';
import { quantityOf } from './quantity.ts';

const SAMPLED_ROWS = 20;

export interface TableDescription {
  rows: number;
  columns: number;
  isHeaded: boolean;
  /** The share of its filled cells that are numbers, with or without a unit. */
  numericShare: number;
  /** The share of the page's text that it holds; 1 for a page that is data. */
  textShare: number;
  headers: string[];
  /** The cells of some rows, evenly spread. */
  sample: string[][];
}

function sampleRows(grid: Grid): string[][] {
  return sample(grid.dataRows, SAMPLED_ROWS).map((row) => grid.headers.map((_, at) => grid.text(at, row)));
}

/** The table that `learn` would choose, described without building its records. */
export function describeMainTable(content: Content): TableDescription | undefined {
  const grid = bestOf(gridsOf(content), weightOf, 0);
  if (!grid) return undefined;
  const { headers, dataRows, element } = grid;
  const rows = sampleRows(grid);
  const length = dataRows.length * mean(rows, (cells) => cells.join('').length);
  const { tree } = content;
  const outside = element
    ? [tree.piecesBetween(0, element.index), tree.piecesBetween(element.endIndex, tree.root.end)].flat()
    : [];
  const rest = outside.reduce((sum, { text, node }) => sum + (isShown(node) ? text.length : 0), 0);
  return {
    rows: dataRows.length,
    columns: headers.length,
    isHeaded: !headers.every(isMadeUpHeader),
    numericShare: share(rows.flat().filter(Boolean), quantityOf),
    textShare: length / (length + rest || 1),
    headers,
    sample: rows,
  };
}
