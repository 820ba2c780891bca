import { type Clock, findClocks, minutesOf, parseClock, withPaddedMinutes } from '../../../values/clock.ts';
import { findDate } from '../../../values/date.ts';
import { type Day, DAYS_IN_WEEK, weekdayOf } from '../../../values/day.ts';
import { parseDuration } from '../../../values/duration.ts';
import { parseTimestamp, PLACEHOLDER_DATE, type Timestamp } from '../../../values/timestamp.ts';
import { findZone } from '../../../values/zone-name.ts';
import { DAY, MINUTE, toWallTime } from '../../../values/zone.ts';
import type { Json } from '../../../reader/page/data/index.ts';
import type { Moment } from '../timeline.ts';
import { type Scalar, scalarOf } from './field.ts';
import type { TimeField, TimeForm, Unit } from './recipe.ts';
import { plainText } from './shapes.ts';

const PER_MINUTE = { minutes: 1, seconds: 60, milliseconds: 60_000 };
const LATEST_MINUTE = 31 * 60;
const NEAR_DAYS = 15;
const TICKS_IN_SECOND = 1e7;
const SECONDS_BEFORE_EPOCH = 62_135_596_800;
const LONGEST_RANGE = 30;
const YEAR_FIRST_DIGITS =
  /^(20\d\d)\D?(\d\d)\D?(\d\d)\D?(\d\d)\D?(\d\d)(?:\D?(\d\d)(?:\d{3})?)?(?:[^ -~]|(Z|[+-]\d\d:?\d\d))?$/;
const DATED_RANGE = /^(.{8,20} \d\d?:\d\d) [-–] \d\d?:\d\d$/;
/** Seconds tell it from the range "06:00-07:00". */
const CLOCK_WITH_OFFSET = /^(\d\d:\d\d(?::\d\d(?:\.\d+)?|(?=[Z+]))) ?(Z|[+-]\d\d(?::?\d\d)?)$/;
const CLOCK_WITH_ZONE = /^(\d.{2,9}) (?![AP]M)([A-Z]{2,4})$/;
const LONGEST_MARKED_UP_CLOCK = 80;
const MOST_WORDS_BESIDE_DATE = 10;

function countedMinutes(value: Scalar, unit: Unit): number | undefined {
  const text = String(value).trim();
  if (!/^\d+(?:\.\d+)?$/.test(text)) return undefined;
  if (unit !== 'digits' && unit !== 'hhmmss') return Number(text) / PER_MINUTE[unit];
  const [, hours, minutes] =
    /^(\d\d)([0-5]\d)(?:[0-5]\d){0,2}$/.exec(
      text.padStart(text.length > 4 || unit === 'hhmmss' ? 6 : 4, '0'),
    ) ?? [];
  return hours === undefined ? undefined : Number(hours) * 60 + Number(minutes);
}

/** The two times in "20:15 - 21:45". */
export function rangeOf(value: Scalar | undefined): Clock[] | undefined {
  if (typeof value !== 'string' || value.length > LONGEST_RANGE || !/^\d.{3,12}[-–—~～]/.test(value))
    return undefined;
  const clocks = CLOCK_WITH_OFFSET.test(value) ? [] : findClocks(value);
  return clocks.length === 2 && clocks[0]?.start === 0 ? clocks : undefined;
}

/** Epoch microseconds, the start of an interval, unpadded minutes, and year-first digits with any separators, in a spelling that `parseTimestamp` knows. */
function respell(text: string): string {
  if (/^1\d{15}$/.test(text)) return text.slice(0, -3);
  if (/^\d{4}-\d\d-\d\dT[^/]+\//.test(text)) return text.slice(0, text.indexOf('/'));
  if (/^\d\S+[T ]\d\d?:\d(?!\d)/.test(text)) return withPaddedMinutes(text);
  if (DATED_RANGE.test(text)) return text.replace(DATED_RANGE, '$1');
  return YEAR_FIRST_DIGITS.exec(text)?.slice(1).join('') ?? '';
}

/** Digits that are a time only if that is close to the day asked for: epoch minutes, .NET's ticks, a year without its century, or the day first. */
function nearbyCount(text: string, near: Day | undefined): Timestamp | undefined {
  if (near === undefined || !/^\d{8,18}$/.test(text)) return undefined;
  const readings = [
    { instant: Number(text) * MINUTE },
    { instant: Math.round(Number(text) / TICKS_IN_SECOND - SECONDS_BEFORE_EPOCH) * 1000 },
    parseTimestamp(`20${text}`),
    parseTimestamp(text.replace(/^(\d\d)(\d\d)(\d{4})/, '$3$2$1')),
  ];
  return readings.find((stamp) => isNear(millisecondsOf(stamp) / DAY, near));
}

export function isNear(day: number, near: Day | undefined): boolean {
  return near === undefined || Math.abs(day - near) < NEAR_DAYS;
}

export function saysUtc(value: Scalar | undefined): boolean {
  return /(?:\dZ|\+00:?00)$/.test(String(value));
}

export function momentOf(
  value: Scalar | undefined,
  { unit, utc, local }: Pick<TimeField, 'unit' | 'utc' | 'local'>,
  near: Day | undefined,
): Moment | undefined {
  if (value === undefined) return undefined;
  if (unit) {
    const minutes = countedMinutes(value, unit);
    if (minutes === undefined || minutes >= LATEST_MINUTE) return undefined;
    return { clock: { hour: Math.floor(minutes / 60), minute: Math.floor(minutes % 60) } };
  }
  if (typeof value === 'string' && !/\p{Nd}/u.test(value)) return undefined;
  const undated = PLACEHOLDER_DATE.exec(String(value))?.[1];
  if (undated !== undefined) return momentOf(undated, {}, near);
  const stamp =
    parseTimestamp(value, near) ??
    parseTimestamp(respell(String(value)), near) ??
    nearbyCount(String(value), near);
  if (stamp && local && 'instant' in stamp && saysUtc(value)) return { wall: stamp.instant };
  if (stamp) return utc && 'wall' in stamp ? { instant: stamp.wall } : stamp;
  return typeof value === 'number' ? undefined : clockIn(value, utc);
}

export function isTime(value: Json | undefined): boolean {
  return momentOf(scalarOf(value), {}, undefined) !== undefined;
}

/** A time of day, which may tell its zone: "06:00:00+02:00", "8:15 PM ET". */
function clockIn(value: string, utc: boolean | undefined): Moment | undefined {
  if (value.length > LONGEST_MARKED_UP_CLOCK) return undefined;
  const text = withPaddedMinutes(plainText(value));
  const [, time = text, name = ''] = CLOCK_WITH_OFFSET.exec(text) ?? CLOCK_WITH_ZONE.exec(text) ?? [];
  const clock = parseClock(time.replace(/(?<=:\d\d:\d\d)[.:]\d+$/, '')) ?? rangeOf(text)?.[0];
  const zone = utc || name === 'Z' ? 'UTC' : name && findZone(name.replace(/^[+-]/, 'UTC$&'));
  return clock && (zone ? { clock, zone } : { clock });
}

/** Comparable within one form; NaN where there is no moment. */
export function millisecondsOf(moment: Moment | undefined): number {
  if (!moment) return Number.NaN;
  if ('clock' in moment) return minutesOf(moment.clock) * MINUTE;
  return 'instant' in moment ? moment.instant : moment.wall;
}

export function formOf(moment: Moment): TimeForm {
  if ('instant' in moment) return 'instant';
  return 'wall' in moment ? 'wall' : 'clock';
}

/** A length in minutes, from a count, "01:30:00", "PT1H30M" or "90 min". */
export function lengthOf(value: Scalar | undefined, unit: Unit | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (unit) return countedMinutes(value, unit);
  const [, hours, minutes, seconds = 0] =
    /^(\d\d?):(\d\d)(?::(\d\d))?(?:[.:]\d+)?$/.exec(String(value)) ?? [];
  if (hours === undefined) return parseDuration(String(value));
  return Number(hours) * 60 + Number(minutes) + Number(seconds) / 60;
}

/** The day that a value names: a date, a weekday, or a timestamp within it. */
export function dayIn(value: Scalar | undefined, near: Day | undefined, zone: string): Day | undefined {
  if (value === undefined) return undefined;
  const stamp = parseTimestamp(value, near);
  if (stamp && 'wall' in stamp) return Math.floor(stamp.wall / DAY);
  if (stamp) {
    // Midnight in UTC is how a bare date is often written, whatever the zone.
    const isBareDate = stamp.instant % DAY === 0 || String(value).includes('T00:00:00');
    const written = isBareDate
      ? (findDate(String(value).slice(0, 10))?.day ?? stamp.instant / DAY)
      : undefined;
    return Math.floor(written ?? toWallTime(stamp.instant, zone) / DAY);
  }
  const date = findDate(String(value), near);
  const allowance = date?.precision === 'full' ? MOST_WORDS_BESIDE_DATE : 0;
  return date && date.leftover <= allowance ? date.day : undefined;
}

/** The weekday, from 0 for Sunday, of a name or a number. Most feeds count Monday as 1, and Sunday as 0 or 7. */
export function weekdayIn(value: Scalar | undefined): number | undefined {
  if (/^[0-7]$/.test(String(value))) return Number(value) % DAYS_IN_WEEK;
  const date = findDate(String(value), 0);
  return date?.precision === 'name' && date.daysAhead === undefined ? weekdayOf(date.day) : undefined;
}
