import { closest, type PageNode } from '../page/tree.ts';
import type { Cell } from '../records/columns.ts';
import { firstAtLeast, sample, share } from '../statistics.ts';
import { readGuideCells } from './fields/cells.ts';
import { recordOfPieces, withLentTime } from './records.ts';
import { cutEllipsis, describeAiring, makeRow, type Row } from './rows.ts';
import type { Source } from './source.ts';
import { LONGEST_STEP, MINUTES_IN_DAY } from './times/rollover.ts';
import { follows, minutesBetween, splitRuns, type Time } from './times/time.ts';
import { fieldsNamed, isWordy, says } from './words.ts';

/** A stray row stands within this many pieces of the listing. */
const CLOSE = 12;
const MOST_PIECES_IN_STRAY = 24;
const LONGEST_TITLE = 100;
const MOST_IN_NOW_BOX = 3;
const MOST_COMPARED = 50;

export function splitByContainer(rows: Row[]): Row[][] {
  return splitRuns(rows, (row, previous) =>
    row.header ? row.header !== previous.header : row.container !== previous.container,
  );
}

/** The minutes from a list's first start to its last. */
export function measureSpan(rows: Row[]): number {
  return rows.reduce((sum, { start }, at) => {
    const previous = rows[at - 1]?.start;
    return (
      sum +
      (previous && follows(previous, start)
        ? (minutesBetween(previous, start) + MINUTES_IN_DAY) % MINUTES_IN_DAY
        : 0)
    );
  }, 0);
}

/** The times that stand alone, and in none of the rows. */
export function findTimesOutside({ times, positions }: Source, rows: Row[]): Time[] {
  const covered = new Uint8Array(positions.size);
  for (const { from, to, start } of rows) covered.fill(1, from, to)[positions.get(start.piece)!] = 1;
  return times.filter(({ piece, form }) => form === 'plain' && !covered[positions.get(piece)!]);
}

function standsOut({ node }: Cell): boolean {
  return (
    node.heading !== undefined || node.tag === 'b' || node.tag === 'strong' || fieldsNamed(node).has('title')
  );
}

function readStray(
  source: Source,
  time: Time,
  others: (Time | undefined)[],
  lesserTexts: Set<string>,
): Row | undefined {
  let node: PageNode = time.node;
  const isOwn = (holder: PageNode): boolean => !others.some((other) => other && holder.holds(other.piece));
  while (node.parent && isOwn(node.parent) && node.parent.pieces.length <= MOST_PIECES_IN_STRAY)
    node = node.parent;
  if (!isOwn(node)) return undefined;
  const record = recordOfPieces(node, node.pieces);
  const cells = readGuideCells(source, record, time);
  const possible = cells.filter(
    (cell) =>
      /^#\d/.test(cell.slot) &&
      isWordy(cell) &&
      cell.text.length <= LONGEST_TITLE &&
      !lesserTexts.has(cell.text) &&
      !says(cell.text, 'updated', 'advert'),
  );
  const title = possible.find(standsOut) ?? possible[0];
  return title && makeRow(source, withLentTime(record, time), time, cells, title);
}

/** Whether stray rows fill the time between two rows of the listing, or carry on from one of its ends. */
function fits(strays: Row[], before: Row | undefined, after: Row | undefined, span: number): boolean {
  const carriesOn = (row: Row | undefined, next: Row | undefined): boolean =>
    !!row &&
    !!next &&
    next.from - row.to <= CLOSE &&
    follows(row.start, next.start) &&
    minutesBetween(row.start, next.start) <= LONGEST_STEP;
  if (strays.some((row, at) => at > 0 && !carriesOn(strays[at - 1], row))) return false;
  const [joinsBefore, joinsAfter] = [carriesOn(before, strays[0]), carriesOn(strays.at(-1), after)];
  if (before && after && follows(before.start, after.start)) {
    return (
      joinsBefore &&
      joinsAfter &&
      minutesBetween(before.start, strays[0]!.start) < minutesBetween(before.start, after.start)
    );
  }
  // A box of picks only seems to carry on, if the list has a whole day already.
  const isPicks = strays.length > 1 && span + measureSpan(strays) >= MINUTES_IN_DAY;
  const isAside = strays.some(
    ({ record, title }) =>
      record.node.region !== (before ?? after)!.record.node.region ||
      !(strays.length > 1 || standsOut(title) || record.node.depth === (before ?? after)!.record.node.depth),
  );
  return (joinsBefore || joinsAfter) && !isPicks && !isAside;
}

/** Adds the programmes that are marked up unlike the rest, such as the one on air and the evening's film. */
export function addStrays(source: Source, rows: Row[]): Row[] {
  const outside = findTimesOutside(source, rows);
  if (outside.length === 0 || rows.length === 0) return rows;
  const airings = new Set(rows.map(describeAiring));
  const lesserTexts = new Set(
    sample(rows, MOST_COMPARED).flatMap(({ cells, title }) =>
      cells.filter(({ text }) => text !== title.text).map(({ text }) => text),
    ),
  );
  const span = Math.max(...[rows.slice(0, MOST_COMPARED), rows.slice(-MOST_COMPARED)].map(measureSpan));
  const gaps = Map.groupBy(outside, ({ piece }) =>
    firstAtLeast(rows, ({ from }) => from, source.positions.get(piece)!),
  );
  const added = [...gaps].flatMap(([at, inGap]) => {
    const [before, after] = [rows[at - 1], rows[at]];
    const series = Map.groupBy(inGap, ({ node }) => `${node.depth} ${node.signature}`);
    const found = [...series.values()]
      .filter(({ length }) => length <= MOST_COMPARED)
      .map((times) => {
        const strays = times.flatMap(
          (time, order) =>
            readStray(
              source,
              time,
              [before?.start, after?.start, times[order - 1], times[order + 1]],
              lesserTexts,
            ) ?? [],
        );
        // Pop-ups and second views repeat the listing.
        return share(strays, (row) => airings.has(describeAiring(row))) > 0.5 ? [] : strays;
      });
    return found.find((strays) => strays.length > 0 && fits(strays, before, after, span)) ?? [];
  });
  return added.length === 0 ? rows : [...rows, ...added].sort((one, other) => one.from - other.from);
}

/** Adds the parts that a block lists inside it, marked up like itself. */
export function addParts(source: Source, rows: Row[]): Row[] {
  return rows.flatMap((row) => {
    const { record, times, start, title } = row;
    const parts = [...new Set(times.values())].flatMap((time) => {
      const isLike =
        time !== start &&
        !time.attribute &&
        time.node.signature === start.node.signature &&
        time.node.depth > start.node.depth;
      const node = isLike
        ? closest(time.node, ({ signature }) => signature === record.node.signature)
        : undefined;
      if (!node || node.holds(start.node) || !follows(start, time)) return [];
      const own = recordOfPieces(node, node.pieces);
      const cells = readGuideCells(source, own, time);
      const name = cells.find(({ slot }) => slot === title.slot);
      return name ? makeRow(source, withLentTime(own, time), time, cells, name) : [];
    });
    return [row, ...parts.map((part) => ({ ...part, container: row.container }))];
  });
}

/** Drops second showings of a row: a carousel's clones, pop-ups, copies with shortened titles, and "on now" boxes. */
export function dropCopies(all: Row[]): Row[] {
  const together = Map.groupBy(all, ({ start }) => start.clock.hour * 60 + start.clock.minute);
  const rows = all.filter(({ record: { node }, start, title: { text } }, at) => {
    const previous = all[at - 1];
    const stem = cutEllipsis(text);
    const isWhole = ({ title }: Row): boolean =>
      title.text.startsWith(stem) && cutEllipsis(title.text) === title.text;
    const isCutShort =
      stem !== text &&
      together
        .get(start.clock.hour * 60 + start.clock.minute)!
        .slice(0, MOST_COMPARED)
        .some(isWhole);
    const isPopUp =
      previous &&
      minutesBetween(previous.start, start) === 0 &&
      node.hiddenBy &&
      !node.hiddenBy.holds(previous.record.node);
    return !isCutShort && !isPopUp && !node.classes.some((name) => /(?:cloned?|duplicate)$/.test(name));
  });
  const runs = splitByContainer(rows);
  const repeats = (box: Row[]): boolean => {
    if (box.length > MOST_IN_NOW_BOX || rows.length <= 2 * box.length) return false;
    const others = new Set(rows.filter((row) => !box.includes(row)).map(describeAiring));
    return box.every((row) => others.has(describeAiring(row)));
  };
  const isOutOfTurn = rows.length > 1 && !follows(rows[0]!.start, rows[1]!.start);
  const box =
    [...(runs.length === 2 ? runs : []), ...(isOutOfTurn ? [rows.slice(0, 1)] : [])].find(repeats) ?? [];
  return rows.filter((row) => !box.includes(row));
}
