import { type Clock, type FoundClock, findClocks } from '../../../../values/clock.ts';
import { findDate } from '../../../../values/date.ts';
import { type Day, dayOf } from '../../../../values/day.ts';
import { parseTimestamp } from '../../../../values/timestamp.ts';
import { DAY, MINUTE } from '../../../../values/zone.ts';
import { clockAt } from '../../rollover.ts';
import type { Mark } from './marks.ts';
import { withoutSeparators } from './nature.ts';

/** What one text says of a time. */
export type Telling = Omit<Mark, 'first' | 'last' | 'element'>;

export const ANY_DIGIT = /\p{Nd}/u;
export const RANGE_SIGN = /^ ?(?:[-–—~～〜/|>→]|to|till?|until|bis|à|a|às|al?le|tot|до|do)? ?$/i;
const ZONE_AFTER = /^ ?\(?(?:[ECMP][SD]?T|GMT|UTC|BST|CES?T)\b\)?|^\/\d{1,2}(?::\d\d)?c\b/;
const BARE_DIGITS = String.raw`([01]\d|2[0-4])[-,;' ]?([0-5]\d)(?: ?h(?:rs?)?)?`;
const BARE_TIME = new RegExp(`^${BARE_DIGITS}(?: ?[-–] ?${BARE_DIGITS})?(?= |$)`, 'i');
/** The word that leads up to the time in "News at 6pm". */
const BEFORE_TIME = / (?:at|from|um|ab|om|à|às|a las?|alle|kl\.?|@)$/;
/** Without its T, only seconds tell an offset from the end of a range. */
const WRITTEN_STAMP = /^\d{4}-\d\d-\d\d(?:T| \d\d:\d\d:\d\d ?(?:[+-]\d\d:?\d\d|Z|UTC)$)/;
const LONGEST_INSIDE = 120;
const LONGEST_DATE = 32;
/** Only to tell whether words are a date; which date is settled later. */
const ANY_DAY: Day = dayOf(2024, 1, 1)!;

export function isDate(text: string): boolean {
  if (text.length > LONGEST_DATE || text.length < 2) return false;
  if (/^\p{L}{2,10}\.?,? \d{1,2}\.?$/u.test(text)) return isDate(text.split(' ')[0]!);
  return (findDate(text, ANY_DAY)?.leftover ?? Infinity) <= 2;
}

function bareClock({ hour, minute, meridiem }: FoundClock): Clock {
  return meridiem ? { hour, minute, meridiem } : { hour, minute };
}

function repeatsIn(text: string, clocks: FoundClock[]): FoundClock[] {
  const end = clocks.findIndex(
    (clock, at) => at > 0 && text.slice(clocks[at - 1]!.end, clock.start).trim() !== ',',
  );
  return clocks.slice(1, end < 0 ? undefined : end);
}

export function tell(text: string): Telling | undefined {
  const clocks = findClocks(text.slice(0, LONGEST_INSIDE));
  // In "12.02 08:00" and "Mi., 12.02. | 08:00" the first is a date.
  const opensWithDate = /^(?:\p{L}+\.?,? )?\d\d?\.[01]\d\b.{0,8}?\d[:h]\d\d/u.test(text);
  const [clock, second, ...others] = opensWithDate ? clocks.slice(1) : clocks;
  if (!clock) return undefined;
  const stamp = WRITTEN_STAMP.test(text) ? parseTimestamp(text) : undefined;
  if (stamp) return { clock: bareClock(clock), stamp, date: text.slice(0, 10), rest: '', form: 'plain' };
  const repeats = second && clock.start === 0 ? repeatsIn(text, [clock, second, ...others]) : [];
  if (repeats.length > 0) {
    const rest = withoutSeparators(text.slice(repeats.at(-1)!.end));
    return { clock: bareClock(clock), repeats: repeats.map(bareClock), rest, form: 'plain' };
  }
  const isRange = second && RANGE_SIGN.test(text.slice(clock.end, second.start));
  const before = withoutSeparators(text.slice(0, clock.start).replace(/[([] ?$/, ''));
  const after = withoutSeparators(
    text
      .slice((isRange ? second : clock).end)
      .replace(ZONE_AFTER, '')
      .replace(/^[.)\]]/, ''),
  );
  const telling: Telling = { clock: bareClock(clock), rest: after, form: 'plain' };
  if (isRange) telling.until = bareClock(second);
  // "6–7pm" and "18-19 Uhr" give only the hour of their start.
  const isMarkedEnd = clock.meridiem ?? /^\d+\D+$/.test(text.slice(clock.start, clock.end));
  if (isMarkedEnd && !isRange && /^[0-2]?\d ?[-–] ?$/.test(text.slice(0, clock.start))) {
    return { ...telling, clock: { hour: Number(before), minute: 0 }, until: telling.clock };
  }
  if (!/[\p{L}\p{N}]/u.test(before)) {
    // "Today" after a time is more likely a title than a date.
    return ANY_DIGIT.test(after) && isDate(after) ? { ...telling, date: after, rest: '' } : telling;
  }
  if (isDate(before)) return { ...telling, date: before };
  if (text.length > LONGEST_INSIDE) return undefined;
  return {
    ...telling,
    form: 'inside',
    rest: after.length > before.length ? after : before.replace(BEFORE_TIME, ''),
  };
}

/** "2015", "20-15", "20,15" and epoch seconds are times only where a whole listing is written so. */
export function tellBare(text: string): Telling | undefined {
  const stamp = /^1\d{9,12}$/.test(text) ? parseTimestamp(text) : undefined;
  if (stamp && 'instant' in stamp) {
    return { clock: clockAt(Math.floor((stamp.instant % DAY) / MINUTE)), stamp, rest: '', form: 'bare' };
  }
  const [written, hour, minute, stopHour, stopMinute] = BARE_TIME.exec(text) ?? [];
  if (written === undefined) return undefined;
  return {
    clock: { hour: Number(hour), minute: Number(minute) },
    ...(stopHour && { until: { hour: Number(stopHour), minute: Number(stopMinute) } }),
    rest: withoutSeparators(text.slice(written.length)),
    form: 'bare',
  };
}
