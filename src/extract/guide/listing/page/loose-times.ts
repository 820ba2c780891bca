import { withPaddedMinutes } from '../../../../values/clock.ts';
import type { Piece } from './pieces.ts';
import { markupOf } from './ways.ts';

const OPENS_UNPADDED = /^(?:\d\d?:\d\d ?[-–—~] ?)?[0-2]?\d:\d(?!\d)/;
const LEADING_TIMES = /^[\d: ~–—-]+/;
/** No score is written with two digits of minutes, and hardly any is 18 to nil. */
const SURE_TIME = /^[0-2]?\d:[0-5]\d|^(?:1\d|2[0-3]):0/;

const OPENS_WITH_NOON = /^(?:Noon|Midday|Midnight)(?= \S)/;
const TIMED_LINE = /^\d\d?(?:[:.]\d\d|[ap]m)\S* \p{L}{3}/u;

/**
 * The pieces, with "6:0" and the "Noon" that opens a line written as clock times, where they are
 * marked up like times that leave no doubt.
 */
export function withLooseTimes(pieces: Piece[]): Piece[] {
  const loose = pieces.filter(({ text }) => OPENS_UNPADDED.test(text) || OPENS_WITH_NOON.test(text));
  if (loose.length === 0) return pieces;
  const ofTimes = new Set(pieces.filter(({ text }) => SURE_TIME.test(text)).map(markupOf));
  const isTimedLike = (piece: Piece, other: Piece | undefined): boolean =>
    other !== undefined && TIMED_LINE.test(other.text) && markupOf(other) === markupOf(piece);
  const respelled = (piece: Piece): string => {
    const { text, position } = piece;
    if (isTimedLike(piece, pieces[position - 1]) && OPENS_WITH_NOON.test(text))
      return text.replace(OPENS_WITH_NOON, (word) => (word === 'Midnight' ? '12am' : '12pm'));
    return ofTimes.has(markupOf(piece)) ? text.replace(LEADING_TIMES, withPaddedMinutes) : text;
  };
  const plain = [...pieces];
  for (const piece of loose) plain[piece.position] = { ...piece, text: respelled(piece) };
  return plain;
}
