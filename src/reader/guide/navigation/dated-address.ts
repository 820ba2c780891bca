import { DAY } from '../../../time-units.ts';
import { type Day, dayOf, formatDay } from '../../../values/day.ts';
import { toWallTime } from '../../../values/zone.ts';

export interface DatedAddress {
  /** The address with placeholders for its dates. */
  template: string;
  /** The day that the address asks for, as YYYY-MM-DD. */
  date: string;
}

interface WrittenDate {
  index: number;
  length: number;
  day: Day;
  format: string;
}

const SEPARATOR = String.raw`(?<gap>[-/._]|%2[Ff])`;
const YEAR = String.raw`(?<year>20\d\d)`;
/** Each pattern, with the formats that it may be in. Bare digits could be an id, so they must be close to today. */
const SPELLINGS: { pattern: string; formats: string[]; withinDays: number }[] = [
  {
    pattern: String.raw`${YEAR}${SEPARATOR}(?<first>\d\d?)\k<gap>(?<second>\d\d?)`,
    formats: ['Y M D'],
    withinDays: Infinity,
  },
  {
    pattern: String.raw`(?<first>\d\d?)${SEPARATOR}(?<second>\d\d?)\k<gap>${YEAR}`,
    formats: ['D M Y', 'M D Y'],
    withinDays: Infinity,
  },
  { pattern: String.raw`${YEAR}(?<first>\d\d)(?<second>\d\d)`, formats: ['Y M D'], withinDays: 366 },
  { pattern: String.raw`(?<first>\d\d)(?<second>\d\d)${YEAR}`, formats: ['D M Y', 'M D Y'], withinDays: 366 },
];
const EPOCH = /(?<!\d)\d{10}(?:000)?(?!\d)/g;
const EPOCH_WITHIN_DAYS = 31;
/** A second date this soon after the first is the end of a range. */
const LONGEST_RANGE_DAYS = 14;

function parseMatch(match: RegExpExecArray, order: string): WrittenDate | undefined {
  const {
    year,
    first,
    second,
    gap = '',
  } = match.groups as Record<'year' | 'first' | 'second', string> & { gap?: string };
  const [month, dayOfMonth] = order.startsWith('D') ? [second, first] : [first, second];
  const day = dayOf(Number(year), Number(month), Number(dayOfMonth));
  if (day === undefined) return undefined;
  const width = month.length === 1 || dayOfMonth.length === 1 ? 1 : 2;
  const parts = order.split(' ').map((letter) => letter.repeat(letter === 'Y' ? 4 : width));
  return { index: match.index, length: match[0].length, day, format: parts.join(gap) };
}

function calendarDates(address: string, today: Day): WrittenDate[] {
  const distance = ({ day }: WrittenDate): number => Math.abs(day - today);
  return SPELLINGS.flatMap(({ pattern, formats, withinDays }) =>
    [...address.matchAll(new RegExp(String.raw`(?<!\d)${pattern}(?!\d)`, 'g'))].flatMap((match) =>
      formats
        .flatMap((order) => parseMatch(match, order) ?? [])
        .filter((date) => distance(date) <= withinDays)
        .toSorted((a, b) => distance(a) - distance(b))
        .slice(0, 1),
    ),
  );
}

function midnights(address: string, today: Day, zone: string): WrittenDate[] {
  return [...address.matchAll(EPOCH)].flatMap(({ 0: digits, index }) => {
    const day = toWallTime(Number(digits.slice(0, 10)) * 1000, zone) / DAY;
    if (!Number.isInteger(day) || Math.abs(day - today) > EPOCH_WITHIN_DAYS) return [];
    return { index, length: digits.length, day, format: digits.length === 10 ? 'unix' : 'unixms' };
  });
}

/** The template that a pasted address suggests. Of 03/04 and 04/03, it takes the day that is closer to today. */
export function parseDatedAddress(address: string, today: Day, zone: string): DatedAddress | undefined {
  const dates = [...calendarDates(address, today), ...midnights(address, today, zone)];
  const [asked] = dates.toSorted(
    (a, b) => Math.abs(a.day - today) - Math.abs(b.day - today) || a.day - b.day,
  );
  if (!asked) return undefined;
  const range = dates.filter(({ day }) => Math.abs(day - asked.day) <= LONGEST_RANGE_DAYS);
  const firstDay = Math.min(...range.map(({ day }) => day));
  let template = '';
  let copied = 0;
  for (const { index, length, day, format } of range.toSorted((a, b) => a.index - b.index)) {
    if (index < copied) continue;
    const shift = day > firstDay ? `+${day - firstDay}` : '';
    template += `${address.slice(copied, index)}{date${shift}${format === 'YYYY-MM-DD' ? '' : `:${format}`}}`;
    copied = index + length;
  }
  return { template: template + address.slice(copied), date: formatDay(firstDay) };
}
