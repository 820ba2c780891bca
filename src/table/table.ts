import { collapseWhitespace } from '../text/whitespace.ts';
import type { Element, Pattern } from '../markup/index.ts';
import { compilePattern } from '../markup/search.ts';
import { Cell } from './cell.ts';
import { Grid } from './grid.ts';
import { countHeaderRows, headerText, nameColumns } from './headers.ts';
import { buildRecords, dataText, findDataRows, type RecordOptions, type TableRecord } from './records.ts';
import { lineAt } from './text.ts';

export interface TableOptions {
  /** How many rows at the top are headers, in place of what the markup suggests. */
  headerRows?: number | undefined;
}

/** A table as a grid. It is laid out on first use, which throws if it is past the limit on cells. */
export class Table {
  readonly element: Element;
  #laidOut: Grid | undefined;
  #headerRowCount: number | undefined;
  #headers: string[] | undefined;
  #dataRows: number[] | undefined;

  /** @internal Use `tables` or `tableOf`. */
  constructor(element: Element, options: TableOptions = {}) {
    this.element = element;
    this.#headerRowCount = options.headerRows;
  }

  get #grid(): Grid {
    return (this.#laidOut ??= new Grid(this.element));
  }

  /** The `<caption>`, or else the `aria-label`. */
  get caption(): string | undefined {
    const caption = this.element.childElements.find(({ tag }) => tag === 'caption');
    return caption ? lineAt(caption.document, caption.index) : this.element.attribute('aria-label');
  }

  /** Header rows included. */
  get rowCount(): number {
    return this.#grid.rows.length;
  }

  get columnCount(): number {
    return this.#grid.columnCount;
  }

  /** The rows at the top that hold no data: headers, and any title above them. */
  get headerRowCount(): number {
    return Math.min((this.#headerRowCount ??= countHeaderRows(this.#grid)), this.rowCount);
  }

  /** A different name for each column; "Column 1" and so on where the table gives none. */
  get headers(): string[] {
    return (this.#headers ??= nameColumns(this.#grid, this.headerRowCount));
  }

  /** The row that each of `records()` comes from. */
  get dataRows(): number[] {
    return (this.#dataRows ??= findDataRows(this.#grid, this.headerRowCount));
  }

  /** Every slot that has a cell, row by row. */
  get cells(): Cell[] {
    return this.#grid.rows.flatMap((_, row) => this.row(row).filter((cell) => cell !== undefined));
  }

  /** Both count from 0. Undefined outside the table, and where a short row leaves a gap. */
  cell(column: number, row: number): Cell | undefined {
    const placed = this.#grid.at(column, row);
    return placed && new Cell(this.#grid, placed, column, row);
  }

  /** @internal A slot's text as `records` has it, without footnote marks. */
  dataText(column: number, row: number): string {
    return dataText(this.#grid, column, row);
  }

  row(row: number): (Cell | undefined)[] {
    return Array.from({ length: this.columnCount }, (_, column) => this.cell(column, row));
  }

  rowElement(row: number): Element | undefined {
    const found = this.#grid.rows[row];
    return found && (this.element.document.nodeAt(found.element) as Element);
  }

  /** The first column with this header, or -1. A string must be the whole header, in any case. */
  columnOf(header: Pattern): number {
    return this.headers.findIndex(labelTest(header));
  }

  /** The row with this label, or -1. Labels are looked for column by column, from the left. */
  rowOf(label: Pattern): number {
    const grid = this.#grid;
    const isLabel = labelTest(label);
    for (let column = 0; column < this.columnCount; column++) {
      const row = this.dataRows.find((candidate) => {
        const cell = grid.at(column, candidate);
        return cell && (isLabel(grid.textOf(cell)) || isLabel(headerText(grid, cell)));
      });
      if (row !== undefined) return row;
    }
    return -1;
  }

  lookup(rowLabel: Pattern, columnHeader: Pattern): Cell | undefined {
    return this.cell(this.columnOf(columnHeader), this.rowOf(rowLabel));
  }

  /** The text of every slot, header rows included. */
  toRows(): string[][] {
    const grid = this.#grid;
    return grid.rows.map((_, row) => grid.cellsIn(row).map((cell) => grid.textOf(cell)));
  }

  /** The data rows, keyed by `headers`. Numbers are typed; empty cells and dashes are null. */
  records(options: RecordOptions = {}): TableRecord[] {
    const language = this.element.closest('[lang]')?.attribute('lang');
    return buildRecords(this.#grid, this.headers, this.dataRows, options, language);
  }

  toJSON(): { caption?: string; headers: string[]; rows: string[][] } {
    return { caption: this.caption, headers: this.headers, rows: this.toRows() };
  }
}

function labelTest(label: Pattern): (text: string) => boolean {
  return compilePattern(typeof label === 'string' ? collapseWhitespace(label) : label, 'whole');
}
