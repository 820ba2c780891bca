import { decimalsOf } from '../../values/currency.ts';
import { type Features, logOdds } from '../ranking/ranker.ts';
import { isStandard } from './evidence/data-offers.ts';
import type { Mentions } from './evidence/evidence.ts';
import type { ShownAmount } from './evidence/placement.ts';
import { NEIGHBOURING } from './features/shown.ts';
import { readCurrency } from './offer.ts';
import type { Ranking } from './rank.ts';
import { confidenceRanker } from './rankers.ts';

/** A whole number in data that ends like 1999 or 2450 may be counted in hundredths. */
const LIKE_CENTS = /\d(?:99|95|90|50|00)\.00$/;

/** What, beside the ranker's own probability, tells whether an amount and its currency are right. */
export function confidenceFeatures({ summary, amounts }: Ranking, price: Mentions): Features {
  const own = price.shown.find(({ isOwn }) => isOwn);
  const isStated = price.stated.some(isStandard);
  const beside = summary.plain.filter(
    ({ amount, offset, label }) =>
      own && amount !== price.amount && Math.abs(offset - own.offset) <= NEIGHBOURING && !label.role,
  );
  const isRival = ({ candidate, label }: ShownAmount): boolean => {
    const ratio = candidate.value / own!.candidate.value;
    // On one line, the higher of two bare amounts is a former price.
    const mayBeHigher = !label.isUnknown && candidate.node.block !== own!.candidate.node.block;
    return !label.isFormer && ratio >= 0.5 && ratio < (mayBeHigher ? 2 : 1);
  };
  const { code, isGuess } = readCurrency(summary, price);
  return {
    always: true,
    odds: logOdds(amounts.find(({ amount }) => amount === price.amount)?.probability ?? 0),
    'doubt: unstated, and labelled': !isStated && (own?.label.role !== undefined || own?.label.isFormer),
    'doubt: unstated, and a rival': !isStated && beside.some(isRival),
    'doubt: labelled': own?.label.role !== undefined,
    'doubt: two currencies': beside.some(
      ({ candidate }) => candidate.mark && candidate.currency !== own!.candidate.currency,
    ),
    'doubt: unstated, and in a card': !isStated && own?.card !== undefined,
    'doubt: text alone': price.stated.length === 0,
    [price.shown[0]?.candidate.mark ? 'doubt: currency guessed' : 'doubt: no currency']: isGuess,
    'doubt: may be cents': !price.shown[0] && LIKE_CENTS.test(price.amount) && decimalsOf(code ?? 'USD') > 0,
  };
}

/** The probability that an amount is the price, and in the currency that was read; or that the page has none. */
export function estimateConfidence(ranking: Ranking, price: Mentions | undefined): number {
  return price ? confidenceRanker.probability(confidenceFeatures(ranking, price)) : ranking.noPrice;
}
