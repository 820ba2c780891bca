import { type Table, tables } from '../../table/index.ts';
import { nameKey, tidy } from '../../text/tidy.ts';
import { matchesOfValues } from '../hints/in-data.ts';
import { type HintMatch, matchOfElement, MOST_MATCHES } from '../hints/match.ts';
import type { Content } from '../page/content.ts';
import type { DataNode, DataTree } from '../page/data-tree.ts';
import { type MarkupNode, MarkupTree } from '../page/markup-tree.ts';
import { memoize } from '../page/memoize.ts';
import type { PageNode } from '../page/tree.ts';
import { share } from '../statistics.ts';
import { findDataGrids } from './data-grids.ts';
import type { CellPosition, PageGrid } from './grid.ts';
import { headingsBefore } from './occurrence.ts';

/** Lays the table out only when asked: most tables of a page are never looked at. */
function toGrid(tree: MarkupTree, table: Table): PageGrid {
  return {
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
}

/** A page's tables, in the order in which hints count them. */
export const findGrids: (content: Content) => PageGrid[] = memoize(({ tree }) =>
  tree instanceof MarkupTree
    ? tables(tree.document).map((table) => toGrid(tree, table))
    : findDataGrids(tree as DataTree),
);

/** The data cell of an HTML table or a CSV file that is or holds a node. For a span, its first slot. */
export function findGridCell(
  content: Content,
  node: PageNode,
): (CellPosition & { grid: PageGrid }) | undefined {
  const grid = findGrids(content).findLast(
    ({ element }) => !element || element.contains((node as MarkupNode).element),
  );
  for (const row of grid?.dataRows ?? []) {
    const column = grid!.headers.findIndex((_, at) => grid!.node(at, row)?.holds(node));
    if (column >= 0) return { grid: grid!, column, row };
  }
  return undefined;
}

/** Some cells with their places in the page. */
export function matchesAt(content: Content, grid: PageGrid, positions: CellPosition[]): HintMatch[] {
  const cells = positions.slice(0, MOST_MATCHES);
  const nodes = cells.map(({ column, row }) => grid.node(column, row));
  const { isData } = content.tree;
  const values = matchesOfValues(content, isData ? (nodes.filter(Boolean) as DataNode[]) : []).values();
  return cells.map(({ column, row }, at) => {
    const [node, text] = [nodes[at], grid.text(column, row)];
    if (!node) return { text };
    return isData ? values.next().value! : matchOfElement(content, (node as MarkupNode).element, text);
  });
}

export function isMadeUpHeader(header: string): boolean {
  return /^Column \d+$/.test(header);
}

/** Whether a table only lays out other tables. */
export function holdsTables({ element }: PageGrid): boolean {
  return element?.nthTag('table', 0) !== undefined;
}

/** The share of some headers that a grid has. */
export function shareOfHeaders(grid: PageGrid, headers: string[]): number {
  const present = new Set(grid.headers.map(nameKey));
  return share(headers, (header) => present.has(nameKey(header)));
}
