import type { ExactBound, RankedChoice } from './exact-bound.ts';
import type { BuyingChoice, SearchState } from './problem.ts';

/** Looking at one shop for one item takes about as long as this many steps of a bound. */
const STEPS_PER_SHOP = 8;

/** The sum of the values from each index on. */
function tailSums(values: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let index = values.length - 1; index >= 0; index--) sums[index] = sums[index + 1]! + values[index]!;
  return sums;
}

/**
 * Tries the items at the shops, depth first and likeliest first. The shops must be tabulated for the credits.
 * Returns whether it has tried all that could be cheaper, within so many visits.
 */
export function placeItems(
  items: BuyingChoice[][],
  shops: ExactBound[],
  credits: Float64Array,
  progress: SearchState,
  mostVisits: number,
): boolean {
  const creditsLeft = tailSums(credits);
  const weightLeft = tailSums(items.map((choices) => Math.max(...choices.map(({ weight }) => weight))));
  const weights = new Float64Array(shops.length);
  const levels = new Int32Array(shops.length);
  const picks: BuyingChoice[] = [];
  let visits = 0;

  function optionsFor(item: number, spent: number): { index: number; ranked: RankedChoice; bound: number }[] {
    // Units of one part are alike, so they go to shops in one order only.
    const firstShop = item > 0 && items[item] === items[item - 1] ? picks[item - 1]!.shop : 0;
    const options = [];
    let base = spent + creditsLeft[item + 1]!;
    let shortfall = 0;
    for (let index = 0; index < shops.length; index++) {
      const shop = shops[index]!;
      const without = shop.least(item + 1, weights[index]!, levels[index]!);
      base += without;
      shortfall += shop.shortfallOf(weights[index]!);
      for (const ranked of shop.choices[item]!) {
        if (ranked.choice.shop < firstShop) continue;
        const bound = shop.leastWith(ranked, item, weights[index]!, levels[index]!) - without;
        options.push({ index, ranked, bound });
      }
    }
    if (shortfall > weightLeft[item]!) return [];
    for (const option of options) option.bound += base;
    return options.filter(({ bound }) => !progress.rulesOut(bound)).sort((a, b) => a.bound - b.bound);
  }

  function visit(item: number, spent: number): void {
    progress.stepsLeft -= STEPS_PER_SHOP * (shops.length + 1);
    if (item === items.length) {
      const total = shops.reduce((sum, shop, at) => sum + shop.shippingOf(weights[at]!, levels[at]!), spent);
      return progress.consider(picks, total);
    }
    visits++;
    for (const { index, ranked, bound } of optionsFor(item, spent)) {
      if (progress.rulesOut(bound) || visits > mostVisits) return;
      const level = levels[index]!;
      picks[item] = ranked.choice;
      weights[index]! += ranked.choice.weight;
      levels[index] = Math.max(level, ranked.level);
      visit(item + 1, spent + ranked.choice.cost);
      weights[index]! -= ranked.choice.weight;
      levels[index] = level;
    }
  }

  visit(0, 0);
  return visits <= mostVisits;
}
