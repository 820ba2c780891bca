import type { RunnerUp } from '../../reader/outcome.ts';
import type { Reading } from '../../reader/reading.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';

/** A source whose newest reading waits for a person. */
export interface HeldSource {
  source: Source;
  /** The check that it is from. Accepting names it, in case another has come since. */
  checkId: number;
  reason: string;
  /** Only the first of those that are held. */
  records: Reading['records'];
  recordCount: number;
  /** The other values that it might be. */
  runnersUp: RunnerUp[];
}

const SHOWN_RECORDS = 3;
const SHOWN_RUNNERS_UP = 3;

export function heldSources({ checks, sources }: Store): HeldSource[] {
  return checks.heldSourceIds().map((id) => {
    const check = checks.lastFetched(id)!;
    const { records, runnersUp = [] } = checks.proposalOf(check.id)!;
    return {
      source: sources.get(id),
      checkId: check.id,
      reason: check.reason!,
      records: records.slice(0, SHOWN_RECORDS) as Reading['records'],
      recordCount: records.length,
      runnersUp: runnersUp.slice(0, SHOWN_RUNNERS_UP),
    };
  });
}
