import { type Clock, findClocks, minutesOf } from '../../../../values/clock.ts';
import type { Day } from '../../../../values/day.ts';
import { parseTimestamp } from '../../../../values/timestamp.ts';
import { findZone } from '../../../../values/zone-name.ts';
import { DAY, MINUTE, toWallTime } from '../../../../values/zone.ts';
import { LONGEST_STEP, MINUTES_IN_DAY } from '../../rollover.ts';
import type { GuideZone } from '../../setting.ts';
import { share } from '../../../../reader/statistics.ts';
import type { Slot } from '../../timeline.ts';
import { lengthIn } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import { stepBetween, stepOf } from '../rows/order.ts';
import type { Row } from '../rows/rows.ts';
import { type Column, shareOf, shareOfNature } from './columns.ts';
import { headerOf } from './headers.ts';
import { leadOver, stampReader, stopStamp } from './stamps.ts';
import { seasonReader } from './stated-zone.ts';

export type Times = Pick<Slot, 'start' | 'stop' | 'minutes'>;

const MOSTLY = 0.8;
const LENGTH_HEADER = /min|dur|length|dauer|lange/;
const LONGEST_STOP_TEXT = 24;

/** The share of rows for which `predict` tells the minutes until the next start. */
function foresight(rows: Row[], predict: (row: Row, next: Row) => boolean | undefined): number {
  const verdicts = rows
    .slice(1)
    .map((next, at) => predict(rows[at]!, next))
    .filter((verdict) => verdict !== undefined);
  return share(verdicts, Boolean);
}

function otherClockColumns(columns: Column[]): Column[] {
  const tellsTime = (column: Column): number =>
    shareOf(
      column,
      ({ text }) =>
        text.length <= LONGEST_STOP_TEXT && findClocks(text).length === 1 && lengthIn(text) === undefined,
    );
  const isCopy = (column: Column): boolean =>
    shareOf(column, ({ text }, row) =>
      findClocks(text).some((clock) => stepBetween(row.mark.clock, clock) === 0),
    ) > 0.5;
  return columns.filter((each) => each.fill >= 0.5 && tellsTime(each) >= MOSTLY && !isCopy(each));
}

/** Whether the rows give each start in two zones, and the page's names for them show that the second is ours. */
function isSecondInZone(row: Row, column: Column, zone: string, near: Day | undefined): boolean {
  const piece = column.cells.get(row);
  const second = piece && findClocks(piece.text)[0];
  if (!second || row.mark.until || near === undefined) return false;
  const offsetOf = (name: string): number => (toWallTime(near * DAY, name) - near * DAY) / MINUTE;
  const wordAfter = ({ position }: Piece): string =>
    row.texts.find((each) => each.position === position + 1 && /^[A-Z]{2,4}$/.test(each.text))?.text ?? '';
  const [own, other] = [row.mark.last, piece].map((each) =>
    findZone(`${each.text} ${wordAfter(each)} ${headerOf(row, each).toUpperCase()}`),
  );
  const lead = minutesOf(second) - minutesOf(row.mark.clock);
  if (!own) return other !== undefined && offsetOf(other) === offsetOf(zone);
  return own !== other && (offsetOf(own) + lead - offsetOf(zone)) % MINUTES_IN_DAY === 0;
}

/** A row's second time can be its stop, its length ("01:30"), its true start, or the start in another zone. */
function roleOfSecondClock(
  rows: Row[],
  second: (row: Row) => Clock | undefined,
): 'stop' | 'length' | 'start' | 'none' {
  const seconds = new Map(rows.map((row) => [row, second(row)]));
  const test = (holds: (clock: Clock, row: Row, next: Row) => boolean): number =>
    foresight(rows, (row, next) => {
      const clock = seconds.get(row);
      return clock && holds(clock, row, next);
    });
  if (test((clock, _, next) => stepBetween(clock, next.mark.clock) === 0) >= 0.5) return 'stop';
  if (test((clock, row, next) => minutesOf(clock) === stepOf(row, next)) >= 0.5) return 'length';
  const timed = rows.filter((row) => seconds.get(row));
  const isSoonAfter = (from: Clock, to: Clock): boolean => stepBetween(from, to) <= LONGEST_STEP;
  if (share(timed, (row) => isSoonAfter(row.mark.clock, seconds.get(row)!)) >= 0.5) {
    const overruns = test(
      (clock, row, next) => stepOf(row, next) > 0 && stepBetween(row.mark.clock, clock) > stepOf(row, next),
    );
    return overruns > 0.5 && !timed[0]?.mark.until ? 'none' : 'stop';
  }
  const endsAtNextStart = foresight(rows, (row, next) => {
    const clock = seconds.get(next);
    return clock && stepBetween(row.mark.clock, clock) === 0;
  });
  if (endsAtNextStart >= 0.5) return 'start';
  return timed[0]?.mark.until ? 'stop' : 'none';
}

function lengthReader(rows: Row[], columns: Column[]): (row: Row) => number | undefined {
  const read = (column: Column | undefined, row: Row): number | undefined => {
    const text = column?.cells.get(row)?.text ?? '';
    return /^\d{1,3}$/.test(text) ? Number(text) : lengthIn(text);
  };
  const tellsLength = (column: Column): boolean => {
    if (column.fill < 0.5) return false;
    if (shareOfNature(column, 'duration') >= MOSTLY) return true;
    if (shareOfNature(column, 'number') < MOSTLY) return false;
    return (
      LENGTH_HEADER.test(column.header) ||
      foresight(rows, (row, next) => read(column, row) === stepOf(row, next)) >= 0.5
    );
  };
  const column = columns.find(tellsLength);
  return (row) => row.minutes ?? read(column, row);
}

/** Works out where the rows tell their start, stop and length. `columns` are those that are still free. */
export function timesReader(
  rows: Row[],
  columns: Column[],
  timezone: GuideZone,
  near: Day | undefined,
): (row: Row) => Times {
  const zone = timezone.name;
  const clockColumns = otherClockColumns(columns);
  const inZone = clockColumns.find((each) => isSecondInZone(rows[0]!, each, zone, near));
  const column = inZone ?? clockColumns[0];
  const secondClock = (row: Row): Clock | undefined =>
    row.mark.until ?? findClocks(column?.cells.get(row)?.text ?? '')[0];
  if (inZone) {
    return (row) => ({ start: { clock: secondClock(row) ?? row.mark.clock } });
  }
  const stampOf = stampReader(rows, timezone, near);
  const role = roleOfSecondClock(rows, secondClock);
  const seasonOf = seasonReader(rows);
  const lengthOf = lengthReader(rows, columns);
  return (row) => {
    const { clock, stamp } = row.mark;
    const second = role === 'none' ? undefined : secondClock(row);
    if (second && role === 'start') {
      const dated = parseTimestamp(column?.cells.get(row)?.text ?? '', near);
      return { start: dated ?? { clock: second }, stop: { clock } };
    }
    const stated = stamp ?? stampOf?.(row);
    const start = stated ?? { clock, zone: seasonOf(row) };
    if (!second) return { start, stop: stated && stopStamp(row, near), minutes: lengthOf(row) };
    if (role === 'length') return { start, minutes: minutesOf(second) };
    // The times shown may be in another zone than ours, but the length holds in any.
    const isElsewhere = stated && leadOver(clock, stated, zone) !== 0;
    return isElsewhere ? { start, minutes: stepBetween(clock, second) } : { start, stop: { clock: second } };
  };
}
