import {
  childrenOf,
  isDataKey,
  isObject,
  type Json,
  type JsonNode,
  type JsonPath,
} from '../../../reader/page/data/index.ts';
import { ancestorOf, joinClock, type Scalar, scalarOf } from './field.ts';
import type { Field } from './recipe.ts';
import { type Concept, conceptsOf } from './vocabulary.ts';

/** One field's values in a sample of records. */
export interface Column {
  field: Field;
  /** What the keys on the way to it mean. */
  concepts: Set<Concept>;
  /** One for each record. */
  values: (Scalar | undefined)[];
  /** Those that are there. */
  present: Scalar[];
  /** How many keys away from the record the value is. Nearer is likelier. */
  distance: number;
  besideChannelId?: boolean;
}

const DEEPEST_FIELD = 6;
const HIGHEST_ANCESTOR = 8;
const MOST_MEMBERS = 150;
const MOST_LEAVES = 400;
/** A record may be a row of cells instead of an object. */
const MOST_CELLS = 24;
const HOUR = /hours?|horas?|heures?|stunden?|hh/;
const MINUTE = /min(?:ut[eo]?[sn]?)?|mm/;

const OVERRULES: Partial<Record<Concept, Concept[]>> = {
  title: ['description'],
  name: ['description'],
  category: ['description'],
  series: ['episode', 'season'],
};

interface Leaf {
  path: JsonPath;
  value: Scalar;
}

/** The values in a record. Of a list inside it, only the first item is taken, and only if `firsts`. */
function leavesOf(record: Json, firsts: boolean, except?: Json): Leaf[] {
  const leaves: Leaf[] = [];
  const pending: { path: JsonPath; value: Json }[] = [{ path: [], value: record }];
  for (const { path, value } of pending) {
    const scalar = scalarOf(value);
    if (scalar !== undefined) leaves.push({ path, value: scalar });
    if (typeof value !== 'object' || value === null || value === except) continue;
    if (path.length === DEEPEST_FIELD || pending.length > MOST_LEAVES) continue;
    const isList = Array.isArray(value);
    if (isList && !firsts && value.length > 1 && typeof value[0] === 'object') continue;
    const shown = isList ? value.slice(0, path.length === 0 ? MOST_CELLS : 1) : value;
    for (const member of childrenOf({ value: shown, key: undefined, parent: undefined }).slice(
      0,
      MOST_MEMBERS,
    )) {
      const isEntry =
        typeof member.value === 'object' && typeof member.key === 'string' && isDataKey(member.key);
      if (!isEntry) pending.push({ path: [...path, member.key ?? 0], value: member.value });
    }
  }
  return leaves;
}

/** An inner key can overrule the outer: `details.title` is no description, `episode.series.name` no episode. */
export function conceptsAlong(keys: (string | number | null | undefined)[]): Concept[] {
  let concepts: Concept[] = [];
  for (const inner of keys.filter((key) => typeof key === 'string').map(conceptsOf)) {
    const overruled = inner.flatMap((concept) => OVERRULES[concept] ?? []);
    concepts = [...concepts.filter((concept) => !overruled.includes(concept)), ...inner];
  }
  return concepts;
}

export function makeColumn(field: Field, concepts: Concept[], values: (Scalar | undefined)[]): Column {
  return {
    field,
    concepts: new Set(concepts),
    distance: distanceOf(field),
    values,
    present: values.filter((value) => value !== undefined),
  };
}

/** A column for each path that leads to a value in any of the owners. */
export function tabulate(
  owners: (JsonNode | undefined)[],
  leavesIn: (owner: JsonNode, row: number) => Leaf[] = (owner) => leavesOf(owner.value, true),
): { path: JsonPath; values: (Scalar | undefined)[] }[] {
  const columns = new Map<string, { path: JsonPath; values: (Scalar | undefined)[] }>();
  const leavesByOwner = new Map<JsonNode, Leaf[]>();
  for (const [row, owner] of owners.entries()) {
    if (!owner) continue;
    const leaves = leavesByOwner.get(owner) ?? leavesIn(owner, row);
    leavesByOwner.set(owner, leaves);
    for (const { path, value } of leaves) {
      const name = path.join('\n');
      if (!columns.has(name) && columns.size === MOST_LEAVES) continue;
      const column = columns.get(name) ?? { path, values: owners.map(() => undefined) };
      column.values[row] = value;
      columns.set(name, column);
    }
  }
  return [...columns.values()];
}

/** The key that names an object, or the list that it is in. */
function nameOf(node: JsonNode | undefined): string | undefined {
  return [node?.key, node?.parent?.key].find(
    (key): key is string => typeof key === 'string' && !isDataKey(key),
  );
}

/** Whether an object holds a channel's id or number. Its `name` may then be the channel's. */
function holdsChannelId(owner: JsonNode | undefined): boolean {
  if (!owner || !isObject(owner.value)) return false;
  const scalarKeys = childrenOf(owner).flatMap(({ key, value }) => (typeof value === 'object' ? [] : [key]));
  const isChannelId = (concepts: Concept[]): boolean =>
    concepts.includes('channel') && (concepts.includes('id') || concepts.includes('number'));
  return scalarKeys.some((key) => isChannelId(conceptsAlong([key])));
}

function keyColumn(records: JsonNode[], up: number): Column {
  const owners = records.map((record) => ancestorOf(record, up));
  const keys = owners.map((owner) => owner?.key);
  return makeColumn({ up, path: 'key' }, conceptsAlong([owners[0]?.parent?.key]), keys);
}

/** Times of day that are given in two parts, such as `startHour` and `startMinute`. */
function clockColumns(columns: Column[]): Column[] {
  const spelling = ({ field }: Column): string => String(field.path).toLowerCase();
  return columns.flatMap((hours) => {
    if (!HOUR.test(spelling(hours))) return [];
    const stem = spelling(hours).replace(HOUR, '');
    const minutes = columns.find(
      (other) => MINUTE.test(spelling(other)) && spelling(other).replace(MINUTE, '') === stem,
    );
    if (!minutes || minutes.field.path === 'key') return [];
    const values = hours.values.map((hour, row) => joinClock(hour, minutes.values[row]));
    return [makeColumn({ ...hours.field, minute: minutes.field.path }, [...hours.concepts], values)];
  });
}

/** What the records hold themselves, and the keys that they stand under. */
export function ownColumns(records: JsonNode[]): Column[] {
  const columns = tabulate(records).map(({ path, values }) =>
    makeColumn({ path }, conceptsAlong(path), values),
  );
  const keys =
    isDataKey(String(records[0]?.key)) && typeof records[0]?.key === 'string' ? [keyColumn(records, 0)] : [];
  return [...columns, ...clockColumns(columns), ...keys];
}

/** What the objects around the records hold. `varies` tells the levels whose keys are wildcards. */
export function ancestorColumns(records: JsonNode[], varies: (up: number) => boolean): Column[] {
  const columns: Column[] = [];
  for (let up = 1; up <= HIGHEST_ANCESTOR; up++) {
    const owners = records.map((record) => ancestorOf(record, up));
    if (varies(up)) columns.push(keyColumn(records, up));
    if (!isObject(owners[0]?.value) || varies(up - 1)) {
      const beside = isObject(owners[0]?.value) ? Object.values(owners[0].value) : [];
      if (!beside.some((value) => scalarOf(value) !== undefined)) continue;
    }
    const inherited = conceptsAlong([nameOf(owners[0])]).filter((concept) => concept === 'channel');
    const besideChannelId = holdsChannelId(owners[0]);
    const leavesIn = (owner: JsonNode, row: number): Leaf[] =>
      leavesOf(owner.value, false, ancestorOf(records[row] ?? owner, up - 1)?.value);
    for (const { path, values } of tabulate(owners, leavesIn)) {
      columns.push({
        ...makeColumn({ up, path }, [...inherited, ...conceptsAlong(path)], values),
        besideChannelId,
      });
    }
  }
  return columns;
}

export function fillOf({ present, values }: Column): number {
  return present.length / values.length;
}

export function varietyOf({ present }: Column): number {
  return new Set(present).size / present.length;
}

/** The object that holds the start is as good as the record itself, however it is wrapped. */
export function seenFromStart(column: Column, start: Field): Column {
  const { up, path, lookup } = column.field;
  if (up || lookup || path === 'key' || start.path === 'key') return column;
  const wrappers = start.path.slice(
    0,
    start.path.findLastIndex((key) => typeof key === 'string'),
  );
  if (wrappers.length === 0 || wrappers.some((key, at) => path[at] !== key)) return column;
  const inner = path.slice(wrappers.length);
  return { ...column, concepts: new Set(conceptsAlong(inner)), distance: distanceOf({ path: inner }) };
}

function distanceOf({ up = 0, path, lookup }: Field): number {
  const keys = [...(path === 'key' ? [] : path), ...(lookup?.value ?? [])].filter(
    (key) => typeof key === 'string',
  );
  // `title.value` is no further away than `title`.
  const last = keys.findLastIndex((key) => conceptsOf(key).some((concept) => concept !== 'filler'));
  return up + Math.max(0, last);
}
