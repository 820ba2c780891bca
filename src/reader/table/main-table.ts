import type { Content } from '../page/content.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import { isShown } from '../page/text.ts';
import { bestOf, mean, sample, share, sum } from '../statistics.ts';
import type { PageGrid } from './grid.ts';
import { findGrids, holdsTables, isMadeUpHeader } from './grids.ts';
import { parseQuantity } from './quantity.ts';

export interface TableMeasures {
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

const SAMPLED_ROWS = 20;
/** A cell with more text than this is a part of the page's layout. */
const LONGEST_DATA_CELL = 200;
/** What a table's size is multiplied by. */
const WEIGHT = { headed: 2, figures: 2, outOfSight: 0.1, layout: 0.02 };

function sampleRows(grid: PageGrid): string[][] {
  return sample(grid.dataRows, SAMPLED_ROWS).map((row) => grid.headers.map((_, at) => grid.text(at, row)));
}

/** How much data a table holds: its filled cells, counted for less where it only lays out the page. */
export function scoreTable({ tree }: Content, grid: PageGrid): number {
  const { element, dataRows } = grid;
  if (holdsTables(grid) || element?.attribute('role') === 'presentation')
    return WEIGHT.layout * dataRows.length;
  const rows = sampleRows(grid).map((cells) =>
    cells.filter((text) => text && text.length <= LONGEST_DATA_CELL),
  );
  let weight = mean(rows, ({ length }) => length) * dataRows.length;
  if (grid.headers.length < 2) weight *= WEIGHT.layout;
  if (dataRows[0] !== 0) weight *= WEIGHT.headed;
  if (rows.flat().some((text) => /^\W{0,2}\d/.test(text))) weight *= WEIGHT.figures;
  const node = element && (tree as MarkupTree).nodeAt(element.index);
  return node?.hiddenBy || node?.region ? weight * WEIGHT.outOfSight : weight;
}

/** The table that `learn` would choose. */
export function findMainTable(content: Content): PageGrid | undefined {
  return bestOf(findGrids(content), (grid) => scoreTable(content, grid), 0);
}

/** Measures the main table without building its records. */
export function measureMainTable(content: Content): TableMeasures | undefined {
  const grid = findMainTable(content);
  if (!grid) return undefined;
  const { headers, dataRows, element } = grid;
  const rows = sampleRows(grid);
  const length = dataRows.length * mean(rows, (cells) => cells.join('').length);
  const { tree } = content;
  const outside = element
    ? [tree.piecesBetween(0, element.index), tree.piecesBetween(element.endIndex, tree.root.end)].flat()
    : [];
  const rest = sum(outside, ({ text, node }) => isShown(node) && text.length);
  return {
    rows: dataRows.length,
    columns: headers.length,
    isHeaded: !headers.every(isMadeUpHeader),
    numericShare: share(rows.flat().filter(Boolean), parseQuantity),
    textShare: length / (length + rest || 1),
    headers,
    sample: rows,
  };
}
