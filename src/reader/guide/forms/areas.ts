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

function layOutTable(table: MarkupNode): Area[] {
  return tableOf(table.element).cells.flatMap(({ element, isSpanned, row, column, rowSpan, columnSpan }) =>
    isSpanned
      ? []
      : { node: table.tree.nodeAt(element.index), table, row, column, rows: rowSpan, columns: columnSpan },
  );
}

/** A table's cells, row by row. Of any other node, the children are the rows and theirs the cells. */
export function layOut(table: PageNode): Map<PageNode, Area> {
  let areas = areasByTable.get(table);
  if (areas) return areas;
  const all =
    table.tag === 'table'
      ? layOutTable(table as MarkupNode)
      : table.children.flatMap(({ children }, row) =>
          children.map((node, column) => ({ node, table, row, column, rows: 1, columns: 1 })),
        );
  areasByTable.set(table, (areas = new Map(all.map((area) => [area.node, area]))));
  return areas;
}

/** The table cell that a node is in. */
export function findArea(node: PageNode): Area | undefined {
  const cell = closest(node, ({ tag }) => tag === 'td' || tag === 'th');
  const table = cell && closest(cell, ({ tag }) => tag === 'table');
  return table && layOut(table).get(cell);
}

/** The same, for a table that is drawn with other elements. */
export function findDrawnArea(node: PageNode): Area | undefined {
  const cell = closest(node, (each) => each.parent && each.parent.pieces.length > each.pieces.length);
  const table = cell?.parent?.parent;
  return table && layOut(table).get(cell);
}
