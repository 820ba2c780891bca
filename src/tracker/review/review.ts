import type { Reading } from '../../reader/reading.ts';
import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Context } from '../runtime/context.ts';
import { SHOWN_RECORDS } from '../sources/preview.ts';
import { checksToReread } from './repair.ts';

const MOST_SNAPSHOTS = 200;

/** What a person needs to judge a layout break. */
export interface Review {
  source: Source;
  /** The newest check that got a page, and the last good one before its break. */
  latest: Check;
  lastGood: Check | null;
  /** The doubtful reading that can be accepted; only its first records. */
  proposal: { records: Reading['records']; recordCount: number } | null;
  /** The checks of the break, or of the last pick, on whose pages a value can be picked. Newest first. */
  snapshots: Pick<Check, 'id' | 'at'>[];
  /** How the page's structure changed between the two checks. */
  differences: string[];
}

export async function reviewOf({ store, pool }: Context, id: number): Promise<Review> {
  const source = store.sources.get(id);
  const latest = store.checks.lastFetched(id)!;
  const affected = checksToReread(store, latest);
  const lastGood = store.checks.lastGood(id, affected[0]!.at) ?? null;
  const records = store.checks.proposalOf(latest.id)?.records;
  const before = lastGood && store.snapshots.firstPageOf(lastGood.id);
  const after = store.snapshots.firstPageOf(latest.id);
  return {
    source,
    latest,
    lastGood,
    proposal: records ? { records: records.slice(0, SHOWN_RECORDS), recordCount: records.length } : null,
    snapshots: affected
      .filter((check) => store.snapshots.areKept(check.id))
      .slice(-MOST_SNAPSHOTS)
      .reverse()
      .map((check) => ({ id: check.id, at: check.at })),
    differences: before && after ? await pool.run('diffStructure', before, after) : [],
  };
}
