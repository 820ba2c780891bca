import { commonAncestor, type Piece } from './tree.ts';

/** Neighbouring pieces, joined so that a price that is split over several elements reads as one. */
export interface MoneyRun {
  text: string;
  /** The position of its first piece. */
  from: number;
  /** Where each of its pieces starts in the text. */
  starts: number[];
}

/** The parts of one price stand within this many nodes of each other. */
const FRAGMENT_REACH = 8;
const LONGEST_EDGE = 24;
const DIGIT = /\p{Nd}/u;
const LONE_MARK = /^[^\d\s.,:;*|/()+%–-][^\d\s]{0,3}$/;
const WHOLE_NUMBER_AT_END = /(?:^|[^\d.,])\d{1,6}$|\d[.,]\d{3}$/;
/** "CHF 12", "from 12". */
const WHOLE_PRICE = /^(?:[A-Z]{3}|\p{Ll}{1,12}) ?\d/u;
/** A currency mark, a footnote or a unit. */
const AFTER_CENTS = /^(?:\D{1,4}$|[/*\p{Sc}]|each|per )/u;
/** Two digits, perhaps with a currency mark; not a count of instalments, "12x". */
const CENTS = /^\d\d(?! ?[x×])(?:\s?[^\d\s%]{1,3})?$/;

function endsInDigit({ text }: Piece): boolean {
  const code = text.charCodeAt(text.length - 1);
  return code >= 0x30 && code <= 0x39;
}

function startsWithDigit({ text }: Piece): boolean {
  const code = text.charCodeAt(0);
  return code >= 0x30 && code <= 0x39;
}

/** For a piece between two numbers: positive if it is closer to the next, negative if to the previous. */
function measureLean(pieces: Piece[], at: number): number {
  const [previous, piece, next] = [pieces[at - 1], pieces[at]!, pieces[at + 1]];
  if (!previous || !next || !endsInDigit(previous) || !startsWithDigit(next)) return 0;
  return commonAncestor(piece.node, next).depth - commonAncestor(piece.node, previous).depth;
}

/** What joins two parts of one number: "12" and ".99", "12," and "99", "12" and a raised "99". */
function numberJoint(pieces: Piece[], at: number): string | undefined {
  const [left, right, next] = [pieces[at - 1]!, pieces[at]!, pieces[at + 1]];
  const ending = (pieces[at - 2]?.text.slice(-1) ?? '') + left.text.slice(-LONGEST_EDGE);
  if (endsInDigit(left) && /^(?:[.,](?:\d|[-–—]|$)|€\d\d$)/.test(right.text)) return '';
  if (/^(?:\d\d(?!\d)|[-–—]$)/.test(right.text) && /\d[.,]$/.test(ending)) return '';
  if (!CENTS.test(right.text)) return undefined;

  // Cents share an element with the rest of their price, and with little else.
  const holder = commonAncestor(left.node, right);
  const isLast =
    !next || !holder.holds(next) || (AFTER_CENTS.test(next.text) && measureLean(pieces, at + 1) <= 0);
  // A name may end in a number, and a whole price follow it: "Lamp 400", "85 €".
  const edge = left.text.slice(-LONGEST_EDGE);
  const endsName = /\p{L}{3}[^\p{Sc}:]*$/u.test(edge) && !WHOLE_PRICE.test(left.text);
  const isSmall = right.node.tag === 'sup' || (isLast && !endsName);
  if (!isSmall || left.node === right.node || holder.tag === 'tr') return undefined;
  if (/\d ?€$/.test(ending) && right.text.length === 2) return '';
  return WHOLE_NUMBER_AT_END.test(edge) ? ',' : undefined;
}

/** What joins a piece to the one before; undefined if they are no parts of one price. */
function jointBefore(pieces: Piece[], at: number): string | undefined {
  const [left, right] = [pieces[at - 1], pieces[at]];
  if (!left || !right || right.node.tree.isData) return undefined;
  const isClose = right.index - left.index <= FRAGMENT_REACH;
  const joint = isClose && /^[\d.,€–—-]/.test(right.text) ? numberJoint(pieces, at) : undefined;
  if (joint !== undefined) return joint;

  const mayBeMark = (piece: Piece, edge: string): boolean =>
    right.gap === 'line' ? isClose && LONE_MARK.test(piece.text) : !/\d/.test(edge);
  if ((endsInDigit(left) || /[–—-]/.test(left.text.slice(-1))) && mayBeMark(right, right.text.slice(0, 5))) {
    return measureLean(pieces, at) <= 0 ? ' ' : undefined;
  }
  const followsMark = startsWithDigit(right) && mayBeMark(left, left.text.slice(-5));
  return followsMark && measureLean(pieces, at - 1) >= 0 ? ' ' : undefined;
}

/** The runs that have a digit in them. */
export function findMoneyRuns(pieces: Piece[]): MoneyRun[] {
  const runs: MoneyRun[] = [];
  for (let at = 0, taken = 0; at < pieces.length; at++) {
    if (!DIGIT.test(pieces[at]!.text)) continue;
    const from = at > taken && jointBefore(pieces, at) !== undefined ? at - 1 : at;
    const run = { text: pieces[from]!.text, from, starts: [0] };
    for (at = from; ; at++) {
      const joint = jointBefore(pieces, at + 1);
      if (joint === undefined) break;
      run.starts.push(run.text.length + joint.length);
      run.text += joint + pieces[at + 1]!.text;
    }
    taken = at + 1;
    runs.push(run);
  }
  return runs;
}
