import { parseTimestamp, type Timestamp } from '../../../values/timestamp.ts';
import { DAY, MINUTE } from '../../../values/zone.ts';
import { isObject, type Json, type JsonObject } from '../../data/index.ts';
import { median, share } from '../../statistics.ts';
import { scalarOf } from './field.ts';
import { isTime, lengthOf, millisecondsOf } from './moments.ts';
import type { Unit } from './recipe.ts';
import { conceptsOf } from './vocabulary.ts';

const LENGTH_NAME = /dur|length/i;
const OFFSET_NAME = /offset/i;
const BASE_NAME = /^base/i;
/** Read in a larger unit, the usual programme would be longer than this many minutes. */
const LONGEST_USUAL_LENGTH = 240;
const COUNTS: Unit[] = ['minutes', 'seconds', 'milliseconds'];
const MILLISECONDS_IN_UNITS = [MINUTE, 1000, 1];
const LEAST_RISING = 0.8;
const FURTHEST_OFFSET = 100 * DAY;

/** Milliseconds from the base to each item, where each states them. A zone's offset does not rise. */
function statedOffsets(list: JsonObject[], name: string): number[] | undefined {
  const counts = list.map((item) => Number(scalarOf(item[name])));
  const steps = counts.slice(1).map((count, at) => count - counts[at]!);
  if (share(steps, (step) => step > 0) < LEAST_RISING) return undefined;
  const unit = MILLISECONDS_IN_UNITS.find((each) => median(steps) * each <= LONGEST_USUAL_LENGTH * MINUTE);
  const offsets = counts.map((count) => count * (unit ?? Number.NaN));
  return offsets.every((offset) => Math.abs(offset) <= FURTHEST_OFFSET) ? offsets : undefined;
}

/** The same, where each item starts when the one before it ends. */
function runningOffsets(list: JsonObject[], name: string): number[] | undefined {
  const lengths = [undefined, ...COUNTS]
    .map((unit) => list.map((item) => lengthOf(scalarOf(item[name]), unit) ?? Number.NaN))
    .find((each) => each.every(Number.isFinite) && median(each) <= LONGEST_USUAL_LENGTH);
  let reached = 0;
  return lengths?.map((length) => {
    const offset = reached;
    reached += Math.min(length * MINUTE, DAY);
    return offset;
  });
}

function baseAmong(members: [string, Json][]): Timestamp | undefined {
  const base = members.find(
    ([key, value]) => (BASE_NAME.test(key) || conceptsOf(key).includes('start')) && isTime(value),
  );
  return parseTimestamp(scalarOf(base?.[1]) ?? '');
}

/** A list whose items are timed from one start beside it, by offsets or by their lengths, with a start for each. */
export function withCountedStarts(members: [string, Json][]): JsonObject | undefined {
  for (const [key, list] of members) {
    if (!Array.isArray(list) || !isObject(list[0]) || !list.every(isObject)) continue;
    const first = Object.entries(list[0]);
    const [offset, length] = [OFFSET_NAME, LENGTH_NAME].map(
      (pattern) => first.find(([name]) => pattern.test(name))?.[0],
    );
    if ((offset ?? length) === undefined || first.some(([name, value]) => name !== length && isTime(value)))
      continue;
    const base = baseAmong(members);
    if (!base) return undefined;
    const offsets = (offset && statedOffsets(list, offset)) || (length && runningOffsets(list, length));
    if (!offsets) continue;
    const timed = list.map((item, at) => {
      const start = new Date(millisecondsOf(base) + offsets[at]!).toISOString();
      return { ...item, start: 'wall' in base ? start.slice(0, -1) : start };
    });
    return { [key]: timed };
  }
  return undefined;
}
