import { calendarWord } from '../../values/calendar-words.ts';
import { findDate } from '../../values/date.ts';
import type { Element, Node } from '../../markup/index.ts';
import { clip, tidy } from '../../text/tidy.ts';

/** What tells one table or value from others like it on the page. */
export interface Standing {
  /** The caption or heading over it; empty if it has none. */
  caption: string;
  /** Its place among its like, from 0, and how many they are. */
  position: number;
  count: number;
  /** Set when another of them has the same caption, which then tells nothing. */
  isCaptionShared?: true;
}

const LONGEST_CAPTION = 80;
/** A heading is sought this many nodes back. */
const HEADING_REACH = 400;
const HEADING_TAG = /^(?:h[1-6]|caption|legend|summary)$/;
/** Any day will do: it only lets dates without a year be recognised. */
const SOME_DAY = 20_000;
const MOST_BESIDE_A_DATE = 3;
const ENGLISH_DAY = /^(?:mon|tue|wed|thu|fri|sat|sun)\.?$/i;

/** The headings before an element, the nearest first. */
function* headingsBefore(element: Element): Generator<string> {
  let node: Node | undefined = element.previousInDocument;
  for (; node && element.index - node.index <= HEADING_REACH; node = node.previousInDocument) {
    if (node.type === 'element' && HEADING_TAG.test(node.tag) && !node.contains(element)) {
      yield clip(tidy(node.toText()), LONGEST_CAPTION);
    }
  }
}

export function headingBefore(element: Element): string {
  const [nearest = ''] = headingsBefore(element);
  return nearest;
}

/** Whether this is one of the two nearest headings before an element. */
export function isUnderHeading(element: Element, heading: string): boolean {
  const [nearest, second] = headingsBefore(element);
  return heading === nearest || heading === second;
}

function isWeekday(text: string): boolean {
  const word = calendarWord(text);
  return word !== undefined && word.isFull && word.weekdays.length > 0;
}

/** Whether a header or label is a day, month, year or time, which the page will replace as time passes. */
export function isDated(text: string): boolean {
  if (/^(?:(?:Q[1-4] )?(?:19|20)\d\d(?:[-/]\d\d)?|\d\d?:\d\d(?: ?[ap]m)?)$/i.test(text)) return true;
  // "Today" stays where it is, and a short weekday in one language is a word in another.
  if (!/\d/.test(text)) return ENGLISH_DAY.test(text) || isWeekday(text);
  const date = findDate(text, SOME_DAY);
  return date !== undefined && date.leftover <= MOST_BESIDE_A_DATE;
}

/** Whether a caption holds a date, and so changes by itself. */
export function mentionsDate(caption: string): boolean {
  return findDate(caption, SOME_DAY) !== undefined;
}

export function standingAmong<Thing extends { caption: string }>(alike: Thing[], chosen: Thing): Standing {
  const { caption } = chosen;
  const isCaptionShared = alike.some((other) => other !== chosen && other.caption === caption);
  return {
    caption: clip(caption, LONGEST_CAPTION),
    position: alike.indexOf(chosen),
    count: alike.length,
    ...(isCaptionShared && { isCaptionShared }),
  };
}
