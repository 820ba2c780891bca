import type { FoundDate } from '../../../../values/date.ts';
import { type Day, firstOfWeek, nextWeekday, weekdayOf } from '../../../../values/day.ts';
import type { Column } from '../fields/columns.ts';
import type { Piece } from '../page/pieces.ts';
import type { Row } from '../rows/rows.ts';
import { daysInLabels } from './days-in-labels.ts';
import { daysInMenu, daysInRows, daysOfContainers, daysOfElements } from './days-in-rows.ts';
import type { Labels } from './labels.ts';

type Named = Pick<FoundDate, 'day' | 'precision' | 'daysAhead'>;

/** The rows at which a day begins, or is named again. */
export type DayStarts = Map<Row, Named>;

export interface DaySetting {
  pieces: Piece[];
  labels: Labels;
  /** The rows, cut where the clock starts again. */
  lists: Row[][];
  asked: Day | undefined;
}

/** The day of the first label. "Today" was true when the page was made, so the next label knows better. */
function firstDayOf([first, ...later]: Named[], asked: Day): Day {
  if (first!.daysAhead === undefined) return first!.day;
  const absolute = later.findIndex(({ daysAhead }) => daysAhead === undefined);
  const next = later[absolute];
  if (next) return next.day - new Set([first!, ...later.slice(0, absolute)].map(({ day }) => day)).size;
  return later.some(({ day }) => day !== first!.day) ? first!.day : asked;
}

/** Names of days are read as one week, in page order, that holds the day asked for. */
function inOneWeek(starts: DayStarts, asked: Day | undefined): DayStarts {
  const dates = [...starts.values()];
  if (dates.length === 0 || asked === undefined) return starts;
  const opening = dates[0]!.daysAhead;
  const named = firstDayOf(dates, asked);
  const isAllNames = dates.every(({ precision }) => precision === 'name');
  const first = isAllNames ? firstOfWeek([named, ...dates.slice(1).map(({ day }) => day)], asked) : named;
  const dayOf = ({ day, daysAhead }: Named): Day =>
    daysAhead === undefined || opening === undefined
      ? nextWeekday(first, weekdayOf(day))
      : first + daysAhead - opening;
  return new Map(
    [...starts].map(([row, date]) => [row, date.precision === 'name' ? { ...date, day: dayOf(date) } : date]),
  );
}

/** Finds the rows at which the page names a day. */
export function findDayStarts(rows: Row[], column: Column | undefined, setting: DaySetting): DayStarts {
  const inRows = daysInRows(rows, column, setting.asked);
  if (inRows.has(rows[0]!)) return inOneWeek(inRows, setting.asked);
  const inLabels = daysInLabels(rows, setting);
  const ofElements = inLabels.size > 1 ? new Map() : daysOfElements(rows, setting.asked);
  if (ofElements.size > 0) return inOneWeek(ofElements, setting.asked);
  const isSaid = setting.lists.every(([row]) => inLabels.has(row!));
  const ofLists = isSaid
    ? []
    : [...(inLabels.size > 1 ? [] : daysInMenu(setting)), ...daysOfContainers(setting)];
  const found = new Map([...inLabels, ...ofLists, ...inRows]);
  const inPageOrder = rows.filter((row) => found.has(row)).map((row) => [row, found.get(row)!] as const);
  return inOneWeek(new Map(inPageOrder), setting.asked);
}
