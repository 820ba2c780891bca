import { stripVTControlCharacters } from 'node:util';
import { type Cell, gridText } from './grid-text.ts';

/** The options that every command has. */
export interface CommonOptions {
  json?: boolean;
  data?: string;
}

/** Text from a page must not be able to steer the terminal. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, (control) =>
    /[\n\t]/.test(control) ? control : ' ',
  );
}

export function say(text: string): void {
  console.log(plain(text));
}

/** Tells of something that could not be done, and makes the exit status say so. */
export function complain(sentence: string, exitCode: number = 1): void {
  console.error(plain(sentence));
  process.exitCode = exitCode;
}

/** Prints the value with `--json`, and otherwise what `describe` makes of it. */
export function print<Value>(
  { json }: CommonOptions,
  value: Value,
  describe: (value: Value) => string,
): void {
  if (json) return console.log(JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined));
  const text = describe(value);
  if (text !== '') say(text);
}

/** Aligned columns under their headings; a column with nothing in it is left out. */
export function columns(headings: string[], rows: Cell[][]): string {
  const shown = headings.flatMap((_, index) =>
    rows.some((row) => (row[index] ?? '') !== '') ? [index] : [],
  );
  return rows.length === 0
    ? ''
    : gridText([headings, ...rows].map((row) => shown.map((index) => row[index])));
}

/** In the machine's zone, as "2026-06-10 20:15". */
export function localTime(time: number | string, timeZone?: string): string {
  return new Date(time).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short', timeZone });
}

export function money({ amount, currency }: { amount: string | null; currency: string | null }): string {
  return amount === null ? 'no price' : `${amount} ${currency ?? ''}`.trim();
}
