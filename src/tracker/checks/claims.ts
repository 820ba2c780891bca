import { isAlive } from '../../process-alive.ts';
import type { Claim } from '../../store/sources.ts';
import { HOUR } from '../../time-units.ts';
import type { Context } from '../runtime/context.ts';

/** Process ids are reused, so even a living process's claim ends at last. */
const LONGEST_CLAIM = 6 * HOUR;

export function isAnothers({ processId, at }: Claim, now: number): boolean {
  return processId !== process.pid && now - at < LONGEST_CLAIM && isAlive(processId);
}

/** Marks a source as being checked by this process, unless another has it. Call it in a transaction. */
export function claim({ store, now }: Context, sourceId: number): boolean {
  const existing = store.sources.claimOf(sourceId);
  if (existing && isAnothers(existing, now())) return false;
  store.sources.setClaim(sourceId, { processId: process.pid, at: now() });
  return true;
}
