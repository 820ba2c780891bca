import type { Day } from '../../../values/day.ts';
import type { Column } from './columns.ts';
import { formOf, millisecondsOf, momentOf } from './moments.ts';
import type { TimeField, TimeForm, Unit } from './recipe.ts';

/** A column that holds times. */
export interface TimeColumn {
  column: Column;
  field: TimeField;
  form: TimeForm;
  /** By `millisecondsOf`, one for each record. */
  times: number[];
}

const TRIED_FIRST = 4;
const MOST_TIME_COLUMNS = 24;
const LEAST_READABLE = 0.8;
/** Two days: no count from midnight in that unit is larger. */
const MOST_MINUTES = 2 * 24 * 60;
const MOST_SECONDS = MOST_MINUTES * 60;
const LATEST_HHMMSS = 300_000;
/** Smaller numbers are more likely to be lengths or positions. */
const LEAST_LATEST_COUNT = 600;

/** The unit of a start or a stop that is a small bare number. */
function unitFromMidnight({ present, concepts }: Column, near: Day | undefined): Unit | undefined {
  const isNamed = concepts.has('start') || concepts.has('stop') || concepts.has('time');
  if (!isNamed || !present.every((value) => /^\d{1,8}$/.test(String(value)))) return undefined;
  if (present.every((value) => momentOf(value, {}, near))) return undefined;
  const numbers = present.map(Number);
  const latest = Math.max(...numbers);
  const isPadded = present.every(
    (value) => typeof value === 'string' && /^(?:\d\d[0-5]\d)(?:\d\d){0,2}$/.test(value),
  );
  if (isPadded) return 'digits';
  if (new Set(numbers).size < 3 || latest < LEAST_LATEST_COUNT) return undefined;
  if (latest <= MOST_MINUTES) return numbers.every((number) => number % 100 < 60) ? 'digits' : 'minutes';
  const isClock = (number: number): boolean =>
    number < LATEST_HHMMSS && number % 10_000 < 6000 && number % 100 < 60;
  if (numbers.every(isClock) && numbers.some((number) => number % 60 !== 0)) return 'hhmmss';
  return latest < MOST_SECONDS ? 'seconds' : 'milliseconds';
}

function asTimeColumn(column: Column, near: Day | undefined): TimeColumn[] {
  const unit = unitFromMidnight(column, near);
  const field: TimeField = { ...column.field, ...(unit && { unit }) };
  const first = column.present
    .slice(0, TRIED_FIRST)
    .map((value) => momentOf(value, field, near))
    .find(Boolean);
  if (!first) return [];
  if (formOf(first) !== 'instant' && column.concepts.has('utc')) field.utc = true;

  const times = column.values.map((value) => millisecondsOf(momentOf(value, field, near)));
  const readable = times.filter(Number.isFinite).length / column.present.length;
  return readable < LEAST_READABLE
    ? []
    : [{ column, field, form: field.utc && 'wall' in first ? 'instant' : formOf(first), times }];
}

export function timeColumns(columns: Column[], near: Day | undefined): TimeColumn[] {
  return columns.flatMap((column) => asTimeColumn(column, near)).slice(0, MOST_TIME_COLUMNS);
}
