import {
  formatPath,
  isObject,
  TEXT_KEY,
  type Json,
  type JsonNode,
  type JsonPath,
  nodesAt,
  type PathPattern,
  valueAt,
} from '../../../reader/page/data/index.ts';
import type { Field, Lookup } from './recipe.ts';

/** A value that says something: not null, not blank, not a flag. */
export type Scalar = string | number;

export function scalarOf(value: Json | undefined): Scalar | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}

export function ancestorOf(node: JsonNode, levels: number): JsonNode | undefined {
  let ancestor: JsonNode | undefined = node;
  for (let level = 0; level < levels; level++) ancestor = ancestor?.parent;
  return ancestor;
}

function scalarAt(node: JsonNode | undefined, path: JsonPath | 'key'): Scalar | undefined {
  if (path === 'key') return node?.key;
  const value = valueAt(node?.value, path);
  // Many feeds write one value bare and several as a list; an XML element gains attributes likewise.
  return scalarOf(value) ?? scalarOf(valueAt(value, [0])) ?? scalarOf(valueAt(value, [TEXT_KEY]));
}

/** The entries of a table, by id. */
export function indexTable(root: Json, table: PathPattern, id: Lookup['id']): Map<string, JsonNode> {
  const entries = new Map<string, JsonNode>();
  for (const entry of nodesAt(root, table)) {
    const key = scalarAt(entry, id);
    if (key !== undefined && !entries.has(String(key))) entries.set(String(key), entry);
  }
  return entries;
}

export function joinClock(hour: Scalar | undefined, minute: Scalar | undefined): string | undefined {
  return hour === undefined || minute === undefined
    ? undefined
    : `${hour}:${String(minute).padStart(2, '0')}`;
}

/** An object or a row of cells; or a bare title, under its time as the key. */
export function isRecord({ key, value }: JsonNode): boolean {
  if (typeof value === 'string')
    return typeof key === 'string' && /^\d\d?[:.h]\d\d|^1\d{9}(?:000)?$|^20[\d-]{8}[T ]\d\d:/.test(key);
  return isObject(value) || (Array.isArray(value) && value.length > 1 && typeof value[0] !== 'object');
}

export function recordsAt(root: Json, pattern: PathPattern): JsonNode[] {
  return nodesAt(root, pattern).filter(isRecord);
}

export type FieldReader = (record: JsonNode) => Scalar | undefined;

export function readerOf(root: Json, field: Field | undefined): FieldReader {
  if (!field) return () => undefined;
  const { up = 0, path, lookup, minute } = field;
  const direct: FieldReader = (record) => scalarAt(ancestorOf(record, up), path);
  if (minute) return (record) => joinClock(direct(record), scalarAt(record, minute));
  if (!lookup) return direct;
  const entries = indexTable(root, lookup.table, lookup.id);
  return (record) => scalarAt(entries.get(String(direct(record))), lookup.value);
}

/** A field as a person would name it: `program.title`. */
export function nameOfField({ path, lookup }: Field): string {
  const steps = lookup ? [...lookup.table, ...lookup.value] : path;
  return steps === 'key' ? 'the key' : formatPath(steps).replace(/^\$\.?/, '');
}
