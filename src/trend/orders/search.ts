// Branch and bound for the cheapest order, which free thresholds make NP-hard.
//
// The bound is Lagrangian: each item is paid a credit once, and every shop then takes whichever items it likes,
// less their credits. No real order costs less than that, whatever the credits are. The search raises the bound by
// tuning them, branches on which shops ship free and which are used, and then places the items.
import { ExactBound } from './exact-bound.ts';
import { placeItems } from './placing.ts';
import {
  type BuyingChoice,
  mayShipFree,
  type OrderProblem,
  SearchState,
  type ShopRole,
  totalOf,
} from './problem.ts';
import { RoughBound } from './rough-bound.ts';

// These set the speed, and never a result that is proven.
const ROUGH_ROUNDS = 20;
const EXACT_ROUNDS = 6;
const VISITS_PER_ITEM = { beforeBranching: 4, afterBranching: 32 };

interface ShopBounds {
  index: number;
  threshold: number;
  rough: RoughBound;
  exact: ExactBound;
}

interface SearchBranch {
  /** By shop. */
  roles: ShopRole[];
  credits: Float64Array;
  bound: number;
  /** How often placing its items was broken off. */
  tries: number;
}

export interface Solution<Own extends BuyingChoice> {
  /** By item. */
  picks: Own[];
  total: number;
  /** False if the steps ran out first. */
  isProven: boolean;
  stepsLeft: number;
}

function shopsOf({ items, thresholds }: OrderProblem): ShopBounds[] {
  const byShop = items.map((choices) => Map.groupBy(choices, ({ shop }) => shop));
  return thresholds.map((threshold, index) => {
    const choices = byShop.map((own) => own.get(index) ?? []);
    const charges = choices.some((own) => own.some(({ shipping }) => shipping > 0));
    return {
      index,
      threshold: charges ? threshold : Infinity,
      rough: new RoughBound(choices, threshold),
      exact: new ExactBound(choices, threshold),
    };
  });
}

class Search {
  readonly #items: BuyingChoice[][];
  readonly #shops: ShopBounds[];
  readonly #progress: SearchState;
  readonly #leastCosts: Float64Array;

  constructor(problem: OrderProblem, progress: SearchState) {
    this.#items = problem.items;
    this.#shops = shopsOf(problem);
    this.#progress = progress;
    this.#leastCosts = Float64Array.from(problem.items, (choices) =>
      Math.min(...choices.map(({ cost }) => cost)),
    );
  }

  run(): void {
    const roles = this.#shops.map(({ rough }): ShopRole => (rough.capacity > 0 ? 'any' : 'unused'));
    const bound = this.#leastCosts.reduce((sum, cost) => sum + cost, 0);
    const open: SearchBranch[] = [{ roles, credits: this.#leastCosts, bound, tries: 0 }];
    while (open.length > 0 && this.#progress.stepsLeft >= 0) {
      // A hard branch waits for the others, since a cheaper order among them may rule it out.
      const branch = open.sort((a, b) => b.tries - a.tries || b.bound - a.bound).pop()!;
      this.#progress.stepsLeft -= open.length;
      if (!this.#progress.rulesOut(branch.bound)) open.push(...this.#explore(branch));
    }
  }

  /** Returns what is left to search of the branch. */
  #explore(branch: SearchBranch): SearchBranch[] {
    const progress = this.#progress;
    const { roles, tries } = branch;
    if (!this.#narrow(roles)) return [];
    const shops = this.#shops.filter(({ index }) => roles[index] !== 'unused');
    const undecided = tries === 0 ? this.#raiseRoughly(branch, shops) : undefined;
    if (progress.rulesOut(branch.bound)) return [];

    const slack = progress.total - branch.bound;
    const tabulate = ({ index, exact }: ShopBounds, credits: Float64Array): void => {
      progress.stepsLeft -= exact.tabulate(roles[index]!, credits, slack);
    };
    this.#raise(branch, shops, EXACT_ROUNDS * tries, (shop, credits, untaken) => {
      tabulate(shop, credits);
      progress.stepsLeft -= 4 * credits.length;
      return shop.exact.take(credits, untaken);
    });
    let bound = branch.credits.reduce((sum, credit) => sum + credit, 0);
    for (const shop of shops) {
      if (progress.rulesOut(branch.bound)) return [];
      tabulate(shop, branch.credits);
      bound += shop.exact.least(0, 0, 0);
    }
    branch.bound = Math.max(branch.bound, bound);
    if (progress.rulesOut(branch.bound)) return [];

    const { beforeBranching, afterBranching } = VISITS_PER_ITEM;
    const visits = this.#items.length * (undecided ? beforeBranching : afterBranching * 4 ** tries);
    const bounds = shops.map(({ exact }) => exact);
    if (placeItems(this.#items, bounds, branch.credits, progress, visits)) return [];
    if (!undecided) return [{ ...branch, tries: tries + 1 }];
    const cases: ShopRole[] = roles[undecided.index] === 'any' ? ['not_free', 'free'] : ['unused', 'paid'];
    return cases.map((role) => ({ ...branch, roles: roles.with(undecided.index, role) }));
  }

  /** Marks the shops whose thresholds are out of reach. Returns whether the roles can be met at all. */
  #narrow(roles: ShopRole[]): boolean {
    let spare = 0;
    for (const choices of this.#items) {
      spare += Math.max(
        ...choices.map(({ shop, weight }) => (roles[shop] === 'unused' ? -Infinity : weight)),
      );
      this.#progress.stepsLeft -= 4 * choices.length;
    }
    for (const { index, threshold } of this.#shops) if (roles[index] === 'free') spare -= threshold;
    for (const { index, threshold, rough } of this.#shops) {
      if (roles[index] === 'any' && threshold > Math.min(spare, rough.capacity)) roles[index] = 'not_free';
    }
    return spare >= 0;
  }

  /** Returns the shop to branch on: of those whose role is open, the one that the bound used most. */
  #raiseRoughly(branch: SearchBranch, shops: ShopBounds[]): ShopBounds | undefined {
    const { roles } = branch;
    const uses = roles.map(() => 0);
    this.#raise(branch, shops, ROUGH_ROUNDS, ({ index, rough }, credits, untaken) => {
      const role = roles[index]!;
      const cost = rough.take(role, credits, untaken);
      this.#progress.stepsLeft -= credits.length * (mayShipFree(role) ? 3 : 1);
      if (rough.outcome === (role === 'any' ? 'free' : 'paid')) uses[index]!++;
      return cost;
    });
    const mostUsed = shops.toSorted((a, b) => uses[b.index]! - uses[a.index]!);
    return (
      mostUsed.find(({ index }) => roles[index] === 'any') ??
      mostUsed.find(({ index }) => roles[index] === 'not_free')
    );
  }

  /** The subgradient method: an item that no shop takes gets more credit, and one that several take gets less. */
  #raise(
    branch: SearchBranch,
    shops: ShopBounds[],
    rounds: number,
    take: (shop: ShopBounds, credits: Float64Array, untaken: Float64Array) => number,
  ): void {
    const progress = this.#progress;
    const credits = branch.credits.slice();
    const direction = new Float64Array(credits.length);
    const untaken = new Float64Array(credits.length);
    // Dear items differ more between shops, so their credits move further.
    const scales = this.#leastCosts.map((cost) => cost + 1);
    let highest = -Infinity;
    for (let round = 0, pace = 1; round < rounds && !progress.rulesOut(branch.bound); round++) {
      let bound = credits.reduce((sum, credit) => sum + credit, 0);
      untaken.fill(1);
      for (const shop of shops) bound += take(shop, credits, untaken);
      if (bound > highest) [highest, branch.credits] = [bound, credits.slice()];
      else pace *= 0.85;
      branch.bound = Math.max(branch.bound, bound);

      let norm = 0;
      for (let item = 0; item < credits.length; item++) {
        direction[item] = untaken[item]! + direction[item]! / 2;
        norm += direction[item]! ** 2 * scales[item]!;
      }
      if (norm < 0.01) return;
      const step = (pace * (progress.total - bound)) / norm;
      for (let item = 0; item < credits.length; item++)
        credits[item]! += step * direction[item]! * scales[item]!;
    }
  }
}

/**
 * The cheapest order that so many steps find, which is `start` unless one is cheaper. Steps are counted and not
 * timed, so the same problem always has the same answer.
 */
export function searchOrders<Own extends BuyingChoice>(
  problem: OrderProblem<Own>,
  start: Own[],
  steps: number,
): Solution<Own> {
  const progress = new SearchState(start, totalOf(start, problem.thresholds), steps);
  new Search(problem, progress).run();
  const { picks, total, stepsLeft } = progress;
  return { picks: picks as Own[], total, isProven: stepsLeft >= 0, stepsLeft };
}
