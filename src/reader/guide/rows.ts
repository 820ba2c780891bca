import { ELLIPSIS } from '../../text/tidy.ts';
import { minutesOf } from '../../values/clock.ts';
import type { PageNode } from '../page/tree.ts';
import type { RecordCell } from '../records/columns.ts';
import { median, sample, splitRuns } from '../statistics.ts';
import type { GuideCandidate } from './candidates.ts';
import { readGuideCells } from './fields/cells.ts';
import { findStamps, findTrueZone, inTrueZone, type TrueZone } from './fields/stamps.ts';
import { toTimeColumns } from './fields/start.ts';
import type { TimedRecord } from './records.ts';
import type { GuideSource } from './source.ts';
import { dayKeyOf, type Time } from './times/time.ts';
import { fieldsNamed, hasAny, isWordy, parseLength, saysOnly, textTypeOf } from './words.ts';

/** The slots of the start and the title. Each record is read by the first that it has. */
export interface GuideSlots {
  start: string[];
  title: string[];
}

/** A record that is a programme. */
export interface GuideRow extends TimedRecord {
  start: Time;
  cells: RecordCell[];
  title: RecordCell;
  /** In markup: the positions of its first piece, and of the one after its last. */
  from: number;
  to: number;
  container: PageNode | undefined;
}

export interface GuideRows {
  rows: GuideRow[];
  /** How many records have a start and no title, or in data a title and no start. */
  dropped: number;
  trueZone: TrueZone;
}

const SAMPLE_SIZE = 60;
const LAST_BRACKET = / ?[([][^()[\]]{1,16}[)\]]$/;

export function findCellInSlots(cells: RecordCell[], slots: string[]): RecordCell | undefined {
  return slots
    .values()
    .map((slot) => cells.find((cell) => cell.slot === slot))
    .find(Boolean);
}

export function findStart({ times }: TimedRecord, slots: string[]): Time | undefined {
  return slots
    .values()
    .map((slot) => times.get(slot))
    .find(Boolean);
}

/** Tells one showing of a programme from the others on the page. */
export function airingKeyOf({ start, title }: GuideRow): string {
  return `${dayKeyOf(start) ?? ''} ${minutesOf(start.clock)} ${title.text}`;
}

function cutEllipsis(text: string): string {
  return text.replace(ELLIPSIS, '').trimEnd();
}

/** A title without the badges and the length in brackets after it; and whole, if a tooltip has what was cut off. */
function tidyTitle(title: RecordCell, cells: RecordCell[]): RecordCell {
  let { text } = title;
  for (let last = LAST_BRACKET.exec(text); last?.index; last = LAST_BRACKET.exec(text)) {
    const inside = last[0].trim();
    if (textTypeOf({ node: title.node, text: inside }) !== 'badge' && parseLength(inside) === undefined)
      break;
    text = text.slice(0, last.index);
  }
  const stem = cutEllipsis(text);
  const whole =
    stem === text ? undefined : cells.find((cell) => cell.attribute && cell.text.startsWith(stem));
  return text === title.text && !whole ? title : { ...title, text: whole?.text ?? text };
}

/** For a record that lacks the title's slots: a text that stands in place of the title, and not beside it in others. */
function makeStandInFinder(
  titled: { cells: RecordCell[]; title: RecordCell }[],
): (cells: RecordCell[]) => RecordCell | undefined {
  const beside = Map.groupBy(
    titled.flatMap(({ cells, title }) => cells.filter(({ text }) => text !== title.text)),
    ({ slot }) => slot,
  );
  const texts = new Set([...beside.values()].flatMap((cells) => cells.map(({ text }) => text)));
  return (cells) =>
    cells.find((cell) => {
      const { slot, text, node, attribute, pieces } = cell;
      if (
        (beside.get(slot)?.length ?? 0) > titled.length * (node.tree.isData ? 0.7 : 0.1) ||
        texts.has(text) ||
        slot.startsWith('#') ||
        !isWordy(cell)
      )
        return false;
      if (!node.tree.isData)
        return attribute ? titled.some((row) => findCellInSlots(row.cells, [slot])) : pieces.length === 1;
      const fields = fieldsNamed(node, slot);
      return (
        hasAny(fields, 'title', 'name', 'headline') &&
        !hasAny(fields, 'aside', 'channel', 'category') &&
        !slot.startsWith('^')
      );
    });
}

/** A record that runs on to the next time is cut to `mostParts`, so that it does not take in the next one's heading. */
export function makeRow(
  source: GuideSource,
  timed: TimedRecord,
  start: Time,
  cells: RecordCell[],
  title: RecordCell,
  mostParts = Infinity,
): GuideRow {
  const { record } = timed;
  const kept = record.parts.filter((part, at) => at < mostParts || part.pieces[0] === title.part.pieces[0]);
  const pieces = source.tree.isData
    ? []
    : record.node.tag === 'tr' && mostParts === Infinity
      ? record.node.pieces
      : kept.flatMap((part) => part.pieces);
  const from = source.positions.get(pieces[0] ?? start.piece) ?? 0;
  const to = (source.positions.get(pieces.at(-1) ?? start.piece) ?? 0) + 1;
  const container = record.parts[0]!.isPartial ? record.node : record.node.parent;
  return { ...timed, start, cells, title: tidyTitle(title, cells), from, to, container };
}

export function buildRows(candidate: GuideCandidate, slots: GuideSlots): GuideRows {
  const { source, extent } = candidate;
  const records = candidate.slice();
  const columns = toTimeColumns(source, sample(records, SAMPLE_SIZE));
  const column = slots.start.map((slot) => columns.find((each) => each.slots.includes(slot))).find(Boolean);
  if (!column) return { rows: [], dropped: 0, trueZone: undefined };
  const stamps = findStamps(column, columns, source);
  const trueZone = findTrueZone(stamps ?? column, columns, source);
  const zone = source.content.page.timezone ?? 'UTC';

  const timed = records.flatMap((record) => {
    const [shown, stamp] = [findStart(record, slots.start), stamps && findStart(record, stamps.slots)];
    const { moment, clock, wall } = stamp ?? shown ?? {};
    if (!moment || (!source.tree.isData && record.record.pieces.length === 0)) return [];
    const start = inTrueZone(
      stamp && shown ? { ...shown, moment, clock: clock!, wall } : (stamp ?? shown)!,
      stamp || !stamps ? trueZone : undefined,
      zone,
    );
    const cells = readGuideCells(source, record.record, start);
    // Where markup has a slot of its own for the title, the first words of a record that lacks it may be anything.
    const own = slots.title.filter((slot) => !slot.startsWith('#'));
    return { record, start, cells, title: findCellInSlots(cells, own.length > 0 ? own : slots.title) };
  });
  const titled = timed.filter(
    (each): each is typeof each & { title: RecordCell } => each.title !== undefined,
  );
  const findStandIn =
    titled.length > 0 && titled.length < timed.length
      ? makeStandInFinder(sample(titled, SAMPLE_SIZE))
      : undefined;
  const mostParts = extent.endsWith('after')
    ? median(records.map(({ record }) => record.parts.length))
    : Infinity;
  const rows = timed.flatMap(({ record, start, cells, title = findStandIn?.(cells) }) =>
    title ? makeRow(source, record, start, cells, title, mostParts) : [],
  );
  const dropped = (source.tree.isData ? records.length : timed.length) - rows.length;
  return {
    rows: source.tree.isData ? rows : rows.filter(({ title }) => !saysOnly(title.text, 'advert')),
    dropped,
    trueZone,
  };
}

export function splitByContainer(rows: GuideRow[]): GuideRow[][] {
  return splitRuns(rows, changesContainer);
}

export function changesContainer(row: GuideRow, previous: GuideRow): boolean {
  return row.header ? row.header !== previous.header : row.container !== previous.container;
}
