import { DAY, MINUTE } from '../../../time-units.ts';
import { parseTimestamp, type Timestamp } from '../../../values/timestamp.ts';
import { isObject, type Json, type JsonObject } from '../../page/data/json.ts';
import { median, share } from '../../statistics.ts';
import { isTime, millisecondsOf, scalarText } from '../times/moments.ts';
import { fieldsOfKey } from '../words.ts';
import { parseLengths } from '../times/lengths.ts';

const LENGTH_NAME = /dur|length/i;
const OFFSET_NAME = /offset/i;
const BASE_NAME = /^base/i;
/** Read in a larger unit, the usual programme would be longer than this many minutes. */
const LONGEST_USUAL_LENGTH = 240;
const MILLISECONDS_IN_UNITS = [MINUTE, 1000, 1];
const LEAST_RISING = 0.8;
const FURTHEST_OFFSET = 100 * DAY;

/** Milliseconds from the base to each item, where each states them. A zone's offset does not rise. */
function statedOffsets(list: JsonObject[], name: string): number[] | undefined {
  const counts = list.map((item) => Number(scalarText(item[name])));
  const steps = counts.slice(1).map((count, at) => count - counts[at]!);
  if (share(steps, (step) => step > 0) < LEAST_RISING) return undefined;
  const unit = MILLISECONDS_IN_UNITS.find((each) => median(steps) * each <= LONGEST_USUAL_LENGTH * MINUTE);
  const offsets = counts.map((count) => count * (unit ?? Number.NaN));
  return offsets.every((offset) => Math.abs(offset) <= FURTHEST_OFFSET) ? offsets : undefined;
}

/** The same, where each item starts when the one before it ends. */
function runningOffsets(list: JsonObject[], name: string): number[] | undefined {
  const lengths = parseLengths(list.map((item) => scalarText(item[name])))[0]?.minutes;
  let reached = 0;
  return lengths?.map((length) => {
    const offset = reached;
    reached += Math.min((length ?? 0) * MINUTE, DAY);
    return offset;
  });
}

function baseAmong(members: [string, Json][]): Timestamp | undefined {
  const base = members.find(
    ([key, value]) => (BASE_NAME.test(key) || fieldsOfKey(key).has('start')) && isTime(value),
  );
  return parseTimestamp(scalarText(base?.[1]));
}

function keyLike(record: JsonObject, pattern: RegExp): string | undefined {
  return Object.keys(record).find((key) => pattern.test(key));
}

function hasOffsets(list: Json): boolean {
  return Array.isArray(list) && isObject(list[0]) && keyLike(list[0], OFFSET_NAME) !== undefined;
}

/** `around` are the members of the object that holds the list. */
function timedList(list: JsonObject[], around: [string, Json][]): Json[] | undefined {
  const first = list[0]!;
  const [offset, length] = [keyLike(first, OFFSET_NAME), keyLike(first, LENGTH_NAME)];
  if ((offset ?? length) === undefined) return undefined;
  if (Object.entries(first).some(([name, value]) => name !== length && isTime(value))) return undefined;
  const base = baseAmong(around);
  const offsets =
    base && ((offset && statedOffsets(list, offset)) || (length && runningOffsets(list, length)));
  if (!offsets) return undefined;
  return list.map((item, at) => {
    const start = new Date(millisecondsOf(base) + offsets[at]!).toISOString();
    return { ...item, start: 'wall' in base ? start.slice(0, -1) : start };
  });
}

/** A grid states its base once, beside the list of its channels. */
function timedChannels(list: JsonObject[], around: [string, Json][]): Json[] | undefined {
  if (!Object.values(list[0]!).some(hasOffsets) || !baseAmong(around)) return undefined;
  const scalars = around.filter(([, value]) => scalarText(value) !== '');
  const changes = list.map((channel) => withCountedStarts([...Object.entries(channel), ...scalars]));
  return changes.some(Boolean) ? list.map((channel, at) => ({ ...channel, ...changes[at] })) : undefined;
}

/** A list whose items are timed from one start beside it, by offsets or by their lengths, with a start for each. */
export function withCountedStarts(members: [string, Json][]): JsonObject | undefined {
  for (const [key, list] of members) {
    if (!Array.isArray(list) || !isObject(list[0]) || !list.every(isObject)) continue;
    const timed = timedList(list, members) ?? timedChannels(list, members);
    if (timed) return { [key]: timed };
  }
  return undefined;
}
