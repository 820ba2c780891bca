import { type AmountCandidate, isNamedAsPrice } from '../../page/amounts.ts';
import { regionsAround } from '../../page/regions.ts';
import { joinPieces } from '../../page/text.ts';
import { closest, commonAncestor, type PageNode } from '../../page/tree.ts';
import { amountFeatures } from '../../ranking/amount-features.ts';
import { type Features, logScale, nearness } from '../../ranking/ranker.ts';
import type { ShownAmount } from '../evidence/placement.ts';
import { countAlike, markupKeyOf, type PageSummary } from './summary.ts';

/** In pieces of text. */
export const NEIGHBOURING = 6;
const LARGEST_CHOICE = 40;
/** A shorter link is likelier a seller's or a brand's than another product's. */
const SHORTEST_NAME = 12;

/** Whether the amount stands by a box to tick, or by one of several choices, that is not chosen. */
function isPassedOver(node: PageNode): boolean {
  const row = closest(node, (at) => at.end - at.index >= LARGEST_CHOICE || at.tree.byTag('input', at)[0]);
  const [input, another] = row && row.end - row.index < LARGEST_CHOICE ? row.tree.byTag('input', row) : [];
  return (
    !another &&
    /checkbox|radio/.test(input?.attribute('type') ?? '') &&
    input!.attribute('checked') === undefined
  );
}

/** Whether a percentage beside two amounts states the cut from one to the other. */
function isStatedCut(one: AmountCandidate, other: AmountCandidate): boolean {
  const [low, high] = one.value < other.value ? [one, other] : [other, one];
  // Beside a struck price, a percentage states the cut from that.
  if (low.previous?.digits.isStruck || high.previous?.digits.isStruck) return false;
  const around = joinPieces(low.pieces.slice(Math.max(0, low.first - NEIGHBOURING), low.last + NEIGHBOURING));
  const percents = around.slice(0, 400).match(/(?<![\d.,])\d\d?(?= ?%)/g) ?? [];
  return percents.some((percent) => Math.abs(100 - (100 * low.value) / high.value - Number(percent)) < 1);
}

/** How the amount compares with a plain one right beside it, whose label may say more than its own. */
function compareWithRival(
  features: Features,
  { candidate, label: own }: ShownAmount,
  { candidate: rival, label: other }: ShownAmount,
): void {
  const ratio = rival.value / candidate.value;
  features['rival: former'] ||= other.isFormer && !own.isFormer && !own.role && ratio > 1 && ratio < 4;
  if (ratio <= 0.5 || ratio >= 2) return;
  if (!own.role && !other.role && isStatedCut(candidate, rival))
    features[ratio > 1 ? 'cut: to it' : 'cut: from it'] = true;
  if (ratio > 1) return;
  const isBare = !other.role && !other.isFormer && !other.isUnknown;
  const isPair =
    (candidate.next === rival || candidate.previous === rival) && rival.node.block === candidate.node.block;
  features['rival: bare and lower'] ||= isBare && !own.isUnknown && !rival.node.control;
  features['rival: paired and lower'] ||= isBare && isPair && !own.before && !other.before;
  features['rival: lower and labelled'] ||= other.isUnknown && !own.isUnknown;
  features['rival: conditional'] ||= other.role === 'conditional';
}

/** The evidence about one place at which the text shows an amount. */
export function shownFeatures(shown: ShownAmount, summary: PageSummary): Features {
  const { candidate, node, offset, label, card } = shown;
  const { anchor, button, plain, cards, pieces } = summary;
  const isLink = (each: PageNode | undefined): boolean => cards.leavesPage(each?.link?.attribute('href'));
  const { depth } = commonAncestor(node, anchor);
  const innerBlocks = new Set(
    plain.map((each) => commonAncestor(each.node, anchor).depth).filter((each) => each > depth),
  );
  const features = Object.assign(amountFeatures(candidate, label), {
    'source: text': true,
    'alike: amounts': logScale(countAlike(shown, summary)),
    'alike: first': summary.byMarkup.get(markupKeyOf(shown))!.find(({ isHidden }) => !isHidden) === shown,
    'look: hidden': shown.isHidden,
    'look: bare with words': !candidate.mark && !isNamedAsPrice(candidate.node),
    'look: passed over': isPassedOver(node),
    'named: price itself': isNamedAsPrice(candidate.node, 1),
    'label: role': label.role !== undefined,
    'label: unknown': label.isUnknown,
    'label: link': label.isUnknown && isLink(pieces[candidate.first - 1]?.node),
    'place: distance': logScale(Math.abs(offset)),
    'place: before': offset < 0,
    'place: near': nearness(shown.distance, 15),
    'place: block rank': 2 * logScale(innerBlocks.size),
    'place: beside an article': summary.isArticle && node.region !== undefined,
    'buy: between': button && offset >= 0 && offset <= button.offset,
    'buy: after': button && offset > button.offset,
    'card: is': card !== undefined,
    'card: named': card?.pieces.some(
      (piece) => piece.index < candidate.index && piece.text.length > SHORTEST_NAME && isLink(piece.node),
    ),
    'card: beside a plain amount': card && !plain.includes(shown),
    'card: repeated': shown.isRepeated,
    'card: linked': shown.isLinked,
  });
  // A drop-down list counts as a menu, but may hold the product's own sizes.
  for (const kind of node.control?.tag === 'option' ? ['option'] : regionsAround(node))
    features[`region: ${kind}`] = true;
  for (const rival of plain) {
    if (rival.amount !== shown.amount && Math.abs(rival.offset - offset) <= NEIGHBOURING)
      compareWithRival(features, shown, rival);
  }
  return features;
}
