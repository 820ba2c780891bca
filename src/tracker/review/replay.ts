import { read } from '../../reader/read.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Recipe } from '../../reader/reading.ts';
import type { Offer } from '../../reader/kinds.ts';
import { type CheckStatus, isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { reasonToHold } from '../checks/holding.ts';
import { withListPage, withStatedTotal } from '../checks/list-pages.ts';
import { refreshProducts } from '../products/refresh.ts';
import { recordItems } from '../checks/record-items.ts';
import type { Visit } from '../checks/visit.ts';

/** A past check whose snapshot now gives something else. */
export interface Replayed {
  checkId: number;
  at: number;
  was: CheckStatus;
  recordCount: number;
  /** For a product page: its price at that check. */
  offer?: Pick<Offer, 'amount' | 'currency' | 'availability'>;
}

/**
 * Reads the snapshots of past checks again with the current recipe, and records those that can now be
 * trusted. It raises no alerts. `vouchedFor` is a check whose values the user has confirmed.
 */
export function replayChecks(
  context: Context,
  source: Source,
  checks: Iterable<Check>,
  vouchedFor?: Check,
): Replayed[] {
  // A guide keeps no history: its next check brings all that matters.
  if (source.kind === 'guide') return [];
  const { store } = context;
  const version = store.recipes.current(source.id);
  const replayed: Replayed[] = [];
  for (const check of checks) {
    const visit = reread(store.snapshots.pagesOf(check.id), version.recipe);
    if (!visit || !isTrusted(store, check, visit, check.id === vouchedFor?.id)) continue;
    const { reading } = visit;
    // Only a check that read well knows whether it reached the end of its list.
    const complete =
      visit.shortfall === undefined && (isGood(check.status) ? check.complete : !reading.nextUrl);
    const changes = recordItems(context, source, { ...check, complete }, visit);
    if (changes.count === 0 && isGood(check.status)) continue;
    const recordCount = reading.records.length;
    store.checks.revise({ ...check, status: 'ok', reason: null, recordCount, recipeId: version.id });
    const offer = reading.kind === 'price' ? reading.records[0] : undefined;
    replayed.push({ checkId: check.id, at: check.at, was: check.status, recordCount, offer });
  }
  if (replayed.length > 0) settleRevisions(context, source.id);
  return replayed;
}

/** Remakes what follows from a source's checks, after some of them were revised. */
export function settleRevisions(context: Context, sourceId: number): void {
  const { gaps, checks, offers } = context.store;
  gaps.rebuild(sourceId, checks.since(sourceId, 0));
  refreshProducts(context, offers.productIdsOf(sourceId));
}

function reread([first, ...later]: Page[], recipe: Recipe): Visit | undefined {
  return (
    first && withStatedTotal(later.reduce(withListPage, { pages: [first], reading: read(first, recipe) }))
  );
}

function isTrusted(store: Store, check: Check, { reading }: Visit, isVouchedFor: boolean): boolean {
  if (!isGood(reading.status)) return false;
  if (isVouchedFor) return true;
  // A repair must neither overrule what an earlier recipe read well, nor bring back one that was undone.
  if (
    reading.status === 'repaired' &&
    (isGood(check.status) || store.recipes.lastWasUndone(check.sourceId))
  ) {
    return false;
  }
  const next = store.checks.nextGood(check.sourceId, check.at);
  const later = next ? store.offers.lastPrices(check.sourceId, next.at + 1) : [];
  const confirming = [...later].map(([key, price]) => ({ ...price, key, name: null, availability: null }));
  return reasonToHold(store, check, reading, confirming) === undefined;
}
