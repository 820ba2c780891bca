import { asciiDigits } from './digits.ts';

export type Meridiem = 'am' | 'pm';

/** A time of day as written. Broadcasters count on past midnight, so `hour` may be up to 30. */
export interface ClockTime {
  hour: number;
  minute: number;
  meridiem?: Meridiem;
}

/** A clock time, and the offsets of the words that tell it. */
export interface FoundClock extends ClockTime {
  start: number;
  end: number;
}

const LATEST_HOUR = 30;

const AM_BEFORE = '午前|あさ|深夜|上午|凌晨|早上|清晨|오전|새벽|^am';
const PM_BEFORE = '午後|ごご|よる|下午|晚上|晚間|傍晚|오후|^pm';
const AM_AFTER = String.raw`a\.? ?m\b\.?|(?<=\d)a\b|π\.?μ\.?|صباح[اًا]*|ص`;
const PM_AFTER = String.raw`p\.? ?m\b\.?|(?<=\d)p\b|μ\.?μ\.?|مساء[اً]*|م|(?<=12(?:[:.]00)? ?)noon`;
const UNIT_AFTER = String.raw`uhr|uur|hrs?\b\.?|hs\b\.?|h|(?<=h\d\d)min|wib|น\.|ч\.`;

const CLOCK = new RegExp(
  String.raw`(?:(?:(?<amBefore>${AM_BEFORE})|(?<pmBefore>${PM_BEFORE})|翌日?|次日|\b(?:kl|klo|godz|ore)\.?) ?)?` +
    // Not the tail of a longer number, a date or a price.
    String.raw`(?<![\d$€£¥]|\d[.,:]|[$€£¥] )(?<hour>\d{1,2})` +
    String.raw`(?:(?: ?: ?|\.| ?h ?|u|g)(?<minute>[0-5]\d)(?::[0-5]\d)?` +
    String.raw`|(?<hourSign>[時时시点點])(?: ?(?<signedMinute>[0-5]?\d)[分분]?(?: ?[0-5]?\d[秒초])?)?)?` +
    String.raw`(?!\d|[.,]\d| ?[%€$£間间간])` +
    String.raw`(?: ?(?:(?<am>${AM_AFTER})|(?<pm>${PM_AFTER})|(?<midnight>(?<=12(?:[:.]00)? ?)midnight)|(?<unit>${UNIT_AFTER}))(?![\p{L}\p{M}]))?`,
  'giu',
);

const CAPITALISED_ENDING = / (?:Am|Noon|Midnight)$/;

function parseGroups(parts: Record<string, string | undefined>): ClockTime | undefined {
  const hour = Number(parts.hour);
  const minute = Number(parts.minute ?? parts.signedMinute ?? 0);
  const isMorning = parts.am ?? parts.amBefore ?? parts.midnight;
  const isAfternoon = parts.pm ?? parts.pmBefore;
  const isMarked = parts.minute ?? parts.hourSign ?? isMorning ?? isAfternoon ?? parts.unit;
  if (!isMarked || hour > LATEST_HOUR) return undefined;
  if (hour > 12 || !(isMorning ?? isAfternoon)) return { hour, minute };
  return { hour, minute, meridiem: isMorning ? 'am' : 'pm' };
}

/** Every clock time in a text: "20:15", "8:15 PM", "8pm", "20h15", "20.15 Uhr", "25:30", "午後8時". */
export function findClocks(text: string): FoundClock[] {
  const found: FoundClock[] = [];
  const plain = asciiDigits(text).replace(/\s/g, ' ');
  CLOCK.lastIndex = 0;
  for (let match = CLOCK.exec(plain); match; match = CLOCK.exec(plain)) {
    // In "6:00 Am Meer" and "12:00 Midnight Run" the word opens a title.
    const word = CAPITALISED_ENDING.exec(match[0])?.[0] ?? '';
    const isTitleWord = word !== '' && /^ \p{L}/u.test(plain.slice(CLOCK.lastIndex, CLOCK.lastIndex + 2));
    const parts = {
      ...match.groups,
      ...(isTitleWord && { am: undefined, pm: undefined, midnight: undefined }),
    };
    const clock = parseGroups(parts);
    if (clock)
      found.push({ ...clock, start: match.index, end: CLOCK.lastIndex - (isTitleWord ? word.length : 0) });
  }
  return found;
}

const LONGEST_CLOCK = 24;

/** The time that a text tells, if it tells nothing else. */
export function parseClock(text: string): ClockTime | undefined {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_CLOCK) return undefined;
  if (/^(?:noon|midday)$/i.test(trimmed)) return { hour: 12, minute: 0, meridiem: 'pm' };
  if (/^midnight$/i.test(trimmed)) return { hour: 12, minute: 0, meridiem: 'am' };
  const [found] = findClocks(trimmed);
  if (!found) return undefined;
  const { start, end, ...clock } = found;
  return start === 0 && end === trimmed.length ? clock : undefined;
}

const UNPADDED_MINUTE = /(?<![\d:.,])([0-2]?\d):(\d)(?![\d.,])(?::\d\d?\b)?/g;

/** Writes "6:0" as "6:00". Scores and ratios look the same, so pass only text that stands where times do. */
export function withPaddedMinutes(text: string): string {
  return text.replace(UNPADDED_MINUTE, '$1:0$2');
}

/** Minutes after midnight. With no meridiem, the hour is taken from the 24-hour clock. */
export function minutesOf({ hour, minute, meridiem }: ClockTime): number {
  const fullHour = meridiem ? (hour % 12) + (meridiem === 'pm' ? 12 : 0) : hour;
  return fullHour * 60 + minute;
}

/** 450 gives "07:30". */
export function formatClock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
