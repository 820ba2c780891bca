import { withPaddedMinutes } from '../../../../values/clock.ts';
import type { Piece } from './pieces.ts';
import { markupOf } from './ways.ts';

const OPENS_UNPADDED = /^(?:\d\d?:\d\d ?[-–—~] ?)?[0-2]?\d:\d(?!\d)/;
const LEADING_TIMES = /^[\d: ~–—-]+/;
/** No score is written with two digits of minutes, and hardly any is 18 to nil. */
const SURE_TIME = /^[0-2]?\d:[0-5]\d|^(?:1\d|2[0-3]):0/;

/** The pieces, with "6:0" written as "6:00" where it is marked up like times that leave no doubt. */
export function withPaddedTimes(pieces: Piece[]): Piece[] {
  const unpadded = pieces.filter(({ text }) => OPENS_UNPADDED.test(text));
  if (unpadded.length === 0) return pieces;
  const sure = pieces.filter(({ text }) => SURE_TIME.test(text));
  const ofTimes = new Set(sure.map(markupOf));
  const padded = [...pieces];
  for (const piece of unpadded.filter((each) => ofTimes.has(markupOf(each)))) {
    padded[piece.position] = { ...piece, text: piece.text.replace(LEADING_TIMES, withPaddedMinutes) };
  }
  return padded;
}
