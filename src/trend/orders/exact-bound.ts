import { type BuyingChoice, mayShipFree, type ShopRole } from './problem.ts';

/** Beyond this, neighbours on a front are joined into one that is as good as both, which only lowers the bound. */
const MOST_BASKETS = 256;

/** `level` is the place of its shipping among the shop's rates, from 1. Level 0 is an empty basket. */
export interface RankedChoice {
  choice: BuyingChoice;
  level: number;
}

/** The baskets that no other beats in both weight and cost, as pairs of the two. Both rise. */
type ParetoFront = number[];

function halved(front: ParetoFront): ParetoFront {
  const joined: ParetoFront = [];
  for (let index = 0; index < front.length; index += 4) {
    joined.push(front[index + 2] ?? front[index]!, front[index + 1]!);
  }
  return joined;
}

/**
 * The least that one shop's basket can come to, if it may take any items and is credited for each that it takes.
 * That is a knapsack problem, which is solved here for every tail of the items at once.
 */
export class ExactBound {
  /** By item. */
  readonly choices: RankedChoice[][];
  readonly #threshold: number;
  readonly #rates: number[];
  /** By first item and level so far: the least cost of a tail, with shipping. */
  readonly #paid: Float64Array;
  /** By first item. */
  readonly #fronts: ParetoFront[];
  #role: ShopRole = 'any';
  #surcharge = 0;

  constructor(choices: BuyingChoice[][], threshold: number) {
    const rates = [...new Set(choices.flat().map(({ shipping }) => shipping))].toSorted((a, b) => a - b);
    this.choices = choices.map((own) =>
      own.map((choice) => ({ choice, level: rates.indexOf(choice.shipping) + 1 })),
    );
    this.#threshold = threshold;
    this.#rates = [0, ...rates];
    this.#paid = new Float64Array((choices.length + 1) * this.#rates.length);
    this.#paid.set(this.#rates, choices.length * this.#rates.length);
    this.#fronts = Array<ParetoFront>(choices.length + 1).fill([0, 0]);
  }

  shippingOf(weight: number, level: number): number {
    return weight >= this.#threshold ? 0 : this.#rates[level]!;
  }

  /** What a basket must yet weigh, to be what its role says. */
  shortfallOf(weight: number): number {
    return this.#role === 'free' ? Math.max(0, this.#threshold - weight) : 0;
  }

  /** Prepares `least`. A basket that is `slack` dearer than the cheapest is of no use. Returns the steps it took. */
  tabulate(role: ShopRole, credits: Float64Array, slack: number): number {
    const paid = this.#paid;
    const levels = this.#rates.length;
    this.#role = role;
    // To a shop that must ship free, paying is left open at a price that rules it out. That keeps fronts short.
    this.#surcharge = role === 'free' ? slack : 0;
    const reach = mayShipFree(role) ? this.#rates.at(-1)! + this.#surcharge : -Infinity;
    let steps = 0;
    for (let item = this.choices.length - 1; item >= 0; item--) {
      const row = item * levels;
      const later = this.#fronts[item + 1]!;
      let front = later;
      for (let level = 0; level < levels; level++) paid[row + level] = paid[row + levels + level]!;
      for (const { choice, level: own } of this.choices[item]!) {
        const cost = choice.cost - credits[item]!;
        for (let level = 0; level < levels; level++) {
          paid[row + level] = Math.min(paid[row + level]!, cost + paid[row + levels + Math.max(level, own)]!);
        }
        steps += levels;
        if (cost >= reach) continue;
        front = this.#merge(front, later, choice.weight, cost, reach);
        steps += front.length;
      }
      this.#fronts[item] = front;
      steps += levels;
    }
    return steps;
  }

  /** The least that the items from `item` on, and shipping, add to a basket of this weight and level. */
  least(item: number, weight: number, level: number): number {
    const paid = this.#paid[item * this.#rates.length + (this.#role === 'paid' ? level || 1 : level)]!;
    if (!mayShipFree(this.#role)) return paid;
    const front = this.#fronts[item]!;
    const need = this.#threshold - weight;
    let low = 0;
    for (let high = front.length >> 1; low < high;) {
      const middle = (low + high) >> 1;
      if (front[2 * middle]! < need) low = middle + 1;
      else high = middle;
    }
    return Math.min(paid + this.#surcharge, 2 * low < front.length ? front[2 * low + 1]! : Infinity);
  }

  /** The same, if the basket takes this choice for the item, and gets no credit for it. */
  leastWith({ choice, level: own }: RankedChoice, item: number, weight: number, level: number): number {
    return choice.cost + this.least(item + 1, weight + choice.weight, Math.max(level, own));
  }

  /** The cost of the cheapest basket, whose items it subtracts from `untaken`. */
  take(credits: Float64Array, untaken: Float64Array): number {
    let [weight, level] = [0, 0];
    for (const [item, choices] of this.choices.entries()) {
      const taken = choices.find(
        (each) =>
          this.leastWith(each, item, weight, level) - credits[item]! < this.least(item + 1, weight, level),
      );
      if (!taken) continue;
      untaken[item]!--;
      weight += taken.choice.weight;
      level = Math.max(level, taken.level);
    }
    return this.least(0, 0, 0);
  }

  /** The front of the `kept` baskets and of the `grown` ones, each with one more item. */
  #merge(kept: ParetoFront, grown: ParetoFront, weight: number, cost: number, reach: number): ParetoFront {
    const merged: ParetoFront = [];
    const dearest = Math.min(kept[1]!, grown[1]! + cost) + reach;
    let heaviest = -1;
    for (let a = 0, b = 0; (a < kept.length || b < grown.length) && heaviest < this.#threshold;) {
      const isKept = b === grown.length || (a < kept.length && kept[a + 1]! <= grown[b + 1]! + cost);
      const nextWeight = isKept ? kept[a]! : grown[b]! + weight;
      const nextCost = isKept ? kept[a + 1]! : grown[b + 1]! + cost;
      if (nextCost > dearest) break;
      if (isKept) a += 2;
      else b += 2;
      if (nextWeight <= heaviest) continue;
      merged.push(nextWeight, nextCost);
      heaviest = nextWeight;
    }
    return merged.length > 2 * MOST_BASKETS ? halved(merged) : merged;
  }
}
