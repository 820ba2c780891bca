import { MINUTES_IN_DAY } from '../../../time-units.ts';
import { findClocks, minutesOf } from '../../../values/clock.ts';
import { joinPieces } from '../../page/text.ts';
import type { PageNode } from '../../page/tree.ts';
import { median, share } from '../../statistics.ts';
import { recordOfPieces, type TimedRecord, withImpliedTime } from '../records.ts';
import type { GuideSource } from '../source.ts';
import { isDate } from '../times/in-text.ts';
import { clockAt, minutesInOrder } from '../times/rollover.ts';
import { makeImpliedTime, stepBetween, type Time } from '../times/time.ts';
import { fieldsNamed, hasAny, isWordy, textTypeOf } from '../words.ts';
import { type Area, findArea, layOut } from './areas.ts';

/** A table's time runs along its rows or its columns; its lanes, the channels or days, run the other way. */
const ACROSS = { step: 'column', steps: 'columns', lane: 'row', lanes: 'rows' } as const;
const DOWN = { step: 'row', steps: 'rows', lane: 'column', lanes: 'columns' } as const;
type TableDirection = typeof ACROSS | typeof DOWN;

interface Tick {
  time: Time;
  area: Area;
}

/** A channel's or a day's row or column. */
interface Lane {
  header?: PageNode;
  cells: Area[];
}

const MOST_LANES_IN_CELL = 14;
const MOST_LENGTH_RATIO = 2.5;
const MOSTLY = 0.8;
const LAST_BRACKET = / ?\([^()]{4,30}\)$/;
const LONGEST_HEAD_START = 4 * 60;
const RUNS_ON = /[>»›►▶→]$/;

function hasLogo(node: PageNode | undefined): boolean {
  return node !== undefined && node.tree.byTag('img', node).length > 0;
}

/** For each step of the axis, and the one after its end: the minutes from midnight. */
function buildScale(ticks: Tick[], { step, steps }: TableDirection): Map<number, number> {
  const minutes = minutesInOrder(ticks.map(({ time }) => time.clock));
  const scale = new Map<number, number>();
  let perStep = 0;
  for (const [at, { area }] of ticks.entries()) {
    const next = ticks[at + 1];
    const count = next ? next.area[step] - area[step] : area[steps];
    if (next) perStep = (minutes[at + 1]! - minutes[at]!) / count;
    for (let each = 0; each <= count; each++)
      scale.set(area[step] + each, Math.round(minutes[at]! + each * perStep));
  }
  return scale;
}

/** `timed` are the cells that only tell a time, as a long grid shows its axis more than once. */
function findLanes(axis: Area, timed: Set<Area>, { step, lane, lanes }: TableDirection): Lane[] {
  const found: Lane[] = [];
  for (const area of layOut(axis.table).values()) {
    if (area[lane] <= axis[lane] || timed.has(area)) continue;
    for (let covered = 0; covered < Math.min(area[lanes], MOST_LANES_IN_CELL); covered++) {
      const own = (found[area[lane] + covered] ??= { cells: [] });
      if (area[step] >= axis[step]) {
        if (area.node.pieces.length > 0) own.cells.push(area);
      } else if (area.node.pieces.length > 0 || hasLogo(area.node)) {
        own.header = area.node;
      }
    }
  }
  return found.filter(({ cells }) => cells.length > 0);
}

/** Tells "Time, Monday, Tuesday" and "Time, One, Two" from "Time, Programme, Genre". */
function areColumnsLanes(lanes: Lane[], { table }: Area): boolean {
  if (lanes.length < 2 || share(lanes, ({ header }) => header) < MOSTLY) return false;
  const texts = lanes.map(({ header }) => joinPieces(header?.pieces ?? []));
  if (share(texts, isDate) >= MOSTLY) return true;
  const namesField = (text: string): boolean =>
    !/\d/.test(text) &&
    hasAny(
      fieldsNamed(table, text),
      'title',
      'name',
      'programme',
      'series',
      'episode',
      'category',
      'description',
      'channel',
      'length',
    );
  if (texts.some(namesField)) return false;
  const firsts = lanes.map(({ cells }) => cells.map(({ node }) => node.pieces[0]!));
  const lengths = firsts
    .map((pieces) => median(pieces.map(({ text }) => text.length)))
    .sort((one, other) => one - other);
  const areWords = firsts.every(
    (pieces) => share(pieces, (piece) => textTypeOf(piece) === 'words') >= MOSTLY,
  );
  return areWords && lengths.at(-1)! <= MOST_LENGTH_RATIO * lengths[0]!;
}

/** A lane's first programme may have begun before the axis does, and say so: "Gulls (from 6:30 PM)". */
function withOwnStart(time: Time): Time {
  const { piece, clock, minutes } = time;
  const [own, other] = findClocks(LAST_BRACKET.exec(piece.text)?.[0] ?? '');
  const headStart = own && !other ? stepBetween(own, clock) : 0;
  if (headStart === 0 || headStart > LONGEST_HEAD_START) return time;
  const start = clockAt((minutesOf(clock) - headStart + MINUTES_IN_DAY) % MINUTES_IN_DAY);
  return {
    ...makeImpliedTime(start, piece, minutes && minutes + headStart),
    pieces: [piece],
    rest: piece.text.replace(LAST_BRACKET, ''),
  };
}

function readGrid(ticks: Tick[], timed: Set<Area>, direction: TableDirection): TimedRecord[] {
  const axis = ticks[0]!.area;
  const lanes = findLanes(axis, timed, direction);
  if (direction === DOWN && !areColumnsLanes(lanes, axis)) return [];

  const { step, steps } = direction;
  const scale = buildScale(ticks, direction);
  const times = ticks.map(({ area }) => scale.get(area[step])!);
  const isEven = new Set(times.slice(1).map((time, at) => time - times[at]!)).size === 1;
  // Without spans, a cell says when a programme starts, and nothing of when it ends.
  const tellsLengths = lanes.some(({ cells }) => cells.some((cell) => cell[steps] > 1));
  const edge = ticks.at(-1)!.area[step] + ticks.at(-1)!.area[steps];
  return lanes.flatMap(({ cells, header }) =>
    cells.flatMap((cell) => {
      const start = cell[step] < edge ? scale.get(cell[step]) : undefined;
      if (start === undefined) return [];
      const { pieces } = cell.node;
      const end = cell[step] + cell[steps];
      const isCutOff = end >= edge && (!isEven || pieces.some(({ text }) => RUNS_ON.test(text)));
      const stop = tellsLengths && !isCutOff ? scale.get(end) : undefined;
      const time = makeImpliedTime(clockAt(start), pieces[0]!, stop && stop - start);
      return withImpliedTime(
        recordOfPieces(cell.node, pieces),
        cell[step] === axis[step] ? withOwnStart(time) : time,
        header,
      );
    }),
  );
}

/** Cells that tell their own times are read as lists. */
export function tellOwnTimes({ timesOf }: GuideSource, records: TimedRecord[]): boolean {
  return (
    share(records, ({ record }) =>
      record.pieces.some((piece) => timesOf.get(piece)?.[0]?.form === 'plain'),
    ) >= 0.5
  );
}

/** The cells of the tables whose cells take their time from an axis. */
export function findTableGrid(source: GuideSource): TimedRecord[] {
  const alone = source.times.filter(({ form, rest }) => form === 'plain' && !rest);
  const inTables = alone.flatMap((time): Tick[] => {
    const area = findArea(time.node);
    return area && !area.node.pieces.some(isWordy) ? [{ time, area }] : [];
  });

  return [...Map.groupBy(inTables, ({ area }) => area.table).values()].flatMap((all) => {
    const ticks = [...Map.groupBy(all, ({ area }) => area).values()]
      .filter(({ length }) => length === 1)
      .flat();
    const first = ticks[0]?.area;
    if (!first) return [];
    const [across = [], down = []] = [ACROSS, DOWN].map(({ lane }) =>
      ticks.filter(({ area }) => area[lane] === first[lane]),
    );
    const isAcross = across.length > 1 && !ticks.some(({ area }) => area.row === first.row + 1);
    const axis = isAcross ? across : down;
    const records =
      axis.length > 1 ? readGrid(axis, new Set(ticks.map(({ area }) => area)), isAcross ? ACROSS : DOWN) : [];
    return tellOwnTimes(source, records) ? [] : records;
  });
}
