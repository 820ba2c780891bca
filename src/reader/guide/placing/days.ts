import { DAY } from '../../../time-units.ts';
import { findDate } from '../../../values/date.ts';
import { type Day, firstOfWeek, nextWeekday, weekdayOf } from '../../../values/day.ts';
import { parseTimestamp } from '../../../values/timestamp.ts';
import { toWallTime } from '../../../values/zone.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { listAncestors, type PageNode } from '../../page/tree.ts';
import type { RecordCell } from '../../records/columns.ts';
import { bestOf, share } from '../../statistics.ts';
import type { TextColumn } from '../fields/columns.ts';
import type { GuideRow } from '../rows.ts';
import type { GuideSource } from '../source.ts';
import { parseWeekday } from '../times/moments.ts';
import { hasAny } from '../words.ts';
import { isBareDate, type NamedDay, parseWeekdays } from './date-labels.ts';
import { findDaysInLabels } from './days-in-labels.ts';
import type { LabelsByRow } from './labels.ts';

/** The rows at which a day begins, or is named again. */
export type DayStarts = Map<GuideRow, NamedDay>;

const LONGEST_DATE = 40;
const FURTHEST_PANEL = 6;
const SHORTEST_WEEKDAY = 3;
const FURTHEST_DAYS = 62;

/** A date, a weekday, or a timestamp within a day. */
function parseDayText(text: string, { asked, content }: GuideSource): NamedDay | undefined {
  if (text.length > LONGEST_DATE) return undefined;
  const stamp = parseTimestamp(text, asked);
  if (stamp && 'instant' in stamp && !text.includes('T00:00:00')) {
    // Midnight in UTC is how a bare date is often written, whatever the zone.
    const wall =
      stamp.instant % DAY === 0 ? stamp.instant : toWallTime(stamp.instant, content.page.timezone ?? 'UTC');
    return { day: Math.floor(wall / DAY), precision: 'full' };
  }
  const date =
    (asked === undefined ? undefined : parseWeekdays(text, asked)) ??
    findDate(text.replace(/T\d\d:.*/, ''), asked);
  const allowance = { full: 10, month: 3, day: 3, name: 0 };
  return date && date.leftover <= allowance[date.precision]
    ? { ...date, isBare: isBareDate(text, date) }
    : undefined;
}

function readDays(
  column: TextColumn,
  source: GuideSource,
): (cell: RecordCell | undefined) => NamedDay | undefined {
  const { asked, tree } = source;
  const parse = (text: string): NamedDay | undefined => {
    const weekday =
      tree.isData && column.own.has('date') && /^\d$/.test(text) ? parseWeekday(text) : undefined;
    return weekday === undefined || asked === undefined
      ? parseDayText(text, source)
      : { day: nextWeekday(asked, weekday), precision: 'name' };
  };
  return (cell) => cell && tree.cached(parse, cell.text);
}

/** The column that tells each row's date, or that of the first row of each day. */
export function findDateColumn(
  source: GuideSource,
  rows: GuideRow[],
  columns: TextColumn[],
): TextColumn | undefined {
  const { asked, tree } = source;
  const score = (column: TextColumn): number => {
    const { cells, sampled, own, fill, length } = column;
    if (!cells[0] || length > LONGEST_DATE || column.slot.startsWith('#')) return 0;
    if (tree.isData && hasAny(own, 'stop', 'other', 'aside', 'id', 'channel')) return 0;
    const read = readDays(column, source);
    const isDate = (cell: RecordCell): boolean => {
      const date = read(cell);
      // Two bare numbers may as well be a rating.
      const isMeant = date && (!date.isBare || own.has('date') || date.day === asked || cell !== cells[0]);
      return !!isMeant && Math.abs(date.day - (asked ?? date.day)) <= FURTHEST_DAYS;
    };
    if (!isDate(cells[0]) || share(sampled, isDate) < 0.9) return 0;
    // A date that follows the start, with a time of its own, is that of another showing.
    const { record, start } = rows[0]!;
    const after = record.pieces[record.pieces.indexOf(cells[0].pieces.at(-1)!) + 1];
    if (!tree.isData && after && after.index > start.piece.index && source.timesOf.has(after)) return 0;
    const days = sampled.flatMap((cell) => read(cell) ?? []);
    // One short word in every row is more likely a badge than a weekday.
    if (!tree.isData && length < SHORTEST_WEEKDAY && days.every(({ day }) => day === days[0]!.day)) return 0;
    return (
      fill +
      Number(days[0]!.precision !== 'name') +
      Number(hasAny(own, 'date', 'start')) +
      Number(!column.slot.startsWith('^')) +
      Math.min(1, new Set(days.map(({ day }) => day)).size - 1)
    );
  };
  return bestOf(columns, score, 0);
}

/** Days that the rows tell themselves: with their time, or in a column. */
export function findDaysInRows(
  source: GuideSource,
  rows: GuideRow[],
  column: TextColumn | undefined,
): DayStarts {
  const isWithTime = share(rows, ({ start }) => start.date) >= 0.8 || /\d/.test(rows[0]!.start.date ?? '');
  const read = column && readDays(column, source);
  const parse = (text: string): NamedDay | undefined => parseDayText(text, source);
  const starts: DayStarts = new Map();
  for (const [at, row] of rows.entries()) {
    const { wall, date } = row.start;
    const day =
      wall === undefined
        ? ((isWithTime && date ? source.tree.cached(parse, date) : undefined) ?? read?.(column!.cells[at]))
        : { day: Math.floor(wall / DAY), precision: 'full' as const };
    if (day) starts.set(row, day);
  }
  return starts;
}

function findDayInAttributes(node: PageNode, asked: Day | undefined): NamedDay | undefined {
  for (const { name, value } of node.parent ? (node as MarkupNode).element.attributes : []) {
    if (!/date|day|^id$|^class$/.test(name) || value.length > LONGEST_DATE) continue;
    const date = findDate(value.replace(/(?<!\d)[-_]|[-_](?!\d)/g, ' '), asked);
    const isEnglishOrLong = /\p{L}{6}|^(?:mon|tue|wed|thu|fri|sat|sun)$/iu.test(value);
    const isWeekday = date?.precision === 'name' && date.daysAhead === undefined && isEnglishOrLong;
    // An id may hold digits that pass for a date.
    if (
      isWeekday ||
      (date?.precision === 'full' && Math.abs(date.day - (asked ?? date.day)) <= FURTHEST_DAYS)
    )
      return date;
  }
  return undefined;
}

/** Days that attributes such as `data-date` tell, of the rows or of what holds their lists, where they tell several apart. */
function findDaysInAttributes(rows: GuideRow[], reach: number, asked: Day | undefined): DayStarts {
  const starts: DayStarts = new Map();
  for (const row of rows) {
    const nodes = listAncestors(row.record.node, (_, climbed) => climbed <= reach);
    const day = nodes
      .values()
      .map((node) => findDayInAttributes(node, asked))
      .find(Boolean);
    if (day) starts.set(row, day);
    else if (reach === 0) return new Map();
  }
  return new Set(starts.values().map(({ day }) => day)).size > 1 ? starts : new Map();
}

/** The day of the first label. "Today" was true when the page was made, so the next label knows better. */
function findFirstDay([first, ...later]: NamedDay[], asked: Day): Day {
  if (first!.daysAhead === undefined) return first!.day;
  const absolute = later.findIndex(({ daysAhead }) => daysAhead === undefined);
  if (absolute >= 0)
    return later[absolute]!.day - new Set([first!, ...later.slice(0, absolute)].map(({ day }) => day)).size;
  return later.some(({ day }) => day !== first!.day) ? first!.day : asked;
}

/** Names of days are read as one week, in page order, that holds the day asked for. */
export function putInOneWeek(starts: DayStarts, asked: Day | undefined): DayStarts {
  const dates = [...starts.values()];
  if (asked === undefined || dates.every(({ precision }) => precision !== 'name')) return starts;
  const opening = dates[0]!.daysAhead;
  const named = findFirstDay(dates, asked);
  const all = dates.flatMap(({ day, count = 1 }) => Array.from({ length: count }, (_, at) => day + at));
  const first = dates.every(({ precision }) => precision === 'name')
    ? firstOfWeek([named, ...all.slice(1)], asked)
    : named;
  const settle = ({ day, daysAhead }: NamedDay): Day =>
    daysAhead === undefined || opening === undefined
      ? nextWeekday(first, weekdayOf(day))
      : first + daysAhead - opening;
  return new Map(
    [...starts].map(([row, date]) => [
      row,
      date.precision === 'name' ? { ...date, day: settle(date) } : date,
    ]),
  );
}

/** Finds the rows at which a page's markup names a day. */
export function findDayStarts(
  source: GuideSource,
  rows: GuideRow[],
  column: TextColumn | undefined,
  labels: LabelsByRow,
  lists: GuideRow[][],
): DayStarts {
  const { asked } = source;
  const inRows = findDaysInRows(source, rows, column);
  if (inRows.has(rows[0]!)) return putInOneWeek(inRows, asked);
  const inLabels = findDaysInLabels(rows, labels, lists, asked);
  const ofRows = inLabels.size > 1 ? undefined : findDaysInAttributes(rows, 0, asked);
  if (ofRows?.size) return putInOneWeek(ofRows, asked);
  const firstRows = lists.map(([row]) => row!);
  const ofLists = firstRows.every((row) => inLabels.has(row))
    ? []
    : findDaysInAttributes(firstRows, FURTHEST_PANEL, asked);
  const found = new Map<GuideRow, NamedDay>([...inLabels, ...ofLists, ...inRows]);
  return putInOneWeek(
    new Map(rows.filter((row) => found.has(row)).map((row) => [row, found.get(row)!])),
    asked,
  );
}
