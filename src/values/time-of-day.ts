import { DAY, MINUTE } from '../time-units.ts';
import { minutesOf, parseClock } from './clock.ts';
import { toInstant, toWallTime } from './zone.ts';

/** The minutes since midnight. NaN if the text is no time of day. */
export function minutesAt(time: string): number {
  const clock = parseClock(time);
  return clock ? minutesOf(clock) : NaN;
}

/** The first instant after `after` at which the zone's clocks show one of the times. */
export function nextTimeOfDay(times: string[], zone: string, after: number): number {
  const midnight = Math.floor(toWallTime(after, zone) / DAY) * DAY;
  const instants = [midnight, midnight + DAY].flatMap((day) =>
    times.map((time) => toInstant(day + minutesAt(time) * MINUTE, zone)),
  );
  return Math.min(...instants.filter((instant) => instant > after));
}
