import type { Element } from '../../../markup/index.ts';
import type { Span } from '../../text/lines.ts';
import { tidy } from '../../../text/tidy.ts';
import { roleOfWords } from '../role-words.ts';
import { holderOf, type Passage, positionOfOffset, spanOf } from './passage.ts';
import type { Sighting } from './sightings.ts';

/** The words and the elements that belong to one amount alone. */
export interface Labels {
  before: string;
  after: string;
  /** The words before it are surely about it: they end in a colon, or stand in its own elements. */
  ownsLabel: boolean;
  /** Innermost first. */
  ownElements: Element[];
}

const LONGEST_LABEL = 48;
const MOST_LABEL_PIECES = 3;
const IS_LABEL = /\p{L}{3}|%/u;
/** An amount's own elements hold no more than this much other text. */
const LONGEST_OWN_TEXT = 60;
const MOST_OWN_ELEMENTS = 6;
const LARGEST_ROW = 120;

/** For each sighting, the text between the nearest other amounts on either side. */
function roomsOf(sightings: Sighting[], length: number): Span[] {
  const rooms: Span[] = [];
  let room = { start: 0, end: length };
  for (const [at, sighting] of sightings.entries()) {
    const previous = sightings[at - 1];
    if (previous && previous.amount !== sighting.amount) {
      room.end = sighting.start;
      room = { start: previous.end, end: length };
    }
    rooms.push(room);
  }
  return rooms;
}

/** The elements around a sighting that hold no other amount and little else. */
function ownElementsOf(passage: Passage, sighting: Sighting, room: Span): Element[] {
  const own: Element[] = [];
  const longest = LONGEST_OWN_TEXT + sighting.end - sighting.start;
  let element: Element | undefined = sighting.digitsElement;
  for (; element && own.length < MOST_OWN_ELEMENTS; element = element.parentElement) {
    const { start, end } = spanOf(passage, element.index);
    if (start < room.start || end > room.end || end - start > longest) break;
    own.push(element);
  }
  return own;
}

/** A label in the line above, as in a table's row or a definition list. */
function labelAbove(passage: Passage, sighting: Sighting, earliest: number): string {
  const { document, pieces } = passage;
  const label = pieces[sighting.position - 1];
  const piece = pieces[sighting.position];
  if (!label || !piece || label.start < earliest || label.text.length > LONGEST_LABEL) return '';
  const holder = spanOf(passage, holderOf(document, label, piece));
  const tag = document.tagAt(label.element);
  const opensBlock = holder.start === label.start;
  const isOnlyCompany = opensBlock && holder.end - sighting.end <= LONGEST_LABEL / 2;
  const isTerm = /[:：]$/.test(label.text) || tag === 'dt' || (opensBlock && tag === 'label');
  return isOnlyCompany || isTerm ? label.text : '';
}

/** Amounts in neighbouring cells of a row are told apart by the headers over them. */
function columnHeader(
  passage: Passage,
  cell: Element | undefined,
  neighbours: (Element | undefined)[],
): string | undefined {
  const isBeside = (other: Element | undefined): boolean =>
    other !== undefined && (other === cell?.nextElementSibling || other === cell?.previousElementSibling);
  if (!cell || !neighbours.some(isBeside)) return undefined;
  const row = cell.parentElement;
  const top = cell.closest('table')?.selectFirst('tr');
  if (!row || !top || top === row || top.index < (passage.pieces[0]?.node ?? 0)) return undefined;
  if (row.endIndex - row.index > LARGEST_ROW) return undefined;
  const header = tidy(top.childElements[row.childElements.indexOf(cell)]?.textContent ?? '');
  return header !== '' && header.length <= LONGEST_LABEL ? header : undefined;
}

/** The nearest words: those in the amount's own piece, or else in the pieces just before. */
function wordsBefore(passage: Passage, sighting: Sighting, earliest: number): string {
  const limit = Math.max(earliest, sighting.start - LONGEST_LABEL);
  let text = '';
  for (let back = 0; back <= MOST_LABEL_PIECES && !IS_LABEL.test(text); back++) {
    const start = passage.pieces[sighting.position - back]?.start ?? 0;
    text = passage.text.slice(Math.max(limit, start), sighting.start);
  }
  return tidy(text.slice(text.lastIndexOf('\n') + 1)) || labelAbove(passage, sighting, earliest);
}

function wordsAfter(passage: Passage, sighting: Sighting, own: Span, latest: number): string {
  const text = passage.text.slice(sighting.end, Math.min(latest, sighting.end + LONGEST_LABEL));
  const [line = '', below = ''] = text.split('\n');
  // A line of its own inside the amount's elements is its caption: "per month".
  const isCaption = own.end > sighting.end && positionOfOffset(passage, own.end - 1) <= sighting.position + 2;
  return tidy(line) || (isCaption && own.start === sighting.start ? tidy(below) : '');
}

/** Words between two amounts in one line belong to only one: "£10 ex VAT £12 inc VAT", "Inc VAT £12 Ex VAT £10". */
function shareWords(first: Labels, second: Labels): void {
  if (first.after === '' || first.after !== second.before) return;
  // A bracket that opens between them is the second's.
  if (/^[(（][^)）]*$/.test(first.after)) first.after = '';
  if (!roleOfWords('', first.after)) return;
  const doLabelsFollow =
    second.after !== '' && !roleOfWords('', second.after) && !/vat|tax/i.test(first.before);
  if (doLabelsFollow) second.before = '';
  else if (first.before !== '' && roleOfWords(second.before, '')) first.after = '';
}

/** Each item with the next. */
export function pairsOf<Item>(items: Item[]): [Item, Item][] {
  return items.slice(1).map((second, at) => [items[at] as Item, second]);
}

/** Labels each sighting. The product's name, at `name`, is nobody's label. */
export function withLabels(passage: Passage, sightings: Sighting[], name?: Span): (Sighting & Labels)[] {
  const rooms = roomsOf(sightings, passage.text.length);
  const owned = sightings.map((sighting, at) => {
    const ownElements = ownElementsOf(passage, sighting, rooms[at] ?? sighting);
    const outermost = ownElements.at(-1);
    const cell = outermost?.tag === 'td' ? outermost : undefined;
    return { sighting, ownElements, cell, span: outermost ? spanOf(passage, outermost.index) : sighting };
  });

  const labelled = owned.map(({ sighting, ownElements, cell, span }, at) => {
    // Sightings of one amount share their elements.
    const [previous, next] = [owned[at - 1], owned[at + 1]].map((other) =>
      other?.sighting.amount === sighting.amount ? other.sighting : other?.span,
    );
    // Of two amounts in a heading, each may have a label in its own element.
    const isOneOfTwo = name && next && next.start < name.end && span.start > name.start;
    const nameEnd =
      name && name.start <= sighting.start ? Math.min(name.end, (isOneOfTwo ? span : sighting).start) : 0;
    const before =
      columnHeader(passage, cell, [owned[at - 1]?.cell, owned[at + 1]?.cell]) ??
      wordsBefore(passage, sighting, Math.max(previous?.end ?? 0, nameEnd));
    const after = wordsAfter(passage, sighting, span, next?.start ?? Infinity);
    const ownsLabel = span.start < sighting.start || /[:：]$/.test(before);
    return { ...sighting, ownElements, before, after, ownsLabel };
  });
  for (const pair of pairsOf(labelled)) shareWords(...pair);
  return labelled;
}
