import { MINUTES_IN_DAY } from '../../../time-units.ts';
import { bestOf, sample, share } from '../../statistics.ts';
import { findStart, type GuideRow } from '../rows.ts';
import type { GuideSource } from '../source.ts';
import { parseLengths } from '../times/lengths.ts';
import { follows, minutesBetween } from '../times/time.ts';
import type { GivenTime } from '../times/timeline.ts';
import { hasAny, parseLength } from '../words.ts';
import type { TextColumn } from './columns.ts';
import { inTrueZone, type TrueZone } from './stamps.ts';
import { toTimeColumns } from './start.ts';

/** Where the rows tell their ends, and what they tell: by row, a time or a length in minutes. */
export interface Stops {
  slot: string;
  /** For lengths: how they are written. */
  unit?: string;
  values: (GivenTime | number | undefined)[];
}

const SAMPLE_SIZE = 60;
const LONGEST = 12 * 60;

/** How well lengths fit the gaps between the starts; 0 if they do not. Named ones need only be possible. */
function scoreLengths(rows: GuideRow[], lengths: (number | undefined)[], isNamed: boolean): number {
  const known = lengths.filter((length) => length !== undefined);
  if (
    known.length < rows.length / 3 ||
    share(known, (length) => length > 0 && length <= (isNamed ? MINUTES_IN_DAY : LONGEST)) < 0.7
  )
    return 0;
  const slack = rows.flatMap(({ start }, at) => {
    const [next, length] = [rows[at + 1]?.start, lengths[at]];
    return next && length !== undefined && follows(start, next) ? minutesBetween(start, next) - length : [];
  });
  const [meeting, fitting] = [
    share(slack, (each) => Math.abs(each) <= 1),
    share(slack, (each) => each >= -1),
  ];
  return isNamed || (meeting >= 0.4 && fitting >= 0.8) ? 1 + 2 * meeting + fitting + Number(isNamed) : 0;
}

/** The column of stops or of lengths, if the rows have one. */
export function findStops(
  source: GuideSource,
  rows: GuideRow[],
  columns: TextColumn[],
  trueZone: TrueZone,
): Stops | undefined {
  const zone = source.content.page.timezone ?? 'UTC';
  const options: (Stops & { score: number })[] = [];
  for (const { slots, fields, filled } of toTimeColumns(source, sample(rows, SAMPLE_SIZE))) {
    if (hasAny(fields, 'start', 'length', 'other', 'variant', 'aside')) continue;
    const isLikeStart = (filled[0]!.wall === undefined) === (rows[0]!.start.wall === undefined);
    const times = rows.map((row) => {
      const time = findStart(row, slots);
      return time && inTrueZone(time, isLikeStart ? trueZone : undefined, zone);
    });
    const lengths = times.map((time, at) => time && minutesBetween(rows[at]!.start, time));
    const score = scoreLengths(rows, lengths, fields.has('stop'));
    options.push({
      slot: slots[0]!,
      values: times.map((time) => time?.moment),
      score: score && score + 0.5 + Number(isLikeStart) / 4,
    });
  }
  for (const { slot, cells, own, sampled } of columns) {
    if (
      !/\d/.test(sampled[0]!.text) ||
      slot.startsWith('^') ||
      hasAny(own, 'id', 'episode', 'season', 'aside', 'start', 'stop')
    )
      continue;
    if (parseLengths(sampled.map(({ text }) => text)).length === 0) continue;
    for (const { unit, minutes } of parseLengths(rows.map((_, at) => cells[at]?.text ?? ''))) {
      options.push({
        slot,
        unit,
        values: minutes,
        score: scoreLengths(rows, minutes, own.has('length') || unit === 'words'),
      });
    }
  }
  return bestOf(options, ({ score }) => score, 0);
}

/** What a row says of its own end: a range, a grid's span, or a length in brackets after its title. */
export function findOwnStop({ start, title }: GuideRow): GivenTime | number | undefined {
  if (start.until) return { clock: start.until };
  const written = title.pieces.at(-1)?.text ?? '';
  return (
    start.minutes ??
    (written.endsWith(')') ? parseLength(written.slice(written.lastIndexOf('('))) : undefined)
  );
}
