import { isObject, type Json } from './json.ts';

/** The share of keys that two objects have in common, if they are records of one kind. */
const ALIKE = 0.6;
const FEWEST_NAMED_RECORDS = 4;

/** Whether a key is a value (an id, a date) rather than the name of a field. */
export function isDataKey(key: string): boolean {
  return /^\d|\d{3}|\d[-/.:]\d|[:({ ]\S*\d|^[\da-f-]{16,}$/i.test(key.slice(0, 80));
}

function areAlike(first: Json, second: Json): boolean {
  if (Array.isArray(first) && Array.isArray(second)) {
    return (
      first.length === 0 ||
      second.length === 0 ||
      (isObject(first[0]) && areAlike(first[0], second[0] ?? null))
    );
  }
  if (!isObject(first) || !isObject(second)) return false;
  const keys = Object.keys(first);
  const shared = keys.filter((key) => Object.hasOwn(second, key)).length;
  return shared >= ALIKE * Math.max(keys.length, Object.keys(second).length);
}

/** Whether an object is a list in all but name: like members, keyed by channel or weekday. */
export function isListOfRecords(members: Json[]): boolean {
  const model = members.find((member) => !Array.isArray(member) || member.length > 0);
  const fewest = Array.isArray(model) ? 2 : FEWEST_NAMED_RECORDS;
  if (!model || members.length < fewest) return false;
  return members.every((member) => areAlike(member, model));
}
