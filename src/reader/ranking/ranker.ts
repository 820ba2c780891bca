import { sum } from '../statistics.ts';

/** Evidence about one candidate, by name. True counts as 1; false and absent, as 0. */
export type Features = Record<string, number | boolean | undefined>;

export type Weights = Record<string, number>;

/** A linear scorer. Its weights come from `npm run train`, and nobody edits one by hand. */
export class Ranker {
  /** Also the name of its file in `weights`. */
  readonly name: string;
  #weights: Map<string, number>;

  constructor(name: string, weights: Weights) {
    this.name = name;
    this.#weights = new Map(Object.entries(weights));
  }

  /** For training, which tries weights that have not seen the page at hand. */
  use(weights: Map<string, number>): void {
    this.#weights = weights;
  }

  score(features: Features): number {
    let score = 0;
    for (const name in features) {
      const value = features[name];
      if (value) score += (this.#weights.get(name) ?? 0) * Number(value);
    }
    return score;
  }

  /** For candidates of which one is right: the probability of each. */
  rank(candidates: Features[]): number[] {
    return softmax(candidates.map((features) => this.score(features)));
  }

  /** For a question of yes or no: the probability of yes. */
  probability(features: Features): number {
    return 1 / (1 + Math.exp(-this.score(features)));
  }
}

export function softmax(scores: number[]): number[] {
  const top = scores.reduce((highest, score) => Math.max(highest, score), -Infinity);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** A count or a length as a feature: 0 stays 0, and 20 is about 1. */
export function logScale(count: number): number {
  return Math.log1p(Math.max(0, count)) / 3;
}

/** A distance as a feature: 1 at none, and a half at `half`. */
export function nearness(distance: number, half: number): number {
  return half / (half + Math.abs(distance));
}

/** A probability as a feature of a later ranker. */
export function logOdds(probability: number): number {
  return Math.log((probability + 0.002) / (1.002 - probability));
}
