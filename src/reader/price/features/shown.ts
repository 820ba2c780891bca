import { PRODUCT_PARTS } from '../../lexicon/product-page.ts';
import { type AmountCandidate, isNamedAsPrice } from '../../page/amounts.ts';
import { regionsAround } from '../../page/regions.ts';
import { joinPieces } from '../../page/text.ts';
import { closest, commonAncestor, type PageNode, positionOf } from '../../page/tree.ts';
import { amountFeatures } from '../../ranking/amount-features.ts';
import { type Features, logScale, nearness } from '../../ranking/ranker.ts';
import { BESIDE, distanceOf, type Placement, type ShownAmount } from '../evidence/evidence.ts';
import { isCharge, readLabelling } from '../evidence/labels.ts';
import { describeMarkup, type PageSummary } from './summary.ts';

/** In pieces of text. */
const NEIGHBOURING = 6;
const LARGEST_CHOICE = 40;
const NAMING_LEVELS = 3;

/** Where something stands: from the name, from the button for buying, and in what. */
export function addPlaceFeatures(features: Features, placed: Placement, summary: PageSummary): void {
  const { anchor, button, buttons, depths, evidence } = summary;
  const { node, offset } = placed;
  const shared = commonAncestor(node, anchor);
  features['place: distance'] = logScale(Math.abs(offset));
  features['place: before'] = offset < 0;
  features['place: near'] = nearness(distanceOf(placed), 15);
  features['place: near an echo'] = Math.max(
    0,
    ...summary.echoes.map((echo) => nearness(distanceOf({ offset: offset - echo }), 8)),
  );
  features['place: name up'] = logScale(anchor.depth - shared.depth);
  features['place: block size'] = logScale(
    positionOf(evidence.pieces, shared.end) - positionOf(evidence.pieces, shared.index),
  );
  features['place: block rank'] = 2 * logScale(depths.filter((depth) => depth > shared.depth).length);
  features['place: in name'] = evidence.heading?.node.holds(node);
  features['place: main'] = closest(node, (outer) => outer.namedAs(PRODUCT_PARTS).has('main')) !== undefined;
  if (button) {
    features['buy: near'] = nearness(button.offset - offset, 12);
    features['buy: between'] = offset >= 0 && offset <= button.offset;
    features['buy: up'] = nearness(button.node.depth - commonAncestor(node, button.node).depth, 3);
    features['buy: after'] = offset > button.offset;
  }
  features['buy: any'] = Math.max(0, ...buttons.map((other) => nearness(other.offset - offset, 6)));
  features['look: hidden'] = placed.isHidden;
  features['card: is'] = placed.card !== undefined;
  features['card: beside a plain amount'] =
    placed.card !== undefined &&
    summary.unlabelled.some((other) => !other.card && distanceOf(other) < BESIDE);
  features['card: repeated'] = placed.isRepeated;
  features['card: linked'] = placed.isLinked;
  features['card: own'] = !placed.isAnothers && !placed.isHidden;
  for (const kind of regionsAround(node)) features[`region: ${kind}`] = true;
}

/** Whether the amount belongs to one of several choices, or to a box to tick, and whether that is chosen. */
function readChoice(node: PageNode): string | undefined {
  if (node.control?.tag === 'option')
    return node.control.attribute('selected') === undefined ? 'option' : 'chosen';
  let isNamedChosen = false;
  for (
    let at: PageNode | undefined = node;
    at && at.end - at.index < LARGEST_CHOICE && node.depth - at.depth <= NAMING_LEVELS;
    at = at.parent
  ) {
    const [input, another] = at.tree.byTag('input', at);
    const type = another ? undefined : input?.attribute('type');
    if (type === 'checkbox') return 'box';
    if (type === 'radio') return input!.attribute('checked') === undefined ? 'passed over' : 'chosen';
    isNamedChosen ||= at.namedAs(PRODUCT_PARTS).has('chosen');
  }
  return isNamedChosen ? 'chosen' : undefined;
}

/** Whether a percentage beside two amounts states the cut from one to the other. */
function isStatedCut(low: AmountCandidate, high: AmountCandidate): boolean {
  const around = joinPieces(
    low.pieces.slice(Math.max(0, low.first - NEIGHBOURING), low.last + NEIGHBOURING),
  ).slice(0, 400);
  const cut = 100 - (100 * low.value) / high.value;
  return [...around.matchAll(/(?<![\d.,])(\d\d?) ?%/g)].some(
    ([, percent]) => Math.abs(Number(percent) - cut) < 1,
  );
}

/** How the amount compares with the plain ones right beside it, whose labels may say more than its own. */
function addRivalFeatures(
  features: Features,
  { candidate, offset }: ShownAmount,
  summary: PageSummary,
): void {
  const own = readLabelling(candidate);
  for (const { candidate: rival, offset: at } of summary.plain) {
    if (rival.amount === candidate.amount || Math.abs(at - offset) > NEIGHBOURING) continue;
    const other = readLabelling(rival);
    const ratio = rival.value / candidate.value;
    const isClose = ratio > 0.5 && ratio < 2;
    const isUnexplained = !other.role && !other.isFormer && !other.isUnknown;
    features['rival: unlabelled'] ||= isUnexplained && (own.isUnknown || own.role !== undefined);
    features['rival: unlabelled and higher'] ||=
      isUnexplained && own.isUnknown && ratio > 1 && !summary.leading.includes(candidate.amount);
    features['rival: bare and lower'] ||=
      isUnexplained && !own.isUnknown && isClose && ratio < 1 && !rival.node.control;
    const isPair =
      (candidate.next === rival || candidate.previous === rival) &&
      rival.node.block === candidate.node.block &&
      !(own.before + other.before);
    features['rival: paired and lower'] ||= isPair && isUnexplained && isClose && ratio < 1;
    features['rival: lower and labelled'] ||= other.isUnknown && !own.isUnknown && isClose && ratio < 1;
    features['rival: former'] ||= other.isFormer && !own.isFormer && !own.role && ratio > 1 && ratio < 4;
    features['rival: conditional'] ||= other.role === 'conditional' && isClose && ratio > 0.5 && ratio < 1;
    features['rival: with tax'] ||=
      ratio > 1 &&
      ratio < 1.28 &&
      (own.role === 'beforeTax' || (/\(/.test(other.before) && !other.role && !other.isFormer));
    // Beside a struck price, a percentage states the cut from that.
    if (
      isClose &&
      !own.role &&
      !other.role &&
      !candidate.previous?.digits.isStruck &&
      !rival.previous?.digits.isStruck
    ) {
      features[ratio > 1 ? 'cut: to it' : 'cut: from it'] ||=
        ratio > 1 ? isStatedCut(candidate, rival) : isStatedCut(rival, candidate);
    }
  }
}

/** The evidence about one place at which the text shows an amount. */
export function shownFeatures(shown: ShownAmount, summary: PageSummary): Features {
  const { candidate, amount, node } = shown;
  const labelling = readLabelling(candidate);
  const features = amountFeatures(candidate, labelling);
  const alike = summary.byMarkup.get(describeMarkup(shown))!;
  const rankAmong = (amounts: ShownAmount[]): number => {
    const rank = amounts.indexOf(shown);
    const earlier = new Set(amounts.slice(0, Math.max(0, rank)).map((each) => each.amount)).add(amount);
    return rank < 0 ? 0 : 1 / earlier.size;
  };
  const choice = readChoice(node);
  const label = candidate.pieces[candidate.first - 1];
  features['source: text'] = true;
  features['rank: plain'] = rankAmong(summary.plain);
  features['rank: unlabelled'] = rankAmong(summary.unlabelled);
  features['rank: first'] = summary.plain[0] === shown;
  features['alike: amounts'] = logScale(new Set(alike.map((each) => each.amount)).size - 1);
  features['alike: first'] = alike[0] === shown;
  features['look: foreign'] = candidate.mark !== undefined && candidate.currency !== summary.currency;
  features['look: bare with words'] = !candidate.mark && !isNamedAsPrice(candidate.node);
  features['named: price itself'] = isNamedAsPrice(candidate.node, 1);
  features['named: itemprop'] =
    node.attribute('itemprop') === 'price' || candidate.node.parent?.attribute('itemprop') === 'price';
  features['label: role'] = labelling.role !== undefined;
  features['label: charge'] = isCharge(labelling);
  features['label: former'] = labelling.isFormer;
  features['label: unknown'] = labelling.isUnknown;
  features['label: link'] =
    labelling.isUnknown && label !== undefined && summary.evidence.place(label.node).isLinked;
  features['label: unknown, and stated'] = labelling.isUnknown && summary.leading.includes(amount);
  features['place: beside an article'] = summary.isArticle && node.region !== undefined;
  if (choice) features[`choice: ${choice}`] = true;
  addPlaceFeatures(features, shown, summary);
  addRivalFeatures(features, shown, summary);
  return features;
}
