import { TidemarkError } from '../../../error.ts';
import { PLACEHOLDER } from '../../../text/placeholders.ts';
import { DAY } from '../../../time-units.ts';
import { type Day, formatDay } from '../../../values/day.ts';
import { toInstant } from '../../../values/zone.ts';

/** What the placeholders of a template stand for, on one page. */
export interface Filling {
  day: Day;
  today: Day;
  zone: string;
  /** By the name of their list. */
  values: Map<string, string>;
}

/** Escapes come first, so that the D of %3D is no day. */
const DATE_PART = /%[\dA-F]{2}|YYYY|yyyy|YY|yy|M{1,4}|mmmm?|D{1,4}|dddd?|dd|unixms|unix/g;

/** Four letters give the whole name and three its short form; small letters give it in lower case. */
function calendarName(part: string, day: Day, language: string): string {
  const unit = /^m/i.test(part) ? 'month' : 'weekday';
  try {
    const name = new Date(day * DAY)
      .toLocaleDateString(language, { [unit]: part.length === 4 ? 'long' : 'short', timeZone: 'UTC' })
      .replace(/\.$/, '');
    return part === part.toLowerCase() ? name.toLowerCase() : name;
  } catch (cause) {
    throw new TidemarkError('invalid', `"${language}" is not a language code such as de or pt-BR.`, {
      cause,
    });
  }
}

function datePart(part: string, day: Day, zone: string, language: string): string {
  if (part.startsWith('%')) return part;
  if (part.startsWith('unix')) return String(toInstant(day * DAY, zone) / (part === 'unix' ? 1000 : 1));
  const [year, month, dayOfMonth] = formatDay(day).split('-') as [string, string, string];
  if (/^y/i.test(part)) return year.slice(-part.length);
  if (part.length > 2) return calendarName(part, day, language);
  const digits = part.startsWith('M') ? month : dayOfMonth;
  return part.length === 2 ? digits : String(Number(digits));
}

/** Braces around any other word are left alone: they may be part of the address. */
export function fillTemplate(
  template: string,
  { day, today, zone, values }: Filling,
  escape: (value: string) => string = (value) => value,
): string {
  const fill = (
    whole: string,
    name: string,
    shift = '0',
    language = 'en-US',
    format = 'YYYY-MM-DD',
  ): string => {
    const shifted = day + Number(shift);
    if (name === 'day') return String(shifted - today);
    if (name === 'date') return format.replace(DATE_PART, (part) => datePart(part, shifted, zone, language));
    const value = values.get(name);
    return value === undefined ? whole : escape(value);
  };
  return template.replace(PLACEHOLDER, fill);
}
