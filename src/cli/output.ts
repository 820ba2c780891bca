import { maskKeysIn } from '../fetch/address-keys.ts';
import { plain, plainJson } from '../text/controls.ts';
import { type TextCell, gridText } from './grid-text.ts';

/** The options that every command has. */
export interface CommonOptions {
  json?: boolean;
  data?: string;
}

/** Each holds some 20 kB that the garbage collector does not see, so one for each row would fill the memory. */
const timeFormats = new Map<string | undefined, Intl.DateTimeFormat>();

export function say(text: string): void {
  console.log(plain(text));
}

/** Tells of something that could not be done, and makes the exit status say so. */
export function complain(sentence: string, exitCode: number = 1): void {
  // Standard error is what cron mails and supervisors keep.
  console.error(plain(maskKeysIn(sentence)));
  process.exitCode = exitCode;
}

/** Prints the value with `--json`, and otherwise what `describe` makes of it. */
export function print<Value>(
  { json }: CommonOptions,
  value: Value,
  describe: (value: Value) => string,
): void {
  if (json) return console.log(plainJson(value, process.stdout.isTTY ? 2 : undefined));
  const text = describe(value);
  if (text !== '') say(text);
}

/** Aligned columns under their headings; a column with nothing in it is left out. */
export function columns(headings: string[], rows: TextCell[][]): string {
  const shown = headings.flatMap((_, index) =>
    rows.some((row) => (row[index] ?? '') !== '') ? [index] : [],
  );
  return rows.length === 0
    ? ''
    : gridText([headings, ...rows].map((row) => shown.map((index) => row[index])));
}

/** In the machine's zone, as "2026-06-10 20:15". */
export function localTime(time: number | string, timeZone?: string): string {
  const format =
    timeFormats.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'short', timeZone });
  timeFormats.set(timeZone, format);
  return format.format(new Date(time));
}

export function money({ amount, currency }: { amount: string | null; currency: string | null }): string {
  return amount === null ? 'no price' : `${amount} ${currency ?? ''}`.trim();
}

export function isoTime(at: number): string {
  return new Date(at).toISOString();
}
