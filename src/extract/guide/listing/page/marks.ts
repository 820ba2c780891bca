import type { Element } from '../../../../markup/index.ts';
import { type Clock, parseClock } from '../../../../values/clock.ts';
import type { Timestamp } from '../../../../values/timestamp.ts';
import { commonAncestor } from '../../../structure/ancestors.ts';
import { perPage } from '../../../structure/per-page.ts';
import { hourMarks } from './hour-marks.ts';
import type { Piece } from './pieces.ts';
import { ANY_DIGIT, isDate, RANGE_SIGN, tell, tellBare, type Telling } from './telling.ts';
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

const LONGEST_BADGE = 16;
const LONGEST_FRAGMENT = 7;
const MOST_FRAGMENTS = 4;

/** Channels and days share their times. */
const clockIn = perPage(parseClock);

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
    const clock = clockIn(piece.element, text);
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
    const clock = clockIn(piece.element, piece.text);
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
