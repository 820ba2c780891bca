const NOTABLE = { difference: 3, factor: 2 };

/** Whether a number of items has changed by more than lists do from day to day. */
export function isNotableChange(before: number, after: number): boolean {
  const [fewer, more] = [Math.min(before, after), Math.max(before, after)];
  return more - fewer >= NOTABLE.difference && more >= NOTABLE.factor * fewer;
}

export function missingFrom<Thing>(things: Iterable<Thing>, others: { has(thing: Thing): boolean }): Thing[] {
  return [...things].filter((thing) => !others.has(thing));
}
