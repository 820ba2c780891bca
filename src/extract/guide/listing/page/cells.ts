import type { Element } from '../../../../markup/index.ts';
import { tableOf } from '../../../../table/index.ts';
import { inherited, parentElement } from '../../../structure/ancestors.ts';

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

const LEAST_DRAWN_COLUMNS = 4;
const MOST_NODES_IN_DRAWN_ROW = 500;

/** The header of a drawn table may have a wrapper of its own, as a `thead` is. */
function drawnRowsOf(body: Element, columnCount: number): Element[] {
  const siblings = parentElement(body)?.childElements ?? [];
  const above = siblings[siblings.indexOf(body) - 1];
  const candidates = [...(above ? [above, ...above.childElements] : []), ...body.childElements];
  return candidates.filter(({ childElements }) => childElements.length === columnCount);
}

/** The cell that an element is or stands in, at the head of a row, in a table that is drawn with `div`s or the like. */
export function drawnAreaOf(element: Element): Area | undefined {
  const isSmall = (each: Element | undefined): each is Element =>
    each !== undefined && each.endIndex - each.index <= MOST_NODES_IN_DRAWN_ROW;
  let cell = element;
  let row = parentElement(cell);
  while (isSmall(row) && row.childElements.length === 1) [cell, row] = [row, parentElement(row)];
  if (!isSmall(row)) return undefined;
  const body = parentElement(row);
  if (!body || row.childElements.length < LEAST_DRAWN_COLUMNS || row.childElements[0] !== cell)
    return undefined;
  if (!layouts.has(body)) {
    const grid = drawnRowsOf(body, row.childElements.length).map(({ childElements }, at) =>
      childElements.map((each, column): Area => ({
        element: each,
        table: body,
        column,
        row: at,
        columns: 1,
        rows: 1,
      })),
    );
    const areas = new Map(grid.flat().map((area) => [area.element, area]));
    layouts.set(body, { areas, at: (column, at) => grid[at]?.[column] });
  }
  return layouts.get(body)!.areas.get(cell);
}
