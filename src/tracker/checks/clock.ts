import type { Check } from '../../store/checks.ts';
import { lapseOf } from '../../store/gaps.ts';
import { HOUR } from '../../time-units.ts';
import { settleRevisions } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import type { Steps } from '../runtime/steps.ts';

/** Tidemark did not exist before this, so a clock that shows an earlier time is wrong. */
const EARLIEST = Date.UTC(2026, 0);
/** A smaller error mends itself, as each check is dated just after the one before until the clock catches up. */
const LEAST_ERROR = HOUR;

/**
 * Whether checks that lie in the future were made while the clock was ahead, as opposed to its being behind
 * now. With no server to ask, they must begin with a leap off the schedule that is longer than they have lasted.
 */
function wasAhead(past: Check | undefined, future: Check[], now: number, serverTime: number): boolean {
  if (Math.abs(serverTime - now) < LEAST_ERROR) return true;
  const [first, last] = [future[0]!, future.at(-1)!];
  if (now < EARLIEST || first.at - now < last.at - first.at) return false;
  return past ? first.at > lapseOf(past) : future.length === 1;
}

/** Brings back the checks that were made while the clock was ahead. */
export function* redateFutureChecks(context: Context, sourceId: number, serverTime: number = NaN): Steps {
  const [{ checks, redating }, now] = [context.store, context.now()];
  const future = checks.since(sourceId, now + 1);
  const [first, last] = [future[0], future.at(-1)];
  if (!first || last!.at - now < LEAST_ERROR) return;
  const [past] = checks.latest(sourceId, 1, now + 1);
  if (!wasAhead(past, future, now, serverTime)) return;

  // When they were really made is not known, only that it was between the last sound check and now.
  const from = past?.at ?? now - (last!.at - first.at) - future.length - 1;
  const step = Math.max(1, Math.floor((now - from) / (future.length + 1)));
  for (const [position, { at }] of future.entries())
    redating.move(sourceId, at, from + step * (position + 1));
  redating.bringBackRules(now);
  yield* settleRevisions(context, sourceId);
}
