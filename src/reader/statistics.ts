/** The share of the items that pass the test, from 0 to 1; `whenEmpty` if there are none. */
export function share<Item>(
  items: readonly Item[],
  test: (item: Item, at: number) => unknown,
  whenEmpty = 0,
): number {
  return items.length === 0 ? whenEmpty : items.filter(test).length / items.length;
}

export function sum<Item>(
  items: readonly Item[],
  measure: (item: Item, at: number) => number | boolean = Number,
): number {
  return items.reduce((total, item, at) => total + Number(measure(item, at)), 0);
}

export function mean<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number {
  return sum(items, (item) => measure(item)) / (items.length || 1);
}

/** The share of the values that differ from each other, from 0 to 1. */
export function distinctShare(values: readonly unknown[]): number {
  return new Set(values).size / (values.length || 1);
}

/** The lower middle value, or 0 of none. */
export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[(values.length - 1) >> 1] ?? 0;
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return bestOf(groups, (group) => group.length)?.[0];
}

/** The first item with the highest score, if that is above `floor`. */
export function bestOf<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
  floor = -Infinity,
): Item | undefined {
  let best: Item | undefined;
  let highest = floor;
  for (const item of items) {
    const value = score(item);
    if (value > highest) [best, highest] = [item, value];
  }
  return best;
}

/** At most `size` items, evenly spread. */
export function sample<Item>(items: Item[], size: number): Item[] {
  if (items.length <= size) return items;
  return Array.from({ length: size }, (_, at) => items[Math.floor((at * items.length) / size)]!);
}

/** The index of the first item whose key is at least `least`, among items sorted by that key. */
export function firstAtLeast<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => number,
  least: number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(items[middle]!) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Cuts things into runs wherever `opens` says that one begins. */
export function splitRuns<Thing>(
  things: Thing[],
  opens: (thing: Thing, previous: Thing) => boolean,
): Thing[][] {
  const runs: Thing[][] = [];
  for (const [at, thing] of things.entries()) {
    if (at === 0 || opens(thing, things[at - 1]!)) runs.push([thing]);
    else runs.at(-1)!.push(thing);
  }
  return runs;
}
