import { MINUTES_IN_DAY } from '../../../time-units.ts';
import { type ClockTime, minutesOf } from '../../../values/clock.ts';

/** Hardly any programme is longer. */
export const LONGEST_STEP = 6 * 60;
export const HALF_DAY = 12 * 60;

/** A smaller step back is a row out of order, or the hour that autumn repeats; not a new day. */
const LEAST_ROLLOVER = 3 * 60;
export const EVENING = 17 * 60;
const LEAST_ROWS_TO_SEE_STRAY = 6;
const LEAST_ROWS_TO_INFER_AFTERNOON = 4;

const modulo = (value: number, size: number): number => ((value % size) + size) % size;
const couldBeEitherHalf = ({ hour, meridiem }: ClockTime): boolean => !meridiem && hour >= 1 && hour <= 12;

function isTwelveHour(clocks: ClockTime[]): boolean {
  if (clocks.some(({ hour }) => hour > 12)) return false;
  if (clocks.some(({ meridiem }) => meridiem)) return true;
  const stepsBack = clocks.some((clock, at) => at > 0 && clock.hour < clocks[at - 1]!.hour);
  return stepsBack && clocks.length >= LEAST_ROWS_TO_INFER_AFTERNOON && clocks.every(couldBeEitherHalf);
}

/** Where am or pm is given only now and then, each other time is the closest to its neighbour. */
function minutesOfEach(clocks: ClockTime[]): number[] {
  const minutes = clocks.map(minutesOf);
  if (!isTwelveHour(clocks)) return minutes;
  const anchor = Math.max(
    0,
    clocks.findIndex((clock) => !couldBeEitherHalf(clock)),
  );
  for (let at = anchor - 1; at >= 0; at -= 1) {
    const next = minutes[at + 1]!;
    minutes[at] = modulo(next - modulo(next - minutes[at]!, HALF_DAY), MINUTES_IN_DAY);
  }
  for (let at = anchor + 1; at < clocks.length; at += 1) {
    if (!couldBeEitherHalf(clocks[at]!)) continue;
    const previous = minutes[at - 1]!;
    // Up to half an hour back is the hour that autumn repeats.
    const step = modulo(minutes[at]! - previous + 30, HALF_DAY) - 30;
    minutes[at] = modulo(previous + step, MINUTES_IN_DAY);
  }
  // With no am or pm at all, a list from twelve that is a day long begins at midnight.
  const length = modulo(minutes.at(-1)! - minutes[0]!, MINUTES_IN_DAY);
  const opensAtMidnight = clocks[0]!.hour === 12 && length >= EVENING && clocks.every(couldBeEitherHalf);
  return opensAtMidnight ? minutes.map((minute) => (minute + HALF_DAY) % MINUTES_IN_DAY) : minutes;
}

function isOutOfPlace(minutes: number[], at: number): boolean {
  const [before, after] = [minutes[at - 1], minutes[at + 1]];
  if (before === undefined || after === undefined || minutes.length < LEAST_ROWS_TO_SEE_STRAY) return false;
  const gap = modulo(after - before, MINUTES_IN_DAY);
  return gap > 0 && gap <= LEAST_ROLLOVER && modulo(minutes[at]! - before, MINUTES_IN_DAY) > gap;
}

/** Minutes from the midnight before the first of the clock times, which are in time order. */
export function minutesInOrder(clocks: ClockTime[]): number[] {
  let carried = 0;
  let previous = -Infinity;
  return minutesOfEach(clocks).map((minute, at, all) => {
    // One row out of its place must not push all later ones into the next day.
    if (isOutOfPlace(all, at)) return minute + carried;
    if (minute + carried <= previous - LEAST_ROLLOVER) carried += MINUTES_IN_DAY;
    // "24:30" after "00:10" has already counted the midnight.
    if (minute >= MINUTES_IN_DAY && minute + carried - previous >= MINUTES_IN_DAY) {
      carried = Math.max(0, carried - MINUTES_IN_DAY);
    }
    previous = minute + carried;
    return previous;
  });
}

/** In "7:30–8:00 PM" the start takes its half of the day from the stop. */
export function withMeridiemOf(stop: ClockTime, start: ClockTime): ClockTime {
  if (!stop.meridiem || !couldBeEitherHalf(start)) return start;
  const length = modulo(minutesOf(stop) - minutesOf(start), HALF_DAY);
  const isMorning = modulo(minutesOf(stop) - length, MINUTES_IN_DAY) < HALF_DAY;
  return { ...start, meridiem: isMorning ? 'am' : 'pm' };
}

/** Minutes on the wall clock from a start, in minutes after some midnight, on to a stop. */
export function minutesUntil(stop: ClockTime, start: number): number {
  return modulo(minutesOf(stop) - start, couldBeEitherHalf(stop) ? HALF_DAY : MINUTES_IN_DAY);
}

/** The clock time so many minutes after midnight; past the next midnight, its hour counts on. */
export function clockAt(minutes: number): ClockTime {
  const hour = Math.floor(minutes / 60);
  return {
    hour,
    minute: minutes % 60,
    ...(hour >= 1 && hour <= 12 && { meridiem: hour === 12 ? 'pm' : 'am' }),
  };
}
