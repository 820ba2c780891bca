import type { Element } from '../../../../markup/index.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { clockAt, MINUTES_IN_DAY, minutesInOrder } from '../../rollover.ts';
import { bestOf } from '../../../../reader/statistics.ts';
import type { Mark } from '../page/marks.ts';
import { phrasesOf } from '../page/phrases.ts';
import { rangeOf } from '../page/pieces.ts';
import type { Scan } from '../page/scan.ts';
import { tagPath } from '../page/ways.ts';
import { tellOwnTimes } from './grid.ts';
import { stepBetween } from './order.ts';
import type { Row } from './rows.ts';
import { stacksOf } from './side-by-side.ts';

/** Where an inline style puts a box along the axis, and how long it makes it. */
interface Extent {
  element: Element;
  offset: number | undefined;
  size: number | undefined;
  unit: string;
}

/** The style properties for time that runs across, and for time that runs down. */
const DIRECTIONS = [
  { offset: ['left'], size: ['width', 'min-width', 'flex-basis'], track: 'grid-column' },
  { offset: ['top'], size: ['height', 'min-height'], track: 'grid-row' },
];
type Direction = (typeof DIRECTIONS)[number];

const LEAST_TICKS = 3;
const FURTHEST_BOX = 4;
const LENGTH = /^(-?\d+(?:\.\d+)?)([a-z%]*)/;
const TRACKS = /^(?:(\d+) ?\/ ?)?(span )?(\d+)/;

function styleOf(element: Element): Map<string, string> {
  const declarations = (element.attribute('style') ?? '').toLowerCase().split(';');
  return new Map(
    declarations.map((each) => {
      const [name = '', value = ''] = each.split(':');
      return [name.trim(), value.trim()];
    }),
  );
}

function extentOf(element: Element, direction: Direction): Extent | undefined {
  if (element.tag === 'img' || !element.attribute('style')) return undefined;
  const style = styleOf(element);
  const [tracks, from, span, to] = TRACKS.exec(style.get(direction.track) ?? '') ?? [];
  if (tracks && (from ?? span)) {
    const offset = from === undefined ? undefined : Number(from);
    return { element, offset, size: Number(to) - (span ? 0 : Number(from)), unit: 'track' };
  }
  const [offset, size] = [direction.offset, direction.size].map((names) =>
    names.map((name) => LENGTH.exec(style.get(name) ?? '')).find(Boolean),
  );
  if (!offset && !size) return undefined;
  const unit = size?.[2] || offset?.[2] || '';
  return {
    element,
    offset: offset ? Number(offset[1]) : undefined,
    size: size ? Number(size[1]) : undefined,
    unit,
  };
}

function extentAround(element: Element, direction: Direction): Extent | undefined {
  let at: Element | undefined = element;
  for (let climbed = 0; at && climbed < FURTHEST_BOX; climbed += 1, at = parentElement(at)) {
    const extent = extentOf(at, direction);
    if (extent) return extent;
  }
  return undefined;
}

/** The first run of evenly spaced times that have nothing between them. */
function axisOf(marks: Mark[]): Mark[] | undefined {
  const stepsOf = (stack: Mark[]): number[] =>
    stack.slice(1).map(({ clock }, at) => stepBetween(stack[at]!.clock, clock));
  const series = Map.groupBy(marks, ({ element }) => tagPath(element) + element.depth);
  return [...series.values()]
    .flatMap(stacksOf)
    .find((stack) => stack.length >= LEAST_TICKS && stepsOf(stack)[0] && new Set(stepsOf(stack)).size === 1);
}

/** The boxes of words after the axis, of the sort that is commonest there. */
function boxesAfter({ pieces }: Scan, axis: Mark[], direction: Direction, unit: string): Extent[] {
  const extents = pieces
    .slice(axis.at(-1)!.last.position + 1)
    .flatMap(({ kind, element }) => (kind === 'text' && extentAround(element, direction)) || [])
    .filter((extent, at, all) => extent.unit === unit && extent.element !== all[at - 1]?.element);
  const sorts = Map.groupBy(
    extents,
    ({ element }) => `${element.tag} ${element.depth} ${element.classes[0]}`,
  );
  return bestOf(sorts.values(), ({ length }) => length) ?? [];
}

/** How far along its lane each box begins, where boxes and empty gaps simply follow one another. */
function offsetsInFlow(
  { pieces }: Scan,
  lane: Element,
  boxes: Extent[],
  direction: Direction,
): Map<Element, number> {
  const offsets = new Map(boxes.map(({ element }) => [element, 0]));
  let reached = 0;
  for (const child of lane.childElements) {
    const [from, to] = rangeOf(pieces, child);
    if (!offsets.has(child) && to > from) continue;
    offsets.set(child, reached);
    reached += extentOf(child, direction)?.size ?? 0;
  }
  return offsets;
}

/** Borders and gaps take a little off each box. */
function toSchedule(minutes: number): number {
  const round = 5 * Math.round(minutes / 5);
  return Math.abs(minutes - round) < 1 ? round : Math.round(minutes);
}

function rowsAlong(scan: Scan, axis: Mark[], direction: Direction): Row[] {
  const [first, second] = axis.slice(0, 2).map(({ element }) => extentAround(element, direction));
  if (!first || !second || first.element === second.element) return [];
  const origin = first.offset ?? 0;
  const tick = second.offset === undefined ? first.size : second.offset - origin;
  if (!tick) return [];
  const minutesIn = (length: number): number =>
    toSchedule((length * stepBetween(axis[0]!.clock, axis[1]!.clock)) / tick);
  const opening = minutesInOrder(axis.map(({ clock }) => clock))[0]!;

  const boxes = boxesAfter(scan, axis, direction, second.unit);
  return [...Map.groupBy(boxes, ({ element }) => parentElement(element)!)].flatMap(([lane, inLane]) => {
    const inFlow = offsetsInFlow(scan, lane, inLane, direction);
    return inLane.map(({ element, offset, size }): Row => {
      const start = opening + minutesIn(offset === undefined ? inFlow.get(element)! : offset - origin);
      const mark = { ...axis[0]!, clock: clockAt(start < 0 ? start + MINUTES_IN_DAY : start) };
      const [from, to] = rangeOf(scan.pieces, element);
      const texts = phrasesOf(scan.pieces.slice(from, to));
      return { mark, element, container: lane, from, to, texts, minutes: size && minutesIn(size) };
    });
  });
}

/** The rows of a grid that is drawn with boxes, whose inline styles place them along an axis of times. */
export function findBoxRows(scan: Scan): Row[] {
  const marks = scan.marks.filter(({ form }) => form === 'plain');
  const axis = axisOf(marks);
  if (!axis) return [];
  const rows =
    DIRECTIONS.map((direction) => rowsAlong(scan, axis, direction)).find(({ length }) => length > 1) ?? [];
  return tellOwnTimes(scan, rows) ? [] : rows;
}
