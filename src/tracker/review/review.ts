import { diffStructure } from '../../reader/diff/diff.ts';
import type { Reading } from '../../reader/reading.ts';
import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Context } from '../runtime/context.ts';
import { SHOWN_RECORDS } from '../sources/preview.ts';

/** What a person needs to judge a layout break. */
export interface Review {
  source: Source;
  /** The newest check that got a page, and the last good one before it. */
  latest: Check;
  lastGood: Check | null;
  /** The doubtful reading that can be accepted; only its first records. */
  proposal: { records: Reading['records']; recordCount: number } | null;
  /** How the page's structure changed between the two checks. */
  differences: string[];
}

export function reviewOf({ store }: Context, id: number): Review {
  const source = store.sources.get(id);
  const latest = store.checks.lastFetched(id)!;
  const lastGood = store.checks.lastGood(id, latest.at) ?? null;
  const records = store.checks.proposalOf(latest.id)?.records;
  const before = lastGood && store.snapshots.firstPageOf(lastGood.id);
  const after = store.snapshots.firstPageOf(latest.id);
  return {
    source,
    latest,
    lastGood,
    proposal: records ? { records: records.slice(0, SHOWN_RECORDS), recordCount: records.length } : null,
    differences: before && after ? diffStructure(before, after) : [],
  };
}
