import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { positionOf } from '../../page/tree.ts';
import { type Features, logScale, nearness } from '../../ranking/ranker.ts';
import { bestOf, share } from '../../statistics.ts';
import { type DataOffer, isStandard } from '../evidence/data-offers.ts';
import type { Mentions } from '../evidence/evidence.ts';
import { isCharge } from '../evidence/labels.ts';
import { distanceOf } from '../evidence/placement.ts';
import { countAlike, markupKeyOf, type PageSummary } from './summary.ts';

const TAX_RATES = [1.05, 1.07, 1.08, 1.1, 1.15, 1.19, 1.2, 1.21, 1.22, 1.23, 1.24, 1.25, 1.27];
/** In pieces of text. */
const NEAR = 40;
const MOST_COMPARED = 4;
const KEY_CONCEPTS = new Set(['price', 'current', 'former', 'from']);

/** The evidence that all the mentions of one amount share: how often it recurs, and what agrees with it. */
export function sharedFeatures(
  { amount, shown, stated }: Mentions,
  { leading, plain }: PageSummary,
): Features {
  const value = Number(amount);
  const own = shown.filter(({ isOwn }) => isOwn).slice(0, MOST_COMPARED);
  const nearby = plain.filter(({ distance }) => distance < 3 * NEAR);
  const values = nearby.map(({ candidate }) => candidate.value);
  const isTaxed = (gross: number): boolean =>
    TAX_RATES.some((rate) => Math.abs(value * rate - gross) < 0.011);
  const features: Features = {
    'agree: leading': leading.includes(amount),
    'agree: named': stated.some((each) => !isStandard(each) && each.likeness === 1),
    'shown: markups': logScale(new Set(shown.map(markupKeyOf)).size),
    'shown: struck': own.some(({ node }) => node.isStruck),
    'shown: only as former':
      own.length > 0 &&
      own.every(({ label }) => label.isFormer) &&
      values.some((other) => other < value && other > value / 4),
    'shown: only for others': shown.length > 0 && shown.every(({ isAnothers }) => isAnothers),
    'shown: only hidden': shown.length > 0 && shown.every(({ isHidden }) => isHidden) && plain.length > 0,
    'shown: never, and a cheap one is':
      own.length === 0 && values.length > 0 && values.every((other) => other < value / 3),
    'currency: not the first':
      plain[0]?.candidate.mark && own[0] && own[0].candidate.currency !== plain[0].candidate.currency ? 1 : 0,
    'tax: left out': nearby.some(({ candidate, label }) => isTaxed(candidate.value) && !label.isFormer),
    'size: to largest': Math.min(1, value / Math.max(0, ...values)),
    'size: far from leading': Math.min(2, Math.abs(Math.log(value / Number(leading[0] ?? amount)))) / 2,
  };
  for (const each of stated) features[`in: ${isStandard(each) ? 'standard' : each.source}`] = true;
  return features;
}

/** The evidence about one offer in the page's data. `amounts` are those of its kind of data, in order. */
export function statedFeatures(
  stated: DataOffer,
  amounts: string[],
  { content, pieces, origin }: PageSummary,
): Features {
  const { source, key, offer, likeness, node } = stated;
  const features: Features = {
    [`source: ${isStandard(stated) ? 'standard' : source}`]: true,
    'data: order': logScale(amounts.indexOf(offer.amount!)),
    'data: rivals': logScale(amounts.length - 1),
    'data: unlike name': likeness !== undefined && likeness < 0.3,
    'data: out of date': stated.isOutOfDate,
    'data: distance': node && logScale(distanceOf(positionOf(pieces, node.index) - origin)),
  };
  for (const concept of isStandard(stated) ? [] : content.tree.conceptsIn(AMOUNT_WORDS, key, 'markup'))
    features[`key: ${KEY_CONCEPTS.has(concept) ? concept : 'other'}`] = true;
  return features;
}

/** The evidence that a page has no price of its own: it is sold out, an article, or a list of other products. */
export function noPriceFeatures(summary: PageSummary): Features {
  const { cues, shown, stated, button, plain, leading } = summary;
  const nearestCue = (wanted: string): number | undefined => {
    const own = cues.filter(({ says, place }) => says === wanted && place.isOwn);
    const nearest = bestOf(own, ({ place }) => -place.distance);
    return nearest && nearness(nearest.place.distance, 25);
  };
  const first = plain.find(({ label }) => !label.role && !label.isFormer);
  return {
    'none: always': true,
    'none: page is data': summary.content.format !== 'html' && stated.length > 0,
    'none: sold out': nearestCue('out_of_stock'),
    'none: withheld': nearestCue('withheld'),
    'none: button': button && nearness(button.distance, NEAR),
    'none: stated': leading.length > 0 || summary.bySource.has('state'),
    'none: only charges': stated.length === 0 && plain.every(({ label }) => isCharge(label)),
    'none: plain amount': first && nearness(first.distance, 15),
    'none: called an article': summary.isArticle && !button,
    'none: cards first': share(shown.slice(0, 10), ({ isRepeated }) => isRepeated),
    'none: first of many': first && logScale(countAlike(first, summary)),
  };
}
