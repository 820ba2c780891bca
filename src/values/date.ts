import { DAY } from '../time-units.ts';
import { calendarWord, withoutThaiDots } from './calendar-words.ts';
import { type Day, dayOf, nextWeekday, weekdayOf } from './day.ts';
import { asciiDigits } from './digits.ts';

export interface FoundDate {
  day: Day;
  /** `full` has a year; `month` has day and month; `day` is "Wed 10"; `name` is a weekday or a word like "today". */
  precision: 'full' | 'month' | 'day' | 'name';
  /** For "yesterday", "today" and "tomorrow": -1, 0 and 1. */
  daysAhead?: number;
  /** How many of the text's letters and digits are no part of the date. */
  leftover: number;
}

/** One way to read a date's parts. */
interface DateParts {
  year?: number;
  month: number;
  dayOfMonth: number;
  length: number;
}

const YEAR_FIRST =
  /(?<!\d)((?:19|20|25)\d\d) ?(?:[-/._年년]|оны) ?(\d{1,2}) ?[-/._月월] ?(\d{1,2})(?!\d)[日일]?/;
const COMPACT = /(?<!\d)(20\d\d)([01]\d)([0-3]\d)(?!\d)/;
const YEAR_LAST = /(?<![\d:])(\d{1,2})([-/._]) ?(\d{1,2})\2 ?((?:19|20|25)\d\d|\d\d)(?![\d:])/;
const MONTH_SIGNED = /(?<!\d)(\d{1,2}) ?(?:[月월]|-?р? сарын) ?(\d{1,2})[日일]?/;
const NO_YEAR = /(?<![\d:.])(\d{1,2})(?:[/-]|\. ?)(\d{1,2})(?![\d:])/;
const WORD = /\d{1,2}:\d\d|\d+(?:st|nd|rd|th|er|º)?|[\p{L}\p{M}]+/giu;
const JOINING_WORDS = new Set(['de', 'del', 'of', 'the', 'den', 'le', 'feira', 'г', 'r']);
const BUDDHIST_ERA = 543;

function fullYear(year: number): number {
  if (year < 100) return 2000 + year;
  return year > 2400 ? year - BUDDHIST_ERA : year;
}

const sizeOf = (text: string): number => text.replace(/[^\p{L}\p{M}\d]/gu, '').length;

/** Both orders of day and month are offered, the day first. */
function eitherOrder(first: number, second: number, rest: Pick<DateParts, 'year' | 'length'>): DateParts[] {
  return [
    { ...rest, dayOfMonth: first, month: second },
    { ...rest, dayOfMonth: second, month: first },
  ];
}

function numericDates(text: string): DateParts[] {
  const yearFirst = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (yearFirst) {
    const [year = 0, month = 0, dayOfMonth = 0] = yearFirst.slice(1).map(Number);
    return [{ year: fullYear(year), month, dayOfMonth, length: sizeOf(yearFirst[0]) }];
  }
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const rest = { year: fullYear(Number(yearLast[4])), length: sizeOf(yearLast[0]) };
    return eitherOrder(Number(yearLast[1]), Number(yearLast[3]), rest);
  }
  const signed = MONTH_SIGNED.exec(text);
  if (!signed) return [];
  return [{ month: Number(signed[1]), dayOfMonth: Number(signed[2]), length: sizeOf(signed[0]) }];
}

function yearlessDates(text: string): DateParts[] {
  const match = NO_YEAR.exec(text);
  return match ? eitherOrder(Number(match[1]), Number(match[2]), { length: sizeOf(match[0]) }) : [];
}

const isDayNumber = (word = ''): boolean => /^\d{1,2}\D*$/.test(word);

function namedDates(words: string[]): DateParts[] {
  const yearWord = words.find((word) => /^(?:19|20|25)\d\d$/.test(word));
  const year = yearWord === undefined ? undefined : fullYear(Number(yearWord));
  return words.flatMap((word, at) => {
    const number = [words[at - 1], words[at + 1]].find(isDayNumber);
    if (number === undefined) return [];
    const length = word.length + number.length + (yearWord?.length ?? 0);
    const dayOfMonth = Number.parseInt(number, 10);
    return (calendarWord(word)?.months ?? []).map((month) => ({ year, month, dayOfMonth, length }));
  });
}

let solarHijriFormats: Intl.DateTimeFormat[] | undefined;
/** The days around the one last asked about, each with its words in Iran's calendar. Formatting them is slow. */
let solarHijri: { near: Day; days: { date: Date; spellings: string[][] }[] } | undefined;

function solarHijriAround(near: Day): NonNullable<typeof solarHijri>['days'] {
  if (solarHijri?.near === near) return solarHijri.days;
  const options = { timeZone: 'UTC', calendar: 'persian', numberingSystem: 'latn', day: 'numeric' } as const;
  solarHijriFormats ??= [
    new Intl.DateTimeFormat('fa', { ...options, month: 'long' }),
    new Intl.DateTimeFormat('fa', { ...options, month: 'numeric', year: 'numeric' }),
  ];
  const days = daysAround(near).map((day) => {
    const date = new Date(day * DAY);
    return { date, spellings: solarHijriFormats!.map((format) => format.format(date).match(WORD)!) };
  });
  solarHijri = { near, days };
  return days;
}

/** A date in Iran's calendar, "20 خرداد" or "1405/03/20", if it is one of the days around `near`. */
function solarHijriDates(words: string[], near: Day): DateParts[] {
  if (!words.some((word) => /^14[0-3]\d$|^\p{Script=Arabic}/u.test(word))) return [];
  const written = ` ${words.map((word) => word.replace(/^0/, '')).join(' ')} `;
  if (!/\d/.test(written)) return [];
  return solarHijriAround(near).flatMap(({ date, spellings }) => {
    const spelling = spellings.find((parts) =>
      [parts, parts.toReversed()].some((order) => written.includes(` ${order.join(' ')} `)),
    );
    if (!spelling) return [];
    const length = sizeOf(words.filter((word) => /^\d/.test(word) || spelling.includes(word)).join(''));
    return [{ month: date.getUTCMonth() + 1, dayOfMonth: date.getUTCDate(), length }];
  });
}

function daysFor({ year, month, dayOfMonth }: DateParts, near: Day | undefined): Day[] {
  if (year === undefined && near === undefined) return [];
  const nearYear = new Date((near ?? 0) * DAY).getUTCFullYear();
  const years = year === undefined ? [nearYear, nearYear - 1, nearYear + 1] : [year];
  return years.map((each) => dayOf(each, month, dayOfMonth)).filter((day) => day !== undefined);
}

/** The days around `near`, nearest first. A weekday and a day of the month meet only once among them. */
function daysAround(near: Day): Day[] {
  return Array.from({ length: 29 }, (_, at) => near + (at % 2 === 0 ? -at / 2 : (at + 1) / 2));
}

/** A date told by "tomorrow", "Friday" or "Fri 12". `size` is the number of letters and digits in the text. */
function dateByName(words: string[], near: Day, size: number): FoundDate | undefined {
  const number = words.find(isDayNumber);
  for (const word of words) {
    const { daysAhead, weekdays = [], isFull } = calendarWord(word) ?? {};
    const leftover = size - word.length;
    if (number !== undefined) {
      const isNumbered = (day: Day): boolean =>
        new Date(day * DAY).getUTCDate() === Number.parseInt(number, 10);
      const day =
        weekdays.length > 0
          ? daysAround(near).find((each) => isNumbered(each) && weekdays.includes(weekdayOf(each)))
          : undefined;
      if (day !== undefined) return { day, precision: 'day', leftover: leftover - number.length };
    } else if (daysAhead !== undefined) {
      return { day: near + daysAhead, precision: 'name', daysAhead, leftover };
    } else if (weekdays.length > 0 && (isFull || words.length === 1)) {
      const day = Math.min(...weekdays.map((weekday) => nextWeekday(near, weekday)));
      return { day, precision: 'name', leftover };
    }
  }
  return undefined;
}

const ROMAN_MONTHS = 'I II III IV V VI VII VIII IX X XI XII'.split(' ');
const VIETNAMESE_DAYS = 'hai ba tư năm sáu bảy'.split(' ');
const ENGLISH_DAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** Rewrites dates whose months and weekdays have numbers for names: "10 VI 2026", "Thứ Tư, ngày 10 tháng 6". */
function respelled(text: string): string {
  const weekday = (whole: string, name: string): string =>
    ENGLISH_DAYS[/\d/.test(name) ? Number(name) - 2 : VIETNAMESE_DAYS.indexOf(name.toLowerCase())] ?? whole;
  return text
    .replace(
      /(?<=\d)[. ]+([IVX]{1,4})[. ]+(?=20\d\d)/,
      (_, month: string) => `.${ROMAN_MONTHS.indexOf(month) + 1}.`,
    )
    .replace(
      /(?:ngày )?(\d\d?) tháng (\d\d?)(?:,? (?:năm )?(20\d\d))?/i,
      (_, day: string, month: string, year: string = '') => `${year && `${year}年`}${month}月${day}`,
    )
    .replace(/thứ (\p{L}+|[2-7])/iu, weekday)
    .replace(/chủ nhật/i, 'Sunday');
}

const LONGEST_TEXT = 300;

/**
 * The date in a short text, in any language: "2026-06-10", "10/06/26", "Mittwoch, 10. Juni",
 * "6月10日", "Wed 10", "tomorrow". What the text leaves open (the year, the order of day and month)
 * is settled by the reading that is closest to `near`; without it, only full dates are found.
 */
export function findDate(text: string, near?: Day): FoundDate | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const plain = respelled(withoutThaiDots(asciiDigits(text)).replace(/\s+/g, ' '));
  const words = (plain.match(WORD) ?? []).filter((word) => !JOINING_WORDS.has(word.toLowerCase()));
  const size = sizeOf(words.join(''));

  let readings = near === undefined ? [] : solarHijriDates(words, near);
  if (readings.length === 0) readings = numericDates(plain);
  if (readings.length === 0) readings = namedDates(words);
  if (readings.length === 0) readings = yearlessDates(plain);
  const distance = (day: Day): number => (near === undefined ? 0 : Math.abs(day - near));
  const [best] = readings
    .flatMap((parts) => daysFor(parts, near).map((day) => ({ day, parts })))
    .sort((a, b) => distance(a.day) - distance(b.day));
  if (best) {
    const weekday = words.find((word) => fitsDay(word, best.day));
    const leftover = Math.max(0, size - best.parts.length - (weekday?.length ?? 0));
    return { day: best.day, precision: best.parts.year === undefined ? 'month' : 'full', leftover };
  }
  return near === undefined ? undefined : dateByName(words, near, size);
}

function fitsDay(word: string, day: Day): boolean {
  const meaning = calendarWord(word);
  return (
    meaning !== undefined && (meaning.daysAhead !== undefined || meaning.weekdays.includes(weekdayOf(day)))
  );
}
