import { createRequire } from 'node:module';
import type * as StringWidth from 'fast-string-width';

export type TextCell = string | number | null | undefined;

/** A longer cell is shown whole, but does not widen its column for every other row. */
const MAX_PADDED_WIDTH = 60;

/** Loaded on first use, to keep it out of every command's start. */
let library: typeof StringWidth | undefined;

/** In a terminal's columns. */
function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  library ??= createRequire(import.meta.url)('fast-string-width') as typeof StringWidth;
  return library.default(text);
}

function textOf(cell: TextCell): string {
  return String(cell ?? '').replace(/\s+/g, ' ');
}

/** Aligned rows. */
export function gridText(rows: TextCell[][]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      const width = widthOf(textOf(cell));
      widths[column] = Math.max(widths[column] ?? 0, width > MAX_PADDED_WIDTH ? 0 : width);
    });
  }
  const padded = (text: string, column: number): string =>
    text + ' '.repeat(Math.max(widths[column]! - widthOf(text), 0));
  return rows.map((row) => row.map(textOf).map(padded).join('  ').trimEnd()).join('\n');
}
