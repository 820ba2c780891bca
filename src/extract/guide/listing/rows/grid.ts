import { findClocks, minutesOf } from '../../../../values/clock.ts';
import { findDate } from '../../../../values/date.ts';
import { fold } from '../../../../text/tidy.ts';
import { clockAt, MINUTES_IN_DAY, minutesInOrder } from '../../rollover.ts';
import { firstAtLeast, median, share } from '../../../../reader/statistics.ts';
import { type Area, areaOf, drawnAreaOf, layoutOf } from '../page/cells.ts';
import type { Mark } from '../page/marks.ts';
import { isWordy, natureOf } from '../page/nature.ts';
import { phrasesOf } from '../page/phrases.ts';
import { type Piece, rangeOf } from '../page/pieces.ts';
import type { Scan } from '../page/scan.ts';
import { FIELD_NAMES, TIMES } from '../page/wording.ts';
import { stepBetween } from './order.ts';
import type { Row } from './rows.ts';

/** A table's time runs along its rows or its columns; its lanes, the channels or days, run the other way. */
interface Direction {
  step: (area: Area) => number;
  steps: (area: Area) => number;
  lane: (area: Area) => number;
  lanes: (area: Area) => number;
}

const ACROSS: Direction = {
  step: (area) => area.column,
  steps: (area) => area.columns,
  lane: (area) => area.row,
  lanes: (area) => area.rows,
};
const DOWN: Direction = {
  step: (area) => area.row,
  steps: (area) => area.rows,
  lane: (area) => area.column,
  lanes: (area) => area.columns,
};

interface Tick {
  mark: Mark;
  area: Area;
}

const LEAST_TICKS = 2;
const MOST_LANES_IN_CELL = 14;
const MOST_HEADER_PIECES = 8;
const MOST_LENGTH_RATIO = 2.5;
const MOSTLY = 0.8;
const LAST_BRACKET = / ?\([^()]{4,30}\)$/;
const LONGEST_HEAD_START = 4 * 60;
const RUNS_ON = /[>»›►▶→]$/;

const piecesIn = ({ pieces }: Scan, { element }: Area): Piece[] => pieces.slice(...rangeOf(pieces, element));

/** For each step of the axis and the one after its end: the minutes from midnight, and the mark that tells them. */
function scaleOf(ticks: Tick[], direction: Direction): Map<number, { minutes: number; mark: Mark }> {
  const minutes = minutesInOrder(ticks.map(({ mark }) => mark.clock));
  const scale = new Map<number, { minutes: number; mark: Mark }>();
  let perStep = 0;
  for (const [at, { area, mark }] of ticks.entries()) {
    const next = ticks[at + 1];
    const first = direction.step(area);
    const steps = next ? direction.step(next.area) - first : direction.steps(area);
    if (next) perStep = (minutes[at + 1]! - minutes[at]!) / steps;
    for (let step = 0; step <= steps; step += 1) {
      scale.set(first + step, { minutes: Math.round(minutes[at]! + step * perStep), mark });
    }
  }
  return scale;
}

/** A channel's or a day's row or column. */
interface Lane {
  headers: Piece[];
  cells: Area[];
}

function lanesOf(scan: Scan, ticks: Tick[], direction: Direction): Lane[] {
  const axis = ticks[0]!.area;
  const { areas, at } = layoutOf(axis.table);
  const isTick = new Set(ticks.map(({ area }) => area));
  // A long grid shows its axis again every few rows.
  const repeatsAxis = (area: Area): boolean =>
    direction === ACROSS && area.element.textContent === at(area.column, axis.row)?.element.textContent;
  const lanes: Lane[] = [];
  for (const area of areas.values()) {
    if (direction.lane(area) <= direction.lane(axis) || isTick.has(area)) continue;
    const isHeader = direction.step(area) < direction.step(axis);
    for (let covered = 0; covered < Math.min(direction.lanes(area), MOST_LANES_IN_CELL); covered += 1) {
      const lane = (lanes[direction.lane(area) + covered] ??= { headers: [], cells: [] });
      if (isHeader) lane.headers.push(...piecesIn(scan, area).slice(0, MOST_HEADER_PIECES));
      else if (!repeatsAxis(area)) lane.cells.push(area);
    }
  }
  return lanes.filter(({ cells }) => cells.length > 0);
}

/** Whether every column holds varied words of about the same length, as titles and their genres do not. */
function areAlike(scan: Scan, lanes: Lane[]): boolean {
  const firsts = lanes.map(({ cells }) => cells.flatMap((cell) => piecesIn(scan, cell).slice(0, 1)));
  const lengths = firsts.map((pieces) => median(pieces.map(({ text }) => text.length)));
  const areWords = firsts.every((pieces) => share(pieces, (piece) => natureOf(piece) === 'words') >= MOSTLY);
  return areWords && Math.max(...lengths) <= MOST_LENGTH_RATIO * Math.min(...lengths);
}

/** Tells "Time, Monday, Tuesday" and "Time, One, Two" from "Time, Programme, Genre". */
function areColumnsLanes(scan: Scan, lanes: Lane[], axis: Area): boolean {
  if (lanes.length < 2) return false;
  const texts = lanes.map(({ headers }) => headers.map(({ text }) => text).join(' '));
  if (share(texts, (text) => (findDate(text, scan.asked ?? 0)?.leftover ?? Infinity) <= 3) >= MOSTLY)
    return true;
  const namesField = (text: string): boolean =>
    !/\d/.test(text) && Object.values(FIELD_NAMES).some((names) => names.test(fold(text)));
  if (texts.some((text) => !text || namesField(text))) return false;
  // Without a table's tags, a list's rows could pass for one, so the headers must be logos.
  if (axis.table.tag !== 'table')
    return lanes.every(({ headers }) => headers[0]?.kind === 'alt') && areAlike(scan, lanes);

  if (lanes.filter(({ cells }) => cells.some(({ rows }) => rows > 1)).length > 1) return true;
  if (
    share(lanes, ({ headers }) => headers.some(({ kind, text }) => kind !== 'text' || /\d|TV/.test(text))) >=
    0.5
  )
    return true;
  const corner = fold(layoutOf(axis.table).at(axis.column, axis.row - 1)?.element.textContent ?? '');
  return (corner === '' || TIMES.test(corner)) && areAlike(scan, lanes);
}

/** A lane's first programme may have begun before the axis does, and say so: "Gulls (from 6:30 PM)". */
function withOwnStart(row: Row): Row {
  for (const [at, piece] of row.texts.entries()) {
    const [clock, other] = findClocks(LAST_BRACKET.exec(piece.text)?.[0] ?? '');
    const headStart = clock && !other ? stepBetween(clock, row.mark.clock) : 0;
    if (headStart === 0 || headStart > LONGEST_HEAD_START) continue;
    const texts = row.texts
      .with(at, { ...piece, text: piece.text.replace(LAST_BRACKET, '') })
      .filter(({ text }) => text);
    const mark = {
      ...row.mark,
      clock: clockAt((minutesOf(row.mark.clock) - headStart + MINUTES_IN_DAY) % MINUTES_IN_DAY),
    };
    return { ...row, mark, texts, minutes: row.minutes && row.minutes + headStart };
  }
  return row;
}

function gridRows(scan: Scan, ticks: Tick[], direction: Direction): Row[] {
  const axis = ticks[0]!.area;
  const lanes = lanesOf(scan, ticks, direction);
  if (direction === DOWN && !areColumnsLanes(scan, lanes, axis)) return [];

  const scale = scaleOf(ticks, direction);
  const times = ticks.map(({ area }) => scale.get(direction.step(area))!.minutes);
  const isEven = new Set(times.slice(1).map((time, at) => time - times[at]!)).size === 1;
  // Without spans, a cell says when a programme starts, and nothing of when it ends.
  const tellsLengths = lanes.some(({ cells }) => cells.some((cell) => direction.steps(cell) > 1));
  const endOf = (area: Area): number => direction.step(area) + direction.steps(area);
  const edge = endOf(ticks.at(-1)!.area);

  const rowOf = (cell: Area, headers: Piece[]): Row[] => {
    const start = direction.step(cell) < edge ? scale.get(direction.step(cell)) : undefined;
    const texts = phrasesOf(piecesIn(scan, cell));
    if (!start || texts.length === 0) return [];
    const isCutOff =
      endOf(cell) >= edge && (!isEven || piecesIn(scan, cell).some(({ text }) => RUNS_ON.test(text)));
    const stop = tellsLengths && !isCutOff ? scale.get(endOf(cell)) : undefined;
    const [from, to] = rangeOf(scan.pieces, cell.element);
    const mark = { ...start.mark, clock: clockAt(start.minutes), until: undefined };
    const minutes = stop && stop.minutes - start.minutes;
    const row = { mark, element: cell.element, container: axis.table, from, to, texts, minutes, headers };
    return [direction.step(cell) === direction.step(axis) ? withOwnStart(row) : row];
  };
  return lanes.flatMap(({ cells, headers }) => cells.flatMap((cell) => rowOf(cell, headers)));
}

/** The rows of the page's grids: tables whose cells take their time from an axis. */
export function findGridRows(scan: Scan): Row[] {
  const ticks = scan.marks.flatMap((mark): Tick[] => {
    const area =
      mark.form === 'plain' && !mark.rest ? (areaOf(mark.element) ?? drawnAreaOf(mark.element)) : undefined;
    return area ? [{ mark, area }] : [];
  });

  return [...Map.groupBy(ticks, ({ area }) => area.table)].flatMap(([, inTable]) => {
    const alone = [...Map.groupBy(inTable, ({ area }) => area).values()]
      .filter(({ length }) => length === 1)
      .flat();
    const first = alone.find(({ area }) => !piecesIn(scan, area).some(isWordy))?.area;
    if (!first) return [];
    const [across = [], down = []] = [ACROSS, DOWN].map(({ lane }) =>
      alone.filter(({ area }) => lane(area) === lane(first)),
    );
    const hasTimesBelow = alone.some(({ area }) => area.row === first.row + 1);
    const [axis, direction] =
      across.length >= LEAST_TICKS && !hasTimesBelow ? [across, ACROSS] : [down, DOWN];
    const rows = axis.length >= LEAST_TICKS ? gridRows(scan, axis, direction) : [];
    return tellOwnTimes(scan, rows) ? [] : rows;
  });
}

/** Cells that tell their own times are read as lists. */
export function tellOwnTimes({ marks }: Scan, rows: Row[]): boolean {
  const isTimed = ({ from, to }: Row): boolean => {
    const mark = marks[firstAtLeast(marks, ({ first }) => first.position, from)];
    return mark?.form === 'plain' && mark.first.position < to;
  };
  return share(rows, isTimed) >= 0.5;
}
