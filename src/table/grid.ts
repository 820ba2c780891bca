// https://html.spec.whatwg.org/multipage/tables.html#forming-a-table
import { TidemarkError } from '../error.ts';
import type { Document, Element } from '../markup/index.ts';
import { roleAt, type RowGroup, rowGroupsOf, type Section } from './rows.ts';
import { lineAt } from './text.ts';

const MAX_SLOTS = 5_000_000;
const MAX_COLUMN_SPAN = 1000;
const MAX_ROW_SPAN = 65_534;

/** A cell as the page wrote it, and the rectangle that it covers. */
export interface Placed {
  /** The element's index in the document. */
  readonly index: number;
  readonly column: number;
  readonly row: number;
  readonly columnSpan: number;
  readonly rowSpan: number;
  text: string | undefined;
}

/** Which cell covers each slot of a table. */
export class Grid {
  readonly document: Document;
  readonly rows: { element: number; section: Section }[] = [];
  columnCount = 0;
  readonly #placed: Placed[] = [];
  #covered = 0;
  /** Row by row: a position in `#placed` plus one, or 0 for a gap. */
  readonly #slots: Int32Array;

  constructor(table: Element) {
    this.document = table.document;
    const spanPrefix = table.tag === 'table' ? '' : 'aria-';
    for (const group of rowGroupsOf(table)) this.#placeGroup(group, spanPrefix);
    refuseBeyondLimit(this.rows.length * this.columnCount);
    this.#slots = new Int32Array(this.rows.length * this.columnCount);
    // Backwards, so that the earlier of two overlapping cells wins.
    for (let position = this.#placed.length - 1; position >= 0; position--) this.#fill(position);
  }

  at(column: number, row: number): Placed | undefined {
    if (column < 0 || column >= this.columnCount || !Number.isInteger(row)) return undefined;
    const slot = this.#slots[row * this.columnCount + column];
    return slot ? this.#placed[slot - 1] : undefined;
  }

  textOf(cell: Placed | undefined): string {
    return cell ? (cell.text ??= lineAt(this.document, cell.index)) : '';
  }

  isHeader({ index }: Placed): boolean {
    return this.document.tagAt(index) === 'th' || roleAt(this.document, index).endsWith('header');
  }

  /** The cell in each column of a row. */
  cellsIn(row: number): (Placed | undefined)[] {
    const cells: (Placed | undefined)[] = [];
    for (let column = 0; column < this.columnCount; column++) cells.push(this.at(column, row));
    return cells;
  }

  #placeGroup({ section, rows }: RowGroup, spanPrefix: string): void {
    const groupEnd = this.rows.length + rows.length;
    const [columnSpanName, rowSpanName] = [`${spanPrefix}colspan`, `${spanPrefix}rowspan`];
    /** By column: the first row that no cell from above reaches. */
    const freeFrom: number[] = [];
    for (const { element, cells } of rows) {
      const row = this.rows.push({ element, section }) - 1;
      let column = 0;
      for (const index of cells) {
        while (column < freeFrom.length && freeFrom[column]! > row) column++;
        const columnSpan = Math.min(this.#span(index, columnSpanName) || 1, MAX_COLUMN_SPAN);
        const rowSpan = Math.min(
          Math.min(this.#span(index, rowSpanName), MAX_ROW_SPAN) || Infinity,
          groupEnd - row,
        );
        refuseBeyondLimit((this.#covered += columnSpan * rowSpan));
        this.#placed.push({ index, column, row, columnSpan, rowSpan, text: undefined });
        for (const end = column + columnSpan; column < end; column++) {
          freeFrom[column] = Math.max(freeFrom[column] ?? 0, row + rowSpan);
        }
      }
    }
    this.columnCount = Math.max(this.columnCount, freeFrom.length);
  }

  #span(cell: number, attribute: string): number {
    const written = this.document.attributeAt(cell, attribute);
    const span = written === undefined ? 1 : Number.parseInt(written, 10);
    return span >= 0 ? span : 1;
  }

  #fill(position: number): void {
    const { column, row, columnSpan, rowSpan } = this.#placed[position]!;
    for (let covered = row; covered < row + rowSpan; covered++) {
      const first = covered * this.columnCount + column;
      for (let slot = first; slot < first + columnSpan; slot++) this.#slots[slot] = position + 1;
    }
  }
}

function refuseBeyondLimit(slots: number): void {
  if (slots > MAX_SLOTS) {
    throw new TidemarkError('limit', 'The table has more than 5 million cells once its spans are expanded.');
  }
}
