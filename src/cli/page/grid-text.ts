import type { Cell } from '../output.ts';

/** A longer cell is shown whole, but does not widen its column for every other row. */
const MAX_PADDED_WIDTH = 60;

/** Aligned rows. Unlike `columns`, it keeps empty columns, whose places matter here. */
export function gridText(rows: Cell[][]): string {
  const lines = rows.map((row) => row.map((cell) => String(cell ?? '').replace(/\s+/g, ' ')));
  const widths: number[] = [];
  for (const line of lines) {
    line.forEach(({ length }, column) => {
      widths[column] = Math.max(widths[column] ?? 0, length > MAX_PADDED_WIDTH ? 0 : length);
    });
  }
  const align = (line: string[]): string =>
    line.map((cell, column) => cell.padEnd(widths[column]!)).join('  ');
  return lines.map((line) => align(line).trimEnd()).join('\n');
}
