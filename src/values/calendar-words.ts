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
  for (const width of ['long', 'short'] as const) {
    const options = { timeZone: 'UTC', calendar: 'gregory' };
    const inDate = new Intl.DateTimeFormat(language, {
      ...options,
      weekday: width,
      day: 'numeric',
      month: width,
    });
    for (let month = 1; month <= 12; month += 1) {
      // The firsts of a year's months fall on all seven weekdays.
      const date = new Date(Date.UTC(2024, month - 1, 1));
      for (const { type, value } of inDate.formatToParts(date)) {
        if ((type !== 'month' && type !== 'weekday') || /\d/.test(value)) continue;
        const entry = entryFor(vocabulary, value, width === 'long');
        if (type === 'month') addOnce(entry.months, month);
        else addOnce(entry.weekdays, date.getUTCDay());
      }
    }
  }
  const relative = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  for (const daysAhead of [-1, 0, 1, 2]) {
    const name = relative.format(daysAhead, 'day');
    // Only some languages have one word for the day after tomorrow.
    if (daysAhead < 2 || /^\p{L}+$/u.test(name)) entryFor(vocabulary, name, false).daysAhead ??= daysAhead;
  }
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

/** What a word means in a date, in any of some sixty languages. The names come from `Intl`. */
export function calendarWord(word: string): CalendarWord | undefined {
  const languages = LANGUAGES.find(([script]) => script.test(word))?.[1];
  return languages === undefined ? undefined : vocabularyOf(languages).get(foldWord(word));
}
