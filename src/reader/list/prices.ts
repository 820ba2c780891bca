import { isShown } from '../page/text.ts';
import type { Features } from '../ranking/ranker.ts';
import { bestOf, mean, sample, sum } from '../statistics.ts';
import type { ItemAmount, ListItem } from './items.ts';
import { termsOf } from './labels.ts';
import { itemAmountFeatures, slotFeatures } from './price-features.ts';
import { amountRanker } from './rankers.ts';

/** Which amount is the price of each item. */
export interface PriceChoice {
  prices: (ItemAmount | undefined)[];
  arrangementOf: Map<ListItem, string>;
  /** The position of the price in each arrangement that the items have. */
  arrangements: Map<string, number>;
  /** For the items whose arrangement was new: the probability that the right amount was taken. */
  certainties: number[];
}

/** An arrangement is ranked on this many of its items. */
const SAMPLED = 6;

/** Items whose amounts stand in the same slots, look alike and have like labels have their price in one place. */
function arrangementKeyOf({ amounts, node }: ListItem): string {
  const described = amounts.map((amount, position) => {
    const twin = amounts.findIndex((other) => other.amount === amount.amount);
    const looks = `${amount.digits.isStruck ? ' struck' : ''}${isShown(amount.digits, node) ? '' : ' hidden'}`;
    const terms = termsOf(amount).join(' ');
    return `${amount.slot}${looks}${terms && ` (${terms})`}${twin < position ? ` =${twin}` : ''}`;
  });
  return described.join(' | ');
}

/** For each position in an arrangement, the last being "none": how likely the price is there. */
function rankArrangement(items: ListItem[], columns: Map<string, Features>, isUsual: boolean): number[] {
  // What most of a list's items show has a price in it, or else it would be no list.
  const ranked = sample(items, SAMPLED).map((item) => {
    const candidates = itemAmountFeatures(item, columns);
    return isUsual ? [...amountRanker.rank(candidates.slice(0, -1)), 0] : amountRanker.rank(candidates);
  });
  const { amounts } = items[0]!;
  const alone = ranked[0]!.map((_, position) => mean(ranked, (probabilities) => probabilities[position]!));
  // An amount that an item shows twice is one answer, and its likelier place stands for both.
  return alone.map((probability, position) => {
    const twins = alone.filter((_, at) => amounts[at]?.amount === amounts[position]?.amount);
    return probability < Math.max(...twins) ? 0 : sum(twins);
  });
}

/**
 * Takes each item's price from where its arrangement is known to have it. Only new arrangements go to the
 * ranker; `settle` may answer for one first.
 */
export function choosePrices(
  items: ListItem[],
  known: Record<string, number> = {},
  settle?: (alike: ListItem[]) => number | undefined,
): PriceChoice {
  const arrangements = new Map<string, number>();
  const certainties: number[] = [];
  const priced = items.filter(({ amounts }) => amounts.length > 0);
  const arrangementOf = new Map(priced.map((item) => [item, arrangementKeyOf(item)]));
  let columns: Map<string, Features> | undefined;
  for (const [arrangement, alike] of Map.groupBy(priced, (item) => arrangementOf.get(item)!)) {
    let position = Object.hasOwn(known, arrangement) ? known[arrangement] : settle?.(alike);
    if (position === undefined) {
      const probabilities = rankArrangement(
        alike,
        (columns ??= slotFeatures(items)),
        alike.length > priced.length / 2,
      );
      const best = bestOf(probabilities.keys(), (at) => probabilities[at]!)!;
      position = best === probabilities.length - 1 ? -1 : best;
      for (const _ of alike) certainties.push(probabilities[best]!);
    }
    arrangements.set(arrangement, position);
  }
  const prices = items.map((item) => item.amounts[arrangements.get(arrangementOf.get(item) ?? '') ?? -1]);
  return { prices, arrangementOf, arrangements, certainties };
}

/** Settles every arrangement by the slot that the user chose. A struck amount there is a former price. */
export function pinnedTo(slots: string[]): (alike: ListItem[]) => number {
  return ([item]) => {
    const own = item!.amounts.filter(({ slot }) => slots.includes(slot));
    return item!.amounts.indexOf(own.find(({ digits }) => !digits.isStruck) ?? own[0]!);
  };
}
