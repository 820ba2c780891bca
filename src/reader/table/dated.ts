import { calendarWord } from '../../values/calendar-words.ts';
import { findDate } from '../../values/date.ts';
import { LABEL_WORDS } from '../lexicon/labels.ts';

/** Any day will do: it only lets dates without a year be recognised. */
const SOME_DAY = 20_000;
const MOST_BESIDE_A_DATE = 3;
const LONGEST_DATE = 80;
const PERIOD_OR_TIME = /^(?:(?:Q[1-4] )?(?:19|20)\d\d(?:[-/]\d\d)?|\d\d?:\d\d(?: ?[ap]m)?)$/i;

/** Whether a header or label is a day, month, year or time, which the page will replace as time passes. */
export function isDated(text: string): boolean {
  if (text.length > LONGEST_DATE) return false;
  if (PERIOD_OR_TIME.test(text)) return true;
  if (/\d/.test(text)) return (findDate(text, SOME_DAY)?.leftover ?? Infinity) <= MOST_BESIDE_A_DATE;
  // "Today" stays where it is.
  const word = calendarWord(text);
  return (
    (word !== undefined && word.isFull && word.weekdays.length > 0) || LABEL_WORDS.has(text, 'shortWeekday')
  );
}

/** Whether a caption holds a date, and so changes by itself. */
export function mentionsDate(caption: string): boolean {
  return findDate(caption.slice(0, LONGEST_DATE), SOME_DAY) !== undefined;
}
