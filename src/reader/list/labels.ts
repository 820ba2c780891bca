import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import {
  type AmountConcept,
  type AmountLabels,
  readAmountLabels,
  readLabelConcepts,
} from '../page/amount-labels.ts';
import { joinPieces } from '../page/text.ts';
import { ownNodes } from '../ranking/amount-features.ts';
import type { ItemAmount } from './items.ts';

export const LONGEST_LABEL = 24;
const MOST_LABEL_PIECES = 6;
const FEWEST_WORDS_OF_NAME = 3;
/** An amount with one of these labels is a price only in a list whose prices all have it. */
export const QUALIFYING_TERMS: AmountConcept[] = [
  'instalment',
  'measure',
  'beforeTax',
  'conditional',
  'saving',
  'former',
];

/** The words around an amount, without the item's name: a "Club chair" has no members' price. */
export function readItemLabels(amount: ItemAmount): AmountLabels {
  const labels = readAmountLabels(amount);
  if (amount.previous) return labels;
  const words = labels.before.split(' ');
  const { node } = amount.pieces[amount.first - 1] ?? {};
  return {
    before:
      words.length >= FEWEST_WORDS_OF_NAME && amount.first <= 1
        ? words.at(-1)!.replace(/^[-–—.:]+$/, '')
        : labels.before,
    after: labels.after,
    above: node?.link || node?.heading ? '' : labels.above,
  };
}

/** What the words on an amount's own line say that it is. */
export function termsOf(amount: ItemAmount): AmountConcept[] {
  return (amount.terms ??= readTerms(amount));
}

function isWholeLine({ pieces, first, last, start, end }: ItemAmount): boolean {
  const opensLine = start === 0 && (first === 0 || pieces[first]!.gap === 'line');
  return opensLine && end === pieces[last]!.text.length && (pieces[last + 1]?.gap ?? 'line') === 'line';
}

function readTerms(amount: ItemAmount): AmountConcept[] {
  if (isWholeLine(amount)) return [];
  const { before, after } = readItemLabels(amount);
  if (before === '' && after === '') return [];
  const concepts = readLabelConcepts(amount, { before, after, above: '' });
  return [...concepts.before, ...concepts.after];
}

/** Whether a few words that the lexicon does not know stand right before an amount: "Kestrel Circle". */
export function hasUnknownLabel(amount: ItemAmount): boolean {
  const labels = readItemLabels(amount);
  const { before, after } = readLabelConcepts(amount, labels);
  const label = labels.before || labels.after;
  return label.length <= LONGEST_LABEL && /\p{L}{4}/u.test(label) && before.length + after.length === 0;
}

/** Whether the words in an amount's own element, or its header, make it something else than a plain price. */
export function hasQualifyingLabel(amount: ItemAmount): boolean {
  const { tree } = amount.node;
  const own = ownNodes(amount).at(-1);
  const whole = own && !tree.isData ? joinPieces(own.pieces.slice(0, MOST_LABEL_PIECES)) : undefined;
  // Where amounts share an element, brackets part their labels: "£10 + VAT (£12)".
  const { before, after } = readItemLabels(amount);
  const text =
    whole ?? `${amount.previous ? before.slice(before.lastIndexOf('(') + 1) : ''} 0 ${after.split('(')[0]}`;
  // "17% off" is about the percentage.
  const said = tree.conceptsIn(
    AMOUNT_WORDS,
    text.length <= 2 * LONGEST_LABEL ? text.replace(/\d+ ?% ?\p{L}+/gu, '').replace(/\d/g, '0') : '',
  );
  const headed = tree.conceptsIn(AMOUNT_WORDS, amount.header, 'markup');
  return [...QUALIFYING_TERMS, 'shipping' as const].some((term) => said.has(term) || headed.has(term));
}
