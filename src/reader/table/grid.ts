import type { Element } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import type { JsonPath } from '../page/data/index.ts';
import { spansAt } from '../page/data/json-tokens.ts';
import { type HintMatch, MOST_MATCHES } from '../hints/match.ts';

export const MOST_CELLS = 5_000_000;

export interface Position {
  column: number;
  row: number;
}

/** A table, whether it came as HTML, CSV, JSON or XML. Coordinates count from 0 and include header rows. */
export interface Grid {
  /** A different name for each column. */
  readonly headers: string[];
  /** The rows that are no header, subheading or note. */
  readonly dataRows: number[];
  readonly rowCount: number;
  /** Its caption, the heading above it, or its path in the data; empty if it has none. */
  readonly caption: string;
  readonly element?: Element;
  text(column: number, row: number): string;
  place(column: number, row: number): Omit<HintMatch, 'text'>;
}

export function rowsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, offset) => first + offset);
}

export function isMadeUpHeader(header: string): boolean {
  return /^Column \d+$/.test(header);
}

/** Names the columns that have no header, and numbers those that share one. */
export function distinctHeaders(headers: string[]): string[] {
  return numberRepeats(headers.map((header, column) => header || `Column ${column + 1}`));
}

/** "Ash", "Ash" gives "Ash", "Ash 2". */
export function numberRepeats(names: string[]): string[] {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return names.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} ${count}`)) count++;
    counts.set(name, count);
    return count === 1 ? name : `${name} ${count}`;
  });
}

/** The data cells that pass a test, row by row. */
export function cellsWhere(grid: Grid, passes: (cell: Position) => boolean): Position[] {
  const cells: Position[] = [];
  for (const row of grid.dataRows) {
    for (const column of grid.headers.keys()) if (passes({ column, row })) cells.push({ column, row });
    if (cells.length >= MOST_MATCHES) break;
  }
  return cells;
}

/** Some cells with their places in the page. The offsets of cells in JSON are found together, in one pass. */
export function matchesAt(content: Content, grid: Grid, cells: Position[]): HintMatch[] {
  const places = cells.map(({ column, row }) => ({
    text: grid.text(column, row),
    ...grid.place(column, row),
  }));
  if (content.format !== 'json') return places;
  const paths = places.map(({ path }): JsonPath => path ?? []);
  const spans = spansAt(content.text, paths);
  return places.map((place, at) => ({ ...place, span: spans[at] }));
}
