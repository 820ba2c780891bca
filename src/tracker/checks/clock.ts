import { lapseOf } from '../../store/gaps.ts';
import type { Store } from '../../store/store.ts';
import { HOUR } from '../../values/zone.ts';

/** A clock that shows an earlier time has lost its own: there was no Tidemark then. */
const EARLIEST = Date.UTC(2026, 0);
/** A smaller error mends itself, as each check is dated just after the one before until the clock catches up. */
const LEAST_ERROR = HOUR;

/**
 * Brings back the checks that were made while the clock was ahead, and returns whether there were any. They
 * begin with a leap off the schedule that is longer than they have lasted. A clock that is behind now lands
 * among checks that follow each other, and those keep their dates.
 */
export function redateFutureChecks({ checks, redating }: Store, sourceId: number, now: number): boolean {
  const future = checks.since(sourceId, now + 1);
  const [first, last] = [future[0], future.at(-1)];
  if (!first || now < EARLIEST || first.at - now < Math.max(LEAST_ERROR, last!.at - first.at)) return false;
  const [past] = checks.latest(sourceId, 1, now + 1);
  if (past && first.at <= lapseOf(past)) return false;

  // When they were really made is not known, only that it was between the last sound check and now.
  const from = past?.at ?? now - (last!.at - first.at) - future.length - 1;
  const step = Math.max(1, Math.floor((now - from) / (future.length + 1)));
  for (const [position, { at }] of future.entries())
    redating.move(sourceId, at, from + step * (position + 1));
  return true;
}
