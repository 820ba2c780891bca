import { DAY } from './zone.ts';

/** A calendar day, counted from 1 January 1970. Its midnight as a `WallTime` is `day * DAY`. */
export type Day = number;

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
