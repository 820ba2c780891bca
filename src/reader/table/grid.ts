import type { Element } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import type { PageNode } from '../page/tree.ts';
import { type HintMatch, matchesOfValues, matchOfElement, MOST_MATCHES } from '../hints/match.ts';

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
  /** Undefined for a gap, and in data for a header or a record's own name. */
  node(column: number, row: number): PageNode | undefined;
}

export function rowsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, offset) => first + offset);
}

export function isMadeUpHeader(header: string): boolean {
  return /^Column \d+$/.test(header);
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

/** Some cells with their places in the page. */
export function matchesAt(content: Content, grid: Grid, positions: Position[]): HintMatch[] {
  const cells = positions.slice(0, MOST_MATCHES);
  const nodes = cells.map(({ column, row }) => grid.node(column, row));
  const isData = content.format !== 'html';
  const values = matchesOfValues(content, isData ? (nodes.filter(Boolean) as DataNode[]) : []).values();
  return cells.map(({ column, row }, at) => {
    const [node, text] = [nodes[at], grid.text(column, row)];
    if (!node) return { text };
    return isData ? values.next().value! : matchOfElement(content, (node as MarkupNode).element, text);
  });
}
