import Big from 'big.js';
import type { PriceRange } from '../../store/lists.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../../time-units.ts';
import { amountText, toCoins } from '../../trend/amounts.ts';

const LEAST_PRICES = 3;
/** With fewer listed than this, the items that left lately count too, so that a rare thing has a price. */
const ENOUGH_LISTED = 5;
const LATELY = 90 * DAY;
/** A price this many times over or under the median is a placeholder, or that of an accessory or a job lot. */
const JUNK_FACTOR = 8;

export interface TypicalPrice {
  amount: string;
  currency: string | null;
  /** How many prices it is the median of, and how many of those are of items that have left the list. */
  count: number;
  goneCount: number;
}

function medianIn({ listItems }: Store, range: PriceRange, now: number): TypicalPrice | undefined {
  let { count, middle } = listItems.middlePrices(range);
  const listedCount = count;
  if (count < ENOUGH_LISTED) {
    const prices = listItems.pricesSince(range, now - LATELY);
    count = prices.length;
    middle = prices.slice((count - 1) >> 1, (count >> 1) + 1);
  }
  if (count < LEAST_PRICES) return undefined;
  const { currency } = range;
  const [low, high] = [new Big(middle[0]!), new Big(middle.at(-1)!)];
  const median = low.eq(high) ? low : toCoins(low.plus(high).div(2), currency);
  return { amount: amountText(median), currency, count, goneCount: count - listedCount };
}

/** The median of a list's prices in one currency, if it has enough. Dismissed and left-out items do not count. */
export function typicalPrice(
  store: Store,
  sourceId: number,
  currency: string | null,
  now: number,
): TypicalPrice | undefined {
  const rough = medianIn(store, { sourceId, currency, above: 0, below: Infinity }, now);
  if (!rough) return undefined;
  const [above, below] = [Number(rough.amount) / JUNK_FACTOR, Number(rough.amount) * JUNK_FACTOR];
  return medianIn(store, { sourceId, currency, above, below }, now);
}
