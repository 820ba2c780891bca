import type { Content } from '../../../reader/page/content.ts';
import { type JsonNode, type JsonPath, walk } from '../../../reader/page/data/index.ts';
import type { Hints } from '../../../reader/hints/hints.ts';
import { resolveHint } from '../../../reader/hints/resolve.ts';
import type { Column } from './columns.ts';
import { scalarOf } from './field.ts';
import { plainText } from './shapes.ts';

/** A value that the user pointed at. */
export interface Pointed {
  text: string;
  /** The last key on the way to it, if the hint tells. */
  key: string | undefined;
}

/** By field. */
export type Pointers = Map<string, Pointed>;

function lastKey(path: JsonPath | 'key' | undefined): string | undefined {
  return Array.isArray(path) ? path.findLast((key) => typeof key === 'string') : undefined;
}

/** Undefined if a hint leads nowhere. */
export function resolvePointers(content: Content, hints: Hints | undefined): Pointers | undefined {
  const pointers: Pointers = new Map();
  for (const [field, hint] of Object.entries(hints?.fields ?? {})) {
    const match =
      hint.by === 'example' ? { text: hint.value, path: undefined } : resolveHint(content, hint)[0];
    if (!match) return undefined;
    pointers.set(field, { text: plainText(match.text), key: lastKey(match.path) });
  }
  return pointers;
}

/** The position of the first record that holds the value; 0 if none does. */
export function positionOf(records: JsonNode[], pointed: Pointed | undefined): number {
  if (!pointed) return 0;
  const holds = (record: JsonNode): boolean => {
    let found = false;
    walk(record.value, ({ value }) => {
      found ||= plainText(scalarOf(value)) === pointed.text;
    });
    return found;
  };
  return Math.max(0, records.findIndex(holds));
}

/** The columns that hold the value; all of them if the user pointed at none. */
export function narrow(columns: Column[], pointed: Pointed | undefined): Column[] {
  if (!pointed) return columns;
  const holding = columns.filter(({ present }) => present.some((value) => plainText(value) === pointed.text));
  const named = holding.filter(({ field }) => lastKey(field.lookup?.value ?? field.path) === pointed.key);
  return named.length > 0 ? named : holding;
}
