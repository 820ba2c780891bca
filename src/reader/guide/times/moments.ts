import { parseClock, withPaddedMinutes } from '../../../values/clock.ts';
import { findDate } from '../../../values/date.ts';
import { type Day, DAYS_IN_WEEK, weekdayOf } from '../../../values/day.ts';
import { parseTimestamp, PLACEHOLDER_DATE, type Timestamp } from '../../../values/timestamp.ts';
import { findZone } from '../../../values/zone-name.ts';
import type { Json } from '../../page/data/json.ts';
import type { GivenTime } from './timeline.ts';

const LONGEST_MOMENT = 80;
const YEAR_FIRST_DIGITS =
  /^(20\d\d)\D?(\d\d)\D?(\d\d)\D?(\d\d)\D?(\d\d)(?:\D?(\d\d)(?:\d{3})?)?(?:[^ -~]|(Z|[+-]\d\d:?\d\d))?$/;
/** Seconds tell it from the range "06:00-07:00". */
const CLOCK_WITH_OFFSET = /^(\d\d:\d\d(?::\d\d(?:\.\d+)?|(?=[Z+]))) ?(Z|[+-]\d\d(?::?\d\d)?)$/;
const CLOCK_WITH_ZONE = /^(\d.{2,9}) (?![AP]M)([A-Z]{2,4})$/;

/** Epoch microseconds, the start of an interval, unpadded minutes, and year-first digits with any separators, in a spelling that `parseTimestamp` knows. */
function respell(text: string): string {
  if (/^1\d{15}$/.test(text)) return text.slice(0, -3);
  if (/^\d{4}-\d\d-\d\dT[^/]+\//.test(text)) return text.slice(0, text.indexOf('/'));
  if (/^\d\S+[T ]\d\d?:\d(?!\d)/.test(text)) return withPaddedMinutes(text);
  return YEAR_FIRST_DIGITS.exec(text)?.slice(1).join('') ?? '';
}

export function millisecondsOf(stamp: Timestamp): number {
  return 'instant' in stamp ? stamp.instant : stamp.wall;
}

/** A value that tells a time and nothing else: a timestamp, or a time of day, which may tell its zone. */
export function parseMoment(text: string, near: Day | undefined): GivenTime | undefined {
  if (text.length > LONGEST_MOMENT || /^\d{1,7}$/.test(text)) return undefined;
  const undated = PLACEHOLDER_DATE.exec(text)?.[1];
  const stamp = undated ? undefined : (parseTimestamp(text, near) ?? parseTimestamp(respell(text), near));
  if (stamp) return stamp;
  const padded = undated ?? withPaddedMinutes(text);
  const [, time = padded, name = ''] = CLOCK_WITH_OFFSET.exec(padded) ?? CLOCK_WITH_ZONE.exec(padded) ?? [];
  const clock = parseClock(time.replace(/(?<=:\d\d:\d\d)[.:]\d+$/, ''));
  const zone = name === 'Z' ? 'UTC' : name && findZone(name.replace(/^[+-]/, 'UTC$&'));
  return clock && (zone ? { clock, zone } : { clock });
}

/** The text of a string or a number; empty for anything else. */
export function scalarText(value: Json | undefined): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

export function isTime(value: Json | undefined): boolean {
  const text = scalarText(value);
  return /^\D{0,16}\d/.test(text) && parseMoment(text, undefined) !== undefined;
}

/** The weekday, from 0 for Sunday, of a name or a number. Most feeds count Monday as 1, and Sunday as 0 or 7. */
export function parseWeekday(text: string): number | undefined {
  if (/^[0-7]$/.test(text)) return Number(text) % DAYS_IN_WEEK;
  const date = findDate(text, 0);
  const isWeekday = date?.precision === 'name' && date.daysAhead === undefined && date.leftover === 0;
  return isWeekday ? weekdayOf(date.day) : undefined;
}
