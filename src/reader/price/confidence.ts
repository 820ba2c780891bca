import { currencyCode, localCurrency, resolveCurrency } from '../../values/currency.ts';
import { type Features, logOdds, logScale } from '../ranking/ranker.ts';
import { isStandard } from './evidence/data-offers.ts';
import { BESIDE, isOwn, type PageEvidence } from './evidence/evidence.ts';
import { readLabelling } from './evidence/labels.ts';
import type { Mentions } from './features/amount.ts';
import type { RankedAmount, Ranking } from './rank.ts';
import { confidenceRanker } from './rankers.ts';
import { findOwnOffers } from './stock.ts';

/** The price's currency. It is a guess if the page gives nothing to tell which of a mark's currencies is meant. */
export function readCurrency(
  evidence: PageEvidence,
  price: Mentions,
): { code: string | null; isGuess: boolean } {
  const { money } = evidence;
  const stated = findOwnOffers(evidence, price).find(({ offer }) => offer.currency)?.offer.currency;
  const marked = price.shown.find(
    ({ candidate }, rank) => candidate.mark && (rank === 0 || isOwn(price.shown[rank]!)),
  )?.candidate;
  if (!marked?.mark || !marked.currency) {
    const code = stated ?? resolveCurrency(undefined, money);
    return { code, isGuess: !stated && !money.currency && (code === null || code === 'USD') };
  }
  // The mark wins where it cannot mean the stated currency: templates often state a constant.
  const code = resolveCurrency(marked.mark, { ...money, currency: stated ?? marked.currency });
  // Shops that write "$" and name no country are nearly all American.
  const isKnown =
    code === stated || currencyCode(marked.mark) || localCurrency(marked.mark, money) || code === 'USD';
  return { code, isGuess: !isKnown };
}

/** What, beside the ranker's own probability, tells whether the likeliest amount and its currency are right. */
export function confidenceFeatures({ summary, amounts }: Ranking, price: RankedAmount): Features {
  const { evidence, leading } = summary;
  const own = price.shown.find(isOwn);
  const labelling = own && readLabelling(own.candidate);
  const isStated = price.stated.some((each) => each.isOwn && isStandard(each));
  const second = amounts.find((each) => each !== price);
  const isBeside = second?.shown.some(
    (each) =>
      own &&
      isOwn(each) &&
      Math.abs(each.offset - own.offset) < BESIDE &&
      readLabelling(each.candidate).isUnknown,
  );
  const ratio = Number(second?.amount) / Number(price.amount);
  return {
    always: true,
    odds: logOdds(price.probability),
    'shown and stated': own && isStated,
    'not shown': !own,
    'stated otherwise': !isStated && leading.length > 0,
    'far from the name': logScale(Math.abs(own?.offset ?? 0)),
    'text alone, and labelled': !isStated && (labelling?.role !== undefined || labelling?.isFormer),
    'text alone, and a rival': !isStated && isBeside && ratio >= 0.5 && ratio < 1,
    'currency guessed': readCurrency(evidence, price).isGuess,
  };
}

/** The probability that an amount is the price, and in the currency that was read. */
export function estimateConfidence(ranking: Ranking, price: RankedAmount): number {
  return confidenceRanker.probability(confidenceFeatures(ranking, price));
}
