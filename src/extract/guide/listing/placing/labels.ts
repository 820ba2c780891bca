import type { Element } from '../../../../markup/index.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { share } from '../../../../reader/statistics.ts';
import { type Area, areaOf, type Layout, layoutOf } from '../page/cells.ts';
import { type Piece, rangeOf } from '../page/pieces.ts';
import { orderliness } from '../rows/order.ts';
import type { Row } from '../rows/rows.ts';

/** For each row that has any: the pieces between it and the row before, which may name its day or channel. */
export type Labels = Map<Row, Piece[]>;

const MOST_HEADER_ROWS = 3;

/** The topmost cell that is the column's own; a title above the headers spans them all. */
function headerOf(layout: Layout, column: number, firstRow: number): Area | undefined {
  const above = Array.from({ length: Math.min(firstRow, MOST_HEADER_ROWS) }, (_, row) =>
    layout.at(column, row),
  );
  return above.find((area) => area && area.columns <= 2);
}

/** Where each column of a table is a listing of its own, puts the rows in that order, under their headers. */
export function inReadingOrder(pieces: Piece[], rows: Row[]): Row[] {
  const areas = rows.map(({ mark, element, container }) =>
    areaOf(element === container ? mark.element : element),
  );
  const columns = new Set(areas.map((area) => area?.column));
  if (columns.size < 2 || share(areas, Boolean) < 1) return rows;
  const orderAlong = (lane: 'row' | 'column'): number =>
    orderliness(Map.groupBy(rows, (_, at) => `${areas[at]!.table.index} ${areas[at]![lane]}`).values()) ?? 0;
  const [down, across] = [orderAlong('column'), orderAlong('row')];
  const byColumn = [...Map.groupBy(rows, (_, at) => areas[at]!.column).values()].flat();
  const runsOnDown = orderliness([byColumn])! > orderliness([rows])!;
  if (across > down || (across === down && areas[0]!.row === 0 && !runsOnDown)) return rows;
  const byTable = Map.groupBy(rows.keys(), (at) => areas[at]!.table);
  return [...byTable].flatMap(([table, members]) => {
    const firstRow = areas[members[0]!]!.row;
    const sorted = members.toSorted((one, other) => areas[one]!.column - areas[other]!.column);

    const headersByColumn = new Map<number, Piece[]>();
    return sorted.map((at) => {
      const { column, element } = areas[at]!;
      const header = firstRow > 0 ? headerOf(layoutOf(table), column, firstRow) : undefined;
      const row = rows[at]!;
      // With no row of headers, a column's name may open its first cell.
      const range = header ? rangeOf(pieces, header.element) : [rangeOf(pieces, element)[0], row.from];
      const headers = headersByColumn.get(column) ?? pieces.slice(...range);
      headersByColumn.set(column, headers);
      return { ...row, headers, container: row.container === row.element ? row.container : table };
    });
  });
}

export function labelsOf(pieces: Piece[], rows: Row[]): Labels {
  const labels: Labels = new Map();
  let reached = 0;
  for (const [at, row] of rows.entries()) {
    // A grid's labels are what stands above its table, and its own headers.
    const table = row.headers && (areaOf(row.mark.element)?.table ?? row.container);
    const firstCell = table && layoutOf(table).areas.keys().next().value;
    const from = firstCell ? rangeOf(pieces, firstCell)[0] : row.from;
    const found = pieces.slice(reached, Math.max(reached, from));
    if (row.headers && row.headers !== rows[at - 1]?.headers) found.push(...row.headers);
    if (found.length > 0) labels.set(row, found);
    reached = Math.max(reached, table ? rangeOf(pieces, table)[1] : row.to);
  }
  return labels;
}

const HEADING_TAG = /^(?:h[1-6]|caption|legend|summary|th)$/;
const FURTHEST_HEADING = 3;

export function isHeading(element: Element): boolean {
  let at: Element | undefined = element;
  for (let climbed = 0; at && climbed < FURTHEST_HEADING; climbed += 1) {
    if (HEADING_TAG.test(at.tag)) return true;
    at = parentElement(at);
  }
  return false;
}
