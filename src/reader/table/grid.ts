import type { Element } from '../../markup/index.ts';
import type { PageNode } from '../page/tree.ts';

/** A table, whether it came as HTML, CSV, JSON or XML. Coordinates count from 0 and include header rows. */
export interface PageGrid {
  /** A different name for each column. */
  readonly headers: string[];
  /** The rows that are no header, subheading or note. */
  readonly dataRows: number[];
  readonly rowCount: number;
  /** Its caption, the heading above it, or its path in the data; empty if it has none. */
  readonly caption: string;
  readonly element?: Element;
  text(column: number, row: number): string;
  /** Undefined for a gap, and in data for a header or a record's own name. */
  node(column: number, row: number): PageNode | undefined;
}

export interface CellPosition {
  column: number;
  row: number;
}
