import { type Clock, minutesOf } from '../../values/clock.ts';

export const MINUTES_IN_DAY = 24 * 60;
/** Hardly any programme is longer. */
export const LONGEST_STEP = 6 * 60;
const HALF_DAY = 12 * 60;

/** A smaller step back is a row out of order, or the hour that autumn repeats; not a new day. */
const LEAST_ROLLOVER = 3 * 60;
const DAWN = 6 * 60;
const MID_MORNING = 9 * 60;
const EVENING = 17 * 60;
const MOST_FROM_LAST_NIGHT = 3;
const LEAST_ROWS_TO_SEE_STRAY = 6;
const LEAST_ROWS_TO_INFER_AFTERNOON = 4;

const modulo = (value: number, size: number): number => ((value % size) + size) % size;
const couldBeEitherHalf = ({ hour, meridiem }: Clock): boolean => !meridiem && hour >= 1 && hour <= 12;

function isTwelveHour(clocks: Clock[]): boolean {
  if (clocks.some(({ hour }) => hour > 12)) return false;
  if (clocks.some(({ meridiem }) => meridiem)) return true;
  const stepsBack = clocks.some((clock, at) => at > 0 && clock.hour < clocks[at - 1]!.hour);
  return stepsBack && clocks.length >= LEAST_ROWS_TO_INFER_AFTERNOON && clocks.every(couldBeEitherHalf);
}

/** Where am or pm is given only now and then, each other time is the closest to its neighbour. */
function minutesOfEach(clocks: Clock[]): number[] {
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

/** What says which day a list is for. One that is dated by its address is known to be that day's own. */
export type DatedBy = 'address' | 'text' | 'nothing';

/**
 * A day's page often opens with the programme that was running at midnight. But so, late in the
 * evening, does a page of what is on from now: the less a list is dated, the more it must look like a whole day.
 */
function opensWithLastNight(minutes: number[], datedBy: DatedBy): boolean {
  const beforeMidnight = minutes.findIndex((minute) => minute >= MINUTES_IN_DAY);
  if (beforeMidnight < 0 || beforeMidnight > MOST_FROM_LAST_NIGHT || minutes[0]! < EVENING) return false;
  const reach = minutes.at(-1)! - MINUTES_IN_DAY;
  // "24:00" opens the day that it heads.
  if (beforeMidnight === 0) return reach >= MID_MORNING;
  if (datedBy === 'nothing') return beforeMidnight === 1 && reach >= EVENING;
  // An evening's listing ends in the small hours.
  return beforeMidnight === 1 ? datedBy === 'address' || reach > DAWN : reach >= MID_MORNING;
}

function isOutOfPlace(minutes: number[], at: number): boolean {
  const [before, after] = [minutes[at - 1], minutes[at + 1]];
  if (before === undefined || after === undefined || minutes.length < LEAST_ROWS_TO_SEE_STRAY) return false;
  const gap = modulo(after - before, MINUTES_IN_DAY);
  return gap > 0 && gap <= LEAST_ROLLOVER && modulo(minutes[at]! - before, MINUTES_IN_DAY) > gap;
}

/** Minutes from the midnight before the first of the clock times, which are in time order. */
export function minutesInOrder(clocks: Clock[]): number[] {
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

/** For one channel's clock times in page order: the minutes from the midnight that opens their day. */
export function minutesFromMidnight(clocks: Clock[], datedBy: DatedBy): number[] {
  const minutes = minutesInOrder(clocks);
  const countsPastMidnight = clocks.slice(0, MOST_FROM_LAST_NIGHT + 1).some(({ hour }) => hour > 24);
  if (countsPastMidnight || !opensWithLastNight(minutes, datedBy)) return minutes;
  return minutes.map((minute) => minute - MINUTES_IN_DAY);
}

/** In "7:30–8:00 PM" the start takes its half of the day from the stop. */
export function withMeridiemOf(stop: Clock, start: Clock): Clock {
  if (!stop.meridiem || !couldBeEitherHalf(start)) return start;
  const length = modulo(minutesOf(stop) - minutesOf(start), HALF_DAY);
  const isMorning = modulo(minutesOf(stop) - length, MINUTES_IN_DAY) < HALF_DAY;
  return { ...start, meridiem: isMorning ? 'am' : 'pm' };
}

/** Minutes on the wall clock from a start, in minutes after some midnight, on to a stop. */
export function minutesUntil(stop: Clock, start: number): number {
  return modulo(minutesOf(stop) - start, couldBeEitherHalf(stop) ? HALF_DAY : MINUTES_IN_DAY);
}

/** The clock time so many minutes after midnight; past the next midnight, its hour counts on. */
export function clockAt(minutes: number): Clock {
  const hour = Math.floor(minutes / 60);
  return {
    hour,
    minute: minutes % 60,
    ...(hour >= 1 && hour <= 12 && { meridiem: hour === 12 ? 'pm' : 'am' }),
  };
}
