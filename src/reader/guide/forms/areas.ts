import { tableOf } from '../../../table/index.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { memoize } from '../../page/memoize.ts';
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

/** A table's cells, row by row. */
export const layOut = memoize((table: PageNode): Map<PageNode, Area> => {
  const { element: own, tree } = table as MarkupNode;
  const areas = tableOf(own).cells.flatMap(({ element, isSpanned, row, column, rowSpan, columnSpan }) =>
    isSpanned
      ? []
      : { node: tree.nodeAt(element.index), table, row, column, rows: rowSpan, columns: columnSpan },
  );
  return new Map(areas.map((area) => [area.node, area]));
});

/** The table cell that a node is in. */
export function findArea(node: PageNode): Area | undefined {
  const cell = closest(node, ({ tag }) => tag === 'td' || tag === 'th');
  const table = cell && closest(cell, ({ tag }) => tag === 'table');
  return table && layOut(table).get(cell);
}
