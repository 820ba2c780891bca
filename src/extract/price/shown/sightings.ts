import type { Element } from '../../../markup/index.ts';
import type { MoneyContext } from '../../../values/currency.ts';
import { findAmounts, type Money } from '../../../values/money.ts';
import { namingOf } from '../../structure/naming.ts';
import { tidy } from '../../../text/tidy.ts';
import { namesPrice } from '../role-words.ts';
import { holderOf, type Passage, positionOfOffset } from './passage.ts';

/** An amount in the text that a page shows. Its offsets are into the passage's text. */
export interface Sighting extends Money {
  /** The position of its first piece in the passage. */
  position: number;
  /** The innermost element that holds all of it. */
  element: Element;
  /** The element that holds its digits. */
  digitsElement: Element;
}

/** A number with no currency mark can be a price only with so few other letters in its text node. */
const LONGEST_BARE_LABEL = 12;
const NAMING_LEVELS = 3;
/** "$4 billion" is news, and no price. */
const MAGNITUDE = /^(?:[ -]?(?:[mb]illion|trillion|milliard|mio\b|mrd\b)|(?:m|bn?|k)\b)/i;
const UNIT = /^ ?(?:["″]|(?:[mc]?m|k?g|lbs?|oz|inch(?:es)?|[GM]Hz)\b)/;
const ARTICLE_NUMBER = /\.\d+\.\d\d$/;
const SHORTEST_TELLING_NUMBER = 3;
const CONTEXT = { before: 50, after: 25 };
const WIDEST_RANGE = 20;

function isNamedAsPrice(element: Element, levels: number): boolean {
  let at: Element | undefined = element;
  for (let level = 0; at && level < levels; level++, at = at.parentElement) {
    if (namesPrice(namingOf(at))) return true;
  }
  return false;
}

function sightingOf(passage: Passage, money: Money, stated: Set<string>): Sighting | undefined {
  const { document, pieces, text } = passage;
  const position = positionOfOffset(passage, money.start);
  const first = pieces[position];
  const last = pieces[positionOfOffset(passage, money.end - 1)];
  if (!first || !last) return undefined;

  const following = text.slice(money.end, money.end + LONGEST_BARE_LABEL);
  const written = text.slice(money.start, money.end);
  if (MAGNITUDE.test(following)) return undefined;
  if (!money.mark && (UNIT.test(following) || ARTICLE_NUMBER.test(written))) return undefined;
  const otherLetters = last.start + last.text.length - first.start - written.length;
  if (!money.mark && otherLetters > LONGEST_BARE_LABEL) return undefined;
  const hasCents = /[.,](?:\d\d|[-–—]+)$/.test(written);
  if (!money.mark && !hasCents && otherLetters > 0) return undefined;

  const digits = pieces[positionOfOffset(passage, money.start + Math.max(0, written.search(/\d/)))] ?? first;
  const element = document.nodeAt(holderOf(document, first, last));
  const digitsElement = document.nodeAt(digits.element);
  if (element?.type !== 'element' || digitsElement?.type !== 'element') return undefined;
  const levels = stated.size === 0 || stated.has(money.amount) ? NAMING_LEVELS : 1;
  // A long number that equals the data's price is no size or quantity.
  const isStated = stated.has(money.amount) && written.length >= SHORTEST_TELLING_NUMBER;
  if (!money.mark && !hasCents && !isStated && !isNamedAsPrice(element, levels)) return undefined;
  return { ...money, position, element, digitsElement };
}

/** In "12,50 – 15,00 €" the mark is that of both ends. */
function withMarkOfRange(text: string, low: Money, high: Money | undefined): Money {
  if (low.mark || !high?.mark || !/^\s*[-–—~]\s*\d$/.test(text.slice(low.end, high.start + 1))) return low;
  const isRange =
    Number(low.amount) < Number(high.amount) && Number(low.amount) * WIDEST_RANGE > Number(high.amount);
  return isRange && /\D/.test(text.slice(low.start, low.end))
    ? { ...low, mark: high.mark, currency: high.currency }
    : low;
}

/** Every amount with a currency mark, and the bare numbers that stand like prices. Zero is no price. */
export function sightingsIn(passage: Passage, context: MoneyContext, stated: Set<string>): Sighting[] {
  const amounts = findAmounts(passage.text, context);
  return amounts
    .map((money, at) => withMarkOfRange(passage.text, money, amounts[at + 1]))
    .flatMap((money) => (money.amount === '0.00' ? [] : (sightingOf(passage, money, stated) ?? [])));
}

/** Where a sighting stands in the page's source. */
export function placeOf(
  { document, pieces, text }: Passage,
  sighting: Sighting,
): { start: number; end: number } {
  const node = document.nodeAt(pieces[sighting.position]?.node ?? 0);
  const written = text.slice(sighting.start, sighting.end);
  const at = node?.type === 'text' ? node.source.indexOf(written) : -1;
  if (!node || at === -1) return { start: sighting.element.startOffset, end: sighting.element.endOffset };
  return { start: node.startOffset + at, end: node.startOffset + at + written.length };
}

/** The whole words around a sighting, for a person: its own line, or else the line above too. */
export function contextOf({ text }: Passage, { start, end }: Sighting): string {
  const from = Math.max(0, start - CONTEXT.before);
  const lines = text
    .slice(from, start)
    .replace(from > 0 ? /^\S+(?=\s)/ : /^/, '')
    .split('\n')
    .map(tidy);
  const after = text.slice(end, end + CONTEXT.after).split('\n');
  const isCutShort = after.length === 1 && end + CONTEXT.after < text.length;
  const following = isCutShort ? after[0]?.replace(/\s\S*$/, '') : after[0];
  return tidy(`${lines.findLast(Boolean) ?? ''} ${text.slice(start, end)}${following}`);
}
