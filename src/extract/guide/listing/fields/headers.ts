import { parentElement } from '../../../structure/ancestors.ts';
import { fold } from '../../../../text/tidy.ts';
import { areaOf, layoutOf } from '../page/cells.ts';
import type { Piece } from '../page/pieces.ts';
import type { Row } from '../rows/rows.ts';

const LONGEST_HEADER = 40;

function inTable(row: Row, { element }: Piece): string | undefined {
  const area = areaOf(element);
  if (!area || !row.element.contains(area.element)) return undefined;
  // Tables that fold up on narrow screens repeat the header in each cell.
  const repeated = area.element.attribute('data-label') ?? area.element.attribute('data-th');
  if (repeated !== undefined || area.row === 0) return repeated;
  const layout = layoutOf(area.table);
  const above = [area.row - 1, 0].map((at) => layout.at(area.column, at));
  return above.find((cell) => cell && cell !== layout.at(area.column === 0 ? 1 : 0, cell.row))?.element
    .textContent;
}

function byRole(row: Row, { element }: Piece): string | undefined {
  const cell = row.element.attribute('role') === 'row' ? element.closest('[role$=cell]') : undefined;
  const column = cell && parentElement(cell)?.childElements.indexOf(cell);
  if (typeof column !== 'number') return undefined;
  return row.element.closest('[role=table], [role=grid]')?.select('[role=columnheader]')[column]?.textContent;
}

/** What the page calls a text of a row, folded: the header of its column. Empty if there is none. */
export function headerOf(row: Row, piece: Piece): string {
  if (piece.attribute || row.headers) return '';
  const text = inTable(row, piece) ?? byRole(row, piece) ?? '';
  return text.trim().length <= LONGEST_HEADER ? fold(text) : '';
}
