import type { Element } from '../../../../markup/index.ts';
import { findDate } from '../../../../values/date.ts';
import { fold } from '../../../text/tidy.ts';
import { clockAt, minutesInOrder } from '../../rollover.ts';
import { commonest, share } from '../../statistics.ts';
import { type Area, areaOf, layoutOf } from '../page/cells.ts';
import type { Mark } from '../page/marks.ts';
import { isWordy } from '../page/nature.ts';
import { phrasesOf } from '../page/phrases.ts';
import { type Piece, rangeOf } from '../page/pieces.ts';
import type { Scan } from '../page/scan.ts';
import { FIELD_NAMES, TIMES } from '../page/wording.ts';
import { LONGEST_STEP } from './order.ts';
import type { Row } from './rows.ts';

/** A table's time runs along its rows or its columns; its lanes, the channels or days, run the other way. */
interface Direction {
  step: (area: Area) => number;
  steps: (area: Area) => number;
  lane: (area: Area) => number;
}

const ACROSS: Direction = {
  step: (area) => area.column,
  steps: (area) => area.columns,
  lane: (area) => area.row,
};
const DOWN: Direction = { step: (area) => area.row, steps: (area) => area.rows, lane: (area) => area.column };

interface Tick {
  mark: Mark;
  area: Area;
}

const LEAST_TICKS = 2;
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

/** Tells "Time, Monday, Tuesday" and "Time, One, Two" from "Time, Programme, Genre". */
function areLanes(scan: Scan, headers: Piece[][], cells: Area[], corner: string): boolean {
  if (headers.length < 2) return false;
  const texts = headers.map((header) => header.map(({ text }) => text).join(' '));
  if (share(texts, (text) => (findDate(text, scan.asked ?? 0)?.leftover ?? Infinity) <= 3) >= 0.8)
    return true;
  if (
    texts.some(
      (text) =>
        !text || Object.values(FIELD_NAMES).some((names) => names.test(fold(text)) && !/\d/.test(text)),
    )
  )
    return false;
  const looksLikeChannel = (header: Piece[]): boolean =>
    header.some(({ kind, text }) => kind !== 'text' || /\d|TV/.test(text));
  const spansInLanes = new Set(cells.filter(({ rows }) => rows > 1).map(({ column }) => column)).size > 1;
  return spansInLanes || share(headers, looksLikeChannel) >= 0.5 || TIMES.test(fold(corner));
}

function gridRows(scan: Scan, table: Element, ticks: Tick[], direction: Direction): Row[] {
  const axis = ticks[0]!.area;
  const areas = [...layoutOf(table).areas.values()];
  const isTick = new Set(ticks.map(({ area }) => area));
  const repeatsAxis = (area: Area): boolean =>
    direction === ACROSS &&
    area.element.textContent === layoutOf(table).at(area.column, axis.row)?.element.textContent;
  const inLanes = areas.filter((area) => direction.lane(area) > direction.lane(axis) && !isTick.has(area));
  const lanes = [...Map.groupBy(inLanes, direction.lane)]
    .sort(([one], [other]) => one - other)
    .map(([, lane]) => lane);
  const isHeader = (area: Area): boolean => direction.step(area) < direction.step(axis);
  const headers = lanes.map((lane) => lane.filter(isHeader).flatMap((area) => piecesIn(scan, area)));
  const corner = layoutOf(table).at(axis.column, axis.row - 1)?.element.textContent ?? '';
  if (direction === DOWN && !areLanes(scan, headers, inLanes, corner)) return [];

  const scale = scaleOf(ticks, direction);
  const gaps = ticks
    .slice(1)
    .map(
      ({ area }, at) =>
        scale.get(direction.step(area))!.minutes - scale.get(direction.step(ticks[at]!.area))!.minutes,
    );
  const isEven = share(gaps, (gap) => gap === commonest(gaps)) >= 0.9 && gaps[0]! <= LONGEST_STEP;
  // Without spans, a cell says when a programme starts, and nothing of when it ends.
  const tellsLengths = inLanes.some((area) => direction.steps(area) > 1 && !isHeader(area));
  const lastStep = direction.step(ticks.at(-1)!.area) + direction.steps(ticks.at(-1)!.area);
  return lanes.flatMap((lane, at) =>
    lane.flatMap((area): Row[] => {
      const start = direction.step(area) < lastStep ? scale.get(direction.step(area)) : undefined;
      const own = piecesIn(scan, area);
      if (!start || own.length === 0 || repeatsAxis(area)) return [];
      const endStep = direction.step(area) + direction.steps(area);
      const isCutOff = endStep >= lastStep && (!isEven || own.some(({ text }) => RUNS_ON.test(text)));
      const stop = tellsLengths && !isCutOff ? scale.get(endStep) : undefined;
      const [from, to] = rangeOf(scan.pieces, area.element);
      const mark = { ...start.mark, clock: clockAt(start.minutes), until: undefined };
      const minutes = stop && stop.minutes - start.minutes;
      return [
        {
          mark,
          element: area.element,
          container: table,
          from,
          to,
          texts: phrasesOf(own),
          minutes,
          headers: headers[at],
        },
      ];
    }),
  );
}

/** The rows of the page's grids: tables whose cells take their time from an axis. */
export function findGridRows(scan: Scan): Row[] {
  const ticks = scan.marks.flatMap((mark): Tick[] => {
    const area = mark.form === 'plain' && !mark.rest ? areaOf(mark.element) : undefined;
    return area ? [{ mark, area }] : [];
  });
  const timed = new Set(
    scan.marks.filter(({ form }) => form === 'plain').map(({ element }) => areaOf(element)),
  );
  return [...Map.groupBy(ticks, ({ area }) => area.table)].flatMap(([table, inTable]) => {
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
    const rows = axis.length >= LEAST_TICKS ? gridRows(scan, table, axis, direction) : [];
    // Cells that tell their own times are read as lists.
    return share(rows, ({ element }) => timed.has(areaOf(element))) < 0.5 ? rows : [];
  });
}
