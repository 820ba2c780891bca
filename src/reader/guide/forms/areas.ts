import { tableOf } from '../../../table/index.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { closest, type PageNode } from '../../page/tree.ts';

/** A cell of a table, with the slots that it covers. */
export interface Area {
  node: PageNode;
  table: PageNode;
  row: number;
  column: number;
  rows: number;
  columns: number;
}

const areasByTable = new WeakMap<PageNode, Map<PageNode, Area>>();

/** A table's cells, row by row. */
export function layOut(table: PageNode): Map<PageNode, Area> {
  const { element: own, tree } = table as MarkupNode;
  if (!areasByTable.has(table)) {
    const areas = tableOf(own).cells.flatMap(({ element, isSpanned, row, column, rowSpan, columnSpan }) =>
      isSpanned
        ? []
        : { node: tree.nodeAt(element.index), table, row, column, rows: rowSpan, columns: columnSpan },
    );
    areasByTable.set(table, new Map(areas.map((area) => [area.node, area])));
  }
  return areasByTable.get(table)!;
}

/** The table cell that a node is in. */
export function findArea(node: PageNode): Area | undefined {
  const cell = closest(node, ({ tag }) => tag === 'td' || tag === 'th');
  const table = cell && closest(cell, ({ tag }) => tag === 'table');
  return table && layOut(table).get(cell);
}
