import type { Element } from '../../../../markup/index.ts';
import { tableOf } from '../../../../table/index.ts';
import { inherited } from '../../../structure/ancestors.ts';

/** A table cell, and the part of the table that it covers. */
export interface Area {
  element: Element;
  table: Element;
  column: number;
  row: number;
  columns: number;
  rows: number;
}

/** A table's cells in page order, and by row and column. */
export interface Layout {
  areas: Map<Element, Area>;
  at: (column: number, row: number) => Area | undefined;
}

const layouts = new WeakMap<Element, Layout>();

function measure(element: Element): Layout {
  const table = tableOf(element);
  const areas = new Map<Element, Area>();
  for (let row = 0; row < table.rowCount; row += 1) {
    for (let column = 0; column < table.columnCount; column += 1) {
      const cell = table.cell(column, row)?.element;
      if (!cell) continue;
      const area = areas.get(cell) ?? { element: cell, table: element, column, row, columns: 1, rows: 1 };
      area.columns = column - area.column + 1;
      area.rows = row - area.row + 1;
      areas.set(cell, area);
    }
  }
  const at = (column: number, row: number): Area | undefined => {
    const cell = table.cell(column, row)?.element;
    return cell && areas.get(cell);
  };
  return { areas, at };
}

export function layoutOf(table: Element): Layout {
  const layout = layouts.get(table) ?? measure(table);
  layouts.set(table, layout);
  return layout;
}

/** The innermost table cell that an element is or stands in. */
export const areaOf = inherited((element): Area | undefined => {
  if (element.tag !== 'td' && element.tag !== 'th') return undefined;
  const table = element.closest('table');
  return table ? layoutOf(table).areas.get(element) : undefined;
});
