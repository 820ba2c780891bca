import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import { DAY, HOUR } from '../../time-units.ts';
import { findDate } from '../../values/date.ts';
import { type Day, dayOf, formatDay } from '../../values/day.ts';
import { parseTimestamp } from '../../values/timestamp.ts';
import { toInstant } from '../../values/zone.ts';

export type DateOrder = 'dmy' | 'mdy';

export interface SheetValue {
  place: string;
  text: string;
}

const YEAR_LAST = /(?<![\d:./-])(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?![\d:])/;
/** Excel's "5-Jan-24". */
const SHORT_YEAR = /^(\d{1,2}[- ]\p{L}+\.?[- ])(\d\d)(?![\d:])/u;
/** Spreadsheets count days from 30 December 1899, and a cell that is not formatted as a date shows the count. */
const SERIAL = /^[3-6]\d{4}(?:[.,]\d+)?$/;
const SERIAL_OF_1970 = 25_569;
const MONTHS = 12;
/** A day with no time is taken at noon, which is the same day in most other zones. */
const NOON = 12 * HOUR;

function partsOf(
  text: string,
): { first: number; second: number; year: number; separator: string } | undefined {
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (!separator) return undefined;
  const digits = Number(year);
  return {
    first: Number(first),
    second: Number(second),
    year: digits < 100 ? 2000 + digits : digits,
    separator,
  };
}

/** The order that a whole column shows. It throws rather than guess. */
function orderOf(cells: SheetValue[]): DateOrder {
  const dates = cells.flatMap((cell) => {
    const parts = partsOf(cell.text);
    return parts ? [{ ...cell, ...parts }] : [];
  });
  const dayFirst = dates.find(({ first, second }) => first > MONTHS && second <= MONTHS);
  const monthFirst = dates.find(({ first, second }) => second > MONTHS && first <= MONTHS);
  if (Boolean(dayFirst) !== Boolean(monthFirst)) return dayFirst ? 'dmy' : 'mdy';
  const fix = 'so write dates as 2026-12-31, or choose their order';
  const usage = '--dates dmy or mdy';
  if (dayFirst && monthFirst) {
    const other = `${quoted(monthFirst.text)} on ${monthFirst.place.toLowerCase()} has the month first`;
    throw new TidemarkError(
      'failed',
      `${dayFirst.place}: ${quoted(dayFirst.text)} has the day first, but ${other}, ${fix}.`,
      { usage },
    );
  }
  // Where dates are written with points, the day comes first.
  const open = dates.find(
    ({ first, second, separator }) => first !== second && first <= MONTHS && separator !== '.',
  );
  if (!open) return 'dmy';
  throw new TidemarkError(
    'failed',
    `${open.place}: ${quoted(open.text)} may have the day or the month first, ${fix}.`,
    { usage },
  );
}

function numericDay(
  { first, second, year }: NonNullable<ReturnType<typeof partsOf>>,
  order: DateOrder,
): Day | undefined {
  return order === 'dmy' ? dayOf(year, second, first) : dayOf(year, first, second);
}

function instantOf(given: string, order: DateOrder, zone: string): number | undefined {
  if (SERIAL.test(given)) {
    const wall = Math.round(((Number(given.replace(',', '.')) - SERIAL_OF_1970) * DAY) / 1000) * 1000;
    return toInstant(wall % DAY === 0 ? wall + NOON : wall, zone);
  }
  const parts = partsOf(given);
  const day = parts && numericDay(parts, order);
  if (parts && day === undefined) return undefined;
  const text =
    day === undefined
      ? given.replace(SHORT_YEAR, (_, before: string, year: string) => `${before}20${year}`)
      : given.replace(YEAR_LAST, formatDay(day));
  const date = findDate(text);
  if (date?.leftover === 0) return toInstant(date.day * DAY + NOON, zone);
  const stamp = parseTimestamp(text);
  return stamp && ('instant' in stamp ? stamp.instant : toInstant(stamp.wall, zone));
}

/** Reads a column of dates, with or without times. A cell that holds none gives undefined. */
export function readDates(
  cells: SheetValue[],
  zone: string,
  order: DateOrder = orderOf(cells),
): (number | undefined)[] {
  const known = new Map(cells.map(({ text }) => [text, undefined as number | undefined]));
  for (const text of known.keys()) known.set(text, instantOf(text, order, zone));
  return cells.map(({ text }) => known.get(text));
}
