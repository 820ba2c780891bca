import type { Offer } from '../../reader/kinds.ts';
import type { Reading } from '../../reader/reading.ts';
import { describeJump, isAlike } from '../../reader/recipe/jump.ts';
import type { Check } from '../../store/checks.ts';
import type { Store } from '../../store/store.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';
import { OfferKeys } from './offer-keys.ts';

/** A price that has moved further than prices do. */
export interface Jump {
  key: string;
  offer: Offer;
  reason: string;
}

/** The price of an offer that a person has confirmed, or a later check has recorded. */
export type Confirmation = (key: string, storedKey: string) => Pick<Offer, 'amount' | 'currency'> | undefined;

/** Where in a source's history a reading stands. */
export interface HistoryPosition {
  sourceId: number;
  at: number;
  leastConfidence: number;
  /** Only a past check has one: a misread price is misread again, so coming twice confirms nothing. */
  confirmation?: Confirmation;
  /** The prices just before it, by key, where a replay is about to correct those that are stored. */
  corrected?: Map<string, Offer>;
}

const TRUSTED_SUPPORT = 2;
const SAME_PRICE = 1.1;
const HELD = 'so it is held until it is confirmed.';

/** Whether a check left a price out for its jump. */
export function heldJump({ reason }: Check): boolean {
  return reason?.includes(HELD) === true;
}

/** The prices of a reading that must wait to be confirmed. Each item of a list is judged by itself. */
export function* findJumps(
  store: Store,
  { sourceId, at, confirmation, corrected }: HistoryPosition,
  reading: Reading,
): Steps<Jump[]> {
  if (reading.kind !== 'list' && (reading.kind !== 'price' || (reading.support ?? 1) >= TRUSTED_SUPPORT))
    return [];
  if (!store.checks.lastGood(sourceId, at)) return [];
  const keys = new OfferKeys(store, { sourceId, at }, reading);
  const jumps: Jump[] = [];
  yield* inPortions(sourceId, [...keys.offers], (portion) => {
    for (const [key, offer] of portion) {
      const { storedKey } = keys.place(key);
      const stored = store.offers.lastPrice(sourceId, storedKey, at);
      const before = corrected?.get(key) ?? stored;
      // An excluded price that is still on the page is no news.
      const jump = before && stored?.excludedAmount !== offer.amount && describeJump(before, offer);
      if (!jump) continue;
      const other = confirmation?.(key, storedKey);
      if (other?.amount != null && other.currency === offer.currency && isAlike(other, offer, SAME_PRICE))
        continue;
      const reason = `The price of ${offer.name ?? 'the product'} ${jump}, ${HELD}`;
      jumps.push({ key, offer, reason });
    }
  });
  return jumps;
}
