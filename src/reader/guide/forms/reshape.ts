import { asList, isObject, type Json, type JsonObject, parseStrictly } from '../../page/data/json.ts';
import { withCountedStarts } from './counted-starts.ts';
import { isTime, scalarText } from '../times/moments.ts';
import { fieldsOfKey } from '../words.ts';
import { fromBase64, fromWeekdays, withNowAndNext } from './reshape-lists.ts';

const DEEPEST = 16;
const LEAST_ROWS = 2;
const FURTHEST_MERIDIEM = 4;
const MERIDIEM = /^[ap]\.?m\.?$/i;

const isScalar = (value: Json | undefined): boolean => typeof value !== 'object' || value === null;
const isName = (value: Json): value is string =>
  typeof value === 'string' && /^\p{L}[^\d]{0,40}$/u.test(value);
const isNames = (list: Json | undefined): list is string[] =>
  Array.isArray(list) && list.length > 1 && list.every(isName);

/** Rows of cells, one of which is a time, as records under the names of their columns. */
function underNames(names: string[], rows: Json[]): Json[] | undefined {
  const [first] = rows;
  if (!Array.isArray(first) || !first.some(isTime)) return undefined;
  return rows.map((row) => Object.fromEntries(asList(row).map((cell, at) => [names[at] ?? '', cell])));
}

function reshapeList(list: Json[]): Json | undefined {
  const [head] = list;

  return isNames(head) ? underNames(head, list.slice(1)) : (fromBase64(list) ?? fromWeekdays(list));
}

/** `{times: […], titles: […]}` as records; and `{columns: […], rows: […]}`. */
function fromColumns(members: [string, Json][]): JsonObject | undefined {
  const lists = members.filter((member): member is [string, Json[]] => Array.isArray(member[1]));
  const names = lists.find(([, list]) => isNames(list))?.[1] as string[] | undefined;
  for (const [key, list] of lists) {
    const records = names && underNames(names, list);
    if (records) return { [key]: records };
  }
  const length = lists.find(([, list]) => isTime(list[0]))?.[1].length ?? 0;
  const columns = lists.filter(([, list]) => list.length === length && isScalar(list[0]));
  if (length < LEAST_ROWS || columns.length < 2) return undefined;
  const rows = Array.from({ length }, (_, at) =>
    Object.fromEntries(columns.map(([key, list]) => [key, list[at] ?? null])),
  );
  return { ...Object.fromEntries(columns.map(([key]) => [key, null])), rows };
}

/** `{time: '8:15', half: 'PM'}` with the two in one. */
function withMeridiem(members: [string, Json][]): JsonObject | undefined {
  const joined = members.flatMap(([key, value], at) => {
    if (typeof value !== 'string' || value.length > 5 || !/^\d\d?:\d\d$/.test(value)) return [];
    const half = members
      .slice(at + 1, at + 1 + FURTHEST_MERIDIEM)
      .find(([, each]) => typeof each === 'string' && MERIDIEM.test(each))?.[1];
    return typeof half === 'string' ? [[key, `${value} ${half}`]] : [];
  });
  return joined.length > 0 ? Object.fromEntries(joined) : undefined;
}

/** `{date: '2026-06-10 18:00', timezone: 'UTC'}`, as PHP writes a time, with the two in one. */
function withUtc(members: [string, Json][]): JsonObject | undefined {
  if (!members.some(([key, value]) => value === 'UTC' && fieldsOfKey(key).has('zone'))) return undefined;
  const walls = members.filter(
    ([key, value]) =>
      /^\d{4}-[\d-]{5}[T ][\d:.]{5,15}$/.test(scalarText(value)) && !fieldsOfKey(key).has('local'),
  );
  return walls.length > 0
    ? Object.fromEntries(walls.map(([key, value]) => [key, `${scalarText(value)}Z`]))
    : undefined;
}

/** `{'20:15': 'News', …}` and `{'20:15': {…}, …}` as records. */
function fromTimedKeys(members: [string, Json][]): Json[] | undefined {
  if (members.length < LEAST_ROWS || !members.every(([key]) => isTime(key))) return undefined;
  return members.flatMap(([time, member]) =>
    asList(member).map((record): Json =>
      isObject(record) ? { '#time': time, ...record } : { '#time': time, title: record },
    ),
  );
}

function reshapeObject(object: JsonObject): Json | undefined {
  const members = Object.entries(object);
  const listed = fromTimedKeys(members);
  if (listed) return listed;
  const changes =
    fromColumns(members) ??
    withMeridiem(members) ??
    withUtc(members) ??
    withCountedStarts(members) ??
    withNowAndNext(members);
  return changes && { ...object, ...changes };
}

/** Web services often return their JSON as one string, inside JSON or XML. */
function parseInnerJson(text: string, depth: number): Json | undefined {
  const inner = /^[[{]\s*[[{"]/.test(text) && /\d:\d\d|\d{10}/.test(text) ? parseStrictly(text) : undefined;
  return inner === undefined ? undefined : reshape(inner, depth + 1);
}

/**
 * The data with its programmes as plain records, where it gives them in another shape: as columns,
 * as rows under a header, under keys that are times, or with a time taken apart.
 * Whatever needs no change is returned as it is, and not as a copy.
 */
export function reshape(value: Json, depth = 0): Json {
  if (typeof value === 'string') return parseInnerJson(value, depth) ?? value;
  if (typeof value !== 'object' || value === null || depth === DEEPEST) return value;
  const members = Object.values(value);
  const reshaped = members.map((member) => reshape(member, depth + 1));
  const isSame = reshaped.every((member, at) => member === members[at]);
  if (Array.isArray(value)) return reshapeList(reshaped) ?? (isSame ? value : reshaped);
  const object = isSame
    ? value
    : Object.fromEntries(Object.keys(value).map((key, at) => [key, reshaped[at]!]));
  return reshapeObject(object) ?? object;
}
