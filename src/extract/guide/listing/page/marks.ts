import type { Element } from '../../../../markup/index.ts';
import { type Clock, type FoundClock, findClocks, parseClock } from '../../../../values/clock.ts';
import { findDate } from '../../../../values/date.ts';
import { type Day, dayOf } from '../../../../values/day.ts';
import { parseTimestamp, type Timestamp } from '../../../../values/timestamp.ts';
import { DAY, MINUTE } from '../../../../values/zone.ts';
import { commonAncestor } from '../../../structure/ancestors.ts';
import { clockAt } from '../../rollover.ts';
import { hourMarks } from './hour-marks.ts';
import { withoutSeparators } from './nature.ts';
import type { Piece } from './pieces.ts';
import { markupOf } from './ways.ts';

/** A clock time on the page that may be a programme's start. */
export interface Mark {
  /** The first and last of the pieces that tell it. */
  first: Piece;
  last: Piece;
  element: Element;
  clock: Clock;
  /** The second time of "20:00 – 21:00". */
  until?: Clock;
  /** The later times of "07:00, 21:00 Title". */
  repeats?: Clock[];
  /** The date written with it, as in "12/02 08:00". */
  date?: string;
  /** Its date and time, where a machine-readable form tells them. */
  stamp?: Timestamp;
  /** The other words in its text. */
  rest: string;
  /** `plain` opens its text, `inside` follows other words, `bare` is digits alone ("2015"), and `attribute` is not shown. */
  form: 'plain' | 'inside' | 'bare' | 'attribute';
}

type Telling = Omit<Mark, 'first' | 'last' | 'element'>;

const ANY_DIGIT = /\p{Nd}/u;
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
const LONGEST_BADGE = 16;
const LONGEST_FRAGMENT = 7;
const MOST_FRAGMENTS = 4;
/** Only to tell whether words are a date; which date is settled later. */
const ANY_DAY: Day = dayOf(2024, 1, 1)!;

function isDate(text: string): boolean {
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

function tell(text: string): Telling | undefined {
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
function tellBare(text: string): Telling | undefined {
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

function markOf(first: Piece, last: Piece, telling: Telling): Mark {
  return { ...telling, first, last, element: commonAncestor(first.element, last.element) ?? first.element };
}

/** A time that markup cuts up: "8:00" and "PM", or "20", ":" and "15". */
function fragmentedMark(pieces: Piece[], first: Piece): Mark | undefined {
  let found: Mark | undefined;
  let text = first.text;
  for (const piece of pieces.slice(first.position + 1, first.position + MOST_FRAGMENTS)) {
    if (piece.kind !== 'text' || piece.text.length > LONGEST_FRAGMENT) break;
    const isBarePair = /^\d\d?$/.test(text) && /^\d\d$/.test(piece.text);

    text += isBarePair
      ? `:${piece.text}`
      : `${/\d$/.test(text) && /^(?![ap]$)\w/.test(piece.text) ? ' ' : ''}${piece.text}`;
    const clock = parseClock(text);
    if (clock) found = markOf(first, piece, { clock, rest: '', form: isBarePair ? 'bare' : 'plain' });
  }
  return found;
}

function markAt(pieces: Piece[], piece: Piece): Mark | undefined {
  if (piece.kind !== 'text') return undefined;
  if (piece.text.length <= LONGEST_FRAGMENT + 1) {
    const mayOpenTime = ANY_DIGIT.test(piece.text) || /^(?:오전|오후|午前|午後|上午|下午)$/.test(piece.text);
    const fragmented = mayOpenTime ? fragmentedMark(pieces, piece) : undefined;
    if (fragmented) return fragmented;
    const clock = parseClock(piece.text);
    if (clock) return markOf(piece, piece, { clock, rest: '', form: 'plain' });
  }
  const telling = ANY_DIGIT.test(piece.text) ? (tell(piece.text) ?? tellBare(piece.text)) : undefined;
  return telling && markOf(piece, piece, telling);
}

/** Whether two marks are the ends of "20:00 – 21:00", each in an element of its own. */
function isRange(pieces: Piece[], start: Mark, stop: Mark): boolean {
  const distance = stop.first.position - start.last.position;
  if (start.rest || start.until || stop.form !== start.form || distance > 2) return false;
  if (start.last.line !== stop.first.line) return false;
  if (distance === 2) return RANGE_SIGN.test(pieces[stop.first.position - 1]!.text);
  return /[-–—~]$/.test(start.last.text) || /^[-–—~]/.test(stop.first.text);
}

function isBareTwin(mark: Mark | undefined, piece: Piece): boolean {
  return mark?.form === 'plain' && mark.rest === '' && markupOf(mark.first) === markupOf(piece);
}

/** Whether a time such as "On air 20:15" is one of the plain times around it, with a word before it. */
function isBadged({ form, rest, first }: Mark, ...neighbours: (Mark | undefined)[]): boolean {
  return (
    form === 'inside' &&
    rest.length <= LONGEST_BADGE &&
    first.text.startsWith(rest) &&
    neighbours.every((other) => isBareTwin(other, first))
  );
}

/** Whether "11:40pm Monday" is one of the bare times around it, with its day; and not a title. */
function hasDayAfter({ form, rest, first }: Mark, ...neighbours: (Mark | undefined)[]): boolean {
  return (
    form === 'plain' && rest !== '' && neighbours.some((other) => isBareTwin(other, first)) && isDate(rest)
  );
}

/** Every clock time in the page's text, in page order. */
export function findMarks(pieces: Piece[]): Mark[] {
  const marks: Mark[] = [];
  const timetable = hourMarks(pieces);
  const hours = new Set(timetable?.labels);
  const minutes = new Map(timetable?.marks.map((mark) => [mark.first, mark]));
  for (let position = 0; position < pieces.length; position += 1) {
    const piece = pieces[position]!;
    const mark = hours.has(piece) ? undefined : (minutes.get(piece) ?? markAt(pieces, piece));
    if (!mark) continue;
    position = mark.last.position;
    const previous = marks.at(-1);
    if (previous && isRange(pieces, previous, mark)) {
      Object.assign(previous, { last: mark.last, until: mark.clock, rest: mark.rest });
    } else {
      marks.push(mark);
    }
  }
  return marks.map((mark, at) => {
    const neighbours = [marks[at - 1], marks[at + 1]];
    if (hasDayAfter(mark, ...neighbours)) return { ...mark, date: mark.date ?? mark.rest, rest: '' };
    return isBadged(mark, ...neighbours) ? { ...mark, form: 'plain', rest: '' } : mark;
  });
}
