import { parseStock, saysBuy } from '../../../values/stock.ts';
import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import { type AmountConcept, readLabelConcepts } from '../../page/amount-labels.ts';
import { type AmountCandidate, pageAmounts } from '../../page/amounts.ts';
import { shownPieces } from '../../page/text.ts';
import { between, closest, type PageNode } from '../../page/tree.ts';
import { findRepeats } from '../../records/find.ts';
import { share } from '../../statistics.ts';
import type { Candidate, FindCandidates, PricedVariant, ProductEvidence } from './candidate.ts';
import { nameGroup, readNamings } from './controls.ts';
import { cleanLabel, nameRemover } from './labels.ts';

/** In nodes: how far boxes stand from the price, and how large one is. */
const REACH = { before: 1000, after: 3000 };
const LARGEST_BOX = 250;
const MOST_BOXES = 60;
const MOST_REPEATS = 8;
const LONGEST_REMARK = 40;
const NOT_THE_PRICE: AmountConcept[] = [
  'former',
  'saving',
  'instalment',
  'measure',
  'shipping',
  'conditional',
];

/** Whether an amount is what its box costs, and not a former price, a saving or a price by weight. */
function isAsked(amount: AmountCandidate): boolean {
  if (amount.digits.isStruck) return false;
  const { before, after } = readLabelConcepts(amount);
  const isOther = NOT_THE_PRICE.some(
    (concept) => before.includes(concept) || (concept !== 'shipping' && after.includes(concept)),
  );
  return !isOther;
}

function pickAmount(amounts: AmountCandidate[]): AmountCandidate | undefined {
  const asked = amounts.filter(isAsked);
  return asked.find(({ node }) => !node.hiddenBy && !node.namedAs(AMOUNT_WORDS).has('former')) ?? asked[0];
}

/** A box's heading, or else its first words that say nothing of its price or its stock. */
function readLabel(box: PageNode): string {
  const pieces = shownPieces(box).slice(0, MOST_BOXES);
  const ordered = [...pieces.filter(({ node }) => node.heading), ...pieces];
  for (const [at, { text }] of ordered.entries()) {
    // A unit may be styled apart from its number.
    const number = ordered[at - 1]?.text ?? '';
    const label = cleanLabel(/^\d{1,4}$/.test(number) ? `${number} ${text}` : text);
    const isRemark =
      label.length < LONGEST_REMARK &&
      (parseStock(label) || label.includes('%') || (saysBuy(label) && !/ .* /.test(label)));
    if (/\p{L}/u.test(label) && !isRemark) return label;
  }
  return '';
}

function toCandidate(
  nodes: PageNode[],
  amountIn: (node: PageNode) => AmountCandidate | undefined,
  product: ProductEvidence,
): Candidate {
  const removeName = nameRemover(product.names);
  const all = nodes
    .filter(amountIn)
    .map((node) => ({ node, label: readLabel(node) }))
    .filter(({ node, label }) => label && !node.tree.conceptsIn(VARIANT_WORDS, label).has('bundle'));
  // Where editions bear the product's name, the boxes that lack it sell something else.
  const named = all.filter(({ label }) => removeName(`${label} x`).length < label.length);
  const boxes = named.length > 1 ? named : all;
  const variants = boxes.map(({ node, label }): PricedVariant => {
    const { amount, currency } = amountIn(node)!;
    const remarks = shownPieces(node).filter(({ text }) => text.length < LONGEST_REMARK);
    const availability = remarks.map(({ text }) => parseStock(text)).find(Boolean) ?? null;
    const option = removeName(label);
    return { id: option, options: [option], amount, currency: currency ?? product.currency, availability };
  });
  const [node] = nodes as [PageNode];
  const has = (tag: string): number =>
    share(boxes, (box) => box.node.tag === tag || node.tree.byTag(tag, box.node).length > 0);
  return {
    variants,
    locator: { source: 'boxes', path: [nameGroup(node)] },
    node,
    naming: readNamings(node).join(' '),
    features: {
      'boxes: named': named.length > 1,
      'boxes: hold the price': boxes.some((box) => box.node.holds(product.node!)),
      'boxes: controls': share(
        boxes,
        (box) =>
          box.node.pieces[0]!.node.control ??
          closest(box.node.pieces[0]!.node, (each) => each.attribute('role') === 'radio'),
      ),
      'boxes: pictures': has('img'),
      'boxes: words of prices': share(boxes, ({ label }) => node.tree.conceptsIn(AMOUNT_WORDS, label).size),
    },
  };
}

/** Like elements near the price that each show one: the editions of a game, the formats of a book, the rows of an order form. */
export const findBoxVariants: FindCandidates = (content, product, known) => {
  const { tree } = content;
  if (tree.isData || !product.node) return [];
  const { index } = product.node;
  const near = between(pageAmounts(content), index - REACH.before, index + REACH.after).filter(
    ({ node }) => node.tag !== 'option',
  );
  const asked = new Map<PageNode, AmountCandidate | undefined>();
  const amountIn = (node: PageNode): AmountCandidate | undefined => {
    if (!asked.has(node)) asked.set(node, pickAmount(between(near, node.index, node.end)));
    return asked.get(node);
  };
  const priced = near.filter(({ amount }) => amount === product.amount);
  const hasPrice = (node: PageNode): boolean =>
    between(priced, node.index, node.end).length > 0 && amountIn(node)?.amount === product.amount;
  const repeats = findRepeats(near.map(({ node }) => node).sort((one, other) => one.index - other.index))
    .filter(
      (nodes) =>
        nodes.length <= MOST_BOXES && nodes.every(({ index: start, end }) => end - start <= LARGEST_BOX),
    )
    .filter((nodes) => (known ? nameGroup(nodes[0]!) === known.path[0] : nodes.some(hasPrice)));
  // Of boxes within boxes, the outermost have the most words.
  const byAmounts = Map.groupBy(repeats, (nodes) => nodes.map((node) => amountIn(node)?.index).join());
  return [...byAmounts.values()]
    .slice(0, MOST_REPEATS)
    .map(([nodes]) => toCandidate(nodes!, amountIn, product));
};
