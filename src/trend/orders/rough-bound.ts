import { type BuyingChoice, mayShipFree, type ShopRole } from './problem.ts';

/** The best sides of an item's choices at one shop. */
interface ItemAtShop extends Omit<BuyingChoice, 'shop'> {
  item: number;
  /** Its cost less its credit, for each unit of weight. */
  ratio: number;
}

/** As `ExactBound`, but a share of an item may be taken. That makes it a little lower, and far quicker. */
export class RoughBound {
  /** The weight of all that it sells. */
  readonly capacity: number;
  /** What the last basket that it found was. */
  outcome: Extract<ShopRole, 'free' | 'paid' | 'unused'> = 'unused';
  readonly #threshold: number;
  readonly #byShipping: ItemAtShop[];
  readonly #byRatio: ItemAtShop[];

  constructor(choices: BuyingChoice[][], threshold: number) {
    const entries = choices.flatMap((own, item) => {
      if (own.length === 0) return [];
      const weight = Math.min(threshold, Math.max(...own.map((choice) => choice.weight)));
      const cost = Math.min(...own.map((choice) => choice.cost));
      const shipping = Math.min(...own.map((choice) => choice.shipping));
      return [{ item, cost, weight: Math.max(weight, 1), shipping, ratio: 0.5 }];
    });
    this.#threshold = threshold;
    this.#byRatio = entries;
    this.#byShipping = entries.toSorted((a, b) => a.shipping - b.shipping);
    this.capacity = entries.reduce((sum, { weight }) => sum + weight, 0);
  }

  /** The cost of the cheapest basket, whose shares of the items it subtracts from `untaken`. */
  take(role: ShopRole, credits: Float64Array, untaken: Float64Array): number {
    const entries = this.#byShipping;
    let least = role === 'free' ? Infinity : role === 'paid' ? entries[0]!.shipping : 0;
    let count = 0;
    for (let index = 0, sum = 0; index < entries.length && role !== 'free'; index++) {
      const { item, cost, shipping } = entries[index]!;
      sum += Math.min(0, cost - credits[item]!);
      if (sum + shipping >= least) continue;
      least = sum + shipping;
      count = index + 1;
    }
    const free = mayShipFree(role) ? this.#takeFree(credits, untaken, least) : least;
    this.outcome = free < least ? 'free' : count > 0 ? 'paid' : 'unused';
    if (free < least) return free;
    for (let index = 0; index < count; index++) {
      const { item, cost } = entries[index]!;
      if (cost < credits[item]!) untaken[item]!--;
    }
    return least;
  }

  /** The cost of the cheapest basket that ships free. It is taken only if that is under `rival`. */
  #takeFree(credits: Float64Array, untaken: Float64Array, rival: number): number {
    const entries = this.#byRatio;
    // Credits move little between calls, so an insertion sort has little to do.
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index]!;
      entry.ratio = (entry.cost - credits[entry.item]!) / entry.weight;
      let place = index;
      for (; place > 0 && entries[place - 1]!.ratio > entry.ratio; place--)
        entries[place] = entries[place - 1]!;
      entries[place] = entry;
    }
    let need = this.#threshold;
    let cost = 0;
    let count = 0;
    let lastShare = 1;
    for (; count < entries.length && (need > 0 || entries[count]!.ratio < 0); count++) {
      const { ratio, weight } = entries[count]!;
      lastShare = ratio < 0 ? 1 : Math.min(1, need / weight);
      cost += lastShare * ratio * weight;
      need -= weight;
    }
    for (let index = 0; index < count && cost < rival; index++) {
      untaken[entries[index]!.item]! -= index === count - 1 ? lastShare : 1;
    }
    return cost;
  }
}
