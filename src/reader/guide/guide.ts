import { MINUTES_IN_DAY } from '../../time-units.ts';
import { minutesOf } from '../../values/clock.ts';
import type { Programme } from '../../values/programme.ts';
import { machineZone } from '../../values/zone.ts';
import { share } from '../statistics.ts';
import type { GuideCandidate } from './candidates.ts';
import { dropCopies } from './copies.ts';
import { sharePiece, type TextColumn, toTextColumns } from './fields/columns.ts';
import { readRowExtras } from './fields/row-extras.ts';
import { type ExtraColumns, findExtraColumns } from './fields/extras.ts';
import { findOwnStop, findStops, type Stops } from './fields/stops.ts';
import { putInReadingOrder } from './placing/lists.ts';
import { placeRows, type Placing } from './placing/place.ts';
import { chooseZone, type GuideZone } from './placing/zone.ts';
import { buildRows, type GuideRow, type GuideSlots } from './rows.ts';
import { findDayInAddress, type GuideSource } from './source.ts';
import { addInnerRows, addStrays } from './strays.ts';
import { clockAt } from './times/rollover.ts';
import { measureOrder, measureSpan } from './times/time.ts';
import { buildTimeline, type TimelineEntry } from './times/timeline.ts';
import { fieldsNamed, hasAny, saysOnly } from './words.ts';

/** What a reading had to guess, or to leave out. */
export const DOUBTS = ['day', 'zone', 'titles', 'channels', 'backwards', 'dropped'] as const;
export type Doubt = (typeof DOUBTS)[number];

/** The programmes in some records, with how they were read. */
export interface ParsedGuide {
  candidate: GuideCandidate;
  slots: GuideSlots;
  rows: GuideRow[];
  /** The columns that hold no part of a title. */
  columns: TextColumn[];
  placing: Placing;
  stops: Stops | undefined;
  extras: ExtraColumns;
  programmes: Programme[];
  /** Undefined if every time tells its own offset. */
  zone: GuideZone | undefined;
  /** The share of the records that could not be read. */
  droppedShare: number;
  /** The share of neighbours in each list that are in time order. */
  order: number;
  doubts: Doubt[];
}

/** What earlier readings of the source settled. */
export interface SettledGuide {
  zone?: GuideZone;
  layout?: { fields: { channel?: string } };
}

const MOST_DROPPED = 0.25;
/** In minutes. A list that runs on longer, with no day named on the way, may be of several channels. */
const LONGEST_UNNAMED = 36 * 60;
const ON_AIR_NAME = /\b(?:now|on ?air|current|playing|running)\b/;

/** Whether a class, a badge or a heading says that a list's first programme is on now. */
function opensOnAir({ tree }: GuideSource, [first, second]: GuideRow[]): boolean {
  const isMarked = ({ record, to }: GuideRow, from: number): boolean =>
    ON_AIR_NAME.test(record.node.naming) ||
    tree.pieces.slice(Math.max(0, from), to).some(({ text }) => saysOnly(text, 'onAir'));
  return !tree.isData && !!second && isMarked(first!, first!.from - 1) && !isMarked(second, second.from);
}

function isBackwards(rows: GuideRow[]): boolean {
  return rows.length > 2 && measureOrder([rows])! < 0.3 && measureOrder([rows.toReversed()])! > 0.9;
}

/** Records with no titles still have some text, which wins for want of a rival. */
function lacksTitles(rows: GuideRow[]): boolean {
  const { node, slot, text } = rows[0]!.title;
  const fields = fieldsNamed(node, slot.includes('›') ? '' : slot.slice(slot.lastIndexOf('.') + 1));
  return (
    (fields.has('channel') && !hasAny(fields, 'programme', 'series')) ||
    (rows.length > 3 && rows.every(({ title }) => title.text === text))
  );
}

function buildEntries(
  source: GuideSource,
  rows: GuideRow[],
  placing: Placing,
  stops: Stops | undefined,
  extras: ExtraColumns,
): TimelineEntry[] {
  const described = readRowExtras(source, rows, placing, extras);
  return rows.flatMap((row, at) => {
    const { channel, date, list } = placing.headings[at]!;
    const { moment, clock, repeats = [] } = row.start;
    const end = findOwnStop(row) ?? stops?.values[at];
    const entry: TimelineEntry = {
      ...described[at],
      channel,
      title: row.title.text,
      start: moment,
      ...(typeof end === 'number' ? { minutes: end } : { stop: end }),
      day: date?.day,
      list,
      isOnAir: at === 0 && opensOnAir(source, rows),
    };
    // A repeat at an earlier hour is after midnight. It stands in no list.
    const showings = repeats.map((repeat, order): TimelineEntry => {
      const minutes = minutesOf(repeat) + (minutesOf(repeat) < minutesOf(clock) ? MINUTES_IN_DAY : 0);
      return { ...entry, start: { clock: clockAt(minutes) }, stop: undefined, list: `${at} ${order}` };
    });
    const later = Array.from({ length: (date?.count ?? 1) - 1 }, (_, ahead) => date!.day + ahead + 1);
    return [entry, ...showings].flatMap((each) => [each, ...later.map((day) => ({ ...each, day }))]);
  });
}

/** Reads the programmes in some records by the given slots. No ranker is used. */
export function readGuide(
  candidate: GuideCandidate,
  slots: GuideSlots,
  settled: SettledGuide = {},
): ParsedGuide | undefined {
  const { source, step } = candidate;
  const { tree, asked, content } = source;
  const built = buildRows(candidate, slots);
  let rows =
    tree.isData || step ? built.rows : dropCopies(addStrays(source, addInnerRows(source, built.rows)));
  if (rows.length === 0) return undefined;
  const runsBackwards = isBackwards(rows);
  if (runsBackwards) rows = rows.toReversed();
  else if (!tree.isData && !step) rows = putInReadingOrder(rows);

  const columns = toTextColumns(
    rows.map(({ cells, title }) =>
      cells.filter((cell) => !sharePiece(cell, title) && cell.slot !== title.slot),
    ),
  );
  const placing = placeRows(source, rows, columns, settled.layout?.fields.channel);
  const stops = share(rows, findOwnStop) > 0.5 ? undefined : findStops(source, rows, columns, built.trueZone);
  const extras = findExtraColumns(
    columns.filter((column) => column !== placing.channelColumn && column !== placing.dateColumn),
  );
  const needsZone = rows.some(
    ({ start: { moment } }) => 'wall' in moment || ('clock' in moment && !moment.zone),
  );
  const zone = needsZone || content.page.timezone ? chooseZone(source, rows, settled.zone) : undefined;
  const { programmes, isDayInDoubt } = buildTimeline(buildEntries(source, rows, placing, stops, extras), {
    day: asked,
    zone: zone?.name ?? machineZone(),
    isWholeDay: findDayInAddress(content.page) !== undefined,
  });

  const lists = Map.groupBy(rows, (_, at) => {
    const { channel, list, date } = placing.headings[at]!;
    return `${channel} ${list} ${date?.day}`;
  });
  const isDated = rows[0]!.start.wall !== undefined;
  const droppedShare = built.dropped / (built.dropped + built.rows.length);
  const isIn: Record<Doubt, boolean> = {
    day:
      placing.isDayGuessed ||
      isDayInDoubt ||
      (!isDated && lists.values().some((list) => measureSpan(list) > LONGEST_UNNAMED)),
    zone:
      built.trueZone === 'probably local' ||
      (zone !== undefined && zone.from !== 'user' && zone.from !== 'page'),
    titles: lacksTitles(rows),
    channels: placing.channels === 'guessed' && !isDated,
    backwards: runsBackwards && !isDated,
    dropped: droppedShare > MOST_DROPPED,
  };
  return {
    candidate,
    slots,
    rows,
    columns,
    placing,
    stops,
    extras,
    programmes,
    zone,
    droppedShare,
    order: measureOrder(lists.values()) ?? 1,
    doubts: DOUBTS.filter((doubt) => isIn[doubt]),
  };
}
