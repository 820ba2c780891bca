import type { Document } from '../../../../markup/index.ts';
import { type Day, DAYS_IN_WEEK } from '../../../../values/day.ts';
import { hasDateInAddress } from '../../setting.ts';
import { share } from '../../../../reader/statistics.ts';
import { type Column, overlap } from '../fields/columns.ts';
import type { Piece } from '../page/pieces.ts';
import type { Row } from '../rows/rows.ts';
import { airingOf } from '../rows/strays.ts';
import { channelColumn } from './channel-column.ts';
import { soleChannel } from './channel-name.ts';
import { type ChannelStarts, channelsInLabels } from './channels.ts';
import { dateColumn } from './days-in-rows.ts';
import { type DayStarts, findDayStarts } from './days.ts';
import { type Labels, labelsOf } from './labels.ts';
import { lengthOf, listsOf } from './restarts.ts';
import { shownPanel } from './tabs.ts';

/** The channel and day that a row is listed under. */
export interface Heading {
  channel: string | null;
  day: Day | undefined;
  /** Numbers the lists that are each in time order. */
  list: number;
}

export interface Placing {
  headings: Map<Row, Heading>;
  /** The columns that tell a channel or a date. */
  used: Column[];
  /** `guessed`: the page has several lists, and does not say what tells them apart. */
  channels: 'one' | 'named' | 'guessed';
  /** Whether the page names any day. */
  isDated: boolean;
  /** The days are a guess: the page says only "tomorrow", has one date that may be of something else, or runs on for days. */
  isAssumed: boolean;
}

interface PlacingInput {
  document: Document;
  address: string;
  pieces: Piece[];
  titles: Map<Row, Piece>;
  /** The columns that hold no titles. */
  columns: Column[];
  asked: Day | undefined;
}

/** Lists that share this much of their titles are one channel's. */
const SAME_CHANNEL_TITLES = 0.3;
/** Lists that share this much of their times and titles are copies, as for wide and narrow screens. */
const COPIED = 0.8;
/** In minutes. A list that runs on longer, with no day named on the way, may be of several channels. */
const LONGEST_UNNAMED = 36 * 60;

function dayChanges(days: DayStarts): Set<Row> {
  const starts = [...days];
  return new Set(starts.filter(([, { day }], at) => day !== starts[at - 1]?.[1].day).map(([row]) => row));
}

/** The first row, and those where the clock starts again although no new day does. */
function channelOpeners(lists: Row[][], days: DayStarts): Row[] {
  const openers: Row[] = [];
  let day: Day | undefined;
  for (const list of lists) {
    const named = days.get(list[0]!)?.day;
    const isLaterDay = named !== undefined && (day === undefined || named > day);
    if (openers.length === 0 || !isLaterDay) openers.push(list[0]!);
    for (const row of list) day = days.get(row)?.day ?? day;
  }
  return openers;
}

/** Lists with no names are days of one channel, or channels. Undefined if they are copies of one another. */
function guessLists(
  openers: Row[],
  lists: Row[][],
  input: PlacingInput,
  days: DayStarts,
): ChannelStarts | undefined {
  const opened = new Set(openers);
  const [first = [], ...others] = lists.filter(([row]) => opened.has(row!));
  const textOf = (row: Row): string => input.titles.get(row)?.text ?? '';
  const airing = (row: Row): string => airingOf(row, input.titles);
  const airings = new Set(first.map(airing));
  if (others.every((list) => share(list, (row) => airings.has(airing(row))) >= COPIED)) return undefined;

  const titles = new Set(first.map(textOf));
  const pageDay = days.get(first[0]!)?.day ?? input.asked;
  const shown = shownPanel(openers);
  const areDays =
    (shown !== undefined && openers.length >= DAYS_IN_WEEK) ||
    share(others.flat(), (row) => titles.has(textOf(row))) >= SAME_CHANNEL_TITLES;
  if (pageDay !== undefined && days.size <= 1 && areDays) {
    const firstDay = pageDay - (shown ?? 0);
    for (const [at, row] of openers.entries()) days.set(row, { day: firstDay + at, precision: 'name' });
    return new Map();
  }
  return new Map(openers.map((row, at) => [row, `Channel ${at + 1}`]));
}

function assign(
  rows: Row[],
  openers: Set<Row>,
  channels: ChannelStarts,
  days: DayStarts,
  sole: string | null,
): Map<Row, Heading> {
  const headings = new Map<Row, Heading>();
  let heading: Heading = { channel: sole, day: undefined, list: 0 };
  let openingDay: Day | undefined;
  let latestDay: Day | undefined;
  for (const row of rows) {
    const channel = channels.get(row) ?? heading.channel;
    const named = days.get(row)?.day;
    const opens = openers.has(row);
    // A "Tomorrow" inside one channel's list does not hold for the next channel.
    if (opens || channels.has(row)) openingDay = named ?? openingDay;
    latestDay = named ?? (opens ? openingDay : latestDay);
    heading = { channel, day: latestDay, list: heading.list + Number(opens) };
    headings.set(row, heading);
  }
  return headings;
}

function channelsInColumn(column: Column): ChannelStarts {
  const nameOf = ({ kind, text }: Piece): string =>
    kind === 'alt' ? text.replace(/^logo | logo$/i, '') : text;
  return new Map([...column.cells].map(([row, piece]) => [row, nameOf(piece)]));
}

function dayLists(rows: Row[], days: DayStarts): Row[][] {
  let day: Day | undefined;
  return [...Map.groupBy(rows, (row) => (day = days.get(row)?.day ?? day)).values()];
}

interface Channels {
  starts: ChannelStarts;
  /** The rows that begin a list of their own. */
  openers: Row[];
  how: Placing['channels'];
  column?: Column;
}

/** Finds the channels by labels, else by a column, else by guessing. A guess may add to `days`. */
function findChannels(rows: Row[], labels: Labels, days: DayStarts, input: PlacingInput): Channels {
  const lists = listsOf(rows, labels, dayChanges(days));
  const openers = channelOpeners(lists, days);
  const labelled = channelsInLabels(labels, openers, input.asked);
  if (labelled.size > 0) {
    const named = new Set([...dayChanges(days), ...labelled.keys()]);
    const parted = channelOpeners(listsOf(rows, labels, named), days);
    // A list that starts the clock again under the same names cannot be placed.
    const isPlaced = parted.slice(1).every((row) => labelled.has(row) || days.has(row));
    return { starts: labelled, openers: parted, how: isPlaced ? 'named' : 'guessed' };
  }
  const column = channelColumn(dayLists(rows, days), input.columns);
  if (column) return { starts: channelsInColumn(column), openers: [], how: 'named', column };
  const guess = openers.length > 1 ? guessLists(openers, lists, input, days) : undefined;
  return { starts: guess ?? new Map(), openers, how: guess ? 'guessed' : 'one' };
}

/** Whether a day is not the one in the address, or is far from the one that the caller gave. */
function isUnasked(day: Day, { address, asked }: PlacingInput): boolean {
  return asked !== undefined && Math.abs(day - asked) > (hasDateInAddress(address) ? 1 : DAYS_IN_WEEK);
}

/** Finds the channel and day of each row. */
export function placeRows(rows: Row[], input: PlacingInput): Placing {
  const { document, address, pieces, asked } = input;
  const labels = labelsOf(pieces, rows);
  const dates = dateColumn(rows, input.columns, asked);
  const days = findDayStarts(rows, dates, { pieces, labels, lists: listsOf(rows, labels), asked });
  const isDated = days.size > 0;
  const isTomorrow = days.values().every(({ daysAhead }) => daysAhead) && !hasDateInAddress(address);
  const isOtherDay = days.size === 1 && days.values().some(({ day }) => isUnasked(day, input));

  const columns = input.columns.filter((column) => !dates || overlap(column, dates) < 0.5);
  const { starts, openers, how, column } = findChannels(rows, labels, days, { ...input, columns });
  const sole =
    starts.size > 0 ? undefined : soleChannel(document, address, labels.get(rows[0]!) ?? [], asked);
  const headings = assign(rows, new Set(openers), starts, days, sole ?? null);
  const used = [dates, column].filter((each) => each !== undefined);
  const runsOnUnnamed =
    how === 'one' && openers.length === 1 && days.size <= 1 && lengthOf(rows) > LONGEST_UNNAMED;
  const isAssumed = (isDated && isTomorrow) || isOtherDay || runsOnUnnamed;
  return { headings, used, channels: how, isDated, isAssumed };
}
