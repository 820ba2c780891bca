import type { Element } from '../../../../markup/index.ts';
import { calendarWord } from '../../../../values/calendar-words.ts';
import { type FoundDate, findDate } from '../../../../values/date.ts';
import { type Day, DAYS_IN_WEEK, weekdayOf } from '../../../../values/day.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { fold } from '../../../../text/tidy.ts';
import { type Piece, rangeOf } from '../page/pieces.ts';
import { GUIDE, UPDATED } from '../page/wording.ts';
import { isHeading } from './labels.ts';

/** A date that stands outside the rows: a heading, or one of a strip of tabs. */
export interface DateLabel extends FoundDate {
  element: Element;
  /** The positions of its pieces. */
  from: number;
  to: number;
}

const LONGEST_LABEL = 100;
const MOST_PIECES = 4;
/** So few letters beside a date are a weekday's initial or the like. */
const NEGLIGIBLE_LEFTOVER = 3;
const FURTHEST_DAYS = 31;
const SHORTEST_PICTURED_DAY = 5;

function namesWeekday(text: string, day: Day): boolean {
  return text
    .split(/[^\p{L}\p{M}]+/u)
    .some((word) => word.length > 2 && calendarWord(word)?.weekdays.includes(weekdayOf(day)));
}

/** Whether the text gives the span that a day is in, as "8 – 14 June" does. */
function spansDay(text: string, day: Day): boolean {
  const [, before, after] = /^(.*\d.*?)(?: [-–—~] |[–—~]| (?:to|bis|au|al) )(.*\d.*)$/.exec(text) ?? [];
  const last = after === undefined ? undefined : findDate(after, day)?.day;
  if (before === undefined || last === undefined) return false;
  const first = findDate(before, day)?.day ?? (/\d\.?$/.test(before) ? last - DAYS_IN_WEEK : last);
  return first < last && first <= day && day <= last;
}

/** For "Monday to Friday": the first of those days, from `near` on. */
function firstOfWeekdays(text: string, near: Day): FoundDate | undefined {
  const [, ...ends] = /^(\S+)(?: ?[-–—] ?| \p{L}{1,7} )(\S+)$/u.exec(text) ?? [];
  const [first, last] = ends.map((end) => findDate(end, near));
  if (![first, last].every((date) => date?.precision === 'name' && date.daysAhead === undefined))
    return undefined;
  return { day: last!.day < first!.day ? near : first!.day, precision: 'name', leftover: 0 };
}

function dateIn(text: string, element: Element, near: Day | undefined): FoundDate | undefined {
  if (text.length > LONGEST_LABEL) return undefined;
  const date = (near === undefined ? undefined : firstOfWeekdays(text, near)) ?? findDate(text, near);
  if (!date || UPDATED.test(fold(text)) || (near !== undefined && spansDay(text, near))) return undefined;
  if (date.precision === 'name') {
    const isGuideHeading = isHeading(element) && GUIDE.test(fold(text));
    return date.leftover === 0 || isGuideHeading ? date : undefined;
  }
  const isConfirmed = isHeading(element) || namesWeekday(text, date.day) || GUIDE.test(fold(text));
  if (near !== undefined && Math.abs(date.day - near) > FURTHEST_DAYS) {
    return isConfirmed && (date.precision === 'full' || namesWeekday(text, date.day)) ? date : undefined;
  }
  return isConfirmed || date.leftover <= NEGLIGIBLE_LEFTOVER ? date : undefined;
}

function mayBeInDate({ kind, text }: Piece): boolean {
  if (kind === 'file' || text.length > LONGEST_LABEL) return false;
  // A picture that is a day's heading says nothing else.
  if (kind === 'alt') return text.length > SHORTEST_PICTURED_DAY && findDate(text, 0)?.leftover === 0;
  return /\p{Nd}/u.test(text) || text.split(/[^\p{L}\p{M}]+/u, 6).some((word) => word && calendarWord(word));
}

function holdsSeveralDates(texts: string[], near: Day | undefined): boolean {
  const dates = texts.map((text) => findDate(text, near)).filter((date) => date !== undefined);
  const exact = dates.filter(({ precision }) => precision !== 'name');
  const numbers = texts.filter((text) => /^\d\d?\.?$/.test(text));
  return numbers.length > 1 || new Set((exact.length > 0 ? exact : dates).map(({ day }) => day)).size > 1;
}

/** The date that a piece is part of. Weekday, day and month often have an element each. */
function labelAround(
  pieces: Piece[],
  piece: Piece,
  [low, high]: [number, number],
  near: Day | undefined,
): DateLabel | undefined {
  const own = dateIn(piece.text, piece.element, near);
  let label = own && { ...own, element: piece.element, from: piece.position, to: piece.position + 1 };
  let size = 1;
  for (let element: Element | undefined = piece.element; element; element = parentElement(element)) {
    const [from, to] = rangeOf(pieces, element);
    if (to - from > MOST_PIECES || from < low || to > high) break;
    if (to - from === size) continue;
    size = to - from;
    const texts = pieces
      .slice(from, to)
      .filter(({ kind }) => kind === 'text')
      .map(({ text }) => text);
    if (holdsSeveralDates(texts, near)) break;
    const date = dateIn(texts.join(' '), element, near);
    const isBetter =
      !label ||
      (label.precision === 'name' && date?.precision !== 'name') ||
      (date?.leftover ?? Infinity) <= label.leftover;
    if (date && isBetter) label = { ...date, element, from, to };
  }
  return label;
}

/** The dates among some of the page's pieces. `near` is the day that the page was asked for. */
export function dateLabelsIn(pieces: Piece[], among: Piece[], near: Day | undefined): DateLabel[] {
  const labels: DateLabel[] = [];
  const bounds: [number, number] = [among[0]?.position ?? 0, (among.at(-1)?.position ?? 0) + 1];
  for (const piece of among) {
    if (piece.position < (labels.at(-1)?.to ?? 0) || !mayBeInDate(piece)) continue;
    const label = labelAround(pieces, piece, bounds, near);
    if (!label) continue;
    while ((labels.at(-1)?.from ?? -1) >= label.from) labels.pop();
    labels.push(label);
  }
  return labels;
}
