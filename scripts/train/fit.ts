import type { Features } from '../../src/reader/ranking/ranker.ts';

/** One question to a ranker, with its answer. */
export interface Example {
  site: string;
  candidates: Features[];
  /** How right each candidate is, from 0 to 1. Several may be; at least one must be. */
  gains: number[];
  /** How much it counts; 1 if left out. */
  weight?: number;
}

export interface FitOptions {
  /** How hard a feature's weight is pulled to 0. */
  penalty?: number | ((feature: string) => number);
  /** 1 for a feature that can only speak for a candidate, -1 for one that can only speak against it. */
  sign?: (feature: string) => number;
  steps?: number;
}

/** An example in flat arrays. The features of candidate `n` run from `starts[n]` to `starts[n + 1]`. */
export interface PackedExample extends Omit<Example, 'candidates'> {
  starts: Int32Array;
  ids: Uint16Array;
  values: Float32Array;
}

/** A feature that fewer sites have would learn those sites by heart. */
const FEWEST_SITES = 3;
const ADAM = { rate: 0.2, momentum: 0.8, memory: 0.99 };
const NEGLIGIBLE = 1e-6;

/** A question of yes or no, for `Ranker.probability`. Give it a feature that is always true, as its bias. */
export function yesOrNo(site: string, features: Features, isYes: boolean, weight?: number): Example {
  return { site, candidates: [features, {}], gains: [Number(isYes), Number(!isYes)], weight };
}

/** `ids` numbers the features, and grows as new ones are met. */
export function pack({ candidates, ...rest }: Example, ids: Map<string, number>): PackedExample {
  const [starts, used, values]: [number[], number[], number[]] = [[0], [], []];
  for (const features of candidates) {
    for (const [name, value] of Object.entries(features)) {
      if (typeof value === 'number' && !Number.isFinite(value))
        throw new Error(`${name} is ${value} on ${rest.site}.`);
      if (!value) continue;
      if (!ids.has(name)) ids.set(name, ids.size);
      used.push(ids.get(name)!);
      values.push(Number(value));
    }
    starts.push(used.length);
  }
  return {
    ...rest,
    starts: Int32Array.from(starts),
    ids: Uint16Array.from(used),
    values: Float32Array.from(values),
  };
}

function commonFeatures(examples: PackedExample[]): number[] {
  const counts = new Map<number, number>();
  for (const ofSite of Map.groupBy(examples, ({ site }) => site).values()) {
    const seen = new Set<number>();
    for (const { ids } of ofSite) for (const id of ids) seen.add(id);
    for (const id of seen) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return [...counts].flatMap(([id, count]) => (count >= FEWEST_SITES ? id : []));
}

/** Adds the slope of one example's loss, which is minus the log of its expected gain. */
function addSlope(
  example: PackedExample,
  weights: Float64Array,
  slope: Float64Array,
  odds: Float64Array,
): void {
  const { starts, ids, values, gains, weight = 1 } = example;
  let top = -Infinity;
  for (let n = 0; n < gains.length; n++) {
    let score = 0;
    for (let at = starts[n]!; at < starts[n + 1]!; at++) score += weights[ids[at]!]! * values[at]!;
    odds[n] = score;
    top = Math.max(top, score);
  }
  let [total, gained] = [0, Number.MIN_VALUE];
  for (let n = 0; n < gains.length; n++) {
    odds[n] = Math.exp(odds[n]! - top);
    total += odds[n]!;
    gained += odds[n]! * gains[n]!;
  }
  for (let n = 0; n < gains.length; n++) {
    const pull = weight * (odds[n]! / total - (odds[n]! * gains[n]!) / gained);
    if (Math.abs(pull) < NEGLIGIBLE) continue;
    for (let at = starts[n]!; at < starts[n + 1]!; at++) slope[ids[at]!]! += pull * values[at]!;
  }
}

/** The weights of a softmax over each example's candidates, by Adam (Kingma and Ba, 2015) on the whole batch. */
export function fitWeights(
  examples: PackedExample[],
  names: string[],
  { penalty = 0.5, sign, steps = 120 }: FitOptions,
): Map<string, number> {
  const used = commonFeatures(examples);
  const zeros = (): Float64Array => new Float64Array(names.length);
  const [weights, slope, mean, square] = [zeros(), zeros(), zeros(), zeros()];
  const penalties = names.map((name) => (typeof penalty === 'number' ? penalty : penalty(name)));
  const signs = names.map((name) => sign?.(name) ?? 0);
  const odds = new Float64Array(examples.reduce((most, { gains }) => Math.max(most, gains.length), 0));
  for (let step = 1; step <= steps; step++) {
    slope.fill(0);
    for (const example of examples) addSlope(example, weights, slope, odds);
    const rate = ADAM.rate * (1 - step / (steps + 1));
    for (const id of used) {
      const gradient = slope[id]! + penalties[id]! * weights[id]!;
      mean[id] = ADAM.momentum * mean[id]! + (1 - ADAM.momentum) * gradient;
      square[id] = ADAM.memory * square[id]! + (1 - ADAM.memory) * gradient ** 2;
      const size = Math.sqrt(square[id] / (1 - ADAM.memory ** step)) + 1e-8;
      const next = weights[id]! - (rate * mean[id]) / (1 - ADAM.momentum ** step) / size;
      weights[id] = next * signs[id]! < 0 ? 0 : next;
    }
  }
  const rounded = used.map((id): [string, number] => [names[id]!, Number(weights[id]!.toFixed(3))]);
  return new Map(
    rounded.filter(([, weight]) => weight !== 0).sort(([one], [other]) => (one < other ? -1 : 1)),
  );
}

/** Few pages have some features, and chance must not turn those against their plain meaning. */
export function signOf(speaksFor: RegExp, speaksAgainst: RegExp): (feature: string) => number {
  return (feature) => (speaksAgainst.test(feature) ? -1 : Number(speaksFor.test(feature)));
}
