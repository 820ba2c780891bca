import { DAY } from '../time-units.ts';

/** A calendar day, counted from 1 January 1970. Its midnight as a `WallTime` is `day * DAY`. */
export type Day = number;

export const DAYS_IN_WEEK = 7;

/** The month counts from 1. Undefined for a day that the calendar does not have. */
export function dayOf(year: number, month: number, dayOfMonth: number): Day | undefined {
  if (month < 1 || month > 12 || dayOfMonth < 1) return undefined;
  const midnight = Date.UTC(year, month - 1, dayOfMonth);
  return midnight < Date.UTC(year, month, 1) ? midnight / DAY : undefined;
}

/** Reads YYYY-MM-DD. */
export function parseDay(text: string): Day | undefined {
  const match = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  return match ? dayOf(Number(match[1]), Number(match[2]), Number(match[3])) : undefined;
}

/** Writes YYYY-MM-DD. */
export function formatDay(day: Day): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** From 0 for Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day * DAY).getUTCDay();
}

/** The first day, from `from` on, that falls on the weekday. */
export function nextWeekday(from: Day, weekday: number): Day {
  return from + ((weekday - weekdayOf(from) + DAYS_IN_WEEK) % DAYS_IN_WEEK);
}

/**
 * Where a week begins that is listed by the names of its days. `coming` has the next day of each name,
 * in the listing's order. The week has begun already if the day asked for, or a later one, is still in it.
 */
export function firstOfWeek(coming: Day[], asked: Day): Day {
  const first = coming[0] ?? asked;
  const hasBegun =
    first > asked && coming.some((day) => nextWeekday(first, weekdayOf(day)) - DAYS_IN_WEEK >= asked);
  return hasBegun ? first - DAYS_IN_WEEK : first;
}
