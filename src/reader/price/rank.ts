import { type Features, softmax } from '../ranking/ranker.ts';
import { sum } from '../statistics.ts';
import { findMentions, type Mentions, type PageEvidence } from './evidence/evidence.ts';
import type { ShownAmount } from './evidence/placement.ts';
import { noPriceFeatures, sharedFeatures, statedFeatures } from './features/amount.ts';
import { shownFeatures } from './features/shown.ts';
import { type PageSummary, summarisePage } from './features/summary.ts';
import { amountRanker } from './rankers.ts';

/** One place that may give the price. With no amount, it stands for a page that has none. */
interface PriceCandidate {
  amount: string | null;
  shown?: ShownAmount;
  features: Features;
}

export interface Ranking {
  summary: PageSummary;
  /** The likeliest first, as are the places of each in the text. */
  amounts: (Mentions & { probability: number })[];
  /** The probability that the page has no price of its own. */
  noPrice: number;
}

const MOST_PLACES = { ofAmount: 3, ofOthers: 12, ofSource: 12 };

/** The nearest few places of each amount, and the first few amounts of each kind of data. */
export function findPriceCandidates(summary: PageSummary): PriceCandidate[] {
  const candidates: PriceCandidate[] = [];
  let others = 0;
  for (const [amount, places] of Map.groupBy(summary.shown, (each) => each.amount)) {
    const own = places.filter(({ isAnothers }) => !isAnothers);
    if (own.length === 0 && !summary.leading.includes(amount) && ++others > MOST_PLACES.ofOthers) continue;
    own.sort((one, other) => Number(one.isHidden) - Number(other.isHidden));
    for (const shown of own.length > 0 ? own.slice(0, MOST_PLACES.ofAmount) : [places[0]!])
      candidates.push({ amount, shown, features: shownFeatures(shown, summary) });
  }
  for (const offers of summary.bySource.values()) {
    const amounts = [...new Set(offers.map(({ offer }) => offer.amount!))];
    for (const amount of amounts.slice(0, MOST_PLACES.ofSource)) {
      const stated = offers.find(({ offer }) => offer.amount === amount)!;
      candidates.push({ amount, features: statedFeatures(stated, amounts, summary) });
    }
  }
  for (const [amount, alike] of Map.groupBy(candidates, (each) => each.amount!)) {
    const shared = sharedFeatures(findMentions(summary, amount), summary);
    for (const { features } of alike) Object.assign(features, shared);
  }
  return [...candidates, { amount: null, features: noPriceFeatures(summary) }];
}

/** Ranks a page's amounts. The probability of each is the sum over the places that give it. */
export function rankAmounts(
  evidence: PageEvidence,
  logPrior: (candidate: PriceCandidate) => number = () => 0,
): Ranking {
  const summary = summarisePage(evidence);
  const candidates = findPriceCandidates(summary);
  const probabilities = softmax(candidates.map((each) => amountRanker.score(each.features) + logPrior(each)));
  const ranked = candidates.map((candidate, at) => ({ ...candidate, probability: probabilities[at]! }));
  const { probability: noPrice } = ranked.pop()!;
  ranked.sort((one, other) => other.probability - one.probability);
  const amounts = [...Map.groupBy(ranked, ({ amount }) => amount!)].map(([amount, places]) => ({
    ...findMentions(evidence, amount),
    shown: places.flatMap(({ shown }) => shown ?? []),
    probability: sum(places, ({ probability }) => probability),
  }));
  return { summary, amounts: amounts.sort((one, other) => other.probability - one.probability), noPrice };
}

/** The likeliest amount, unless it is likelier that the page has none. */
export function likeliestAmount({ amounts: [best], noPrice }: Ranking): Mentions | undefined {
  return best && best.probability > noPrice ? best : undefined;
}
