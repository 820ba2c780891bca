// An importer gets at a file's settings only by taking them, so what it did not take can always be named.
import { z } from 'zod';
import { quoted } from '../../text/phrases.ts';

const MOST_NAMED = 200;
const DEEPEST = 20;

export const members = z.record(z.string(), z.unknown()).catch({});

/** Whether a value says anything: it is not null, false, blank, or a collection of only those. */
export function isSet(value: unknown, depth: number = 0): boolean {
  if (typeof value === 'string') return value.trim() !== '';
  if (typeof value !== 'object' || value instanceof Date) return value !== undefined && value !== false;
  return value !== null && (depth > DEEPEST || Object.values(value).some((each) => isSet(each, depth + 1)));
}

/** "Not carried over from the tag: “a”, “b”." It is no sentence at all if there are no names. */
export function notCarried(names: Iterable<string>, where: string = ''): string[] {
  const all = [...new Set(names)];
  const listed = all.slice(0, MOST_NAMED).map(quoted).join(', ');
  const more = all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : '';
  return all.length === 0 ? [] : [`Not carried over${where && ` ${where}`}: ${listed}${more}.`];
}

/** The members of an object in a file. */
export class Fields {
  readonly #given: Map<string, unknown>;
  readonly #taken = new Set<string>();
  readonly #inner = new Map<string, Fields>();

  constructor(given: unknown) {
    this.#given = new Map(Object.entries(members.parse(given)));
  }

  /** Only a value that fits the schema counts as taken. */
  take<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
    const { success, data } = schema.safeParse(this.#given.get(key));
    if (success) this.#taken.add(key);
    return data;
  }

  has(key: string): boolean {
    return isSet(this.#given.get(key));
  }

  /** Whether it is set, and was not taken. */
  hasLeft(key: string): boolean {
    return this.has(key) && !this.#taken.has(key);
  }

  /** A member that is an object, whose own members are left until they are taken. */
  open(key: string): Fields {
    if (!this.#inner.has(key)) this.#inner.set(key, new Fields(this.take(key, members.unwrap())));
    return this.#inner.get(key)!;
  }

  /** What was not taken, set or not. A member of a member is named "outer.inner". */
  rest(): [name: string, value: unknown][] {
    return [...this.#given].flatMap(([key, value]): [string, unknown][] => {
      if (!this.#taken.has(key)) return [[key, value]];
      return (this.#inner.get(key)?.rest() ?? []).map(([name, inner]) => [`${key}.${name}`, inner]);
    });
  }

  /** The names of all that is set, and was not taken. */
  left(): string[] {
    return this.rest().flatMap(([name, value]) => (isSet(value) ? name : []));
  }
}
