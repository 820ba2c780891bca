import { type Meridiem, parseClock, withPaddedMinutes } from '../../../values/clock.ts';
import type { MarkupTree } from '../../page/markup-tree.ts';
import { commonAncestor, type Piece } from '../../page/tree.ts';
import { saysOnly } from '../words.ts';
import { findHourlyTimes } from './hourly.ts';
import { isDate, isRangeSign, parseShownTime } from './in-text.ts';
import { makeTime, type Time } from './time.ts';

const LONGEST_FRAGMENT = 7;
const MOST_FRAGMENTS = 4;
const MAY_OPEN_TIME = /\p{Nd}|^(?:오전|오후|午前|午後|上午|下午)$/u;
const OPENS_UNPADDED = /^(?:\d\d?:\d\d ?[-–—~] ?)?[0-2]?\d:\d(?!\d)/;
const OPENS_WITH_NOON = /^(?:Noon|Midday|Midnight)(?= \S|$)/;
/** A heading applies to a time that follows within this many pieces. */
const HEADING_REACH = 5;

function areAlike({ node }: Piece, other: Piece | undefined): boolean {
  return node.signature === other?.node.signature && node.depth === other.node.depth;
}

/** A time that markup cuts up: "8:00" and "PM", or "20", ":" and "15". */
function joinFragments(pieces: Piece[], position: number, zone: string): Time | undefined {
  const first = pieces[position]!;
  let found: Time | undefined;
  let { text } = first;
  for (let at = position + 1; at < position + MOST_FRAGMENTS; at++) {
    const piece = pieces[at];
    if (!piece || piece.text.length > LONGEST_FRAGMENT) break;
    const isBarePair = /^\d\d?$/.test(text) && /^\d\d$/.test(piece.text);
    const isApart = /\d$/.test(text) && /^(?![ap]$)\w/.test(piece.text);
    text += (isBarePair ? ':' : isApart ? ' ' : '') + piece.text;
    const clock = first.node.tree.cached(parseClock, text);
    if (!clock) continue;
    found = {
      ...makeTime({ moment: { clock }, form: isBarePair ? 'bare' : 'plain' }, first, zone),
      pieces: pieces.slice(position, at + 1),
      written: text,
    };
  }
  return found;
}

/** "6:0" and "Noon" are times where they are marked up like one that leaves no doubt. */
function respell(piece: Piece, previous: Time | undefined, sure: () => Piece | undefined): string {
  const { text } = piece;
  if (
    OPENS_WITH_NOON.test(text) &&
    areAlike(piece, previous?.piece) &&
    !/^\d\d:\d\d$/.test(previous!.written)
  ) {
    return text.replace(OPENS_WITH_NOON, (word) => (word === 'Midnight' ? '12am' : '12pm'));
  }
  const isUnpadded =
    OPENS_UNPADDED.test(text) && (areAlike(piece, previous?.piece) || areAlike(piece, sure()));
  return isUnpadded ? text.replace(/^[\d: ~–—-]+/, withPaddedMinutes) : text;
}

/** Whether two times are the ends of "20:00 – 21:00", each in an element of its own. */
function isRange(start: Time, between: Piece[], stop: Time): boolean {
  if (start.rest || start.until || stop.form !== start.form || stop.piece.gap === 'line') return false;
  const [sign, more] = between;
  return sign
    ? !more && isRangeSign(sign.text)
    : /[-–—~]$/.test(start.written) || /^[-–—~]/.test(stop.written);
}

/** On a page with twelve-hour times, a heading such as "PM" or "Tonight" settles the first time below it. */
function findHalfOfDay(above: Piece[]): Meridiem | undefined {
  const said = above.findLast(
    ({ node, text }) => (node.heading ?? node.tag === 'th') && saysOnly(text, 'beforeNoon', 'afterNoon'),
  );
  return said && (saysOnly(said.text, 'afterNoon') ? 'pm' : 'am');
}

/** Every time in a page's text, in page order. */
export function findShownTimes(tree: MarkupTree, zone: string): Time[] {
  const { pieces } = tree;
  const hourly = findHourlyTimes(pieces);
  const times: Time[] = [];
  const above = new Map<Time, Piece[]>();
  let sure: { piece: Piece | undefined } | undefined;
  const findSure = (): Piece | undefined =>
    (sure ??= { piece: pieces.find(({ text }) => /^[0-2]?\d:[0-5]\d|^(?:1\d|2[0-3]):0/.test(text)) }).piece;
  let previous: Time | undefined;
  for (let position = 0, reached = 0; position < pieces.length; position++) {
    const piece = pieces[position]!;
    const text = respell(piece, previous, findSure);
    if (!MAY_OPEN_TIME.test(text)) continue;
    let time = hourly.get(piece);
    if (!hourly.has(piece)) {
      const written = tree.cached(parseShownTime, text);
      const joined = text.length <= LONGEST_FRAGMENT + 1 ? joinFragments(pieces, position, zone) : undefined;
      time = joined ?? (written && makeTime(written, piece, zone));
    }
    if (!time) continue;
    const between = pieces.slice(Math.max(reached, position - HEADING_REACH), position);
    const last = times.at(-1);
    position += time.pieces.length - 1;
    reached = position + 1;
    if (last && isRange(last, between, time)) {
      const node = commonAncestor(last.node, time.piece);
      Object.assign(last, {
        node,
        until: time.clock,
        rest: time.rest,
        pieces: [...last.pieces, ...between, ...time.pieces],
      });
      continue;
    }
    times.push(time);
    above.set(time, between);
    if (time.form === 'plain') previous = time;
  }

  const plain = times.filter(({ form }) => form === 'plain');
  const isTwelveHour = plain.every(
    ({ clock, written }) => clock.hour >= 1 && clock.hour <= 12 && !written.startsWith('0'),
  );
  for (const [at, time] of plain.entries()) {
    const meridiem =
      isTwelveHour && !time.clock.meridiem && time.clock.hour < 12 && findHalfOfDay(above.get(time)!);
    if (meridiem) time.moment = { clock: (time.clock = { ...time.clock, meridiem }) };
    // Among times that stand alone, the word in "11:40pm Monday" is a day and no title.
    const isAmongBare = [plain[at - 1], plain[at + 1]].some(
      (other) => areAlike(time.piece, other?.piece) && !other!.rest,
    );
    if (time.rest && isAmongBare && isDate(time.rest))
      Object.assign(time, { date: time.date ?? time.rest, rest: '' });
  }
  return times;
}
