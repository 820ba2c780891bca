import { DAY, MINUTE, MINUTES_IN_DAY } from '../../../time-units.ts';
import { type ClockTime, minutesOf } from '../../../values/clock.ts';
import { toWallTime, type WallTime } from '../../../values/zone.ts';
import type { PageNode, Piece } from '../../page/tree.ts';
import { clockAt, HALF_DAY, LONGEST_STEP } from './rollover.ts';
import type { GivenTime } from './timeline.ts';

/** `plain` opens its text, `inside` follows other words, `bare` is digits alone ("2015"), and `attribute` is not shown. */
export const TIME_FORMS = ['plain', 'inside', 'bare', 'attribute'] as const;
export type TimeForm = (typeof TIME_FORMS)[number];

/** What one text or value says of a time. */
export interface WrittenTime {
  moment: GivenTime;
  form: TimeForm;
  /** The second time of "20:00 – 21:00". */
  until?: ClockTime;
  /** The later times of "07:00, 21:00 Title". */
  repeats?: ClockTime[];
  /** The date written with it, as in "12/02 08:00". */
  date?: string;
  /** The other words in its text. */
  rest?: string;
}

/** A time in a page, which may be a programme's start. */
export interface Time extends WrittenTime {
  /** The piece that tells it; or, if none does, the first of those that it is the time of. */
  piece: Piece;
  /** The pieces that tell it. */
  pieces: Piece[];
  node: PageNode;
  written: string;
  /** The attribute that has it. */
  attribute?: string;
  clock: ClockTime;
  /** Its date and time, if it has a date. */
  wall?: WallTime;
  /** Its programme's length, where a grid tells that. */
  minutes?: number;
}

const LONGEST_CLOSEDOWN = 10 * 60;

export function placeMoment(moment: GivenTime, zone: string): Pick<Time, 'moment' | 'clock' | 'wall'> {
  if ('clock' in moment) return { moment, clock: moment.clock, wall: undefined };
  const wall = 'wall' in moment ? moment.wall : toWallTime(moment.instant, zone);
  return { moment, clock: clockAt(Math.floor((wall % DAY) / MINUTE)), wall };
}

export function makeTime(written: WrittenTime, piece: Piece, zone: string): Time {
  const { moment, form, until, repeats, date, rest } = written;
  const { clock, wall } = placeMoment(moment, zone);
  const { node, text } = piece;
  return {
    moment,
    form,
    until,
    repeats,
    date,
    rest,
    clock,
    wall,
    piece,
    pieces: [piece],
    node,
    written: text,
  };
}

/** A time that a piece has from elsewhere, such as a grid's axis. */
export function makeImpliedTime(clock: ClockTime, piece: Piece, minutes?: number): Time {
  return {
    ...makeTime({ moment: { clock }, form: 'plain' }, piece, 'UTC'),
    pieces: [],
    written: '',
    minutes,
  };
}

/** The same for times of one date, however it is punctuated; undefined for a time with no date. */
export function dayKeyOf({ wall, date }: Time): number | string | undefined {
  return wall === undefined ? date?.replace(/\D/g, '') : Math.floor(wall / DAY);
}

/** Minutes from one time on to the next, across midnight if need be. Without am or pm, 1:00 follows 12:00 by an hour. */
export function stepBetween(from: ClockTime, to: ClockTime): number {
  const step = (minutesOf(to) - minutesOf(from) + 2 * MINUTES_IN_DAY) % MINUTES_IN_DAY;
  const mayBeTwelveHour =
    (!from.meridiem || !to.meridiem) && from.hour >= 1 && from.hour <= 12 && to.hour >= 1 && to.hour <= 12;
  const longest = from.meridiem || to.meridiem ? LONGEST_STEP : LONGEST_STEP / 2;
  return mayBeTwelveHour && step % HALF_DAY <= longest ? step % HALF_DAY : step;
}

/** The same; negative if both have dates, and the second is earlier. */
export function minutesBetween(from: Time, to: Time): number {
  if (from.wall === undefined || to.wall === undefined) return stepBetween(from.clock, to.clock);
  return Math.round((to.wall - from.wall) / MINUTE);
}

/** Whether a start can follow another on one channel: later that day, or soon after midnight. */
export function follows(earlier: Time, later: Time): boolean {
  const step = minutesBetween(earlier, later);
  if (earlier.wall !== undefined && later.wall !== undefined && step > -HALF_DAY) return step > 0;
  if (earlier.date && later.date && earlier.date !== later.date) return true;
  return step > 0 && (step <= LONGEST_STEP || minutesOf(later.clock) > minutesOf(earlier.clock));
}

/** More lenient: a channel may close down for the night, and autumn repeats an hour. */
function mayFollow(earlier: Time, later: Time): boolean {
  const { hour } = earlier.clock;
  const step = minutesBetween(earlier, later);
  const isRepeatedHour = hour === later.clock.hour && hour >= 1 && hour <= 3 && step !== 0;
  return follows(earlier, later) || isRepeatedHour || (step > 0 && step <= LONGEST_CLOSEDOWN);
}

/** The share of neighbours in each list that are in time order; undefined if none has a neighbour. */
export function measureOrder(lists: Iterable<{ start: Time }[]>): number | undefined {
  let [pairs, inOrder] = [0, 0];
  for (const list of lists) {
    pairs += list.length - 1;
    inOrder += list.filter(({ start }, at) => at > 0 && mayFollow(list[at - 1]!.start, start)).length;
  }
  return pairs === 0 ? undefined : inOrder / pairs;
}

/** The minutes from a list's first start to its last. */
export function measureSpan(list: { start: Time }[]): number {
  return list.slice(1).reduce((sum, { start }, at) => {
    const previous = list[at]!.start;
    return (
      sum +
      (follows(previous, start) ? (minutesBetween(previous, start) + MINUTES_IN_DAY) % MINUTES_IN_DAY : 0)
    );
  }, 0);
}
