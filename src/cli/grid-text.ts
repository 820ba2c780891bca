import { createRequire } from 'node:module';
import type * as StringWidth from 'fast-string-width';

export type Cell = string | number | null | undefined;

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

/** Aligned rows. */
export function gridText(rows: Cell[][]): string {
  const lines = rows.map((row) =>
    row.map((cell) => {
      const text = String(cell ?? '').replace(/\s+/g, ' ');
      return { text, width: widthOf(text) };
    }),
  );
  const widths: number[] = [];
  for (const line of lines) {
    line.forEach(({ width }, column) => {
      widths[column] = Math.max(widths[column] ?? 0, width > MAX_PADDED_WIDTH ? 0 : width);
    });
  }
  return lines
    .map((line) =>
      line
        .map(({ text, width }, column) => text + ' '.repeat(Math.max(widths[column]! - width, 0)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
