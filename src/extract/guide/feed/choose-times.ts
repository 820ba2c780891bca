import type { Day } from '../../../values/day.ts';
import { DAY, HOUR, MINUTE } from '../../../values/zone.ts';
import { type Column, fillOf, varietyOf } from './columns.ts';
import { dayIn, formOf, lengthOf, millisecondsOf, momentOf } from './moments.ts';
import type { TimeField, TimeForm, Unit } from './recipe.ts';
import { median, ranked, shareOf } from './statistics.ts';
import { weigh, type Weights } from './vocabulary.ts';

/** A column that holds times. */
export interface TimeColumn {
  column: Column;
  field: TimeField;
  form: TimeForm;
  /** By `millisecondsOf`, one for each record. */
  times: number[];
}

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

const TRIED_FIRST = 4;
const MOST_TIME_COLUMNS = 24;
const LONGEST_PROGRAMME = 24 * HOUR;
const LONGEST_USUAL_PROGRAMME = 6 * HOUR;
/** Two times that are closer than this are the same joint between programmes. */
const SLACK = 90_000;
const NEAR_DAYS = 15;

/** The unit of a start or a stop that is a small bare number. */
function unitFromMidnight({ present, concepts }: Column): Unit | undefined {
  const isNamed = concepts.has('start') || concepts.has('stop') || concepts.has('time');
  if (!isNamed || !present.every((value) => /^\d{1,8}$/.test(String(value)))) return undefined;
  const numbers = present.map(Number);
  const latest = Math.max(...numbers);
  const isPadded = present.every(
    (value) => typeof value === 'string' && /^(?:\d\d[0-5]\d)(?:\d\d)?$/.test(value),
  );
  if (isPadded) return 'digits';
  if (new Set(numbers).size < 3 || latest < 600) return undefined;
  if (latest < 3000) return numbers.every((number) => number % 100 < 60) ? 'digits' : 'minutes';
  return latest < 2 * 86_400 ? 'seconds' : 'milliseconds';
}

function asTimeColumn(column: Column, near: Day | undefined): TimeColumn[] {
  const unit = unitFromMidnight(column);
  const field: TimeField = { ...column.field, ...(unit && { unit }) };
  const first = column.present
    .slice(0, TRIED_FIRST)
    .map((value) => momentOf(value, field, near))
    .find(Boolean);
  if (!first) return [];
  if (formOf(first) === 'wall' && column.concepts.has('utc')) field.utc = true;

  const times = column.values.map((value) => millisecondsOf(momentOf(value, field, near)));
  const readable = times.filter(Number.isFinite).length / column.present.length;
  return readable < 0.8 ? [] : [{ column, field, form: field.utc ? 'instant' : formOf(first), times }];
}

export function timeColumns(columns: Column[], near: Day | undefined): TimeColumn[] {
  return columns.flatMap((column) => asTimeColumn(column, near)).slice(0, MOST_TIME_COLUMNS);
}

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
  return shareOf(gaps, (gap, row) => gap > 0 && Math.abs(gap - (lengths[row] ?? 0)) < SLACK);
}

function isPlausible(lengths: number[]): boolean {
  const known = lengths.filter(Number.isFinite);
  const usual = median(known);
  const longest = known.length > 3 ? LONGEST_USUAL_PROGRAMME : LONGEST_PROGRAMME;
  return usual >= MINUTE && usual <= longest && shareOf(known, (length) => length >= 0) >= 0.8;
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

function stopPoints(start: TimeColumn, stop: TimeColumn): number {
  const lengths = lengthsBetween(start, stop);
  if (stop === start || !isPlausible(lengths) || (start.form === 'clock' && isDateOnly(stop)))
    return -Infinity;
  const isUnnamedPair = !start.column.concepts.has('start') && stop.form === start.form;
  return (
    weigh(stop.column.concepts, STOP_WORDS) +
    4 * chainShare(start, lengths) +
    (isUnnamedPair ? 1 : 0) -
    stop.column.distance / 4
  );
}

export function chooseStop(start: TimeColumn, times: TimeColumn[]): TimeColumn | undefined {
  const own = times.filter(({ field }) => (field.up ?? 0) === (start.field.up ?? 0));
  return ranked(own, (stop) => stopPoints(start, stop), 0.5)[0];
}

function startPoints(start: TimeColumn, times: TimeColumn[], near: Day | undefined): number {
  const { concepts } = start.column;
  if (concepts.has('stop') && !concepts.has('start')) return -Infinity;
  const known = start.times.filter(Number.isFinite);
  const isClock = start.form === 'clock';

  const isFar =
    !isClock && near !== undefined && !known.some((time) => Math.abs(time / DAY - near) < NEAR_DAYS);
  const isConstant = known.length > 2 && new Set(known).size === 1;
  const steps = gapsOf(start).filter(Number.isFinite);
  const cadence = shareOf(
    steps,
    (gap) => Math.abs(gap) >= MINUTE && Math.abs(gap) <= LONGEST_USUAL_PROGRAMME,
  );
  const stop = chooseStop(start, times);
  // Some feeds call the broadcast itself an "availability", or its start a "published start".
  const pardon = concepts.has('aside') && concepts.has('start') && stop ? 2 : 0;
  const faults =
    (isDateOnly(start) ? 3 : 0) + (isFar ? 2 : 0) + (isConstant ? 2 : 0) + (start.field.unit ? 1 : 0);
  const pairing = stop ? 1 + chainShare(start, lengthsBetween(start, stop)) : 0;
  const evidence = 4 * cadence + pairing + FORM_POINTS[start.form] + 3 * (fillOf(start.column) - 1);
  return weigh(concepts, START_WORDS) + evidence + pardon - faults - start.column.distance / 4;
}

/** The column that behaves most like the starts of a schedule, by its keys and by its rhythm. */
export function chooseStart(times: TimeColumn[], near: Day | undefined): TimeColumn | undefined {
  return ranked(times, (start) => startPoints(start, times, near), 0.5)[0];
}

/** A column of lengths, in the unit that makes programmes meet. */
export function chooseLength(start: TimeColumn, columns: Column[]): TimeField | undefined {
  const readings = columns
    .filter(
      (column) => column !== start.column && !column.field.up && /^[\dP]/.test(String(column.present[0])),
    )
    .flatMap((column) =>
      UNITS.map((unit) => ({
        column,
        unit,
        lengths: column.values.map((value) => (lengthOf(value, unit) ?? Number.NaN) * MINUTE),
      })),
    )
    .filter(({ lengths }) => isPlausible(lengths));
  const [best] = ranked(
    readings,
    ({ column, lengths }) => weigh(column.concepts, LENGTH_WORDS) + 3 * chainShare(start, lengths),
    2,
  );
  return best && { ...best.column.field, ...(best.unit && { unit: best.unit }) };
}

/** The column that dates a start that is only a time of day. */
export function chooseDay(columns: Column[], near: Day | undefined): Column | undefined {
  const pointsOf = (column: Column): number => {
    const distinct = [...new Set(column.present)];
    if (dayIn(distinct[0], near, 'UTC') === undefined) return -Infinity;
    const days = distinct.map((value) => dayIn(value, near, 'UTC') ?? Number.NaN);
    const isNear = near === undefined || days.some((day) => Math.abs(day - near) < NEAR_DAYS);
    const isDated = dayIn(distinct[0], undefined, 'UTC') !== undefined;
    const isIncidental = distinct.length > 3 && varietyOf(column) > 0.9 && !column.concepts.has('date');
    const evidence =
      (isNear ? 2 : -1) + (isDated ? 1 : 0) + (new Set(days).size > 1 ? 2 : 0) - (isIncidental ? 4 : 0);
    const gaps = 6 * shareOf(days, Number.isNaN) + 4 * (1 - fillOf(column));
    return weigh(column.concepts, DAY_WORDS) + evidence - gaps - column.distance / 4;
  };
  return ranked(columns, pointsOf, 1)[0];
}
