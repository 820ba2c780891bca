import { describeJump } from '../../reader/recipe/jump.ts';
import type { Reading } from '../../reader/reading.ts';
import type { Offer } from '../../reader/kinds.ts';
import type { Store } from '../../store/store.ts';
import { offersByKey } from './keys.ts';

const TRUSTED_SUPPORT = 2;

/**
 * Why a reading must wait for confirmation: a price made an extreme jump that only one way supports.
 * `confirming` is what the check before it held.
 */
export function reasonToHold(
  store: Store,
  { sourceId, at }: { sourceId: number; at: number },
  reading: Reading,
  confirming: Offer[] = [],
): string | undefined {
  if (reading.kind !== 'price' && reading.kind !== 'list') return undefined;
  if ((reading.support ?? 1) >= TRUSTED_SUPPORT) return undefined;
  const known = store.offers.lastPrices(sourceId, at);
  const held = offersByKey(reading.kind, confirming);
  for (const [key, offer] of offersByKey(reading.kind, reading.records)) {
    const before = known.get(key);
    // An excluded price that is still on the page is no news.
    if (before?.excludedAmount === offer.amount) continue;
    const jump = before && describeJump(before, offer);
    const earlier = held.get(key);
    const isConfirmed = earlier?.amount != null && describeJump(earlier, offer) === undefined;
    if (jump && !isConfirmed) {
      return `The price of ${offer.name ?? 'the product'} ${jump}, so it is held until it is confirmed.`;
    }
  }
  return undefined;
}
