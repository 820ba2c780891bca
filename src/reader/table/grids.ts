import { type Table, tables } from '../../table/index.ts';
import { nameKey, tidy } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import type { DataTree } from '../page/data-tree.ts';
import { MarkupTree } from '../page/markup-tree.ts';
import { closest, type PageNode } from '../page/tree.ts';
import { findDataGrids } from './data-grids.ts';
import type { Grid, Position } from './grid.ts';
import { headingsBefore } from './occurrence.ts';

export interface GridCell extends Position {
  grid: Grid;
}

const gridsByContent = new WeakMap<Content, Grid[]>();
const gridsByTable = new WeakMap<PageNode, Grid>();
const cellsByGrid = new WeakMap<Grid, Map<PageNode | undefined, GridCell>>();

/** Lays the table out only when asked: most tables of a page are never looked at. */
function htmlGrid(tree: MarkupTree, table: Table): Grid {
  const grid: Grid = {
    element: table.element,
    get headers() {
      return table.headers;
    },
    get dataRows() {
      return table.dataRows;
    },
    get rowCount() {
      return table.rowCount;
    },
    get caption() {
      return table.caption ?? headingsBefore(table.element).next().value ?? '';
    },
    text: (column, row) => tidy(table.dataText(column, row)),
    node(column, row) {
      const element = table.cell(column, row)?.element;
      return element && tree.nodeAt(element.index);
    },
  };
  gridsByTable.set(tree.nodeAt(table.element.index), grid);
  return grid;
}

/** A page's tables, in the order in which hints count them. */
export function gridsOf(content: Content): Grid[] {
  const { tree } = content;
  const grids =
    gridsByContent.get(content) ??
    (tree instanceof MarkupTree
      ? tables(tree.document).map((table) => htmlGrid(tree, table))
      : findDataGrids(tree as DataTree));
  gridsByContent.set(content, grids);
  return grids;
}

/** The data cell of an HTML table or a CSV file that is or holds a node. For a span, its first slot. */
export function findCell(content: Content, node: PageNode): GridCell | undefined {
  const [first] = content.format === 'csv' || content.format === 'html' ? gridsOf(content) : [];
  const table = closest(node, (at) => gridsByTable.has(at));
  const grid = content.format === 'csv' ? first : table && gridsByTable.get(table);
  if (!grid) return undefined;
  const cells = cellsByGrid.get(grid) ?? new Map<PageNode | undefined, GridCell>();
  for (const row of cells.size === 0 ? grid.dataRows.toReversed() : []) {
    for (let column = grid.headers.length; column-- > 0;)
      cells.set(grid.node(column, row), { grid, column, row });
  }
  cellsByGrid.set(grid, cells);
  const holder = closest(node, (at) => cells.has(at));
  return holder && cells.get(holder);
}

/** Whether a table only lays out other tables. */
export function holdsTables({ element }: Grid): boolean {
  return element?.nthTag('table', 0) !== undefined;
}

/** The share of some headers that a grid has. */
export function shareOfHeaders(grid: Grid, headers: string[]): number {
  const present = new Set(grid.headers.map(nameKey));
  return headers.filter((header) => present.has(nameKey(header))).length / headers.length;
}
