import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import { type AmountLabels, readAmountLabels, readLabelConcepts } from '../page/amount-labels.ts';
import type { AmountCandidate } from '../page/amounts.ts';
import type { PageNode } from '../page/tree.ts';
import { type Features, logScale } from './ranker.ts';

/** Amounts this many pieces apart, or fewer, stand together. */
const PAIR_REACH = 4;
const NAMING_LEVELS = 3;
const RANGE_JOINT = /^(?:[-–—~]|to|bis|à)$/;

/** The nodes around an amount that hold no other, the innermost first. Their names are about it alone. */
export function ownNodes({ node, digits, previous, next, amount }: AmountCandidate): PageNode[] {
  const holdsOther = (outer: PageNode): boolean =>
    [previous, next].some((other) => other && other.amount !== amount && outer.holds(other));
  const nodes = digits === node ? [] : [digits];
  for (
    let at: PageNode | undefined = node;
    at && nodes.length < NAMING_LEVELS && !holdsOther(at);
    at = at.parent
  ) {
    nodes.push(at);
  }
  return nodes;
}

function addNeighbour(
  features: Features,
  own: AmountCandidate,
  side: 'previous' | 'next',
  joint: string,
): void {
  const other = own[side];
  if (!other || Math.abs(other.first - own.first) > PAIR_REACH || other.amount === own.amount) return;
  const ratio = other.value / own.value;
  features[`${side}: higher`] = ratio > 1 && ratio < 4;
  features[`${side}: lower`] = ratio < 1 && ratio > 0.4;
  features[`${side}: ends range`] = RANGE_JOINT.test(joint);
  features['pair: dwarfed'] ||= ratio >= 4;
  features['pair: reduced'] ||= other.digits.isStruck && !own.digits.isStruck && ratio > 1;
}

/** What an amount's own looks, words, class names and neighbours say, on a product's page and in a list alike. */
export function amountFeatures(
  amount: AmountCandidate,
  labels: AmountLabels = readAmountLabels(amount),
): Features {
  const { node, digits, pieces, first, last, start, end } = amount;
  const { before, after } = labels;
  const features: Features = {
    'look: struck': digits.isStruck,
    'look: spoken': digits.isSpoken,
    'look: control': node.control !== undefined,
    'look: heading': node.heading !== undefined,
    'look: bare': !amount.mark,
    'look: cents': /[.,]\d\d(?!\d)/.test(amount.written),
    'words: own': logScale(start + pieces[last]!.text.length - end),
    'words: before': logScale(before.length),
    'words: after': logScale(after.length),
    'words: signed': /[-+−–]$/.test(before) && amount.previous?.last !== first,
    'words: bracketed': before.lastIndexOf('(') > before.lastIndexOf(')'),
    'words: slash': after.startsWith('/'),
    'words: percent': before.slice(-8).includes('%') || after.slice(0, 8).includes('%'),
  };
  for (const [side, concepts] of Object.entries(readLabelConcepts(amount, labels))) {
    for (const concept of concepts) features[`${side}: ${concept}`] = true;
  }
  for (const own of ownNodes(amount)) {
    for (const concept of own.namedAs(AMOUNT_WORDS)) features[`named: ${concept}`] = true;
  }
  addNeighbour(features, amount, 'previous', before);
  addNeighbour(features, amount, 'next', after);
  return features;
}
