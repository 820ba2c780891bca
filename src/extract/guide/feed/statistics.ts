/** The share of the items that pass the test; 0 if there are none. */
export function shareOf<Item>(items: Item[], test: (item: Item, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? 0;
}

/** The items with at least so many points, best first; equals keep their order. */
export function ranked<Item>(items: Item[], pointsOf: (item: Item) => number, least: number): Item[] {
  return items
    .map((item) => ({ item, points: pointsOf(item) }))
    .filter(({ points }) => points >= least)
    .sort((a, b) => b.points - a.points)
    .map(({ item }) => item);
}
