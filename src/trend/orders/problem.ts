// An order as the search sees it: whole numbers, and shops and items by their index.

/** One way to buy an item. */
export interface BuyingChoice {
  shop: number;
  cost: number;
  /** What it counts towards the shop's free threshold. */
  weight: number;
  /** A basket under the threshold pays the highest among its items. */
  shipping: number;
}

export interface OrderProblem<Own extends BuyingChoice = BuyingChoice> {
  /** Each item's choices, the dearest item first. Neighbours that share one array are units of one part. */
  items: Own[][];
  /** By shop; infinite for one that has none. */
  thresholds: number[];
}

/** What a branch of the search assumes of a shop. `not_free` is either of `paid` and `unused`. */
export type ShopRole = 'any' | 'free' | 'not_free' | 'paid' | 'unused';

export function mayShipFree(role: ShopRole): boolean {
  return role === 'any' || role === 'free';
}

/** What one choice for each item comes to, with shipping. */
export function totalOf(picks: BuyingChoice[], thresholds: number[]): number {
  let total = 0;
  for (const [shop, basket] of Map.groupBy(picks, (pick) => pick.shop)) {
    const isFree = basket.reduce((sum, { weight }) => sum + weight, 0) >= thresholds[shop]!;
    const shipping = isFree ? 0 : Math.max(...basket.map((pick) => pick.shipping));
    total += basket.reduce((sum, { cost }) => sum + cost, shipping);
  }
  return total;
}

/** The cheapest order so far, and the work that may still be spent on beating it. */
export class SearchState {
  picks: BuyingChoice[];
  total: number;
  stepsLeft: number;

  constructor(picks: BuyingChoice[], total: number, steps: number) {
    this.picks = picks;
    this.total = total;
    this.stepsLeft = steps;
  }

  consider(picks: BuyingChoice[], total: number): void {
    if (total < this.total) [this.picks, this.total] = [[...picks], total];
  }

  /** Totals are whole, so a cheaper one is cheaper by 1. The rest of the margin is for rounding errors. */
  rulesOut(bound: number): boolean {
    return bound > this.total - 0.99 || this.stepsLeft < 0;
  }
}
