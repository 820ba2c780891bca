// Writes the names of months and days from Intl. Asking it for them takes longer than reading a page.
import { writeFileSync } from 'node:fs';
import { CALENDAR_LANGUAGES } from '../src/values/calendar-words.ts';

const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2024, month));
const WEEKDAYS = Array.from({ length: 7 }, (_, fromSunday) => Date.UTC(2024, 0, 7 + fromSunday));

/** As they stand in a date, which many languages inflect. One with a digit is no name. */
function namesIn(language: string, unit: 'month' | 'weekday', width: 'long' | 'short'): string {
  const options = {
    timeZone: 'UTC',
    calendar: 'gregory',
    weekday: width,
    day: 'numeric',
    month: width,
  } as const;
  const format = new Intl.DateTimeFormat(language, options);
  return (unit === 'month' ? MONTHS : WEEKDAYS)
    .map((date) => format.formatToParts(date).find(({ type }) => type === unit)?.value ?? '')
    .map((name) => (/\d/.test(name) ? '' : name))
    .join('|');
}

function nearDaysIn(language: string): string {
  const format = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  const names = [-1, 0, 1, 2].map((daysAhead) => format.format(daysAhead, 'day'));
  // Only some languages have one word for the day after tomorrow.
  return names.slice(0, /^\p{L}+$/u.test(names[3]!) ? 4 : 3).join('|');
}

const names = CALENDAR_LANGUAGES.map((language) => [
  language,
  {
    months: namesIn(language, 'month', 'long'),
    shortMonths: namesIn(language, 'month', 'short'),
    weekdays: namesIn(language, 'weekday', 'long'),
    shortWeekdays: namesIn(language, 'weekday', 'short'),
    fromYesterday: nearDaysIn(language),
  },
]);
writeFileSync('src/values/calendar-names.json', `${JSON.stringify(Object.fromEntries(names), null, 2)}\n`);
