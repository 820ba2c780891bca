import { MINUTES_IN_DAY } from '../../../time-units.ts';
import { type ClockTime, minutesOf } from '../../../values/clock.ts';
import { EVENING } from './rollover.ts';

/** What the page tells about a list that opens in the evening and runs on past midnight. */
export interface OpeningSigns {
  /** What says which day the list is for. */
  datedBy: 'address' | 'text' | 'nothing';
  /** The page marks the list's first programme as on the air. */
  opensOnAir: boolean;
  /** Other channels' lists open at or after midnight, as none would before the day is over. */
  isBesideMorningLists: boolean;
}

export interface ListOpening {
  isLastNight: boolean;
  isInDoubt: boolean;
}

const DAWN = 6 * 60;
const MID_MORNING = 9 * 60;
const MOST_FROM_LAST_NIGHT = 3;
const TONIGHT: ListOpening = { isLastNight: false, isInDoubt: false };
const LAST_NIGHT: ListOpening = { isLastNight: true, isInDoubt: false };

export function isAfterMidnight(clock: ClockTime): boolean {
  return (clock.hour === 0 || clock.meridiem === 'am') && minutesOf(clock) < DAWN;
}

/**
 * A day's page often opens with the programme that was running at midnight. But so, late in the
 * evening, does a page of what is on from now. `minutes` are those of the clocks, in order.
 */
export function classifyOpening(clocks: ClockTime[], minutes: number[], signs: OpeningSigns): ListOpening {
  const { datedBy, opensOnAir, isBesideMorningLists } = signs;
  const beforeMidnight = minutes.findIndex((minute) => minute >= MINUTES_IN_DAY);
  if (beforeMidnight < 0 || beforeMidnight > MOST_FROM_LAST_NIGHT || minutes[0]! < EVENING) return TONIGHT;
  if (clocks.slice(0, MOST_FROM_LAST_NIGHT + 1).some(({ hour }) => hour > 24)) return TONIGHT;
  const reach = minutes.at(-1)! - MINUTES_IN_DAY;
  // "24:00" opens the day that it heads.
  if (beforeMidnight === 0) return reach >= MID_MORNING ? LAST_NIGHT : TONIGHT;

  const isOne = beforeMidnight === 1;
  if (isOne && isBesideMorningLists) return LAST_NIGHT;
  const isWholeDay = reach >= EVENING;
  // A programme that spans midnight is on the air on both days.
  if (opensOnAir) return { isLastNight: isOne && isWholeDay && datedBy === 'address', isInDoubt: isOne };
  if (isWholeDay) return datedBy === 'nothing' ? { isLastNight: isOne, isInDoubt: true } : LAST_NIGHT;
  // An evening's listing ends in the small hours.
  const runsIntoMorning = isOne ? reach > DAWN : reach >= MID_MORNING;
  if (datedBy === 'nothing') return { isLastNight: false, isInDoubt: isOne && runsIntoMorning };
  // A stated date is that of most of the rows, which are after midnight.
  const isLastNight = runsIntoMorning || (isOne && datedBy === 'address');
  return { isLastNight, isInDoubt: isLastNight };
}
