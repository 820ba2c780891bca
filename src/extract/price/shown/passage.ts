import type { Document, Element } from '../../../markup/index.ts';
import { tidy } from '../../../text/tidy.ts';

/** The words of one text node or submit button. */
export interface Piece {
  /** The node's index in the document. */
  node: number;
  /** The index of the element that shows the words. */
  element: number;
  text: string;
  /** Where the words stand in the passage's text. */
  start: number;
}

/** A stretch of a page's text, joined so that a price split over several elements reads as one. */
export interface Passage {
  document: Document;
  pieces: Piece[];
  text: string;
}

/** So many pieces before and after a node. */
export interface Reach {
  node: number;
  before: number;
  after: number;
}

const UNREAD_TAGS = new Set(['script', 'style', 'title', 'textarea', 'option', 'iframe', 'noframes', 'desc']);
/** The attribute that has the words of each type of `<input>` that is a button. */
const BUTTON_WORDS = new Map([
  ['submit', 'value'],
  ['button', 'value'],
  ['image', 'alt'],
]);
const INLINE_TAGS = new Set(
  'a abbr b bdi bdo big data del em font i ins label mark nobr s small span strike strong sub sup u'.split(
    ' ',
  ),
);
/** Wider than the space that may part a number from its currency mark. */
const APART = '    ';
const NEW_LINE = '\n   ';
/** The parts of one price stand within this many nodes of each other. */
const FRAGMENT_REACH = 8;
const NEEDS_TIDYING = /[^ -~]| {2}/;
const LONE_MARK = /^[^\d\s.,:;*|/()+%–-][^\d\s]{0,3}$/;
const WHOLE_NUMBER_AT_END = /(?:^|[^\d.,])\d{1,6}$|\d[.,]\d{3}$/;
const LONGEST_NAME_END = 24;
/** "CHF 12", "from 12". */
const WHOLE_PRICE = /^(?:[A-Z]{3}|\p{Ll}+) ?\d/u;
/** A currency mark, a footnote or a unit. */
const AFTER_CENTS = /^(?:\D{1,4}$|[/*\p{Sc}]|each|per )/u;
/** Two digits, perhaps with a currency mark; not a count of instalments, "12x". */
const CENTS = /^\d\d(?! ?[x×])(?:\s?[^\d\s%]{1,3})?$/;

function pieceAt(document: Document, node: number): Piece | undefined {
  const type = document.typeAt(node);
  if (type === 'element') {
    const kind = document.tagAt(node) === 'input' && document.attributeAt(node, 'type')?.toLowerCase();
    const wordsIn = kind && BUTTON_WORDS.get(kind);
    const text = wordsIn && document.attributeAt(node, wordsIn);
    return text ? { node, element: node, text: tidy(text), start: 0 } : undefined;
  }
  if (type !== 'text') return undefined;
  const element = document.parentAt(node);
  if (UNREAD_TAGS.has(document.tagAt(element))) return undefined;
  const written = document.textAt(node).trim();
  const text = NEEDS_TIDYING.test(written) ? tidy(written) : written;
  return text ? { node, element, text, start: 0 } : undefined;
}

function collect(document: Document, from: number, to: number, most: number = Infinity): Piece[] {
  const step = to < from ? -1 : 1;
  const pieces: Piece[] = [];
  for (let node = from; node !== to && pieces.length < most; node += step) {
    const piece = pieceAt(document, node);
    if (piece) pieces.push(piece);
  }
  return pieces;
}

/** The index of the innermost element that holds both pieces; the greater, the closer they are. */
export function holderOf(document: Document, first: Piece, last: Piece): number {
  let holder = last.element;
  while (holder > first.element) holder = document.parentAt(holder);
  return holder;
}

function blockOf(document: Document, piece: Piece): number {
  let block = piece.element;
  while (INLINE_TAGS.has(document.tagAt(block) ?? '')) block = document.parentAt(block);
  return block;
}

function breaksLine(document: Document, left: Piece, right: Piece): boolean {
  if (blockOf(document, left) !== blockOf(document, right)) return true;
  for (let node = left.node + 1; node < right.node; node++) if (document.tagAt(node) === 'br') return true;
  return false;
}

/** Positive when a piece is closer to the next piece than to the previous one; 0 when neither is a number. */
function leaning(
  document: Document,
  previous: Piece | undefined,
  piece: Piece,
  next: Piece | undefined,
): number {
  if (!previous || !next || !/\d$/.test(previous.text) || !/^\d/.test(next.text)) return 0;
  return holderOf(document, piece, next) - holderOf(document, previous, piece);
}

/** What joins two parts of one number: "12" and ".99", "12," and "99", "12" and a raised "99". */
function numberJoint(
  document: Document,
  pieces: Piece[],
  at: number,
  left: Piece,
  right: Piece,
): string | undefined {
  const earlier = pieces[at - 2]?.text ?? '';
  if (/\d$/.test(left.text) && /^(?:[.,](?:\d|[-–—]|$)|€\d\d$)/.test(right.text)) return '';
  if (/^(?:\d\d(?!\d)|[-–—]$)/.test(right.text) && /\d[.,]$/.test(earlier.slice(-1) + left.text)) return '';
  if (!CENTS.test(right.text)) return undefined;

  // Cents share an element with the rest of their price, and with little else.
  const holder = holderOf(document, left, right);
  const next = pieces[at + 1];
  const opensNextAmount = next && leaning(document, right, next, pieces[at + 2]) > 0;
  const isLast =
    !next || next.node >= document.endAt(holder) || (AFTER_CENTS.test(next.text) && !opensNextAmount);
  // A name may end in a number, and a whole price follow it: "Lamp 400", "85 €".
  const endsName =
    /\p{L}{3}[^\p{Sc}:]*$/u.test(left.text.slice(-LONGEST_NAME_END)) && !WHOLE_PRICE.test(left.text);
  const isSmall = document.tagAt(right.element) === 'sup' || (isLast && !endsName);
  if (!isSmall || left.element === right.element || document.tagAt(holder) === 'tr') return undefined;
  if (/\d ?€$/.test(earlier.slice(-1) + left.text) && /^\d\d$/.test(right.text)) return '';
  return WHOLE_NUMBER_AT_END.test(left.text) ? ',' : undefined;
}

function jointBefore(document: Document, pieces: Piece[], at: number): string {
  const left = pieces[at - 1];
  const right = pieces[at];
  if (!left || !right) return '';
  const isClose = right.node - left.node <= FRAGMENT_REACH;
  const joint =
    isClose && /^[\d.,€–—-]/.test(right.text) ? numberJoint(document, pieces, at, left, right) : undefined;
  if (joint !== undefined) return joint;

  const isNewLine = breaksLine(document, left, right);
  const mayBeMark = (piece: Piece, edge: string): boolean =>
    isNewLine ? isClose && LONE_MARK.test(piece.text) : !/\d/.test(edge);
  if (/[\d–—-]$/.test(left.text) && mayBeMark(right, right.text.slice(0, 5))) {
    if (leaning(document, left, right, pieces[at + 1]) <= 0) return ' ';
  } else if (/^\d/.test(right.text) && mayBeMark(left, left.text.slice(-5))) {
    if (leaning(document, pieces[at - 2], left, right) >= 0) return ' ';
  }
  return isNewLine ? NEW_LINE : APART;
}

function joined(document: Document, pieces: Piece[]): Passage {
  let text = '';
  for (const [at, piece] of pieces.entries()) {
    text += jointBefore(document, pieces, at);
    piece.start = text.length;
    text += piece.text;
  }
  return { document, pieces, text };
}

/** The text within reach of a node, or else of the whole page. */
export function readPassage(document: Document, reach?: Reach): Passage {
  if (!reach) return joined(document, collect(document, 0, document.nodeCount));
  const before = collect(document, reach.node - 1, -1, reach.before).reverse();
  return joined(document, [...before, ...collect(document, reach.node, document.nodeCount, reach.after)]);
}

/** The text inside one element. */
export function readPassageIn(document: Document, element: Element): Passage {
  return joined(document, collect(document, element.index, element.endIndex));
}

/** The position of the first piece that passes a test, which all later pieces pass too. */
function firstWhere({ pieces }: Passage, passes: (piece: Piece) => boolean): number {
  let low = 0;
  for (let high = pieces.length; low < high;) {
    const middle = (low + high) >> 1;
    const piece = pieces[middle];
    if (piece && passes(piece)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The position of the piece that holds an offset into the passage's text. */
export function positionOfOffset(passage: Passage, offset: number): number {
  return firstWhere(passage, (piece) => piece.start > offset) - 1;
}

/** The position of the first piece at or after a node. */
export function positionOfNode(passage: Passage, node: number): number {
  return firstWhere(passage, (piece) => piece.node >= node);
}

/** The offsets into the passage's text of what an element holds. */
export function spanOf(passage: Passage, element: number): { start: number; end: number } {
  const first = passage.pieces[positionOfNode(passage, element)];
  const last = passage.pieces[positionOfNode(passage, passage.document.endAt(element)) - 1];
  return { start: first?.start ?? 0, end: last ? last.start + last.text.length : 0 };
}
