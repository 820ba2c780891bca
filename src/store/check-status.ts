import type { ReadingStatus } from '../reader/reading.ts';

/** `failed`: the page could not be fetched. `held`: its value awaits confirmation. */
export type CheckStatus = ReadingStatus | 'failed' | 'held';

/** Whether a check or reading with this status gave records that can be trusted. */
export function isGood(status: CheckStatus): boolean {
  return status === 'ok' || status === 'repaired';
}
