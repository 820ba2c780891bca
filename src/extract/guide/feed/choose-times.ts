import { type Day, DAYS_IN_WEEK } from '../../../values/day.ts';
import { DAY, HOUR, MINUTE } from '../../../values/zone.ts';
import { type Column, fillOf, varietyOf } from './columns.ts';
import type { Scalar } from './field.ts';
import { dayIn, isNear, lengthOf } from './moments.ts';
import type { TimeField, TimeForm, Unit } from './recipe.ts';
import { bestOf, median, share, weighSigns } from '../../../reader/statistics.ts';
import type { TimeColumn } from './time-columns.ts';
import { weigh, type Weights } from './vocabulary.ts';

const START_WORDS: Weights = {
  start: 3,
  time: 0.5,
  date: 0.2,
  utc: 0.5,
  stop: -2,
  length: -6,
  id: -5,
  aside: -7,
  variant: -1,
  unknown: -0.5,
};
const STOP_WORDS: Weights = { stop: 3, start: -4, length: -6, id: -5, aside: -4, variant: -1, unknown: -0.5 };
const LENGTH_WORDS: Weights = { length: 2, id: -5, aside: -2, start: -3, stop: -3 };
const DAY_WORDS: Weights = {
  date: 2,
  start: 1,
  time: 0.5,
  stop: -2,
  id: -2,
  aside: -4,
  variant: -4,
  title: -1,
};
/** A time that tells more leaves less to guess. */
const FORM_POINTS: Record<TimeForm, number> = { instant: 3, wall: 2, clock: 0 };
const UNITS: (Unit | undefined)[] = [undefined, 'minutes', 'seconds', 'milliseconds', 'digits'];

const LONGEST_PROGRAMME = 24 * HOUR;
export const LONGEST_USUAL_PROGRAMME = 6 * HOUR;
/** Two times that are closer than this are the same joint between programmes. */
const SLACK = 90_000;
const LEAST_PLAUSIBLE = 0.8;
const LONGEST_GUIDE_IN_DAYS = 100;
const CHAINED_LENGTH_POINTS = 3;
/** Enough to date a start, but less than any date gets. */
const NUMBERED_WEEKDAY_POINTS = 2.5;
const LEAST_POINTS = { start: 0.4, stop: 0.4, length: 1.9, day: 2 };

/** From one time to another of the same column's form; times of day wrap at midnight. */
function between(from: number | undefined, to: number | undefined, form: TimeForm): number {
  const span = (to ?? Number.NaN) - (from ?? Number.NaN);
  return form === 'clock' ? (span + 2 * DAY) % DAY : span;
}

/** The time from each record's start to the next record's. */
function gapsOf({ times, form }: TimeColumn): number[] {
  return times.map((time, row) => between(time, times[row + 1], form));
}

/** The share of records whose length, by `lengths`, brings them to the next record's start. */
function chainShare(start: TimeColumn, lengths: number[]): number {
  const gaps = gapsOf(start).slice(0, -1);
  return share(gaps, (gap, row) => gap > 0 && Math.abs(gap - (lengths[row] ?? 0)) < SLACK);
}

function isPlausible(lengths: number[]): boolean {
  const known = lengths.filter(Number.isFinite);
  const usual = median(known);
  const longest = known.length > 3 ? LONGEST_USUAL_PROGRAMME : LONGEST_PROGRAMME;
  return (
    usual >= MINUTE &&
    usual <= longest &&
    share(known, (length) => length >= 0 && length <= LONGEST_PROGRAMME) >= LEAST_PLAUSIBLE
  );
}

function lengthsBetween(start: TimeColumn, stop: TimeColumn): number[] {
  if (start.form !== stop.form && (start.form === 'instant' || stop.form === 'instant')) return [];
  const form = stop.form === 'clock' ? 'clock' : start.form;
  const place = (time: number | undefined): number | undefined =>
    form === 'clock' && time ? time % DAY : time;
  return start.times.map((time, row) => between(place(time), place(stop.times[row]), form));
}

/** A date that is written as its midnight. One such instant alone may be a true start. */
function isDateOnly({ form, times }: TimeColumn): boolean {
  const known = times.filter(Number.isFinite);
  return form !== 'clock' && known.every((time) => time % DAY === 0) && (known.length > 1 || form === 'wall');
}

const STOP_SIGNS = { meetsNextStart: 4, unnamedPair: 1, distance: -0.25 };

function stopPoints(start: TimeColumn, stop: TimeColumn): number {
  const lengths = lengthsBetween(start, stop);
  const isOnlyDate = start.form === 'clock' && isDateOnly(stop);
  const isOtherZone = start.form === 'clock' && start.field.utc !== stop.field.utc;
  if (stop === start || isOnlyDate || isOtherZone || !isPlausible(lengths)) return -Infinity;
  const signs = weighSigns(STOP_SIGNS, {
    meetsNextStart: chainShare(start, lengths),
    unnamedPair: !start.column.concepts.has('start') && stop.form === start.form,
    distance: stop.column.distance,
  });
  return weigh(stop.column.concepts, STOP_WORDS) + signs;
}

export function chooseStop(start: TimeColumn, times: TimeColumn[]): TimeColumn | undefined {
  const own = times.filter(({ field }) => (field.up ?? 0) === (start.field.up ?? 0));
  return bestOf(own, (stop) => stopPoints(start, stop), LEAST_POINTS.stop);
}

const START_SIGNS = {
  rhythm: 4,
  hasStop: 1,
  stopsMeetStarts: 2,
  /** Some feeds call the broadcast itself an "availability", or its start a "published start". */
  oddlyNamedPair: 2,
  blanks: -3,
  dateOnly: -3,
  /** Beside a local time of day, one in UTC may be of another date. */
  foreignClock: -0.55,
  farFromAskedDay: -2,
  constant: -2,
  bareCount: -1,
  distance: -0.25,
};

/** A date that is written as the instant of its local midnight, beside a time of day. */
function isDateOfClock({ column, form, times }: TimeColumn, all: TimeColumn[]): boolean {
  const isCalledDate = column.concepts.has('date') && column.concepts.size === 1;
  const isOneHour = new Set(times).size === 1 && times[0]! % HOUR === 0;
  const isOtherClock = (other: TimeColumn): boolean =>
    other.form === 'clock' && !other.column.concepts.has('length');
  return form === 'instant' && isCalledDate && isOneHour && all.some(isOtherClock);
}

function startPoints(start: TimeColumn, times: TimeColumn[], near: Day | undefined): number {
  const { column, form } = start;
  if (column.concepts.has('stop') && !column.concepts.has('start')) return -Infinity;
  const known = start.times.filter(Number.isFinite);
  const steps = gapsOf(start).filter(Number.isFinite).map(Math.abs);
  const stop = chooseStop(start, times);
  const signs = weighSigns(START_SIGNS, {
    rhythm: share(steps, (step) => step >= MINUTE && step <= LONGEST_USUAL_PROGRAMME),
    hasStop: stop !== undefined,
    stopsMeetStarts: stop ? chainShare(start, lengthsBetween(start, stop)) : 0,
    oddlyNamedPair: stop !== undefined && column.concepts.has('aside') && column.concepts.has('start'),
    blanks: 1 - fillOf(column),
    dateOnly: isDateOnly(start) || isDateOfClock(start, times),
    foreignClock: form === 'clock' && start.field.utc === true,
    farFromAskedDay: form !== 'clock' && !known.some((time) => isNear(time / DAY, near)),
    constant: known.length > 2 && new Set(known).size === 1,
    bareCount: start.field.unit !== undefined,
    distance: column.distance,
  });
  return weigh(column.concepts, START_WORDS) + FORM_POINTS[form] + signs;
}

/** The column that behaves most like the starts of a schedule, by its keys and by its rhythm. */
export function chooseStart(times: TimeColumn[], near: Day | undefined): TimeColumn | undefined {
  return bestOf(times, (start) => startPoints(start, times, near), LEAST_POINTS.start);
}

/** A column of lengths, in the unit that makes programmes meet. */
export function chooseLength(start: TimeColumn, columns: Column[]): TimeField | undefined {
  const readings = columns
    .filter(
      (column) =>
        column !== start.column &&
        !column.field.up &&
        column.present.some((value) => /^(?:\d|PT?\d)/.test(String(value))),
    )
    .flatMap((column) =>
      UNITS.map((unit) => ({
        column,
        unit,
        lengths: column.values.map((value) => (lengthOf(value, unit) ?? Number.NaN) * MINUTE),
      })),
    )
    .filter(({ lengths }) => isPlausible(lengths));
  const best = bestOf(
    readings,
    ({ column, lengths }) =>
      weigh(column.concepts, LENGTH_WORDS) + CHAINED_LENGTH_POINTS * chainShare(start, lengths),
    LEAST_POINTS.length,
  );
  return best && { ...best.column.field, ...(best.unit && { unit: best.unit }) };
}

const DAY_SIGNS = {
  nearAskedDay: 3,
  hasYear: 1,
  severalDays: 2,
  onePerRecord: -4,
  unreadable: -6,
  blanks: -4,
  distance: -0.25,
};

/** Small numbers are weekdays if they are called days, or are the keys of a whole week's lists. */
function numbersWeekdays({ concepts, field }: Column, distinct: Scalar[]): boolean {
  if (distinct.length < 2 || !distinct.every((value) => /^[0-7]$/.test(String(value)))) return false;
  if (field.path !== 'key') return concepts.has('date') && !concepts.has('id');
  return distinct.length === DAYS_IN_WEEK && typeof distinct[0] === 'string' && !concepts.has('channel');
}

function dayPoints(column: Column, near: Day | undefined): number {
  const distinct = [...new Set(column.present)];
  if (numbersWeekdays(column, distinct)) return NUMBERED_WEEKDAY_POINTS;
  if (dayIn(distinct[0], near, 'UTC') === undefined) return -Infinity;
  const days = distinct.map((value) => dayIn(value, near, 'UTC')).filter((day) => day !== undefined);
  // Dates that are spread so widely are those of first showings.
  if (Math.max(...days) - Math.min(...days) > LONGEST_GUIDE_IN_DAYS) return -Infinity;
  const signs = weighSigns(DAY_SIGNS, {
    nearAskedDay: days.some((day) => isNear(day, near)),
    hasYear: dayIn(distinct[0], undefined, 'UTC') !== undefined,
    severalDays: new Set(days).size > 1,
    onePerRecord: distinct.length > 3 && varietyOf(column) > 0.9 && !column.concepts.has('date'),
    unreadable: 1 - days.length / distinct.length,
    blanks: 1 - fillOf(column),
    distance: column.distance,
  });
  return weigh(column.concepts, DAY_WORDS) + signs;
}

/** The column that dates a start that is only a time of day. */
export function chooseDay(columns: Column[], near: Day | undefined): Column | undefined {
  return bestOf(columns, (column) => dayPoints(column, near), LEAST_POINTS.day);
}
