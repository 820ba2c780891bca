import { DAY, HOUR, MINUTE } from '../time-units.ts';
import { findClocks, minutesOf } from './clock.ts';
import { findDate } from './date.ts';
import { type Day, dayOf } from './day.ts';
import { offsetOfName } from './zone-name.ts';
import type { WallTime } from './zone.ts';

/** A date with a time: an instant if it told its offset, or else still in need of a zone. */
export type Timestamp = { instant: number } | { wall: WallTime };

const ZONE = String.raw`(?: ?((?:UTC|GMT)?[+-]\d\d(?::?\d\d)?|[A-Z]{1,4})(?:(?<=\d) [A-Z]{3,4})?)?`;
const ISO = new RegExp(
  String.raw`^(\d{4})[-/.](\d\d)[-/.](\d\d)[T ]([0-2]\d):([0-5]\d)(?::([0-5]\d)(?:[.,]\d+)?)?${ZONE}(?:\[[\w/+-]+\])?$`,
);
const COMPACT = new RegExp(String.raw`^((?:19|20)\d\d)(\d\d)(\d\d)T?([0-2]\d)([0-5]\d)([0-5]\d)?${ZONE}$`);
const EPOCH = /^(?:\/Date\()?(\d{10}|\d{13})(?:\.\d+)?(?:(?:[+-]\d{4})?\)\/)?$/;
/** Numbers outside 2001 to 2039 are more likely to be identifiers than times. */
const LATEST_EPOCH = 2.2e12;
const LONGEST_TEXT = 80;
/** Databases with no type for a time of day give it the first date that they know. */
export const PLACEHOLDER_DATE = /^(?:1899-12-3[01]|(?:0001|1900|1970|2000)-01-01)[T ](\d\d:\d\d)/;

function stamp(wall: WallTime, zone: string | undefined): Timestamp {
  const offset = zone === undefined ? undefined : offsetOfName(zone);
  return offset === undefined ? { wall } : { instant: wall - offset };
}

function fromDigits(match: RegExpExecArray): Timestamp | undefined {
  const day = dayOf(Number(match[1]), Number(match[2]), Number(match[3]));
  if (day === undefined) return undefined;
  const time = Number(match[4]) * HOUR + Number(match[5]) * MINUTE + Number(match[6] ?? 0) * 1000;
  // "2026-06-10 08:15 PM" looks like a time with a zone, but is read as words.
  return match[7] === 'AM' || match[7] === 'PM' ? undefined : stamp(day * DAY + time, match[7]);
}

function fromEpoch(digits: string): Timestamp | undefined {
  const instant = Number(digits) * (digits.length === 10 ? 1000 : 1);
  return instant >= 1e12 && instant < LATEST_EPOCH ? { instant } : undefined;
}

function fromWords(text: string, near: Day | undefined): Timestamp | undefined {
  const clocks = findClocks(text);
  const clock = clocks.find(({ start, end }) => text.slice(start, end).includes(':')) ?? clocks.at(-1);
  if (!clock) return undefined;
  const after = text.slice(clock.end);
  const [tail = '', zone] = /^ ?((?:GMT|UTC)?[+-]\d\d:?\d\d|[A-Z]{1,4}\b)(?: \(.*\))?/.exec(after) ?? [];
  const date = findDate(`${text.slice(0, clock.start)} ${after.slice(tail.length)}`, near);
  if (!date || date.precision === 'name' || date.precision === 'day' || date.leftover > 3) return undefined;
  return stamp(date.day * DAY + minutesOf(clock) * MINUTE, zone);
}

/**
 * Reads a value that tells a date and a time and nothing else: ISO 8601, "20260610201500 +0200",
 * epoch seconds or milliseconds, "/Date(…)/", "10/06/2026 8:15 PM", "Wed, 10 Jun 2026 20:15 GMT".
 * `near` settles the order of day and month, and a missing year.
 */
export function parseTimestamp(value: string | number, near?: Day): Timestamp | undefined {
  const text = String(value).trim();
  if (text.length > LONGEST_TEXT) return undefined;
  const digits = ISO.exec(text) ?? COMPACT.exec(text);
  const exact = digits && fromDigits(digits);
  if (exact) return exact;
  const epoch = EPOCH.exec(text)?.[1];
  if (epoch !== undefined) return fromEpoch(epoch);
  return typeof value === 'string' ? fromWords(text, near) : undefined;
}
