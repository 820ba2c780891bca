import type { MoneyContext } from '../../values/currency.ts';
import { amountOfNumber } from '../../values/money-digits.ts';
import { findAmounts, type Money, parseDataAmount } from '../../values/money.ts';
import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import { firstAtLeast } from '../statistics.ts';
import type { Content } from './content.ts';
import { memoize } from './memoize.ts';
import { findMoneyRuns, type MoneyRun } from './money-runs.ts';
import { locateInPiece } from './text.ts';
import { commonAncestor, type PageNode, type Piece, type Span } from './tree.ts';

/** An amount of money in the text of a page or in its data. */
export interface AmountCandidate {
  /** An exact decimal, and the same as a number. */
  amount: string;
  value: number;
  currency: string | null;
  /** The currency's symbol, word or code; absent for a bare number. */
  mark: string | undefined;
  written: string;
  /** The index of its first piece. */
  index: number;
  /** The innermost node that holds all of it, and the one that holds its digits. */
  node: PageNode;
  digits: PageNode;
  /** The pieces that were searched, and the positions of its first and last among them. */
  pieces: Piece[];
  first: number;
  last: number;
  /** Where it starts in its first piece, and ends in its last. */
  start: number;
  end: number;
  previous: AmountCandidate | undefined;
  next: AmountCandidate | undefined;
}

/** Whether a whole number with no currency mark may be a price where it stands. */
export type BareNumberTest = (node: PageNode, amount: string) => boolean;

/** A number with no currency mark can be a price only with so few other letters beside it. */
const LONGEST_BARE_LABEL = 12;
const NAMING_LEVELS = 3;
/** "$4 billion" is news, and no price. */
const MAGNITUDE = /^(?:[ -]?(?:[mb]illion|trillion|milliard|mio\b|mrd\b)|(?:m|bn?|k)\b)/i;
const UNIT = /^ ?(?:["″]|(?:[mc]?m|k?g|lbs?|oz|inch(?:es)?|[GM]Hz|[VW])\b)/;
const ARTICLE_NUMBER = /\.\d+\.\d\d$/;
const HAS_CENTS = /[.,](?:\d\d|[-–—]{1,2})$/;
const WIDEST_RANGE = 20;
/** In data: a number as JSON has it, or as a spreadsheet writes it in a narrow column. */
const PLAIN_NUMBER = /^\d{1,15}(?:\.\d{1,20})?$/;
const WITH_EXPONENT = /^\d(?:[.,]\d{1,15})?e[+-]?\d{1,2}$/i;

/** Whether the class names or the key of a node, or of one close around it, call it a price. */
export function isNamedAsPrice(node: PageNode, levels: number = NAMING_LEVELS): boolean {
  if (node.namedAs(AMOUNT_WORDS).has('price')) return true;
  return levels > 1 && node.parent !== undefined && isNamedAsPrice(node.parent, levels - 1);
}

/** In "12,50 – 15,00 €" the mark is that of both ends. */
function withMarkOfRange(text: string, low: Money, high: Money | undefined): Money {
  if (low.mark || !high?.mark || !/^ ?[-–—~] ?\d$/.test(text.slice(low.end, high.start + 1))) return low;
  const isRange =
    Number(low.amount) < Number(high.amount) && Number(low.amount) * WIDEST_RANGE > Number(high.amount);
  return isRange && /\D/.test(text.slice(low.start, low.end))
    ? { ...low, mark: high.mark, currency: high.currency }
    : low;
}

function readMoney(text: string, context: MoneyContext, isData: boolean): Money[] {
  if (isData && (PLAIN_NUMBER.test(text) || WITH_EXPONENT.test(text))) {
    const amount = /e/i.test(text)
      ? amountOfNumber(Number(text.replace(',', '.')))
      : parseDataAmount(text, context);
    return amount ? [{ amount, currency: null, start: 0, end: text.length }] : [];
  }
  return findAmounts(text, context).map((money, at, all) => withMarkOfRange(text, money, all[at + 1]));
}

function readCandidate(
  pieces: Piece[],
  { text, from, starts }: MoneyRun,
  { amount, currency, mark, start, end }: Money,
  mayBePrice: BareNumberTest,
): AmountCandidate | undefined {
  const written = text.slice(start, end);
  const following = text.slice(end, end + LONGEST_BARE_LABEL);
  if (amount === '0.00' || MAGNITUDE.test(following)) return undefined;
  const pieceAt = (offset: number): number => firstAtLeast(starts, Number, offset + 1) - 1;
  const [first, last] = [pieceAt(start), pieceAt(end - 1)];
  const [opening, closing] = [pieces[from + first]!, pieces[from + last]!];
  const node = commonAncestor(opening.node, closing);
  if (!mark) {
    const otherLetters = starts[last]! + closing.text.length - starts[first]! - written.length;
    if (otherLetters > LONGEST_BARE_LABEL || UNIT.test(following) || ARTICLE_NUMBER.test(written))
      return undefined;
    if (!HAS_CENTS.test(written) && (otherLetters > 0 || !mayBePrice(node, amount))) return undefined;
  }
  const digits =
    first === last ? node : pieces[from + pieceAt(start + Math.max(0, written.search(/\d/)))]!.node;
  return {
    amount,
    value: Number(amount),
    currency,
    mark,
    written,
    index: opening.index,
    node,
    digits,
    pieces,
    first: from + first,
    last: from + last,
    start: start - starts[first]!,
    end: end - starts[last]!,
    previous: undefined,
    next: undefined,
  };
}

/** Every amount with a currency mark, and the bare numbers that stand like prices. Zero is no price. */
export function findAmountCandidates(
  pieces: Piece[],
  context: MoneyContext,
  mayBePrice: BareNumberTest = (node) => isNamedAsPrice(node),
): AmountCandidate[] {
  const found: AmountCandidate[] = [];
  for (const run of findMoneyRuns(pieces)) {
    for (const money of readMoney(run.text, context, pieces[0]!.node.tree.isData)) {
      const candidate = readCandidate(pieces, run, money, mayBePrice);
      if (!candidate) continue;
      candidate.previous = found.at(-1);
      if (candidate.previous) candidate.previous.next = candidate;
      found.push(candidate);
    }
  }
  return found;
}

/** The amounts in the whole of a page's body, hidden ones too. They are found once, and shared by all readers. */
export const pageAmounts = memoize(({ tree, money }: Content) => findAmountCandidates(tree.pieces, money));

/** Where an amount in markup stands in the page. */
export function locateAmount({ pieces, first, last, start, end }: AmountCandidate): Span | undefined {
  const opening = locateInPiece(pieces[first]!, start, first === last ? end : pieces[first]!.text.length);
  const closing = first === last ? opening : locateInPiece(pieces[last]!, 0, end);
  return opening && closing && { start: opening.start, end: closing.end };
}
