import { TidemarkError } from '../error.ts';
import { DAY, HOUR, MINUTE } from '../time-units.ts';

/** What a clock on the wall shows, as the milliseconds that the same reading would be in UTC. */
export type WallTime = number;

/** The offsets in force during one UTC day; `change` is the instant at which `after` begins. */
interface DayOffsets {
  before: number;
  change: number;
  after: number;
}

interface ZoneRules {
  format: Intl.DateTimeFormat;
  days: Map<number, DayOffsets>;
}

const MOST_CACHED_DAYS = 10_000;
const rulesByZone = new Map<string, ZoneRules>();

function rulesOf(zone: string): ZoneRules {
  let rules = rulesByZone.get(zone);
  if (!rules) {
    rules = { format: offsetFormat(zone), days: new Map() };
    rulesByZone.set(zone, rules);
  }
  return rules;
}

function offsetFormat(zone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' });
  } catch (cause) {
    const message = `"${zone}" is not a time zone; give a name such as Europe/Paris.`;
    throw new TidemarkError('invalid', message, { cause });
  }
}

/** Whether the name is an IANA zone, or a fixed offset such as "+02:00". */
export function isTimeZone(name: string): boolean {
  try {
    rulesOf(name);
    return true;
  } catch {
    return false;
  }
}

let machine: { setting: string | undefined; zone: string } | undefined;

/** Asking `Intl` is slow, so the answer is kept for as long as `TZ` stays the same. */
export function machineZone(): string {
  const setting = process.env.TZ;
  if (!machine || machine.setting !== setting) {
    machine = { setting, zone: new Intl.DateTimeFormat().resolvedOptions().timeZone };
  }
  return machine.zone;
}

/** Milliseconds ahead of UTC for "Z", "+02:00", "-0330", "+2" or "GMT+1". */
export function parseOffset(text: string): number | undefined {
  if (/^(?:Z|UTC?|GMT)$/i.test(text)) return 0;
  const match = /^(?:UTC|GMT)? ?([+\-−]) ?(\d{1,2})(?::?([0-5]\d))?(?::\d\d)?$/i.exec(text);
  if (!match || Number(match[2]) > 15) return undefined;
  const size = Number(match[2]) * HOUR + Number(match[3] ?? 0) * MINUTE;
  return match[1] === '+' ? size : 0 - size;
}

function askIntl({ format }: ZoneRules, instant: number): number {
  const text = format.format(instant);
  return parseOffset(text.slice(text.lastIndexOf('GMT'))) ?? 0;
}

function offsetsDuring(rules: ZoneRules, day: number): DayOffsets {
  let low = day * DAY;
  let change = low + DAY;
  const before = askIntl(rules, low);
  const after = askIntl(rules, change);
  while (before !== after && change - low > MINUTE) {
    const middle = low + Math.floor((change - low) / MINUTE / 2) * MINUTE;
    if (askIntl(rules, middle) === before) low = middle;
    else change = middle;
  }
  return { before, change, after };
}

/** Milliseconds that the zone is ahead of UTC. `Intl` is slow, so it is asked once per day. */
function offsetAt(instant: number, zone: string): number {
  const rules = rulesOf(zone);
  const day = Math.floor(instant / DAY);
  let offsets = rules.days.get(day);
  if (!offsets) {
    if (rules.days.size >= MOST_CACHED_DAYS) rules.days.clear();
    offsets = offsetsDuring(rules, day);
    rules.days.set(day, offsets);
  }
  return instant < offsets.change ? offsets.before : offsets.after;
}

export function toWallTime(instant: number, zone: string): WallTime {
  return instant + offsetAt(instant, zone);
}

/**
 * When the zone's clocks show `wall`. A time that is skipped in spring counts on from before the
 * change. A time that comes twice in autumn is the first, unless that is not later than `after`.
 */
export function toInstant(wall: WallTime, zone: string, after = -Infinity): number {
  const earlyOffset = offsetAt(wall - DAY, zone);
  const lateOffset = offsetAt(wall + DAY, zone);
  const early = wall - earlyOffset;
  const late = wall - lateOffset;
  if (early === late || offsetAt(late, zone) !== lateOffset) return early;
  return offsetAt(early, zone) === earlyOffset && early > after ? early : late;
}

/** "2026-06-10T05:00:00Z": the form in which instants are passed on and stored. */
export function formatInstant(instant: number): string {
  return `${new Date(instant).toISOString().slice(0, 19)}Z`;
}
