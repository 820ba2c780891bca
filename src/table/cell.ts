import type { Element } from '../markup/index.ts';
import type { Grid, Placed } from './grid.ts';

/** One slot of a table. A cell that spans several slots is in each of them. */
export class Cell {
  readonly column: number;
  readonly row: number;
  readonly #grid: Grid;
  readonly #placed: Placed;

  /** @internal Use `table.cell`. */
  constructor(grid: Grid, placed: Placed, column: number, row: number) {
    this.#grid = grid;
    this.#placed = placed;
    this.column = column;
    this.row = row;
  }

  get element(): Element {
    return this.#grid.document.nodeAt(this.#placed.index) as Element;
  }

  /** What a reader sees, on one line. */
  get text(): string {
    return this.#grid.textOf(this.#placed);
  }

  get isHeader(): boolean {
    return this.#grid.isHeader(this.#placed);
  }

  /** Whether the slot is covered by a cell that starts in another. */
  get isSpanned(): boolean {
    return this.column !== this.#placed.column || this.row !== this.#placed.row;
  }

  /** The slot in which the cell starts. */
  get master(): { column: number; row: number } {
    return { column: this.#placed.column, row: this.#placed.row };
  }

  get columnSpan(): number {
    return this.#placed.columnSpan;
  }

  get rowSpan(): number {
    return this.#placed.rowSpan;
  }

  toJSON(): { column: number; row: number; text: string } {
    return { column: this.column, row: this.row, text: this.text };
  }

  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return this.toJSON();
  }
}
