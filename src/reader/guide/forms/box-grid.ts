import { parseStyle, type Style } from '../../../markup/css.ts';
import { MINUTES_IN_DAY } from '../../../time-units.ts';
import type { PageNode } from '../../page/tree.ts';
import { bestOf, splitRuns } from '../../statistics.ts';
import { recordOfPieces, type TimedRecord, withImpliedTime } from '../records.ts';
import type { GuideSource } from '../source.ts';
import { clockAt, minutesInOrder } from '../times/rollover.ts';
import { makeImpliedTime, stepBetween, type Time } from '../times/time.ts';
import { tellOwnTimes } from './table-grid.ts';

/** Where an inline style puts a box along the axis, and how long it makes it. */
interface Box {
  node: PageNode;
  offset: number | undefined;
  size: number | undefined;
  unit: string;
}

/** The style properties for time that runs across, and for time that runs down. */
const DIRECTIONS = [
  { offset: ['left'], size: ['width', 'min-width', 'flex-basis'], tracks: 'grid-column' },
  { offset: ['top'], size: ['height', 'min-height'], tracks: 'grid-row' },
];
type BoxDirection = (typeof DIRECTIONS)[number];

const FEWEST_TICKS = 3;
const FURTHEST_BOX = 4;
const LENGTH = /^(-?[\d.]+)([a-z%]*)/;
const TRACKS = /^(?:(\d+) *\/ *)?(span +)?(\d+)/;

/** The first of these properties that the style gives a length, as a number and a unit. */
function findLength(style: Style, properties: string[]): RegExpExecArray | null {
  const found = [...style].find(([property, value]) => properties.includes(property) && LENGTH.test(value));
  return LENGTH.exec(found?.[1] ?? '');
}

function parseBox(node: PageNode, direction: BoxDirection): Box | undefined {
  const written = node.attribute('style');
  if (!written) return undefined;
  const style = node.tree.cached(parseStyle, written);
  const [, from, span, to] = TRACKS.exec(style.get(direction.tracks) ?? '') ?? [];
  if (from ?? span) {
    return {
      node,
      offset: from ? Number(from) : undefined,
      size: Number(to) - (span ? 0 : Number(from)),
      unit: 'track',
    };
  }
  const [offset, size] = [findLength(style, direction.offset), findLength(style, direction.size)];
  if (!offset && !size) return undefined;
  return {
    node,
    offset: offset ? Number(offset[1]) : undefined,
    size: size ? Number(size[1]) : undefined,
    unit: size?.[2] || offset?.[2] || '',
  };
}

function findBoxAround(
  node: PageNode | undefined,
  direction: BoxDirection,
  reach = FURTHEST_BOX,
): Box | undefined {
  return node && reach > 0
    ? (parseBox(node, direction) ?? findBoxAround(node.parent, direction, reach - 1))
    : undefined;
}

/** The first run of evenly spaced times that have nothing between them. */
function findAxis({ times, positions }: GuideSource): Time[] | undefined {
  const alone = times.filter(({ form, rest }) => form === 'plain' && !rest);
  const runs = splitRuns(
    alone,
    (time, previous) =>
      time.node.depth !== previous.node.depth ||
      positions.get(time.piece) !== positions.get(previous.pieces.at(-1)!)! + 1,
  );
  return runs.find((run) => {
    const steps = new Set(run.slice(1).map(({ clock }, at) => stepBetween(run[at]!.clock, clock)));
    return run.length >= FEWEST_TICKS && steps.size === 1 && !steps.has(0);
  });
}

/** How far along its lane each box begins, where boxes and empty gaps simply follow one another. */
function measureFlow(lane: PageNode, boxes: Box[], direction: BoxDirection): Map<PageNode, number> {
  const offsets = new Map(boxes.map(({ node }) => [node, 0]));
  let reached = 0;
  for (const child of lane.children) {
    if (!offsets.has(child) && child.pieces.length > 0) continue;
    offsets.set(child, reached);
    reached += parseBox(child, direction)?.size ?? 0;
  }
  return offsets;
}

function readBoxes({ tree }: GuideSource, axis: Time[], direction: BoxDirection): TimedRecord[] {
  const [first, second] = axis.slice(0, 2).map(({ node }) => findBoxAround(node, direction));
  if (!first || !second || first.node === second.node) return [];
  const origin = first.offset ?? 0;
  const tick = second.offset === undefined ? first.size : second.offset - origin;
  if (!tick) return [];
  const toMinutes = (length: number): number => {
    const minutes = (length * stepBetween(axis[0]!.clock, axis[1]!.clock)) / tick;
    // Borders and gaps take a little off each box.
    const round = 5 * Math.round(minutes / 5);
    return Math.abs(minutes - round) < 1 ? round : Math.round(minutes);
  };
  const opening = minutesInOrder(axis.map(({ clock }) => clock))[0]!;

  const after = tree
    .piecesBetween(axis.at(-1)!.node.end, tree.root.end)
    .flatMap(({ node }) => findBoxAround(node, direction) ?? [])
    .filter((box, at, all) => box.unit === second.unit && box.node !== all[at - 1]?.node);
  const boxes =
    bestOf(
      Map.groupBy(after, ({ node }) => `${node.depth} ${node.signature}`).values(),
      ({ length }) => length,
    ) ?? [];
  return [...Map.groupBy(boxes, ({ node }) => node.parent!)].flatMap(([lane, inLane]) => {
    const flow = measureFlow(lane, inLane, direction);
    return inLane.flatMap(({ node, offset, size }) => {
      const start = opening + toMinutes(offset === undefined ? flow.get(node)! : offset - origin);
      if (!(Math.abs(start) < 7 * MINUTES_IN_DAY)) return [];
      const { pieces } = node;
      const time = makeImpliedTime(
        clockAt(start < 0 ? start + MINUTES_IN_DAY : start),
        pieces[0]!,
        size && toMinutes(size),
      );
      return withImpliedTime(recordOfPieces(node, pieces), time);
    });
  });
}

/** The boxes of a grid whose inline styles place them along an axis of times. */
export function findBoxGrid(source: GuideSource): TimedRecord[] {
  const axis = findAxis(source);
  const records =
    DIRECTIONS.map((direction) => (axis ? readBoxes(source, axis, direction) : [])).find(
      ({ length }) => length > 1,
    ) ?? [];
  return tellOwnTimes(source, records) ? [] : records;
}
