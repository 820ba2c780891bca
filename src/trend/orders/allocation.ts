// From parts with quantities to the items that the search places.
import { type BuyingChoice, type OrderProblem, totalOf } from './problem.ts';
import { searchOrders, type Solution } from './search.ts';

/** All the work for one build. It takes some tens of milliseconds. */
const MOST_STEPS = 6_000_000;
/** More of one part than this are divided between shops only in lots of 1, 2, 4 and so on. */
const MOST_SINGLE_UNITS = 24;
/** A build that would fall into more lots than this has each part bought whole. */
const MOST_LOTS = 400;

/** `choices` are for one unit. */
export interface Demand<Own extends BuyingChoice> {
  quantity: number;
  choices: Own[];
}

export interface Lot<Own extends BuyingChoice> extends BuyingChoice {
  unit: Own;
  quantity: number;
}

export interface Allocation<Own extends BuyingChoice> {
  lots: Lot<Own>[];
  isProven: boolean;
}

function cheapest<Value>(values: Value[], costOf: (value: Value) => number): Value {
  return values.reduce((best, value) => (costOf(value) < costOf(best) ? value : best));
}

function lotOf<Own extends BuyingChoice>(unit: Own, quantity: number): Lot<Own> {
  const { shop, cost, weight, shipping } = unit;
  return { shop, cost: cost * quantity, weight: weight * quantity, shipping, unit, quantity };
}

function lotSizes(quantity: number): number[] {
  if (quantity <= MOST_SINGLE_UNITS) return Array<number>(quantity).fill(1);
  const sizes = [];
  for (let size = 1, left = quantity; left > 0; left -= size, size *= 2) sizes.push(Math.min(size, left));
  return sizes;
}

function itemsOf<Own extends BuyingChoice>(
  demands: Demand<Own>[],
  sizesOf: (demand: Demand<Own>) => number[],
): Lot<Own>[][] {
  const items = demands.flatMap((demand) =>
    [...Map.groupBy(sizesOf(demand), (size) => size)].flatMap(([size, alike]) => {
      const choices = demand.choices.map((unit) => lotOf(unit, size));
      return alike.map(() => choices);
    }),
  );
  return items.toSorted((a, b) => b[0]!.cost - a[0]!.cost);
}

function aloneCost(choice: BuyingChoice, thresholds: number[]): number {
  return choice.cost + (choice.weight >= thresholds[choice.shop]! ? 0 : choice.shipping);
}

/** Empties each basket into the others, where that pays. A good start shortens the search. */
function improve<Own extends BuyingChoice>({ items, thresholds }: OrderProblem<Own>, start: Own[]): Own[] {
  const costOf = (picks: Own[]): number => totalOf(picks, thresholds);
  let best = start;
  for (const shop of new Set(start.map((pick) => pick.shop))) {
    const others = new Set(best.map((pick) => pick.shop).filter((used) => used !== shop));
    const moved = best.map((pick, item) => {
      const choices = pick.shop === shop ? items[item]!.filter((choice) => others.has(choice.shop)) : [];
      return choices.length > 0 ? cheapest(choices, ({ cost }) => cost) : pick;
    });
    best = cheapest([best, moved], costOf);
  }
  return best;
}

/** Searches with each part bought whole, which is quick, and then from that order with parts divided. */
function allocate<Own extends BuyingChoice>(
  demands: Demand<Own>[],
  thresholds: number[],
  steps: number,
  rival?: Lot<Own>[],
): Solution<Lot<Own>> {
  const startAs = (items: Lot<Own>[][], lots: Lot<Own>[]): Lot<Own>[] => {
    const units = new Set(lots.map(({ unit }) => unit));
    return items.map((choices) => choices.find(({ unit }) => units.has(unit))!);
  };
  const whole = { items: itemsOf(demands, ({ quantity }) => [quantity]), thresholds };
  const alone = whole.items.map((choices) => cheapest(choices, (choice) => aloneCost(choice, thresholds)));
  const starts = [...(rival ? [startAs(whole.items, rival)] : []), improve(whole, alone)];
  const start = cheapest(starts, (picks) => totalOf(picks, thresholds));
  const first = searchOrders(whole, start, steps);

  // Dividing a part can pay only by lifting a basket over a threshold.
  const isDivisible = ({ quantity, choices }: Demand<Own>): boolean =>
    quantity > 1 && choices.length > 1 && choices.some(({ shop }) => thresholds[shop] !== Infinity);
  const divisible = demands.filter(isDivisible);
  const floor = whole.items.reduce((sum, choices) => sum + cheapest(choices, ({ cost }) => cost).cost, 0);
  if (divisible.length === 0 || first.total === floor || !first.isProven) return first;
  const items = itemsOf(demands, (demand) =>
    isDivisible(demand) ? lotSizes(demand.quantity) : [demand.quantity],
  );
  if (items.length > MOST_LOTS) return { ...first, isProven: false };
  const second = searchOrders({ items, thresholds }, startAs(items, first.picks), first.stepsLeft);
  const isByUnit = divisible.every(({ quantity }) => quantity <= MOST_SINGLE_UNITS);
  return { ...second, isProven: second.isProven && isByUnit };
}

/** The cheapest order from any shops, and the cheapest from one if any has all. Every demand has a choice. */
export function allocateOrders<Own extends BuyingChoice>(
  demands: Demand<Own>[],
  thresholds: number[],
  steps: number = MOST_STEPS,
): { cheapest: Allocation<Own>; singleShop: Allocation<Own> | undefined } {
  const complete = [...thresholds.keys()].filter((shop) =>
    demands.every(({ choices }) => choices.some((choice) => choice.shop === shop)),
  );
  const share = steps / 4 / complete.length;
  const singles = complete.map((shop) => {
    // As shop 0 of its own problem, so that the search looks at no other.
    const own = demands.map(({ quantity, choices }) => ({
      quantity,
      choices: choices.flatMap((unit) => (unit.shop === shop ? { ...lotOf(unit, 1), shop: 0 } : [])),
    }));
    const { picks, ...solution } = allocate(own, [thresholds[shop]!], share);
    const lots = picks.map(({ unit: { unit }, quantity }) => lotOf(unit, quantity));
    return { ...solution, lots, spent: share - solution.stepsLeft };
  });
  const single = singles.length > 0 ? cheapest(singles, ({ total }) => total) : undefined;
  const stepsLeft = singles.reduce((left, { spent }) => left - spent, steps);
  const any = allocate(demands, thresholds, stepsLeft, single?.lots);
  return {
    // Where one shop costs no more, it is less trouble.
    cheapest: { lots: single && single.total <= any.total ? single.lots : any.picks, isProven: any.isProven },
    singleShop: single && { lots: single.lots, isProven: singles.every(({ isProven }) => isProven) },
  };
}
