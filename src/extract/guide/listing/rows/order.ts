import { type Clock, minutesOf } from '../../../../values/clock.ts';
import { LONGEST_STEP, MINUTES_IN_DAY } from '../../rollover.ts';
import type { Row } from './rows.ts';

const LONGEST_CLOSEDOWN = 10 * 60;

/** Minutes from one time on to the next, across midnight if need be. Without am or pm, 1:00 follows 12:00 by an hour. */
export function stepBetween(from: Clock, to: Clock): number {
  const step = (minutesOf(to) - minutesOf(from) + 2 * MINUTES_IN_DAY) % MINUTES_IN_DAY;
  const mayBeTwelveHour =
    (!from.meridiem || !to.meridiem) && [from, to].every(({ hour }) => hour >= 1 && hour <= 12);
  const inHalfDay = step % (MINUTES_IN_DAY / 2);
  const longest = from.meridiem || to.meridiem ? LONGEST_STEP : LONGEST_STEP / 2;
  return mayBeTwelveHour && inHalfDay <= longest ? inHalfDay : step;
}

export function stepOf(row: Row, next: Row): number {
  return stepBetween(row.mark.clock, next.mark.clock);
}

/** Whether a row can follow another on one channel: later that day, or soon after midnight. */
export function follows(earlier: Row, later: Row): boolean {
  const [from, to] = [earlier.mark.clock, later.mark.clock];
  const step = stepBetween(from, to);
  const [day, nextDay] = [earlier.mark.date, later.mark.date];
  if (day && nextDay && day !== nextDay) return true;
  return step > 0 && (step <= LONGEST_STEP || minutesOf(to) > minutesOf(from));
}

/** More lenient: a channel may close down for the night, and autumn repeats an hour. */
function mayFollow(earlier: Row, later: Row): boolean {
  const hours = [earlier, later].map(({ mark }) => Math.floor(minutesOf(mark.clock) / 60));
  const isRepeatedHour = hours[0] === hours[1] && hours[0]! >= 1 && hours[0]! <= 3;
  const step = stepOf(earlier, later);
  return follows(earlier, later) || isRepeatedHour || (step > 0 && step <= LONGEST_CLOSEDOWN);
}

/** The share of neighbours in each list that are in time order; undefined if none has a neighbour. */
export function orderliness(lists: Iterable<Row[]>): number | undefined {
  let pairs = 0;
  let inOrder = 0;
  for (const list of lists) {
    pairs += list.length - 1;
    inOrder += list.filter((row, at) => at > 0 && mayFollow(list[at - 1]!, row)).length;
  }
  return pairs === 0 ? undefined : inOrder / pairs;
}

/** Cuts rows into runs wherever `opens` says that one begins. */
export function runsOf(rows: Row[], opens: (row: Row, previous: Row) => boolean): Row[][] {
  const runs: Row[][] = [];
  for (const [at, row] of rows.entries()) {
    if (at === 0 || opens(row, rows[at - 1]!)) runs.push([row]);
    else runs.at(-1)!.push(row);
  }
  return runs;
}

export function byContainer(rows: Row[]): Row[][] {
  return runsOf(rows, (row, previous) =>
    row.headers ? row.headers !== previous.headers : row.container !== previous.container,
  );
}
