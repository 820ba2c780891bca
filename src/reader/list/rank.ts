import type { Content } from '../page/content.ts';
import { positionOf } from '../page/tree.ts';
import { sum } from '../statistics.ts';
import { buildCandidateRecords, type ListCandidate } from './candidates.ts';
import { recordsRanker } from './rankers.ts';
import { listCandidateFeatures } from './record-features.ts';

export interface RankedCandidate extends ListCandidate {
  probability: number;
  /** The same, with the probability of all candidates that have the same items. */
  certainty: number;
  /** The probability that the page has any list. */
  presence: number;
}

const SHORTLISTED = 12;
/** Less likely than this, a candidate is not worth a person's look. */
export const LEAST_CERTAINTY = 0.02;
const SAME_ITEMS = 0.9;

/** The first amount of each record. A list that a page has twice, for two layouts, counts once. */
function fingerprint(candidate: ListCandidate): Set<string> {
  const { amounts } = candidate.source;
  const starts =
    candidate.extent === 'node'
      ? candidate.nodes
      : buildCandidateRecords(candidate).map(({ pieces }) => pieces[0] ?? { index: 0 });
  const seen = new Map<string, number>();
  return new Set(
    starts.map(({ index }) => {
      const amount = amounts[positionOf(amounts, index)]?.amount ?? '';
      seen.set(amount, (seen.get(amount) ?? 0) + 1);
      return `${amount} ${seen.get(amount)}`;
    }),
  );
}

function haveSameItems(one: Set<string>, other: Set<string>): boolean {
  const shared = one.intersection(other).size;
  const isDoubled =
    shared === Math.min(one.size, other.size) && Math.max(one.size, other.size) === 2 * shared && shared > 3;
  return isDoubled || 2 * shared >= SAME_ITEMS * (one.size + other.size);
}

/** The likeliest of some candidates, in order. */
export function rankCandidates(candidates: ListCandidate[], content: Content): RankedCandidate[] {
  const probabilities = recordsRanker.rank(listCandidateFeatures(candidates, content));
  const ranked = candidates
    .map((candidate, at) => ({ ...candidate, probability: probabilities[at]! }))
    .sort((one, other) => other.probability - one.probability)
    .slice(0, SHORTLISTED);
  const prints = ranked.map((candidate) =>
    candidate.probability > LEAST_CERTAINTY / 10 ? fingerprint(candidate) : undefined,
  );
  const presence = 1 - probabilities.at(-1)!;
  const summed = ranked.map((candidate, at) => {
    const alike = ranked.filter(
      (_, other) => other === at || (prints[at] && prints[other] && haveSameItems(prints[at], prints[other])),
    );
    return {
      ...candidate,
      certainty: Math.min(
        1,
        sum(alike, ({ probability }) => probability),
      ),
      presence,
    };
  });
  const highest = Math.max(...summed.map(({ certainty }) => certainty));
  const isLeading = ({ certainty }: RankedCandidate): number => Number(certainty >= SAME_ITEMS * highest);
  return summed.sort((one, other) => isLeading(other) - isLeading(one));
}
