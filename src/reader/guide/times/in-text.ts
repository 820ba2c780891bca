import { type ClockTime, findClocks, type FoundClock } from '../../../values/clock.ts';
import { findDate } from '../../../values/date.ts';
import { type Day, dayOf } from '../../../values/day.ts';
import { parseTimestamp } from '../../../values/timestamp.ts';
import { saysOnly, trimSeparators } from '../words.ts';
import type { WrittenTime } from './time.ts';

const ZONE_AFTER = /^ ?\(?(?:[ECMP][SD]?T|GMT|UTC|BST|CES?T|WIB)\b\)?|^\/\d{1,2}(?::\d\d)?c\b/;
const BARE_DIGITS = String.raw`([01]\d|2[0-4])[-,;' ]?([0-5]\d)(?: ?h(?:rs?)?)?`;
const BARE_TIME = new RegExp(`^${BARE_DIGITS}(?: ?[-–] ?${BARE_DIGITS})?(?= |$)`, 'i');
/** Without its T, only seconds tell an offset from the end of a range. */
const WRITTEN_STAMP = /^\d{4}-\d\d-\d\d(?:T| \d\d:\d\d:\d\d ?(?:[+-]\d\d:?\d\d|Z|UTC)$)|^1\d{9,12}$/;
/** In "12.02 08:00" and "Mi., 12.02. | 08:00" the first is a date. */
const OPENS_WITH_DATE = /^(?:\p{L}+\.?,? )?\d\d?\.[01]\d\b.{0,8}?\d[:h]\d\d/u;
const LONGEST_INSIDE = 120;
const LONGEST_DATE = 32;
/** Only to tell whether words are a date; which date is settled later. */
const ANY_DAY: Day = dayOf(2024, 1, 1)!;

export function isDate(text: string): boolean {
  if (text.length > LONGEST_DATE || text.length < 2) return false;
  if (/^\p{L}{2,10}\.?,? \d{1,2}\.?$/u.test(text)) return isDate(text.split(' ')[0]!);
  // A weekday may be that of another year's date.
  const [, weekday, date] = /^(\p{L}{2,10})\.?,? (\d.*\p{L}.*)$/u.exec(text) ?? [];
  if (weekday && isDate(weekday) && isDate(date!)) return true;
  return (findDate(text, ANY_DAY)?.leftover ?? Infinity) <= 2;
}

export function isRangeSign(text: string): boolean {
  return /^ ?[-–—~～〜/|>→]? ?$/.test(text) || saysOnly(text, 'until');
}

function toClock({ hour, minute, meridiem }: FoundClock): ClockTime {
  return meridiem ? { hour, minute, meridiem } : { hour, minute };
}

/** "2015", "20-15" and "20,15" are times only where a whole listing is written so. */
function parseBareTime(text: string): WrittenTime | undefined {
  const [written, hour, minute, stopHour, stopMinute] = BARE_TIME.exec(text) ?? [];
  if (written === undefined) return undefined;
  return {
    moment: { clock: { hour: Number(hour), minute: Number(minute) } },
    until: stopHour ? { hour: Number(stopHour), minute: Number(stopMinute) } : undefined,
    rest: trimSeparators(text.slice(written.length)),
    form: 'bare',
  };
}

/** The time in a text that a page shows, with the words and the date around it. */
export function parseShownTime(text: string): WrittenTime | undefined {
  const stamp = WRITTEN_STAMP.test(text) ? parseTimestamp(text) : undefined;
  if (stamp) return { moment: stamp, form: /^\d+$/.test(text) ? 'bare' : 'plain' };
  const opening = text.slice(0, LONGEST_INSIDE);
  const clocks = findClocks(opening).slice(Number(OPENS_WITH_DATE.test(opening)));
  const [first, second] = clocks;
  if (!first) return parseBareTime(text);
  const moment = { clock: toClock(first) };

  const unlisted = clocks.findIndex(
    (each, at) => at > 0 && text.slice(clocks[at - 1]!.end, each.start).trim() !== ',',
  );
  const repeats = first.start === 0 ? clocks.slice(1, unlisted < 0 ? undefined : unlisted) : [];
  const isRange = second && repeats.length === 0 && isRangeSign(text.slice(first.end, second.start));
  const before = trimSeparators(text.slice(0, first.start).replace(/[([] ?$/, ''));
  const tail = text.slice((isRange ? second : (repeats.at(-1) ?? first)).end);
  const after = trimSeparators(tail.replace(ZONE_AFTER, '').replace(/^[.)\]]/, ''));
  const time: WrittenTime = { moment, rest: after, form: 'plain' };
  if (isRange) time.until = toClock(second);
  if (repeats.length > 0) time.repeats = repeats.map(toClock);

  // "6–7pm" and "18-19 Uhr" give only the hour of their start.
  const isMarkedEnd = first.meridiem ?? /^\d+\D+$/.test(text.slice(first.start, first.end));
  if (isMarkedEnd && !isRange && /^[0-2]?\d ?[-–] ?$/.test(text.slice(0, first.start))) {
    return { ...time, moment: { clock: { hour: Number(before), minute: 0 } }, until: moment.clock };
  }
  if (!/[\p{L}\p{N}]/u.test(before) || saysOnly(before, 'onAir', 'at')) {
    // "Today" after a time is more likely a title than a date.
    return /\d/.test(after) && isDate(after) ? { ...time, date: after, rest: '' } : time;
  }
  if (isDate(before)) return { ...time, date: before };
  if (text.length > LONGEST_INSIDE) return undefined;
  return { ...time, form: 'inside', rest: after.length > before.length ? after : before };
}
