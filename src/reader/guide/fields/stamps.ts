import { DAY, MINUTE } from '../../../time-units.ts';
import { minutesOf } from '../../../values/clock.ts';
import { toWallTime } from '../../../values/zone.ts';
import { bestOf, commonest, share } from '../../statistics.ts';
import type { GuideSource } from '../source.ts';
import { millisecondsOf } from '../times/moments.ts';
import { placeMoment, type Time } from '../times/time.ts';
import { hasAny } from '../words.ts';
import { shareOfPairs, type TimeColumn } from './start.ts';

/** What a column's timestamps are, where that is not what they say: the zone's own times, or UTC. */
export type TrueZone = 'local' | 'probably local' | 'utc' | undefined;

const MOSTLY = 0.8;

function isMarkedUtc({ filled: [first] }: TimeColumn): boolean {
  return /(?:\dZ|\+00:?00)$/.test(first!.written);
}

/** A time as it is written or counted, whatever its zone. */
function countMinutes({ moment }: Time): number {
  return 'clock' in moment ? minutesOf(moment.clock) : Math.floor(millisecondsOf(moment) / MINUTE);
}

/** Whether a column shows the times of another, moved by so many minutes. A time of day may be of any date. */
function agrees(
  column: TimeColumn,
  other: TimeColumn,
  shift: (minutes: number) => number = () => 0,
): boolean {
  const isSame = (time: Time, its: Time): boolean => {
    const lead = countMinutes(time) + shift(countMinutes(time)) - countMinutes(its);
    const isOfEitherHalf = !its.clock.meridiem && its.clock.hour <= 12;
    return its.wall === undefined ? lead % (isOfEitherHalf ? 720 : 1440) === 0 : lead === 0;
  };
  return shareOfPairs(column, other, 0, isSame) >= MOSTLY;
}

/** Local times are passed off as UTC, and UTC is left unmarked. Only the same time in another column can show it. */
export function findTrueZone(
  column: TimeColumn,
  columns: TimeColumn[],
  { content, tree }: GuideSource,
): TrueZone {
  const { moment } = column.filled[0]!;
  const zone = content.page.timezone;
  const others = columns.filter(
    (other) => other !== column && !hasAny(other.fields, 'stop', 'length', 'aside'),
  );
  const offsetAt = (minutes: number): number => toWallTime(minutes * MINUTE, zone!) / MINUTE - minutes;
  const isInstant = ({ filled: [first] }: TimeColumn): boolean => 'instant' in first!.moment;
  const instants = others.filter((other) => isInstant(other) && !isMarkedUtc(other));
  const locals = others.filter((other) => !isInstant(other) && !other.fields.has('utc'));
  if (!('instant' in moment)) {
    const showsUtc =
      zone &&
      'wall' in moment &&
      locals.some(
        (other) => other.fields.has('local') && !agrees(column, other) && agrees(column, other, offsetAt),
      );
    return column.fields.has('utc') || showsUtc ? 'utc' : undefined;
  }
  if (!zone || column.fields.has('utc') || offsetAt(countMinutes(column.filled[0]!)) === 0) return undefined;
  const same = locals.filter((other) => agrees(column, other));
  if (!tree.isData) {
    const hasOffset = /[+-]\d\d:?\d\d$/.test(column.filled[0]!.written) && !isMarkedUtc(column);
    return !hasOffset && same.some(({ filled: [first] }) => !first!.attribute) ? 'local' : undefined;
  }
  if (!isMarkedUtc(column)) return undefined;
  if (instants.some((other) => agrees(column, other, (minutes) => -offsetAt(minutes)))) return 'local';
  if (
    instants.some((other) => agrees(column, other)) ||
    locals.some((other) => agrees(column, other, offsetAt))
  )
    return undefined;
  if (same.some(({ fields }) => fields.has('local'))) return 'local';
  return same.some(({ filled: [first] }) => /^\d\d?[:.h]\d\d(?: ?[ap]m)?$/i.test(first!.written))
    ? 'probably local'
    : undefined;
}

export function inTrueZone(time: Time, trueZone: TrueZone, zone: string): Time {
  const { moment } = time;
  if (!trueZone) return time;
  if ('clock' in moment) return trueZone === 'utc' ? { ...time, moment: { ...moment, zone: 'UTC' } } : time;
  const count = millisecondsOf(moment);
  return { ...time, ...placeMoment(trueZone === 'utc' ? { instant: count } : { wall: count }, zone) };
}

/** For starts that are times of day: the column that gives the same starts with their dates, if there is one. */
export function findStamps(
  start: TimeColumn,
  columns: TimeColumn[],
  { content }: GuideSource,
): TimeColumn | undefined {
  if (start.filled[0]!.wall !== undefined) return undefined;
  const score = (column: TimeColumn): number => {
    const [first] = column.filled as [Time];
    if (first.wall === undefined || column.filled.length < MOSTLY * start.filled.length) return 0;
    if (hasAny(column.fields, 'stop', 'other', 'variant', 'aside')) return 0;
    const leads = start.times.flatMap((time, row) => {
      const wall = column.times[row]?.wall;
      if (!time || wall === undefined) return [];
      const period = time.clock.meridiem || time.clock.hour > 12 ? 1440 : 720;
      return (Math.floor((wall % DAY) / MINUTE) - minutesOf(time.clock) + 2880) % period;
    });
    const lead = commonest(leads) ?? 1;
    if (lead % 15 !== 0 || share(leads, (each) => each % 720 === lead % 720) < MOSTLY) return 0;
    // An instant outranks the time shown if it has a written offset, or if the page's zone is unknown.
    const isStated = column.fields.has('utc') || /(?:Z|[+-]\d\d:?\d\d)$/.test(first.written);
    const isInstant = 'instant' in first.moment && leads.length > 2;
    return lead === 0 ? 2 : Number(isStated || (isInstant && !content.page.timezone));
  };
  return bestOf(columns, score, 0);
}
