import { DAYS_IN_WEEK } from '../../../values/day.ts';
import { parseTimestamp } from '../../../values/timestamp.ts';
import { DAY, MINUTE } from '../../../values/zone.ts';
import { asList, isObject, type Json, type JsonObject } from '../../data/index.ts';
import { median } from '../../statistics.ts';
import { scalarOf } from './field.ts';
import { isTime, lengthOf, weekdayIn } from './moments.ts';
import type { Unit } from './recipe.ts';
import { conceptsOf } from './vocabulary.ts';

const TEXT_NAME = /title|name|desc/i;
const BASE64 = /^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;
const SHORTEST_SURE_BASE64 = 8;
const SHOWINGS_NAME = /(?:airings|showings|broadcasts|starts|times|horarios|horaires)$/i;
const LENGTH_NAME = /dur|length/i;
/** Read in a larger unit, the usual programme would be longer than this many minutes. */
const LONGEST_USUAL_LENGTH = 240;
const COUNTS: Unit[] = ['minutes', 'seconds', 'milliseconds'];

function decoded(value: Json | undefined): string | undefined {
  if (typeof value !== 'string' || !BASE64.test(value)) return undefined;
  const text = new TextDecoder().decode(Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)));
  return /\ufffd|[^\P{Cc}\s]/u.test(text) ? undefined : text;
}

/** Records whose titles and descriptions are all in Base64, with these decoded. */
export function fromBase64(list: Json[]): Json[] | undefined {
  const isEncoded = ([key, first]: [string, Json]): boolean =>
    TEXT_NAME.test(key) &&
    decoded(first) !== undefined &&
    list.every((record) => isObject(record) && decoded(record[key] ?? '') !== undefined) &&
    list.some((record) => String(scalarOf((record as JsonObject)[key]) ?? '').length >= SHORTEST_SURE_BASE64);
  const keys = isObject(list[0])
    ? Object.entries(list[0])
        .filter(isEncoded)
        .map(([key]) => key)
    : [];
  if (keys.length === 0) return undefined;
  return (list as JsonObject[]).map((record) => ({
    ...record,
    ...Object.fromEntries(keys.map((key) => [key, decoded(record[key]) ?? null])),
  }));
}

/** `['20:15|Title|Drama', …]` as rows of cells. */
export function fromJoinedCells(list: Json[]): Json[] | undefined {
  const [first] = list;
  if (typeof first !== 'string' || !first.includes('|') || !first.split('|').some(isTime)) return undefined;
  return list.map((line) => (typeof line === 'string' ? line.split('|') : line));
}

/** Records that each list their weekdays, with a record for each day, from Monday on. */
export function fromWeekdays(list: Json[]): Json[] | undefined {
  const [first] = list;
  if (!isObject(first)) return undefined;
  const key = Object.keys(first).find(
    (name) => Array.isArray(first[name]) && conceptsOf(name).includes('date'),
  );
  if (key === undefined || !Object.values(first).some(isTime)) return undefined;
  const showings = list.filter(isObject).flatMap((record) =>
    asList(record[key]).map((day) => ({
      record: { ...record, [key]: day },
      weekday: weekdayIn(scalarOf(day)),
    })),
  );
  if (showings.length <= list.length || showings.some(({ weekday }) => weekday === undefined))
    return undefined;
  const fromMonday = ({ weekday }: (typeof showings)[number]): number => weekday || DAYS_IN_WEEK;
  return showings.sort((one, other) => fromMonday(one) - fromMonday(other)).map(({ record }) => record);
}

/** A programme's `airings: ['…', '…']`, with a record for each. */
export function withShowings(members: [string, Json][]): JsonObject | undefined {
  const [key, times] =
    members.find(([name, list]) => Array.isArray(list) && SHOWINGS_NAME.test(name) && isTime(list[0])) ?? [];
  return key === undefined ? undefined : { [key]: (times as Json[]).map((start) => ({ start })) };
}

/** A playlist that tells when it begins and how long each item is, with a start for each. */
export function withRunningStarts(members: [string, Json][]): JsonObject | undefined {
  for (const [key, list] of members) {
    if (!Array.isArray(list) || !isObject(list[0]) || !list.every(isObject)) continue;
    const name = Object.keys(list[0]).find((each) => LENGTH_NAME.test(each));
    if (name === undefined || Object.entries(list[0]).some(([each, value]) => each !== name && isTime(value)))
      continue;
    const opening = members.find(([each, value]) => conceptsOf(each).includes('start') && isTime(value))?.[1];
    const stamp = parseTimestamp(scalarOf(opening) ?? '');
    const lengths = [undefined, ...COUNTS]
      .map((unit) => list.map((item) => lengthOf(scalarOf(item[name]), unit) ?? Number.NaN))
      .find((each) => each.every(Number.isFinite) && median(each) <= LONGEST_USUAL_LENGTH);
    if (!stamp || !lengths) continue;
    let reached = 'wall' in stamp ? stamp.wall : stamp.instant;
    const timed = list.map((item, at) => {
      const start = new Date(reached).toISOString();
      reached += Math.min(lengths[at]! * MINUTE, DAY);
      return { ...item, start: 'wall' in stamp ? start.slice(0, -1) : start };
    });
    return { [key]: timed };
  }
  return undefined;
}
