import { type Day, DAYS_IN_WEEK } from '../../../values/day.ts';
import { share } from '../../statistics.ts';
import type { TextColumn } from '../fields/columns.ts';
import { airingKeyOf, type GuideRow } from '../rows.ts';
import { findDayInAddress, type GuideSource } from '../source.ts';

import { measureOrder } from '../times/time.ts';
import { findChannelColumn, findChannelKey, measureClashes, readChannels } from './channel-column.ts';
import { type ChannelStarts, findChannelsInLabels } from './channel-labels.ts';
import { findSoleChannel } from './channel-name.ts';
import type { NamedDay } from './date-labels.ts';
import { type DayStarts, findDateColumn, findDayStarts, findDaysInRows, putInOneWeek } from './days.ts';
import { findRowLabels, type LabelsByRow } from './labels.ts';
import { splitLists } from './lists.ts';

/** What a row is listed under. */
export interface RowHeading {
  channel: string | null;
  date: NamedDay | undefined;
  /** Numbers the lists that are each in time order. */
  list: number;
}

export interface Placing {
  /** By row. */
  headings: RowHeading[];
  /** `guessed`: the page has several lists, and does not say what tells them apart. */
  channels: 'one' | 'named' | 'guessed';
  channelColumn?: TextColumn;
  dateColumn?: TextColumn;
  /** The page says only "tomorrow", or has one date that may be of something else. */
  isDayGuessed: boolean;
}

/** Lists that share this much of their titles are one channel's. */
const SAME_CHANNEL_TITLES = 0.3;
/** Lists that share this much of their times and titles are copies, as for wide and narrow screens. */
const COPIED = 0.8;
const IN_ORDER = 0.7;

function findDayChanges(days: DayStarts): GuideRow[] {
  const starts = [...days];
  return starts.filter(([, { day }], at) => day !== starts[at - 1]?.[1].day).map(([row]) => row);
}

/** The first row, and those where the clock starts again although no new day does. */
function findOpeners(lists: GuideRow[][], days: DayStarts): GuideRow[] {
  const openers: GuideRow[] = [];
  let day: Day | undefined;
  for (const list of lists) {
    const named = days.get(list[0]!)?.day;
    if (openers.length === 0 || named === undefined || (day !== undefined && named <= day))
      openers.push(list[0]!);
    for (const row of list) day = days.get(row)?.day ?? day;
  }
  return openers;
}

/** Lists with no names are days of one channel, which go into `days`, or channels. Undefined if they are copies. */
function guessLists(
  openers: GuideRow[],
  lists: GuideRow[][],
  days: DayStarts,
  asked: Day | undefined,
): ChannelStarts | undefined {
  const opened = new Set(openers);
  const [first = [], ...others] = lists.filter(([row]) => opened.has(row!));
  const airings = new Set(first.map(airingKeyOf));
  if (others.every((list) => share(list, (row) => airings.has(airingKeyOf(row))) >= COPIED)) return undefined;

  const titles = new Set(first.map(({ title }) => title.text));
  const pageDay = days.get(first[0]!)?.day ?? asked;

  const areDays = share(others.flat(), ({ title }) => titles.has(title.text)) >= SAME_CHANNEL_TITLES;
  if (pageDay === undefined || days.size > 1 || !areDays)
    return new Map(openers.map((row, at) => [row, `Channel ${at + 1}`]));
  for (const [at, row] of openers.entries()) days.set(row, { day: pageDay + at, precision: 'name' });
  return new Map();
}

function assignHeadings(
  rows: GuideRow[],
  openers: Set<GuideRow>,
  channels: ChannelStarts,
  days: DayStarts,
  sole: string | null,
): RowHeading[] {
  let heading: RowHeading = { channel: sole, date: undefined, list: 0 };
  let opening: NamedDay | undefined;
  return rows.map((row) => {
    const [named, opens] = [days.get(row), openers.has(row)];
    // A "Tomorrow" inside one channel's list does not hold for the next channel.
    if (opens || channels.has(row)) opening = named ?? opening;
    return (heading = {
      channel: channels.get(row) ?? heading.channel,
      date: named ?? (opens ? opening : heading.date),
      list: heading.list + Number(opens),
    });
  });
}

/** Finds the channels by labels, else by a column, else by guessing. */
function findChannels(
  source: GuideSource,
  rows: GuideRow[],
  columns: TextColumn[],
  labels: LabelsByRow,
  days: DayStarts,
): Pick<Placing, 'channels' | 'channelColumn'> & { starts: ChannelStarts; openers: GuideRow[] } {
  const lists = splitLists(rows, labels, new Set(findDayChanges(days)));
  const openers = findOpeners(lists, days);
  const starts = findChannelsInLabels(labels, openers, source.asked);
  if (starts.size > 0) {
    const parted = findOpeners(
      splitLists(rows, labels, new Set([...findDayChanges(days), ...starts.keys()])),
      days,
    );
    // A list that starts the clock again under the same names cannot be placed.
    const isPlaced = parted.slice(1).every((row) => starts.has(row) || days.has(row));
    return { starts, openers: parted, channels: isPlaced ? 'named' : 'guessed' };
  }
  let day: Day | undefined;
  const channelColumn = findChannelColumn(
    rows,
    columns,
    rows.map((row) => String((day = days.get(row)?.day ?? day))),
  );
  if (channelColumn) {
    const names = readChannels(channelColumn, rows);
    return {
      starts: new Map(rows.map((row, at) => [row, names[at]!])),
      openers: [],
      channels: 'named',
      channelColumn,
    };
  }
  const guess = openers.length > 1 ? guessLists(openers, lists, days, source.asked) : undefined;
  return { starts: guess ?? new Map(), openers, channels: guess ? 'guessed' : 'one' };
}

function placeInMarkup(
  source: GuideSource,
  rows: GuideRow[],
  columns: TextColumn[],
  dateColumn: TextColumn | undefined,
): Placing {
  const { asked, content } = source;
  const labels = findRowLabels(source, rows);
  const days = findDayStarts(source, rows, dateColumn, labels, splitLists(rows, labels));
  const named = [...days.values()];
  const { starts, openers, channels, channelColumn } = findChannels(source, rows, columns, labels, days);
  const sole = starts.size > 0 ? undefined : findSoleChannel(source, labels.get(rows[0]!) ?? []);

  const isAddressed = findDayInAddress(content.page) !== undefined;
  const isTomorrow = named.length > 0 && named.every(({ daysAhead }) => daysAhead) && !isAddressed;
  const isUnasked =
    named.length === 1 &&
    Math.abs(named[0]!.day - (asked ?? named[0]!.day)) > (isAddressed ? 1 : DAYS_IN_WEEK);
  const headings = assignHeadings(rows, new Set(openers), starts, days, sole ?? null);
  return { headings, channels, channelColumn, dateColumn, isDayGuessed: isTomorrow || isUnasked };
}

function placeInData(
  source: GuideSource,
  rows: GuideRow[],
  columns: TextColumn[],
  dateColumn: TextColumn | undefined,
  known: string | undefined,
): Placing {
  const starts = putInOneWeek(findDaysInRows(source, rows, dateColumn), source.asked);
  const days = rows.map((row) => String(starts.get(row)?.day));
  const channelColumn =
    columns.find(({ slot, fill }) => slot === known && fill > 0.5) ?? findChannelKey(rows, columns, days);
  const numbers = new Map(
    [...new Set(rows.map(({ container }) => container))].map((container, at) => [container, at]),
  );
  const lists = rows.map(({ container }) => numbers.get(container)!);
  const isGuessed =
    !channelColumn &&
    measureClashes(rows, days) >
      measureClashes(
        rows,
        days.map((day, at) => `${day} ${lists[at]}`),
      ) +
        0.05;
  const sole = channelColumn || source.content.tree.isData ? undefined : findSoleChannel(source, []);
  const names = channelColumn
    ? readChannels(channelColumn, rows)
    : lists.map((list) => (isGuessed ? `Channel ${list + 1}` : (sole ?? null)));
  // Times in no order say nothing of where midnight falls.
  const isOrdered =
    (measureOrder(Map.groupBy(rows, (_, at) => `${lists[at]} ${names[at]}`).values()) ?? 1) >= IN_ORDER;
  // Two channels of one name each have a list of their own.
  const isApart = channelColumn?.slot.startsWith('^2') === true;
  const headings = rows.map((row, at) => ({
    channel: names[at]!,
    date: starts.get(row),
    list: isOrdered ? (isApart ? lists[at]! : 0) : at,
  }));
  return {
    headings,
    channels: channelColumn ? 'named' : isGuessed ? 'guessed' : 'one',
    channelColumn,
    dateColumn,
    isDayGuessed: false,
  };
}

/** Finds the channel and day of each row. `columns` hold no titles; `channelSlot` is where the last reading had its channels. */
export function placeRows(
  source: GuideSource,
  rows: GuideRow[],
  columns: TextColumn[],
  channelSlot?: string,
): Placing {
  const dateColumn = rows[0]!.start.wall === undefined ? findDateColumn(source, rows, columns) : undefined;
  const others = columns.filter((column) => column !== dateColumn);
  return source.tree.isData
    ? placeInData(source, rows, others, dateColumn, channelSlot)
    : placeInMarkup(source, rows, others, dateColumn);
}
