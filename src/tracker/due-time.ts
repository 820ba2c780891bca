import type { CheckStatus } from '../store/checks.ts';
import type { Source } from '../store/sources.ts';
import { DAY, MINUTE } from '../values/zone.ts';

const FIRST_RETRY = 5 * MINUTE;
const CONFIRMATION_DELAY = 15 * MINUTE;

/** `failures` counts the failed checks in a row, this one included. */
export function nextDueAt({ everySeconds, failures }: Source, status: CheckStatus, now: number): number {
  const interval = everySeconds * 1000;
  if (status === 'held') return now + Math.min(interval, CONFIRMATION_DELAY);
  if (status !== 'failed') return now + interval;
  const backoff = Math.min(interval, FIRST_RETRY) * 2 ** (failures - 1);
  return now + Math.min(backoff, Math.max(interval, DAY));
}
