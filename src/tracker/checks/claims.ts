import { isAlive } from '../../process-alive.ts';
import type { Claim } from '../../store/sources.ts';
import { HOUR } from '../../time-units.ts';

/** Process ids are reused, so even a living process's claim ends at last. */
const LONGEST_CLAIM = 6 * HOUR;

interface Claims {
  claimOf(id: number): Claim | undefined;
  setClaim(id: number, claim: Claim): void;
}

/** Marks a source or a destination as this process's to work on, unless another has it. Call it in a transaction. */
export function claim(claims: Claims, id: number, now: number): boolean {
  const { processId = process.pid, at = now } = claims.claimOf(id) ?? {};
  if (processId !== process.pid && now - at < LONGEST_CLAIM && isAlive(processId)) return false;
  claims.setClaim(id, { processId: process.pid, at: now });
  return true;
}
