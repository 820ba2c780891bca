import { DAY, HOUR, MINUTE } from '../../src/time-units.ts';
import { formatDate, formatDayAndMonth, formatMonth, formatTime } from '../../src/text/format-time.ts';
import type { Period } from './spans.ts';

export interface TimeTicks {
  times: number[];
  format: (time: number) => string;
  /** Whether the ticks are times of day, which do not say what day it is. */
  needsDay?: boolean;
}

const MOST_TIME_TICKS = 8;
/** A day that is longer ago might be taken for one of this year. */
const DAYS_WITHOUT_YEAR = 300;
const VALUE_STEPS = 5;
/** A level line gets this share of its value as room above and below. */
const LEVEL_MARGIN = 0.05;

function walk(period: Period, start: Date, advance: (date: Date) => void): number[] {
  const times: number[] = [];
  for (const date = start; date.getTime() <= period.to; advance(date)) {
    if (date.getTime() >= period.from) times.push(date.getTime());
  }
  return times;
}

export function isMidnight(time: number): boolean {
  const date = new Date(time);
  return date.getHours() === 0 && date.getMinutes() === 0;
}

function timesOfDay(times: number[]): TimeTicks {
  return {
    times,
    format: (time) => (isMidnight(time) ? formatDayAndMonth : formatTime)(time),
    needsDay: true,
  };
}

/** Round local times: minutes, hours, days or months, as the period's length asks. */
export function timeTicks(period: Period, now: number = period.to): TimeTicks {
  const leastStep = (period.to - period.from) / MOST_TIME_TICKS;
  const start = new Date(period.from);
  start.setHours(0, 0, 0, 0);

  const minutes = [1, 2, 5, 10, 15, 30].find((count) => count * MINUTE >= leastStep);
  // Setting the local minute would never get past the hour that comes twice when the clocks go back.
  if (minutes)
    return timesOfDay(walk(period, start, (date) => date.setTime(date.getTime() + minutes * MINUTE)));
  const hours = [1, 2, 3, 6, 12].find((count) => count * HOUR >= leastStep);
  if (hours) return timesOfDay(walk(period, start, (date) => date.setHours(date.getHours() + hours)));
  const days = [1, 2, 4, 7, 14].find((count) => count * DAY >= leastStep);
  if (days) {
    const format = now - period.from > DAYS_WITHOUT_YEAR * DAY ? formatDate : formatDayAndMonth;
    return { times: walk(period, start, (date) => date.setDate(date.getDate() + days)), format };
  }
  const months = Math.ceil(leastStep / (31 * DAY));
  start.setDate(1);
  return {
    times: walk(period, start, (date) => date.setMonth(date.getMonth() + months)),
    format: formatMonth,
  };
}

/** Round values, from below the lowest to above the highest. */
export function valueTicks(values: number[]): number[] {
  if (values.length === 0) return [0, 1];
  const least = values.reduce((first, second) => Math.min(first, second));
  const most = values.reduce((first, second) => Math.max(first, second));
  const margin = least === most ? Math.abs(most) * LEVEL_MARGIN || 1 : 0;
  const [lowest, highest] = [least - margin, most + margin];
  const range = highest - lowest;
  const magnitude = 10 ** Math.floor(Math.log10(range / VALUE_STEPS));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude * VALUE_STEPS >= range) ?? 10);

  // The margin keeps a line from lying on the plot's edge.
  const first = Math.floor((lowest - step / 10) / step);
  const last = Math.ceil((highest + step / 10) / step);
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
  return ticks.map((tick) => Number(tick.toPrecision(12))).filter((tick) => tick >= 0 || least < 0);
}
