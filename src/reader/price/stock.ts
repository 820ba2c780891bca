import type { Availability } from '../../values/stock.ts';
import { STOCK_NOTES } from '../lexicon/product-page.ts';
import { regionsAround } from '../page/regions.ts';
import { closest, commonAncestor, type PageNode } from '../page/tree.ts';
import { type Features, nearness } from '../ranking/ranker.ts';
import { isDisabled } from './evidence/cues.ts';
import { type DataOffer, isStandard } from './evidence/data-offers.ts';
import type { Mentions, PageEvidence } from './evidence/evidence.ts';
import { distanceOf } from './evidence/placement.ts';
import { soldOutRanker } from './rankers.ts';

export type NearCue = PageEvidence['cues'][number] & { distance: number };

/** In pieces of text: how far from the name or the price words count, and how far a lone button for buying. */
export const STOCK_REACH = { words: 60, button: 250 };
const MOST_PLACES = 3;
const LARGEST_ROW = 80;
/** A template that no script has filled in holds the words for every state. */
const UNFILLED = ['v-if', 'v-else', 'v-else-if', 'v-show', 'v-cloak', 'x-cloak', 'ng-cloak'];
const COUNT = /(?:^|\s)[1-9]\d{0,3}\+? \p{L}/u;

/** Shopify's standard themes always write a badge, which their style sheet shows only in a block named as sold out. */
function isInert(node: PageNode): boolean {
  if (node.classes.includes('price__badge-sold-out'))
    return !closest(node, ({ classes }) => classes.includes('price--sold-out'));
  return node.tag === 'nav' || UNFILLED.some((name) => node.attribute(name) !== undefined);
}

/** The cues that a shopper sees around the product's name and its price, which may be repeated. The nearest first. */
export function findNearCues({ cues }: PageEvidence, price: Mentions | undefined): NearCue[] {
  const places = price?.shown.filter(
    (each, rank) => rank === 0 || (each.isOwn && Math.abs(each.offset) < STOCK_REACH.button),
  );
  const anchors = [0, ...(places ?? []).slice(0, MOST_PLACES).map(({ offset }) => offset)];
  // A button for buying may be a link to the cart.
  const counts = ({ says, distance, node, place }: NearCue): boolean =>
    says === 'buy'
      ? distance < STOCK_REACH.button && !place.isHidden && (place.isLinked ? !place.isRepeated : place.isOwn)
      : distance < STOCK_REACH.words && place.isOwn && !closest(node, isInert);
  return cues
    .map((cue) => ({
      ...cue,
      distance: Math.min(...anchors.map((anchor) => distanceOf(cue.place.offset - anchor))),
    }))
    .filter(counts)
    .sort((one, other) => one.distance - other.distance)
    .slice(0, STOCK_REACH.words);
}

/** The offers in the data that are about the chosen price, and then those about the product in general. */
export function findOwnOffers({ stated }: PageEvidence, price: Mentions | undefined): DataOffer[] {
  return [...new Set([...(price?.stated ?? []), ...stated.filter(isStandard)])];
}

function findStatedStock(evidence: PageEvidence, price: Mentions | undefined): Availability | undefined {
  const offers = findOwnOffers(evidence, price).filter(({ offer }) => offer.availability);
  // Of several sizes at one price, one in stock is enough.
  const alike = offers.filter(
    ({ source, offer }) => source === offers[0]!.source && offer.amount === offers[0]!.offer.amount,
  );
  return (alike.find(({ offer }) => offer.availability === 'in_stock') ?? alike[0])?.offer.availability;
}

/** Whether words are labelled as the product's stock state, or are about one size, branch or way of delivery. */
function classifyWords({ text, node, position }: NearCue, { pieces, heading }: PageEvidence): string {
  const before = pieces[position - 1];
  const isJoined =
    before &&
    !/\d/.test(before.text) &&
    !commonAncestor(node, before).holds(pieces[position - 2] ?? { index: -1 });
  const notes = node.tree.conceptsIn(STOCK_NOTES, text.slice(0, 2 * LARGEST_ROW));
  const notesBefore = node.tree.conceptsIn(STOCK_NOTES, before?.text.slice(0, LARGEST_ROW) ?? '');
  if (notes.has('partial') || (isJoined && notesBefore.has('partial'))) return 'partial';
  if (notes.has('label') || notesBefore.has('label') || notes.has('thisProduct')) return 'labelled';
  if (node.control?.tag === 'button' || node.tag === 'input') return isDisabled(node) ? 'labelled' : 'button';
  const row = closest(node, ({ tag }) => tag === 'li' || tag === 'tr' || tag === 'label');
  const isSmallRow = row && row.end - row.index < LARGEST_ROW && !(heading && row.holds(heading.node));
  const hasOtherWords =
    isSmallRow &&
    (row.pieces[0]!.index < pieces[position]!.index || /^\S{1,8} [-–(]/.test(text) || row.tag === 'label');
  return hasOtherWords || regionsAround(node).includes('dialog') ? 'partial' : 'plain';
}

export function soldOutFeatures(
  evidence: PageEvidence,
  price: Mentions | undefined,
  cues: NearCue[],
): Features {
  const stated = findStatedStock(evidence, price);
  const features: Features = { always: true, [`data: ${stated}`]: stated !== undefined };
  const note = (name: string, value: number): void =>
    void (features[name] = Math.max(Number(features[name] ?? 0), value));
  for (const cue of cues) {
    const near = nearness(cue.distance, 30);
    if (cue.says === 'out_of_stock') note(`sold out: ${classifyWords(cue, evidence)}`, near);
    else note(`cue: ${cue.says}`, near);
    if (cue.says === 'in_stock' && COUNT.test(cue.text)) note('cue: counted', near);
  }
  const canBuy = cues.some(({ says, distance }) => says === 'buy' && distance < STOCK_REACH.words);
  const isSaid = ['plain', 'labelled', 'button'].some((kind) => features[`sold out: ${kind}`]);
  features['sold out: and no button'] = isSaid && !canBuy;
  features['sold out: first'] = isSaid && cues[0]!.says === 'out_of_stock';
  features['sold out: labelled, and no data'] = !stated && features['sold out: labelled'];
  features['data: sold out, and no button'] = stated === 'out_of_stock' && !canBuy;
  return features;
}

/** The stock state, from the data and from the words and the button near the price. */
export function readAvailability(
  evidence: PageEvidence,
  price: Mentions | undefined,
  cues: NearCue[],
): Availability | null {
  const features = soldOutFeatures(evidence, price, cues);
  const isMentioned = Object.keys(features).some(
    (name) => features[name] && /^sold out|out_of_stock|disabled/.test(name),
  );
  if (isMentioned && soldOutRanker.probability(features) > 0.5) return 'out_of_stock';
  const stated = findStatedStock(evidence, price);
  const said = cues.map(({ says }) => says);
  const words = said.find((says) => says === 'in_stock' || says === 'preorder');
  if (stated === 'preorder' || (words === 'preorder' && !(stated && said.includes('buy')))) return 'preorder';
  return stated || words || said.includes('buy') ? 'in_stock' : null;
}
