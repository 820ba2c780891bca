// What the header of a column, or the label of a value, says.
import { ordinal, quoted } from '../../text/phrases.ts';
import { nameKey, words } from '../../text/tidy.ts';
import { calendarWord } from '../../values/calendar-words.ts';
import { findDate } from '../../values/date.ts';
import { LABEL_WORDS } from '../lexicon/labels.ts';
import { spellOut } from '../page/naming.ts';

interface Headed {
  header: string;
  position: number;
}

/** Any day will do: it only lets dates without a year be recognised. */
const SOME_DAY = 20_000;
const MOST_BESIDE_A_DATE = 3;
const SHORTEST_ABBREVIATION = 3;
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

/** Whether a header or key names what tells one record from the others. */
export function isIdentity(name: string): boolean {
  return LABEL_WORDS.conceptsIn(spellOut(name), 'markup').has('identity');
}

function tellingWords(label: string, unit: string): string[] {
  const unitWords = new Set(words(unit));
  return words(spellOut(label)).filter((word) => !LABEL_WORDS.has(word, 'filler') && !unitWords.has(word));
}

function abbreviates(short: string, long: string): boolean {
  return (
    short === long || (short.length >= SHORTEST_ABBREVIATION && !/\d/.test(short) && long.startsWith(short))
  );
}

/** Whether a new label says what the old one did: "Temp." and "Current temperature (°C)", for a value in °C. */
export function isRewording(old: string, now: string, unit: string = ''): boolean {
  const [before, after] = [tellingWords(old, unit), tellingWords(now, unit)];
  const isKept = (word: string): boolean =>
    after.some((other) => abbreviates(word, other) || abbreviates(other, word));
  return old === now || (before.length > 0 && before.length === after.length && before.every(isKept));
}

export function describeColumnChange(before: Headed, after: Headed): string | undefined {
  const subject = `The ${quoted(before.header)} column`;
  if (nameKey(after.header) !== nameKey(before.header))
    return `${subject} is now called ${quoted(after.header)}.`;
  if (after.position === before.position) return undefined;
  return `${subject} moved from ${ordinal(before.position + 1)} to ${ordinal(after.position + 1)}.`;
}
