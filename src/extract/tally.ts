import { share } from '../reader/statistics.ts';

/** The distinct values, the most frequent first, each with how often it occurs. */
export function tally<Value>(values: Iterable<Value>): [value: Value, count: number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((first, second) => second[1] - first[1]);
}

/** Whether more than half of the values pass the test. */
export function most<Value>(values: readonly Value[], test: (value: Value) => unknown): boolean {
  return share(values, test) > 0.5;
}

/** Whether the values pass the test, but for the exceptions that any real list has. */
export function nearlyAll<Value>(values: readonly Value[], test: (value: Value) => unknown): boolean {
  return share(values, test) > 0.75;
}

/** At most `count` of the values, from all over. The steps are uneven, so that they fall in with no pattern. */
export function spread<Value>(values: readonly Value[], count: number): Value[] {
  if (values.length <= count) return [...values];
  const step = values.length / count;
  const isTaken = new Set(
    Array.from({ length: count }, (_, turn) => Math.floor(turn * step) + (turn % Math.floor(step))),
  );
  return values.filter((_, position) => isTaken.has(position));
}
