import { DAY, HOUR, MINUTE } from '../time-units.ts';
import { dayOf } from '../values/day.ts';
import { parseTimestamp } from '../values/timestamp.ts';
import { offsetOfName } from '../values/zone-name.ts';
import { toInstant } from '../values/zone.ts';

const TIME = /^(\d{4})(\d\d)?(\d\d)?([0-2]\d)?([0-5]\d)?([0-5]\d)?(?: *([-+A-Za-z][-+:\w]{0,9}))?$/;

/** Reads `YYYYMMDDhhmmss` or a prefix of it, then a zone; with none it is in `localZone`, or else UTC (xmltv.dtd). Some feeds write ISO 8601. */
export function parseTime(text: string, localZone?: string): number | undefined {
  const fromWall = (wall: number): number => (localZone ? toInstant(wall, localZone) : wall);
  const match = TIME.exec(text.trim());
  if (!match || (match[2] === undefined && match[7] !== undefined)) {
    const stamp = parseTimestamp(text);
    return stamp && ('instant' in stamp ? stamp.instant : fromWall(stamp.wall));
  }
  const [, year, month = 1, dayOfMonth = 1, hour = 0, minute = 0, second = 0, zone] = match;
  const day = dayOf(Number(year), Number(month), Number(dayOfMonth));
  const offset = zone === undefined ? 0 : offsetOfName(zone);
  if (day === undefined || offset === undefined) return undefined;
  const wall = day * DAY + Number(hour) * HOUR + Number(minute) * MINUTE + Number(second) * 1000;
  return zone === undefined ? fromWall(wall) : wall - offset;
}

/** Of a text that `parseTime` can read. */
export function lacksOffset(text: string): boolean {
  return /^(?:\d+|\d{4}-\d\d-\d\d(?:[T ][\d:.]+)?)$/.test(text.trim());
}

export function formatTime(instant: number): string {
  return `${new Date(instant).toISOString().slice(0, 19).replaceAll(/\D/g, '')} +0000`;
}
