import { DAYS_IN_WEEK } from '../../../values/day.ts';
import { asList, isObject, type Json, type JsonObject } from '../../page/data/json.ts';
import { valueAt } from '../../page/data/path.ts';
import { isTime, parseWeekday, scalarText } from '../times/moments.ts';
import { fieldsOfKey } from '../words.ts';

const TEXT_NAME = /title|name|desc/i;
const BASE64 = /^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;
const SHORTEST_SURE_BASE64 = 8;
const NEIGHBOUR_NAME =
  /^(?:on_?)?(?:now|current|next|previous)(?:_?(?:playing|program(?:me)?|show|event))?$/i;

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
    list.some((record) => scalarText((record as JsonObject)[key]).length >= SHORTEST_SURE_BASE64);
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

/** Records that each list their weekdays, with a record for each day, from Monday on. */
export function fromWeekdays(list: Json[]): Json[] | undefined {
  const [first] = list;
  if (!isObject(first)) return undefined;
  const key = Object.keys(first).find((name) => Array.isArray(first[name]) && fieldsOfKey(name).has('date'));
  if (key === undefined || !Object.values(first).some(isTime)) return undefined;
  const showings = list.filter(isObject).flatMap((record) =>
    asList(record[key]).map((day) => ({
      record: { ...record, [key]: day },
      weekday: parseWeekday(scalarText(day)),
    })),
  );
  if (showings.length <= list.length || showings.some(({ weekday }) => weekday === undefined))
    return undefined;
  const fromMonday = ({ weekday }: (typeof showings)[number]): number => weekday || DAYS_IN_WEEK;
  return showings.sort((one, other) => fromMonday(one) - fromMonday(other)).map(({ record }) => record);
}

/** `{now: {…}, next: {…}, later: […]}` with all its programmes in the list. */
export function withNowAndNext(members: [string, Json][]): JsonObject | undefined {
  const neighbours = members.flatMap(([key, value]) =>
    isObject(value) && NEIGHBOUR_NAME.test(key) ? [value] : [],
  );
  const names = Object.keys(neighbours[0] ?? {});
  const start = names.find((name) => fieldsOfKey(name).has('start') && isTime(neighbours[0]![name]));
  if (start === undefined) return undefined;
  const isAlike = (record: Json | undefined): boolean =>
    isObject(record) && names.every((name) => name in record);
  const [key, list] = members.find(([, value]) => Array.isArray(value) && isAlike(value[0])) ?? [];
  if (key === undefined) return undefined;
  const listed = new Set(asList(list).map((record) => valueAt(record, [start])));
  const missing = neighbours.filter((record) => isAlike(record) && !listed.has(record[start]));
  return missing.length > 0 ? { [key]: [...missing, ...asList(list)] } : undefined;
}
