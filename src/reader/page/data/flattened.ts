import { isObject, type Json, type JsonObject, setMember } from './json.ts';

const DEEPEST = 100;
/** A value may be referred to from many places, in circles too; copies stop at this multiple of the text's length. */
const MOST_VALUES_PER_CHARACTER = 1;
/** A text counts as one value for every so many characters. */
const CHARACTERS_PER_VALUE = 16;

/**
 * Whether this is state in devalue's form, as Nuxt writes it: one array of every value, in which
 * objects and arrays hold the indexes of their members.
 */
export function isFlattened(value: Json | undefined): value is Json[] {
  if (!Array.isArray(value) || value.length < 3) return false;
  const [root] = value;
  const members = Array.isArray(root) ? root.slice(1) : isObject(root) ? Object.values(root) : [];
  return (
    members[0] === 1 &&
    value.some((entry) => typeof entry === 'string') &&
    value.every((entry) => !isObject(entry) || Object.values(entry).every(Number.isInteger))
  );
}

/** The tree that a flattened array stands for. */
export function unflatten(entries: Json[], textLength: number): Json {
  const open = new Set<number>();
  let allowance = textLength * MOST_VALUES_PER_CHARACTER;

  function resolve(index: Json | undefined): Json {
    if (typeof index !== 'number' || open.has(index) || open.size > DEEPEST || allowance-- < 0) return null;
    open.add(index);
    const value = expand(entries[index] ?? null);
    open.delete(index);
    return value;
  }

  function expand(entry: Json): Json {
    if (typeof entry === 'string') allowance -= entry.length / CHARACTERS_PER_VALUE;
    if (allowance < 0) return null;
    if (isObject(entry)) {
      const object: JsonObject = {};
      for (const [key, index] of Object.entries(entry)) setMember(object, key, resolve(index));
      return object;
    }
    if (!Array.isArray(entry)) return entry;
    // A leading string names a wrapper: ["Reactive", 4], ["Date", "2026-…"].
    if (typeof entry[0] !== 'string') return entry.map(resolve);
    return typeof entry[1] === 'string' ? expand(entry[1]) : resolve(entry[1]);
  }

  return resolve(0);
}
