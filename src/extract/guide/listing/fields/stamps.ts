import type { Element } from '../../../../markup/index.ts';
import { type Clock, minutesOf } from '../../../../values/clock.ts';
import type { Day } from '../../../../values/day.ts';
import { parseTimestamp, PLACEHOLDER_DATE, type Timestamp } from '../../../../values/timestamp.ts';
import { DAY, MINUTE, parseOffset, toWallTime } from '../../../../values/zone.ts';
import { bestOf, commonest, sample, share } from '../../../../reader/statistics.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { MINUTES_IN_DAY } from '../../rollover.ts';
import type { GuideZone } from '../../setting.ts';
import { namedValues } from '../page/attribute-marks.ts';
import { STOP_NAME } from '../page/wording.ts';
import type { Row } from '../rows/rows.ts';

const MOSTLY = 0.8;
const SAMPLE_SIZE = 24;
const UTC_NAME = /utc|gmt/i;
const WRITTEN_OFFSET = /:\d\d(?:\.\d+)?(Z|[+-]\d\d:?\d\d)$/;

/** The attributes of the time's element and those around it in the row, by name. */
function stampTexts(row: Row): Map<string, string> {
  const elements: Element[] = [];
  let at: Element | undefined = row.mark.element;
  for (; at && at !== row.container && at.depth >= row.element.depth; at = parentElement(at)) {
    elements.push(at);
  }
  const isMicrodata = row.element !== row.container && row.element.attribute('itemscope') !== undefined;
  if (isMicrodata)
    elements.push(...row.element.select('[itemprop=startDate], [itemprop=endDate]').slice(0, 2));
  const values = elements
    .flatMap(namedValues)
    .filter(({ value }) => /^\d{4}/.test(value) && !PLACEHOLDER_DATE.test(value));
  return new Map(values.reverse().map(({ name, value }) => [name, value]));
}

function stampIn(name: string, text: string, near: Day | undefined): Timestamp | undefined {
  const stamp = parseTimestamp(text, near);
  return stamp && 'wall' in stamp && UTC_NAME.test(name) ? { instant: stamp.wall } : stamp;
}

export function stopStamp(row: Row, near: Day | undefined): Timestamp | undefined {
  const [name, text] =
    stampTexts(row)
      .entries()
      .find(([name]) => STOP_NAME.test(name)) ?? [];
  return text === undefined ? undefined : stampIn(name!, text, near);
}

const minuteOfDay = (time: number): number => Math.floor((time % DAY) / MINUTE);

/** How many minutes a stamp's time of day, in the zone, is ahead of the time shown. */
export function leadOver(clock: Clock, stamp: Timestamp, zone: string): number {
  const wall = 'wall' in stamp ? stamp.wall : toWallTime(stamp.instant, zone);
  const lead = minuteOfDay(wall) - minutesOf(clock) + 2 * MINUTES_IN_DAY;
  return lead % (clock.meridiem || clock.hour > 12 ? MINUTES_IN_DAY : MINUTES_IN_DAY / 2);
}

function asWallTime(stamp: Timestamp | undefined): Timestamp | undefined {
  return stamp && 'instant' in stamp ? { wall: stamp.instant } : stamp;
}

/** Reads the machine-readable starts that agree with the times shown, if rows carry any. */
export function stampReader(
  rows: Row[],
  { name: zone, from }: GuideZone,
  near: Day | undefined,
): ((row: Row) => Timestamp | undefined) | undefined {
  const sampled = sample(rows, SAMPLE_SIZE);
  const names = new Set(sampled.flatMap((row) => [...stampTexts(row).keys()]));
  const ways = [...names]
    .filter((name) => !STOP_NAME.test(name))
    .flatMap((name) => {
      const read = (row: Row): Timestamp | undefined => stampIn(name, stampTexts(row).get(name) ?? '', near);
      const leadOf = (row: Row): number | undefined => {
        const stamp = read(row);
        return stamp && leadOver(row.mark.clock, stamp, zone);
      };
      const leads = sampled.map(leadOf);
      const lead = commonest(leads);
      if (lead === undefined || lead % 15 !== 0 || share(leads, (each) => each === lead) < MOSTLY) return [];
      if (UTC_NAME.test(name)) return [{ lead, read }];
      // An instant outranks the time shown if it has a written offset, or if the page's zone is unknown.
      // But local time is often passed off as UTC.
      const example = sampled[leads.indexOf(lead)]!;
      const offset = WRITTEN_OFFSET.exec(stampTexts(example).get(name)!)?.[1];
      const isPassedOffAsUtc = offset === undefined || (from !== 'machine' && parseOffset(offset) === 0);
      if (lead !== 0 && isPassedOffAsUtc && leadOver(example.mark.clock, read(example)!, 'UTC') === 0) {
        return [{ lead, read: (row: Row) => asWallTime(read(row)) }];
      }
      if (lead !== 0 && offset === undefined && (from !== 'machine' || 'wall' in read(example)!)) return [];
      return [{ lead, read: (row: Row) => ((leadOf(row) ?? 1) % 15 === 0 ? read(row) : undefined) }];
    });
  return bestOf(ways, ({ lead }) => Number(lead === 0))?.read;
}
