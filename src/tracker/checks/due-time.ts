import { hash } from 'node:crypto';
import type { Source } from '../../store/sources.ts';
import { DAY, MINUTE } from '../../time-units.ts';
import { nextTimeOfDay } from '../../values/time-of-day.ts';
import { machineZone } from '../../values/zone.ts';

const FIRST_RETRY = 5 * MINUTE;
const JITTER = 0.2;

/** The next time on the source's own schedule: the next of its times of day, or one interval on. */
export function scheduledAfter(
  { everySeconds, timezone, options: { times } }: Source,
  after: number,
): number {
  return times?.length ? nextTimeOfDay(times, timezone ?? machineZone(), after) : after + everySeconds * 1000;
}

/** Keeps sources that failed together from coming back together. */
function jitterOf({ id, failures }: Source): number {
  const share = hash('sha1', `${id} ${failures}`, 'buffer')[0]! / 0xff;
  return 1 - JITTER * share;
}

/** `failures` counts the failed checks in a row, this one included. */
export function nextDueAt(source: Source, now: number): number {
  const usualWait = scheduledAfter(source, now) - now;
  if (source.failures === 0) return now + usualWait;
  const backoff = Math.min(source.everySeconds * 1000, FIRST_RETRY) * 2 ** (source.failures - 1);
  return now + Math.round(Math.min(backoff, Math.max(usualWait, DAY / 4)) * jitterOf(source));
}
