import NAMES from './calendar-names.json' with { type: 'json' };

/** What a word can mean. "Mar" is March and, in Spanish, Tuesday; "listopad" is two months. */
interface CalendarWord {
  /** From 1. */
  months: number[];
  /** From 0 for Sunday. */
  weekdays: number[];
  /** -1 for "yesterday", 0 for "today", 1 for "tomorrow". */
  daysAhead?: number;
  /** Whether some language writes it so in full. Short forms are often ordinary words as well. */
  isFull: boolean;
}

/** Languages by script, so that a page pays only for the names that it could hold. */
const LANGUAGES: [script: RegExp, languages: string][] = [
  [
    /^\p{Script=Latin}/u,
    'en de fr es pt it nl sv da nb fi is fo pl cs sk hu ro hr sl sr-Latn sq et lv lt tr az id ms ca eu gl cy ga af sw fil',
  ],
  [/^\p{Script=Cyrillic}/u, 'ru uk be bg sr mk kk mn'],
  [/^\p{Script=Greek}/u, 'el'],
  [/^\p{Script=Arabic}/u, 'ar ar-SY ar-MA fa ur'],
  [/^[\p{Script=Han}\p{Script=Hangul}]/u, 'ja zh zh-Hant ko'],
  [/^\p{L}/u, 'he th hi bn ta te ml ka hy am km'],
];

/** After a change, run `node scripts/calendar-names.ts`. */
export const CALENDAR_LANGUAGES = LANGUAGES.flatMap(([, languages]) => languages.split(' '));

type Vocabulary = Map<string, CalendarWord>;
const vocabularies = new Map<string, Vocabulary>();

/** Lower case without accents, as headings in capitals often drop them. */
function foldWord(word: string): string {
  return word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ı', 'i');
}

/** Thai shortens a month to two dotted parts, "มิ.ย.", which are one word. */
export function withoutThaiDots(text: string): string {
  return text.replace(/(?<=[ก-๎])\.(?=[ก-ฮ]\.)/g, '');
}

function entryFor(vocabulary: Vocabulary, name: string, isFull: boolean): CalendarWord {
  const words = foldWord(withoutThaiDots(name)).match(/\p{L}+/gu) ?? [];
  // "Segunda-feira" is known by its first word, "de gener" by its longest.
  // A single letter is too little to go by, unless it is a Chinese character.
  const first = /^\p{Script=Han}/u.exec(name)?.[0] ?? '';
  const key = words.reduce((best, word) => (word.length > best.length + 1 ? word : best), '') || first;
  const entry = vocabulary.get(key) ?? { months: [], weekdays: [], isFull };
  entry.isFull ||= isFull;
  vocabulary.set(key, entry);
  return entry;
}

function addOnce(numbers: number[], value: number): void {
  if (!numbers.includes(value)) numbers.push(value);
}

function addLanguage(vocabulary: Vocabulary, language: string): void {
  const { months, shortMonths, weekdays, shortWeekdays, fromYesterday } =
    NAMES[language as keyof typeof NAMES];
  const add = (names: string, isFull: boolean, mean: (entry: CalendarWord, place: number) => void): void =>
    names.split('|').forEach((name, place) => name && mean(entryFor(vocabulary, name, isFull), place));
  add(months, true, (entry, place) => addOnce(entry.months, place + 1));
  add(shortMonths, false, (entry, place) => addOnce(entry.months, place + 1));
  add(weekdays, true, (entry, place) => addOnce(entry.weekdays, place));
  add(shortWeekdays, false, (entry, place) => addOnce(entry.weekdays, place));
  add(fromYesterday, false, (entry, place) => (entry.daysAhead ??= place - 1));
}

function vocabularyOf(languages: string): Vocabulary {
  let vocabulary = vocabularies.get(languages);
  if (!vocabulary) {
    vocabulary = new Map();
    for (const language of languages.split(' ')) addLanguage(vocabulary, language);
    vocabularies.set(languages, vocabulary);
  }
  return vocabulary;
}

/** What a word means in a date, in any of some sixty languages. The names are CLDR's. */
export function calendarWord(word: string): CalendarWord | undefined {
  const languages = LANGUAGES.find(([script]) => script.test(word))?.[1];
  return languages === undefined ? undefined : vocabularyOf(languages).get(foldWord(word));
}

/** Whether a word is "today" or the like, or a weekday in full. */
export function namesDay(word: string): boolean {
  const meaning = calendarWord(word);
  return (
    meaning !== undefined &&
    (meaning.daysAhead !== undefined || (meaning.isFull && meaning.weekdays.length > 0))
  );
}
