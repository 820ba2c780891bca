import { type Features, softmax } from '../ranking/ranker.ts';
import type { DataOffer } from './evidence/data-offers.ts';
import type { PageEvidence, ShownAmount } from './evidence/evidence.ts';
import { type Mentions, noPriceFeatures, sharedFeatures } from './features/amount.ts';
import { shownFeatures } from './features/shown.ts';
import { statedFeatures } from './features/stated.ts';
import { type PageSummary, summarisePage } from './features/summary.ts';
import { amountRanker } from './rankers.ts';

/** One place that may give the price. With no amount, it stands for a page that has none. */
export interface PriceCandidate {
  amount: string | null;
  shown?: ShownAmount;
  stated?: DataOffer;
  features: Features;
  /** The evidence that it shares with the other places that give its amount. */
  shared: Features;
}

/** An amount that may be the price. Its places in the text are in order, the likeliest first. */
export interface RankedAmount extends Mentions {
  probability: number;
}

export interface Ranking {
  summary: PageSummary;
  /** The likeliest first. */
  amounts: RankedAmount[];
  /** The probability that the page has no price of its own. */
  noPrice: number;
}

const MOST_PLACES = { ofAmount: 3, ofOthers: 12, ofSource: 12 };

export function findMentions(
  { shown, stated }: Pick<PageEvidence, 'shown' | 'stated'>,
  amount: string,
): Mentions {
  return {
    amount,
    shown: shown.filter((each) => each.amount === amount),
    stated: stated.filter(({ offer }) => offer.amount === amount),
  };
}

/** The nearest few places of each amount, and the first few amounts of each kind of data. */
export function findPriceCandidates(summary: PageSummary): PriceCandidate[] {
  const { evidence, bySource, leading } = summary;
  const sharedByAmount = new Map<string, Features>();
  const sharedBy = (amount: string): Features =>
    sharedByAmount.get(amount) ??
    sharedByAmount.set(amount, sharedFeatures(findMentions(evidence, amount), summary)).get(amount)!;
  const candidates: PriceCandidate[] = [];
  let others = 0;
  for (const [amount, places] of Map.groupBy(evidence.shown, (each) => each.amount)) {
    const own = places.filter(({ isAnothers }) => !isAnothers);
    if (own.length === 0 && !leading.includes(amount) && ++others > MOST_PLACES.ofOthers) continue;
    const kept =
      own.length > 0
        ? own
            .sort((one, other) => Number(one.isHidden) - Number(other.isHidden))
            .slice(0, MOST_PLACES.ofAmount)
        : [places[0]!];
    for (const shown of kept)
      candidates.push({ amount, shown, features: shownFeatures(shown, summary), shared: sharedBy(amount) });
  }
  for (const offers of bySource.values()) {
    for (const [amount, alike] of [...Map.groupBy(offers, ({ offer }) => offer.amount!)].slice(
      0,
      MOST_PLACES.ofSource,
    )) {
      const stated = alike.find(({ likeness }) => likeness === 1) ?? alike[0]!;
      candidates.push({
        amount,
        stated,
        features: statedFeatures(stated, summary),
        shared: sharedBy(amount),
      });
    }
  }
  return [...candidates, { amount: null, features: noPriceFeatures(summary), shared: {} }];
}

/** Ranks a page's amounts. The probability of each is the sum over the places that give it. */
export function rankAmounts(evidence: PageEvidence): Ranking {
  const summary = summarisePage(evidence);
  const candidates = findPriceCandidates(summary);
  const probabilities = softmax(
    candidates.map(({ features, shared }) => amountRanker.score(features) + amountRanker.score(shared)),
  );
  const rated = candidates.map(({ amount, shown }, at) => ({
    amount,
    shown,
    probability: probabilities[at]!,
  }));
  const { probability: noPrice } = rated.pop()!;
  rated.sort((one, other) => other.probability - one.probability);
  const amounts = [...Map.groupBy(rated, ({ amount }) => amount!)].map(([amount, places]) => ({
    amount,
    shown: places.flatMap(({ shown }) => shown ?? []),
    stated: evidence.stated.filter(({ offer }) => offer.amount === amount),
    probability: places.reduce((sum, { probability }) => sum + probability, 0),
  }));
  return { summary, amounts: amounts.sort((one, other) => other.probability - one.probability), noPrice };
}

/** The likeliest amount, unless it is likelier that the page has none. */
export function likeliestAmount({ amounts: [best], noPrice }: Ranking): RankedAmount | undefined {
  return best && best.probability > noPrice ? best : undefined;
}
