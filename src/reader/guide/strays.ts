import { MINUTES_IN_DAY } from '../../time-units.ts';
import { closest, type PageNode } from '../page/tree.ts';
import { firstAtLeast, sample, share } from '../statistics.ts';
import { readGuideCells } from './fields/cells.ts';
import { recordOfPieces, withImpliedTime } from './records.ts';
import { airingKeyOf, type GuideRow, makeRow } from './rows.ts';
import type { GuideSource } from './source.ts';
import { LONGEST_STEP } from './times/rollover.ts';
import { dayKeyOf, follows, measureOrder, measureSpan, minutesBetween, type Time } from './times/time.ts';
import { isWordy, says } from './words.ts';

/** A stray row stands within this many pieces of the listing. */
const CLOSE = 12;
const MOST_PIECES_IN_STRAY = 24;
const MOST_COMPARED = 50;

/** The times that stand alone, and in none of the rows. */
export function findTimesOutside({ times, positions }: GuideSource, rows: GuideRow[]): Time[] {
  const covered = new Uint8Array(positions.size);
  for (const { from, to, start } of rows) covered.fill(1, from, to)[positions.get(start.piece)!] = 1;
  return times.filter(({ piece, form }) => form === 'plain' && !covered[positions.get(piece)!]);
}

/** The row in a node, under the first of its texts that passes a test. */
function readRow(
  source: GuideSource,
  node: PageNode,
  time: Time,
  isTitle: (cell: GuideRow['title']) => unknown,
): GuideRow[] {
  const record = recordOfPieces(node, node.pieces);
  const cells = readGuideCells(source, record, time);
  const title = cells.find(isTitle);
  return title ? [makeRow(source, withImpliedTime(record, time), time, cells, title)] : [];
}

/** The largest node that holds a time, and none of its neighbours. */
function findOwnNode({ node }: Time, neighbours: (Time | undefined)[]): PageNode {
  const isShared = (holder: PageNode): boolean =>
    neighbours.some((other) => other && holder.holds(other.piece)) ||
    holder.pieces.length > MOST_PIECES_IN_STRAY;
  return closest(node, ({ parent }) => !parent || isShared(parent))!;
}

function carriesOn(row: GuideRow | undefined, next: GuideRow | undefined): boolean {
  if (!row || !next || next.from - row.to > CLOSE) return false;
  return follows(row.start, next.start) && minutesBetween(row.start, next.start) <= LONGEST_STEP;
}

/** Whether "now and next" rows lead into a list. Their dates show that they do, even across a closedown. */
function leadsInto(strays: GuideRow[], next: GuideRow): boolean {
  const last = strays.at(-1)!;
  const isBeside = ({ record: { node } }: GuideRow): boolean =>
    !node.region || node.region === next.record.node.region;
  return (
    dayKeyOf(next.start) !== undefined &&
    dayKeyOf(last.start) === dayKeyOf(next.start) &&
    carriesOn(last, next) &&
    measureOrder([[...strays, next]]) === 1 &&
    strays.every(isBeside)
  );
}

/** Whether stray rows fill the time between two rows of the listing, or carry on from one of its ends. */
function fits(
  strays: GuideRow[],
  before: GuideRow | undefined,
  after: GuideRow | undefined,
  span: number,
): boolean {
  if (strays.some((row, at) => at > 0 && !carriesOn(strays[at - 1], row))) return false;
  const [joinsBefore, joinsAfter] = [carriesOn(before, strays[0]), carriesOn(strays.at(-1), after)];
  if (before && after && follows(before.start, after.start)) return joinsBefore && joinsAfter;
  // A box of picks only seems to carry on, if the list has a whole day already.
  const isPicks = strays.length > 1 && span + measureSpan(strays) >= MINUTES_IN_DAY;
  const { region, depth } = (before ?? after)!.record.node;
  const belongs = ({ record: { node }, title }: GuideRow): unknown =>
    node.region === region && (strays.length > 1 || node.depth === depth || title.node.heading);
  return (joinsBefore || joinsAfter) && !isPicks && strays.every(belongs);
}

/** Adds the programmes that are marked up unlike the rest, such as the one on air and the evening's film. */
export function addStrays(source: GuideSource, rows: GuideRow[]): GuideRow[] {
  const outside = rows.length > 0 ? findTimesOutside(source, rows) : [];
  if (outside.length === 0) return rows;
  const airings = new Set(rows.map(airingKeyOf));
  const lesser = new Set(
    sample(rows, MOST_COMPARED).flatMap(({ cells, title }) =>
      cells.map(({ text }) => text !== title.text && text),
    ),
  );
  const isTitle = (cell: GuideRow['title']): boolean =>
    /^#\d/.test(cell.slot) &&
    isWordy(cell) &&
    !lesser.has(cell.text) &&
    !says(cell.text, 'updated', 'advert');
  const span = Math.max(...[rows.slice(0, MOST_COMPARED), rows.slice(-MOST_COMPARED)].map(measureSpan));
  const gaps = Map.groupBy(outside, ({ piece }) =>
    firstAtLeast(rows, ({ from }) => from, source.positions.get(piece)!),
  );
  const added = [...gaps].flatMap(([gap, inGap]) => {
    const [before, after] = [rows[gap - 1], rows[gap]];
    for (const times of Map.groupBy(inGap, ({ node }) => `${node.depth} ${node.signature}`).values()) {
      const strays = (times.length > MOST_COMPARED ? [] : times).flatMap((time, at) =>
        readRow(
          source,
          findOwnNode(time, [before?.start, after?.start, times[at - 1], times[at + 1]]),
          time,
          isTitle,
        ),
      );
      // Pop-ups and second views repeat the listing.
      const isNew = share(strays, (row) => !airings.has(airingKeyOf(row))) >= 0.5;
      if (isNew && (fits(strays, before, after, span) || (after && leadsInto(strays, after)))) return strays;
    }
    return [];
  });
  return [...rows, ...added].sort((one, other) => one.from - other.from);
}

/** Adds the parts that a block lists inside it, marked up like itself. */
export function addInnerRows(source: GuideSource, rows: GuideRow[]): GuideRow[] {
  return rows.flatMap((row) => {
    const { record, times, start, title, container } = row;
    const parts = [...new Set(times.values())].flatMap((time) => {
      const isLike = time.node.signature === start.node.signature && time.node.depth > start.node.depth;
      const node = isLike && closest(time.node, ({ signature }) => signature === record.node.signature);
      return node && !node.holds(start.node)
        ? readRow(source, node, time, ({ slot }) => slot === title.slot)
        : [];
    });
    return [row, ...parts.map((part) => ({ ...part, container }))];
  });
}
