import { metaContent } from '../../page/meta.ts';
import { type Features, logScale, nearness } from '../../ranking/ranker.ts';
import { share } from '../../statistics.ts';
import { type DataOffer, isStandard } from '../evidence/data-offers.ts';
import { distanceOf, isOwn, type ShownAmount } from '../evidence/evidence.ts';
import { isCharge, readLabelling } from '../evidence/labels.ts';
import { describeMarkup, type PageSummary } from './summary.ts';

/** One amount, and everywhere that the text and the data give it. */
export interface Mentions {
  amount: string;
  shown: ShownAmount[];
  stated: DataOffer[];
}

const TAX_RATES = [1.05, 1.07, 1.08, 1.1, 1.15, 1.19, 1.2, 1.21, 1.22, 1.23, 1.24, 1.25, 1.27];
/** In pieces of text. */
const NEAR = 40;
const MOST_COMPARED = 4;

function isTaxed(net: number, gross: number): boolean {
  return TAX_RATES.some((rate) => Math.abs(net * rate - gross) < 0.011);
}

/** The evidence that all the mentions of one amount share: how often it recurs, and what agrees with it. */
export function sharedFeatures({ amount, shown, stated }: Mentions, summary: PageSummary): Features {
  const { evidence, bySource, leading, plain, unlabelled } = summary;
  const value = Number(amount);
  const own = shown.filter(isOwn);
  const labellings = own.slice(0, MOST_COMPARED).map(({ candidate }) => readLabelling(candidate));
  const nearby = plain.filter((each) => distanceOf(each) < 3 * NEAR).map(({ candidate }) => candidate);
  const [first] = unlabelled.filter(
    (each) => distanceOf(each) < NEAR && !readLabelling(each.candidate).isUnknown,
  );
  const isLeadingShown = leading.some((lead) => unlabelled.some((each) => each.amount === lead));
  const fromLeading = leading[0] ? Math.abs(Math.log(value / Number(leading[0]))) : 0;
  const currency = own[0]?.candidate.currency ?? stated.find(({ offer }) => offer.currency)?.offer.currency;
  const features: Features = {
    'agree: sources': new Set(stated.map(({ source }) => source)).size / 3,
    'agree: leading': leading.includes(amount),
    'agree: leading and plain': leading.includes(amount) && unlabelled.some((each) => each.amount === amount),
    'agree: contradicted': isLeadingShown && !leading.includes(amount),
    'agree: named': stated.some((each) => !isStandard(each) && each.likeness === 1),
    'agree: title':
      shown.length + stated.length > 0 &&
      evidence.content.document.title.includes(shown[0]?.candidate.written ?? amount),
    'shown: never': shown.length === 0,
    'shown: never, and another is': own.length === 0 && first !== undefined,
    'shown: never, and a like one is':
      own.length === 0 && first !== undefined && Math.abs(Math.log(first.candidate.value / value)) < 0.4,
    'shown: times': logScale(own.length),
    'shown: markups': logScale(new Set(shown.map(describeMarkup)).size),
    'shown: struck': own.some(({ node }) => node.isStruck),
    'shown: only as former':
      own.length > 0 &&
      labellings.every(({ isFormer }) => isFormer) &&
      nearby.some((other) => other.value < value && other.value > value / 4),
    'shown: only with a role': own.length > 0 && labellings.every(({ role }) => role) && first !== undefined,
    'shown: only for others': shown.length > 0 && shown.every(({ isAnothers }) => isAnothers),
    'shown: only for others, and named so':
      own.length === 0 &&
      shown.length > 0 &&
      stated.some(({ likeness }) => likeness !== undefined && likeness < 0.3),
    'shown: only hidden': shown.length > 0 && shown.every(({ isHidden }) => isHidden),
    'shown: nearest': own[0] && nearness(distanceOf(own[0]), 15),
    'tax: added': [...nearby.map((other) => other.value), ...leading.map(Number)].some((net) =>
      isTaxed(net, value),
    ),
    'tax: added to a net price': nearby.some(
      (net) => isTaxed(net.value, value) && readLabelling(net).role === 'beforeTax',
    ),
    'tax: left out': nearby.some((gross) => isTaxed(value, gross.value) && !readLabelling(gross).isFormer),
    'currency: not the first':
      first?.candidate.mark && currency ? currency !== first.candidate.currency : false,
    'size: tiny': value <= 1 && !shown[0]?.candidate.mark,
    'size: round': value % 25 === 0,
    'size: to largest': Math.min(1, value / Math.max(0, ...nearby.map((other) => other.value))),
    'size: above leading': leading.length > 0 && value > Number(leading[0]),
    'size: far from leading': Math.min(2, fromLeading) / 2,
  };
  for (const [source, offers] of bySource) {
    const kind = isStandard({ source }) ? 'standard' : source;
    features[`in: ${kind}`] ||= stated.some((each) => each.source === source && each.isOwn);
    features[`first: ${source}`] = offers[0]!.offer.amount === amount;
    if (kind !== 'standard')
      features[`share: ${source}`] = share(offers, ({ offer }) => offer.amount === amount);
  }
  return features;
}

/** The evidence that a page has no price of its own: it is sold out, an article, or a list of other products. */
export function noPriceFeatures({
  evidence,
  button,
  unlabelled,
  plain,
  leading,
  byMarkup,
  isArticle,
}: PageSummary): Features {
  const { cues, heading, shown, stated, content, pieces } = evidence;
  const nearestCue = (says: string): number =>
    Math.max(
      0,
      ...cues
        .filter((cue) => cue.says === says && isOwn(cue))
        .slice(0, NEAR)
        .map((cue) => nearness(distanceOf(cue), 25)),
    );
  const type = metaContent(content.document, 'og:type') ?? '';
  const [first] = unlabelled;
  return {
    'none: always': true,
    'none: sold out': nearestCue('out_of_stock'),
    'none: withheld': nearestCue('withheld'),
    'none: button': button && nearness(distanceOf(button), NEAR),
    'none: stated': leading.length > 0,
    'none: stated sold out': stated.some(
      ({ isOwn: isOwnOffer, offer }) => isOwnOffer && offer.availability === 'out_of_stock',
    ),
    'none: only charges':
      plain.every(({ candidate }) => isCharge(readLabelling(candidate))) && stated.length === 0,
    'none: plain amount': first && nearness(distanceOf(first), 15),
    'none: no name': !heading && pieces.length > 0,
    'none: short name': heading && nearness(heading.text.length, 15),
    'none: called a product': /product/i.test(type),
    'none: called an article': isArticle && !button,
    'none: cards first': share(shown.slice(0, 10), ({ isRepeated }) => isRepeated),
    'none: first of many':
      first && logScale(new Set(byMarkup.get(describeMarkup(first))!.map(({ amount }) => amount)).size - 1),
  };
}
