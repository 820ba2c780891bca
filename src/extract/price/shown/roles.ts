import type { Element } from '../../../markup/index.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { namingOf } from '../../structure/naming.ts';
import { tidy } from '../../text/tidy.ts';
import { isCalledCurrent, namesPrice, type Role, roleOfNaming, roleOfWords } from '../role-words.ts';
import { holderOf, type Passage, positionOfOffset, spanOf } from './passage.ts';
import type { Sighting } from './sightings.ts';
import type { Looks } from './styles.ts';

/** A sighting, and what the words, names and amounts around it say that it is. */
export interface Described extends Sighting {
  before: string;
  after: string;
  role: Role | undefined;
  /** The role is beyond doubt: the amount is struck through, or the real price stands beside it. */
  isRoleCertain: boolean;
  isNamedPrice: boolean;
  isCalledCurrent: boolean;
}

const LONGEST_LABEL = 48;
const MOST_LABEL_PIECES = 3;
const IS_LABEL = /\p{L}{3}|%/u;
/** An amount's own elements hold no more than this much other text. */
const LONGEST_OWN_TEXT = 60;
const MOST_OWN_ELEMENTS = 6;
/** Amounts with no more than this between them are read as a pair. */
const PAIR_GAP = 40;
/** A price is seldom cut to less than this share of what it was. */
const DEEPEST_CUT = 0.15;
const HIGHEST_TAX = 1.28;
const NAMED_CURRENT =
  /\b(?:current|now|sale|special|final|actual|our ?price|new|to pay|selling|offer price)\b/;

interface Span {
  start: number;
  end: number;
}

/** The elements around a sighting, innermost first, that hold no other amount and little else. */
function ownElements(passage: Passage, sighting: Sighting, room: Span): Element[] {
  const own: Element[] = [];
  let element: Element | undefined = sighting.digitsElement;
  for (; element && own.length < MOST_OWN_ELEMENTS; element = parentElement(element)) {
    const { start, end } = spanOf(passage, element.index);
    if (
      start < room.start ||
      end > room.end ||
      end - start > LONGEST_OWN_TEXT + sighting.end - sighting.start
    )
      break;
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
  const isOnlyCompany = holder.start === label.start && holder.end - sighting.end <= LONGEST_LABEL / 2;
  const isTerm = /[:：]$/.test(label.text) || document.tagAt(label.element) === 'dt';
  return isOnlyCompany || isTerm ? label.text : '';
}

function wordsBefore(passage: Passage, sighting: Sighting, earliest: number): string {
  const { pieces } = passage;
  // The label is the nearest words: those in the amount's own piece, or else in the piece before.
  let first = sighting.position;
  const wordsFrom = (position: number): string =>
    passage.text.slice(
      Math.max(pieces[position]?.start ?? 0, sighting.start - LONGEST_LABEL),
      sighting.start,
    );
  while (first > sighting.position - MOST_LABEL_PIECES && first > 0 && !IS_LABEL.test(wordsFrom(first)))
    first--;
  const start = Math.max(earliest, sighting.start - LONGEST_LABEL, pieces[first]?.start ?? 0);
  const text = passage.text.slice(start, sighting.start);
  const line = tidy(text.slice(text.lastIndexOf('\n') + 1));
  return line || labelAbove(passage, sighting, earliest);
}

function wordsAfter(passage: Passage, sighting: Sighting, own: Span, latest: number): string {
  const text = passage.text.slice(sighting.end, Math.min(latest, sighting.end + LONGEST_LABEL));
  const [line = '', below = ''] = text.split('\n');
  // A line of its own inside the amount's elements is its caption: "per month".
  const isCaption = own.end > sighting.end && positionOfOffset(passage, own.end - 1) <= sighting.position + 2;
  return tidy(line) || (isCaption && own.start === sighting.start ? tidy(below) : '');
}

/** For each sighting, the text between the nearest other amounts on either side. */
function roomsOf(sightings: Sighting[], length: number): Span[] {
  const rooms = sightings.map(() => ({ start: 0, end: length }));
  for (const [at, room] of rooms.entries()) {
    const previous = sightings[at - 1];
    if (previous)
      room.start = previous.amount === sightings[at]?.amount ? (rooms[at - 1]?.start ?? 0) : previous.end;
  }
  for (const [at, room] of [...rooms.entries()].reverse()) {
    const next = sightings[at + 1];
    if (next) room.end = next.amount === sightings[at]?.amount ? (rooms[at + 1]?.end ?? length) : next.start;
  }
  return rooms;
}

/** Words between two amounts in one line belong to only one of them. */
function shareWords(first: Described, second: Described): void {
  if (first.after === '' || first.after !== second.before) return;
  if (!roleOfWords('', first.after)) return;
  if (second.after !== '' && !roleOfWords('', second.after) && !/vat|tax/i.test(first.before))
    second.before = '';
  else if (first.before !== '' && roleOfWords(second.before, '')) first.after = '';
}

/** What two amounts side by side say about each other. */
function compare(passage: Passage, first: Described, second: Described): void {
  const gap = tidy(passage.text.slice(first.end, Math.min(second.start, first.end + 4 * PAIR_GAP)));
  if (gap.length > PAIR_GAP || (first.mark && second.mark && first.currency !== second.currency)) return;
  if (first.amount === second.amount) {
    // A price is often written twice: once for the eye and once for screen readers.
    if (gap === '' && !first.isRoleCertain && !second.isRoleCertain)
      first.role = second.role = first.role ?? second.role;
    return;
  }
  const [lower, higher] = Number(first.amount) < Number(second.amount) ? [first, second] : [second, first];
  const ratio = Number(lower.amount) / Number(higher.amount);
  if (lower.role === 'before-tax' && 1 / ratio <= HIGHEST_TAX) lower.isRoleCertain = true;
  // A dash between a low and a high amount is no minus sign.
  if (second === higher && /^[-–—~]$/.test(gap)) higher.role = 'range-end';
  if (lower.role || ratio < DEEPEST_CUT) return;
  const isBareGap = !/\p{L}{3}/u.test(gap) && Boolean(lower.mark) >= Boolean(higher.mark);
  if (higher.role === 'former') higher.isRoleCertain = true;
  else if (!higher.role && !higher.isCalledCurrent && (isBareGap || lower.isCalledCurrent))
    higher.role = 'former';
}

/** Describes each sighting. The product's name, at `name`, is nobody's label. */
export function describe(passage: Passage, sightings: Sighting[], looks: Looks, name?: Span): Described[] {
  const rooms = roomsOf(sightings, passage.text.length);
  const owned = sightings.map((sighting, at) => {
    const elements = ownElements(passage, sighting, rooms[at] ?? sighting);
    const outermost = elements.at(-1);
    return { elements, span: outermost ? spanOf(passage, outermost.index) : sighting };
  });

  const described = sightings.map((sighting, at): Described => {
    const previous = sightings[at - 1];
    const next = sightings[at + 1];
    const previousEnd = previous?.amount === sighting.amount ? previous.end : owned[at - 1]?.span.end;
    const nextStart = next?.amount === sighting.amount ? next.start : owned[at + 1]?.span.start;
    const nameEnd = name && name.start <= sighting.start ? Math.min(name.end, sighting.start) : 0;
    return {
      ...sighting,
      before: wordsBefore(passage, sighting, Math.max(previousEnd ?? 0, nameEnd)),
      after: wordsAfter(passage, sighting, owned[at]?.span ?? sighting, nextStart ?? Infinity),
      role: undefined,
      isRoleCertain: looks.isStruck(sighting.digitsElement),
      isNamedPrice: false,
      isCalledCurrent: false,
    };
  });

  const pairs = described.flatMap((second, at) => {
    const first = described[at - 1];
    return first ? [[first, second] as const] : [];
  });
  for (const pair of pairs) shareWords(...pair);
  for (const [at, sighting] of described.entries()) assignRole(sighting, owned[at]?.elements ?? []);
  for (const pair of pairs) compare(passage, ...pair);
  return described;
}

function assignRole(sighting: Described, elements: Element[]): void {
  const namings = elements.map(namingOf);
  const calledCurrent = isCalledCurrent(sighting.before);
  const named = calledCurrent ? undefined : namings.map(roleOfNaming).find(Boolean);
  sighting.role = sighting.isRoleCertain ? 'former' : (roleOfWords(sighting.before, sighting.after) ?? named);
  sighting.isNamedPrice =
    [...namings, namingOf(sighting.element)].some(namesPrice) || namesPrice(sighting.before.toLowerCase());
  sighting.isCalledCurrent =
    calledCurrent || namings.some((naming) => namesPrice(naming) && NAMED_CURRENT.test(naming));
}
