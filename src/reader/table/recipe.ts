import type { DecimalMark } from '../../table/numbers.ts';
import type { Standing } from './standing.ts';

export interface ColumnRecipe {
  /** Its name in the records. It stays when the page renames the column, so that the history goes on. */
  name: string;
  /** What the page calls it now. */
  header: string;
  /** Its place in the table, from 0. */
  position: number;
  /** The share of rows that have a value in it, and the share of those values that are numbers. */
  fill: number;
  numeric: number;
  /** What stands beside its numbers: "%", "km/h". */
  unit?: string;
  /** Its cells in the first rows at the last check. */
  sample: string[];
}

/** How to find a table again, and what it looked like. */
export interface TableRecipe {
  kind: 'table';
  /** Which of the tables with these headers it is. */
  standing: Standing;
  /** Columns headed by a date come and go, and are not listed. */
  columns: ColumnRecipe[];
  /** The name of the column that tells rows apart. */
  keyColumn: string;
  rowCount: number;
  /** As the table's own numbers last showed it. */
  decimal?: DecimalMark;
  /** Set when the page shows each row as a card of labelled values. */
  asCards?: true;
}
