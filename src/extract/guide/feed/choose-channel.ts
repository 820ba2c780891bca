import type { Day } from '../../../values/day.ts';
import type { TimeColumn } from './time-columns.ts';
import { type Column, fillOf } from './columns.ts';
import { dayIn } from './moments.ts';
import { isPageAddress, isProse } from './shapes.ts';
import { bestOf, share, weighSigns } from '../../../reader/statistics.ts';
import { weigh, type Weights } from './vocabulary.ts';

const CHANNEL_WORDS: Weights = {
  channel: 4,
  id: -1,
  number: -1,
  variant: -0.5,
  unknown: -0.5,
  aside: -6,
  link: -6,
  description: -6,
  category: -6,
  kind: -5,
  episode: -6,
  season: -6,
  series: -4,
  date: -6,
  start: -6,
  stop: -6,
  length: -6,
  zone: -6,
};
const CHANNEL_SIGNS = { named: 1, prose: 1.5, distance: -0.1 };
/** For a column that parts all the clashes; as many against one that parts none. */
const PARTING_POINTS = 3;
const LEAST_POINTS = 1.5;
const LEAST_FILL = 0.8;
const LONGEST_NAME = 80;
/** With fewer shared starts than this, the records are taken to be of one channel. */
const LEAST_CLASHES = 0.05;

/** The share of records that start together with an earlier one of their group. */
function clashShare(starts: string[], groupOf: (row: number) => unknown): number {
  const distinct = new Set(starts.map((start, row) => `${start} ${String(groupOf(row))}`));
  return 1 - distinct.size / starts.length;
}

function channelPoints(column: Column, starts: string[], clashes: number, near: Day | undefined): number {
  const { present, field, values } = column;
  const concepts = column.besideChannelId ? new Set(column.concepts).add('channel') : column.concepts;
  const first = present[0] ?? '';
  const isDay = !concepts.has('channel') && dayIn(first, near, 'UTC') !== undefined;
  if (fillOf(column) < LEAST_FILL || String(first).length > LONGEST_NAME || isPageAddress(first) || isDay)
    return -Infinity;

  const groups = new Set(present).size;
  const isAround = Boolean(field.up);
  const isName = concepts.has('name') || concepts.has('title');
  const prose = share(present, isProse);
  let points =
    weigh(concepts, CHANNEL_WORDS) +
    weighSigns(CHANNEL_SIGNS, { named: isName, prose, distance: column.distance });
  if (clashes >= LEAST_CLASHES) {
    // A channel shows one thing at a time, so the right column parts the programmes that start together.
    const parted = 1 - clashShare(starts, (row) => values[row]) / clashes;
    const isGrouping = isAround || concepts.has('channel') || (groups <= present.length / 4 && parted > 0.95);
    points += isGrouping ? PARTING_POINTS * (2 * parted - 1) : -Infinity;
  } else if (!concepts.has('channel')) {
    const isOwnersName = isAround && concepts.has('name') && !concepts.has('programme') && groups === 1;
    if (!isOwnersName) return -Infinity;
  }
  return points;
}

/** The column that names the channel, or else one that tells channels apart. */
export function chooseChannel(
  columns: Column[],
  start: TimeColumn,
  day: Column | undefined,
  near: Day | undefined,
): Column | undefined {
  const starts = start.times.map((time, row) => `${time} ${day?.values[row]}`);
  const clashes = clashShare(starts, () => '');
  return bestOf(columns, (column) => channelPoints(column, starts, clashes, near), LEAST_POINTS);
}
