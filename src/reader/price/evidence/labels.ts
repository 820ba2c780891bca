import { currencyMarks } from '../../../values/currency.ts';
import { parseStock } from '../../../values/stock.ts';
import { words } from '../../../text/tidy.ts';
import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { FILLER_WORDS } from '../../lexicon/product-page.ts';
import {
  type AmountConcept,
  type AmountLabels,
  readAmountLabels,
  readLabelConcepts,
} from '../../page/amount-labels.ts';
import type { AmountCandidate } from '../../page/amounts.ts';
import { memoize } from '../../page/memoize.ts';
import { joinPieces } from '../../page/text.ts';
import { commonAncestor } from '../../page/tree.ts';
import { ownNodes } from '../../ranking/amount-features.ts';

/** What the words and the class names around an amount say of it. */
export interface Labelling extends AmountLabels {
  /** What its words call it, if that is something else than the price. */
  role: AmountConcept | 'rangeEnd' | undefined;
  /** It is struck through, or called or named a former price. */
  isFormer: boolean;
  /** Words on its own line say something about it, and the lexicon does not tell what: "Kestrel Circle price". */
  isUnknown: boolean;
}

const ROLES = new Set<AmountConcept>([
  'former',
  'saving',
  'instalment',
  'measure',
  'shipping',
  'threshold',
  'conditional',
  'beforeTax',
  'extra',
  'secondHand',
  'converted',
  'total',
]);
const CAPTIONS: AmountConcept[] = ['instalment', 'measure', 'beforeTax', 'withTax'];
const LARGEST_TABLE = 1000;
const LONGEST_HEADER = 30;
/** "10+", "10-99": a band of quantities, which the lexicon knows as "10 or more". */
const QUANTITIES = /^([2-9]|\d{2,5}) ?[-–] ?\d{1,6}$/;

/** In a table whose first row has no amounts, the header over an amount's column. */
function readColumnHeader({ node: { block: cell }, pieces }: AmountCandidate): string | undefined {
  const row = cell.tag === 'td' ? cell.parent : undefined;
  if (!row?.parent || row.parent.end - row.parent.index > LARGEST_TABLE) return undefined;
  const [first] = row.tree.byTag('tr', row.parent.parent);
  const headers = first && first !== row && first.index > pieces[0]!.index ? first.children : [];
  const header = headers.every(({ tag }) => tag === 'th') ? headers[row.children.indexOf(cell)] : undefined;
  return header && joinPieces(header.pieces).slice(0, LONGEST_HEADER);
}

/** The words after an amount: not those that open the next one's label, but a caption under it such as "per month". */
function readAfter({ node, pieces, first, last, end, next, value }: AmountCandidate, after: string): string {
  const below = pieces[last + 1];
  const concepts = (text: string): ReadonlySet<AmountConcept> =>
    node.tree.conceptsIn(AMOUNT_WORDS, text.slice(0, LONGEST_HEADER));
  // "$20+" is the lowest of several prices, and no surcharge.
  if (after === '+' || (end === pieces[last]!.text.length && next?.first === last + 1)) return '';
  if (after) {
    if (!next || next.first - last > 2 || readAmountLabels(next).before !== after) return after;
    const said = concepts(after);
    const isOfNext =
      said.has('former') ||
      (said.has('saving') && after.length > 4) ||
      (said.has('beforeTax') && next.value < value);
    return isOfNext ? '' : after;
  }
  if (!below || /\d\d[.,]/.test(below.text)) return '';
  const isCaption = [pieces[first - 1], pieces[last + 2]].every(
    (piece) => !piece || !commonAncestor(node, below).holds(piece),
  );
  return isCaption && CAPTIONS.some((concept) => concepts(below.text).has(concept))
    ? below.text.slice(0, LONGEST_HEADER)
    : '';
}

/** What a dash before an amount makes of it. */
function readSign(
  { pieces, first, start, value, previous }: AmountCandidate,
  before: string,
): Labelling['role'] {
  if (previous && previous.value < value && first - previous.last <= 2 && /^(?:[-–—~]|to|bis)$/.test(before))
    return 'rangeEnd';
  return /(?:^|\D)[-−]$/.test(pieces[first]!.text.slice(Math.max(0, start - 2), start))
    ? 'saving'
    : undefined;
}

function isUnknownLabel(label: string): boolean {
  const isKnown = (word: string): boolean =>
    word.length < 3 || /\d/.test(word) || currencyMarks().has(word) || FILLER_WORDS.has(word, 'filler');
  const known = AMOUNT_WORDS.find(label).reduce((count, { from, to }) => count + to - from, 0);
  return words(label).filter((word) => !isKnown(word)).length > known && !parseStock(label);
}

export const readLabelling = memoize((amount: AmountCandidate): Labelling => {
  const labels = readAmountLabels(amount);
  labels.after = readAfter(amount, labels.after);
  if (!labels.before) labels.above = (readColumnHeader(amount) ?? labels.above).replace(QUANTITIES, '$1+');
  const { before, after, above } = readLabelConcepts(amount, labels);
  const isCurrent = before.includes('current') || above.includes('current');
  const role =
    readSign(amount, labels.before) ??
    [...before, ...after, ...(isCurrent ? [] : above)].find((concept) => ROLES.has(concept));
  const isNamedFormer = ownNodes(amount).some((node) => {
    const concepts = node.namedAs(AMOUNT_WORDS);
    return concepts.has('former') && !concepts.has('current');
  });
  return {
    ...labels,
    role,
    isFormer: amount.digits.isStruck || role === 'former' || isNamedFormer,
    isUnknown:
      !role && !isCurrent && labels.before !== '' && amount.node.tree.cached(isUnknownLabel, labels.before),
  };
});

/** An amount with another role may still be the only price that a page has. One with these is none. */
export function isCharge({ role }: Labelling): boolean {
  return ['shipping', 'saving', 'threshold', 'extra', 'total'].includes(role ?? '');
}

/** Whether an amount is struck through, or is called or named a former price beside a lower one. */
export function isReplaced(amount: AmountCandidate): boolean {
  const isLower = (other: AmountCandidate | undefined): boolean =>
    other !== undefined &&
    Math.abs(other.first - amount.first) <= 4 &&
    other.value < amount.value &&
    !readLabelling(other).role;
  return (
    amount.digits.isStruck || (readLabelling(amount).isFormer && [amount.previous, amount.next].some(isLower))
  );
}
