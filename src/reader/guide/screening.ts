import { MINUTE } from '../../time-units.ts';
import { parseTimestamp } from '../../values/timestamp.ts';
import type { Content } from '../page/content.ts';
import { millisecondsOf } from './times/moments.ts';
import { HALF_DAY, LONGEST_STEP } from './times/rollover.ts';
import { callsItselfGuide } from './words.ts';

/** A key or an attribute for a start, with a time for its value. */
const NAMED_START =
  /(?:tart|egin|atetime)[\w-]{0,12}\\?["']? ?[:=] ?\\?["']?(\d\d?:\d\d|1\d{9}|20\d\d-?\d\d-?\d\d[T ]?\d\d:?\d\d)/g;
const ANY_CLOCK = /\d(?:[:h時.]\d\d| ?[aApP]\.?[mM])/;
const SHOWN_TIME =
  /^(?:\D{0,16}|.{0,24}\d )(\d\d?)(?:[:h時]([0-5]\d)| ?[ap]\.?m\b|\.([0-5]\d)(?= ?(?:[ap]m|uhr|uur|[-–]|\p{Lu}\p{Ll})))/iu;
/** So many times in a row, where one that is not round counts half: the lengths of videos and tracks seldom are. */
const FEWEST_STARTS = 4;
/** A page with fewer texts is searched in no time. */
const FEW_PIECES = 100;
const SHORTEST_STEP = 5;

/** Whether a few times, in minutes, follow one another as programmes do. Opening hours and reviews' dates do not. */
function hasRun(times: Iterable<number>): boolean {
  let [length, previous] = [0, Number.NaN];
  for (const time of times) {
    if (time === previous) continue;
    const step = time < 2 * HALF_DAY ? (time - previous + 4 * HALF_DAY) % HALF_DAY : time - previous;
    length =
      (step >= SHORTEST_STEP && step <= LONGEST_STEP ? length : 0) + (time % SHORTEST_STEP === 0 ? 1 : 0.5);
    previous = time;
    if (length >= FEWEST_STARTS) return true;
  }
  return false;
}

function countMinutes(written: string): number {
  const stamp = parseTimestamp(written);
  return stamp
    ? millisecondsOf(stamp) / MINUTE
    : Number.parseInt(written, 10) * 60 + Number(written.slice(-2));
}

function hasNamedStarts(text: string): boolean {
  return hasRun(text.matchAll(NAMED_START).map(([, written]) => countMinutes(written!)));
}

function* findShownMinutes({ tree }: Content): Generator<number> {
  for (const { text } of tree.pieces) {
    if (!ANY_CLOCK.test(text)) continue;
    const [, hour, minute, dotted] = SHOWN_TIME.exec(text) ?? [];
    if (hour) yield Number(hour) * 60 + Number(minute ?? dotted ?? 0);
  }
}

/** For when no kind is given: a cheap test that spares nearly all pages of other kinds the search for a guide. */
export function mayHoldGuide(content: Content): boolean {
  if (content.format !== 'html' || content.tree.pieces.length < FEW_PIECES || callsItselfGuide(content))
    return true;
  return hasRun(findShownMinutes(content)) || hasNamedStarts(content.text);
}
