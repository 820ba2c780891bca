import { calendarWord } from '../../../values/calendar-words.ts';
import { findDate, type FoundDate } from '../../../values/date.ts';
import { type Day, DAYS_IN_WEEK, weekdayOf } from '../../../values/day.ts';
import type { PageNode } from '../../page/tree.ts';
import { parseWeekday } from '../times/moments.ts';
import { says } from '../words.ts';
import { type GuideLabel, isHeading } from './labels.ts';

export interface NamedDay extends Pick<FoundDate, 'day' | 'precision' | 'daysAhead'> {
  /** For "Monday to Friday": how many days there are, from this one on. */
  count?: number;
  /** It is two numbers and no more, as "8.13" is, which may as well be a rating, a score or a version. */
  isBare?: boolean;
}

/** A date that stands outside the rows: a heading, or one of a strip of tabs. */
export interface DateLabel extends NamedDay, FoundDate {
  node: PageNode;
  text: string;
  /** Its place among the labels, and that of the one after it. */
  from: number;
  to: number;
}

const LONGEST_LABEL = 100;
const MOST_PIECES = 4;
/** So few letters beside a date are a weekday's initial or the like. */
const NEGLIGIBLE_LEFTOVER = 3;
const FURTHEST_DAYS = 31;
const SHORTEST_PICTURED_DAY = 5;
const NOT_LETTERS = /[^\p{L}\p{M}]+/u;

function namesWeekday(text: string, day: Day, shortest = 1): boolean {
  return text
    .split(NOT_LETTERS)
    .some((word) => word.length >= shortest && calendarWord(word)?.weekdays.includes(weekdayOf(day)));
}

export function isBareDate(text: string, { precision, day }: FoundDate): boolean {
  const namesMonth =
    /[月월]|tháng|сарын/.test(text) ||
    text.split(NOT_LETTERS).some((word) => word && calendarWord(word)?.months.length);
  return precision === 'month' && /\d[./-] ?\d/.test(text) && !namesMonth && !namesWeekday(text, day);
}

/** Whether the text gives the span that a day is in, as "8 – 14 June" does. */
function spansDay(text: string, day: Day): boolean {
  const [, before, after] =
    /^(.*\d.*?)(?: [-–—~] |[–—~]| \p{Ll}{1,3} (?=\d+\D+\d|\d+\.? \p{L}))(.*\d.*)$/u.exec(text) ?? [];
  const last = after === undefined ? undefined : findDate(after, day)?.day;
  if (before === undefined || last === undefined) return false;
  const first = findDate(before, day)?.day ?? (/\d\.?$/.test(before) ? last - DAYS_IN_WEEK : last);
  return first < last && first <= day && day <= last;
}

/** "Monday to Friday", "Sat–Sun" or "de lunes a viernes". */
export function parseWeekdays(text: string, near: Day): (FoundDate & NamedDay) | undefined {
  const [, ...ends] =
    /^(?:\p{L}{1,4} )??(\p{L}+)\.?(?: ?[-–—~〜～&] ?| \p{L}{1,7} )(\p{L}+)[.:]?$/u.exec(text) ?? [];
  const [first, last] = ends.map(parseWeekday);
  if (first === undefined || last === undefined) return undefined;
  const count = ((last - first + DAYS_IN_WEEK) % DAYS_IN_WEEK) + 1;
  return { ...findDate(ends[0]!, near)!, count };
}

function parseDateLabel(
  text: string,
  node: PageNode,
  near: Day | undefined,
): (FoundDate & NamedDay) | undefined {
  if (text.length > LONGEST_LABEL) return undefined;
  const date = (near === undefined ? undefined : parseWeekdays(text, near)) ?? findDate(text, near);
  if (!date || says(text, 'updated', 'advert') || (near !== undefined && spansDay(text, near)))
    return undefined;
  if (date.precision === 'name')
    return date.leftover === 0 || (isHeading(node) && says(text, 'guide')) ? date : undefined;
  const isConfirmed = isHeading(node) || namesWeekday(text, date.day, 3);
  const isFar = Math.abs(date.day - (near ?? date.day)) > FURTHEST_DAYS;
  const isDate = isFar
    ? isConfirmed && date.precision === 'full'
    : isConfirmed || date.leftover <= NEGLIGIBLE_LEFTOVER;
  return isDate ? { ...date, isBare: isBareDate(text, date) } : undefined;
}

function mayBeInDate({ picture, text }: GuideLabel): boolean {
  if (picture === 'file' || text.length > LONGEST_LABEL) return false;
  // A picture that is a day's heading says nothing else.
  if (picture) return text.length > SHORTEST_PICTURED_DAY && findDate(text, 0)?.leftover === 0;
  return /\p{Nd}/u.test(text) || text.split(NOT_LETTERS, 6).some((word) => word && calendarWord(word));
}

/** The date that a label is part of. Weekday, day and month often have an element each. */
function readDateAround(labels: GuideLabel[], at: number, near: Day | undefined): DateLabel | undefined {
  const { text: own, node: inner } = labels[at]!;
  const date = parseDateLabel(own, inner, near);
  let best = date && { ...date, node: inner, text: own, from: at, to: at + 1 };
  let [from, to] = [at, at + 1];
  for (let node: PageNode | undefined = inner; node; node = node.parent) {
    const size = to - from;
    while (from > at - MOST_PIECES && labels[from - 1] && node.holds(labels[from - 1]!)) from--;
    while (to <= at + MOST_PIECES && labels[to] && node.holds(labels[to]!)) to++;
    if (to - from === size) continue;
    const texts = labels.slice(from, to).flatMap(({ picture, text }) => (picture ? [] : text));
    const days = new Set(
      texts
        .flatMap((text) => findDate(text, near) ?? [])
        .flatMap(({ day, precision }) => (precision === 'name' ? [] : day)),
    );
    if (to - from > MOST_PIECES || node.pieces.length > texts.length || days.size > 1) break;
    const text = texts.join(' ');
    const whole = parseDateLabel(text, node, near);
    if (whole && (best?.precision !== 'full' || whole.precision === 'full'))
      best = { ...whole, node, text, from, to };
  }
  return best;
}

/** The dates among some labels. `near` is the day that the page was asked for. */
export function findDateLabels(labels: GuideLabel[], near: Day | undefined): DateLabel[] {
  const dates: DateLabel[] = [];
  for (const [at, label] of labels.entries()) {
    const date =
      at >= (dates.at(-1)?.to ?? 0) && mayBeInDate(label) ? readDateAround(labels, at, near) : undefined;
    if (!date) continue;
    while ((dates.at(-1)?.from ?? -1) >= date.from) dates.pop();
    dates.push(date);
  }
  return dates;
}
