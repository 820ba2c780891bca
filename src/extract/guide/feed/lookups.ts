import {
  type Group,
  isObject,
  type Json,
  type JsonNode,
  type PathPattern,
} from '../../../reader/page/data/index.ts';
import { type Column, conceptsAlong, makeColumn, tabulate } from './columns.ts';
import { ancestorOf, indexTable } from './field.ts';
import type { Lookup } from './recipe.ts';
import { share } from '../../../reader/statistics.ts';
import type { Concept } from './vocabulary.ts';

/** Something in the data that ids may refer to. */
export interface Table {
  pattern: PathPattern;
  id: Lookup['id'];
  concepts: Concept[];
  entries: Map<string, JsonNode>;
}

const MOST_GROUPS = 300;
const MOST_REFERENCES = 12;
const DEEPEST_ID = 2;
const LEAST_RESOLVED = 0.6;
/** Short ids match by chance, so the keys must then agree on what they are ids of. */
const DISTINCTIVE_ID_LENGTH = 5;
const SUBJECTS: Concept[] = ['channel', 'programme', 'series', 'episode', 'category'];

const isSubject = (concept: Concept): boolean => SUBJECTS.includes(concept);

/** Every list whose entries have ids, and every object, as a map from its keys. */
export function tablesIn(root: Json, groups: Group[]): Table[] {
  const tableOf = (pattern: PathPattern, id: Lookup['id']): Table => ({
    pattern,
    id,
    concepts: conceptsAlong([pattern.findLast((key) => key !== null), ...(id === 'key' ? [] : id)]),
    entries: indexTable(root, pattern, id),
  });
  return groups.slice(0, MOST_GROUPS).flatMap(({ pattern, nodes: records }) => {
    const ids = tabulate(records.slice(0, 1))
      .filter(({ path }) => path.length <= DEEPEST_ID && (path.length === 1 || path[1] === 0))
      .filter(({ path }) => conceptsAlong(path).includes('id'))
      .map(({ path }) => tableOf(pattern, path));
    return records.length === 1 && isObject(records[0]?.value)
      ? [...ids, tableOf([...pattern, null], 'key')]
      : ids;
  });
}

function refersTo(reference: Column, table: Table): boolean {
  const agree = SUBJECTS.some(
    (subject) => reference.concepts.has(subject) && table.concepts.includes(subject),
  );
  const isKeyOfChannel = reference.field.path === 'key' && table.concepts.includes('channel');
  const isDistinctive = String(reference.present[0]).length >= DISTINCTIVE_ID_LENGTH;
  const isProgrammeAmongAnything = reference.concepts.has('programme') && !table.concepts.some(isSubject);
  if (!agree && !isKeyOfChannel && !isDistinctive && !isProgrammeAmongAnything) return false;
  return share(reference.present, (id) => table.entries.has(String(id))) >= LEAST_RESOLVED;
}

function mayBeReference({ concepts, field }: Column): boolean {
  if (concepts.has('aside') || concepts.has('name') || concepts.has('title')) return false;
  return field.path === 'key' || concepts.has('id') || SUBJECTS.some((subject) => concepts.has(subject));
}

/** The values that the records' ids stand for: a channel's name, a programme's title. */
export function lookupColumns(records: JsonNode[], columns: Column[], tables: Table[]): Column[] {
  const themselves = new Set(records.map(({ value }) => value));
  const isElsewhere = (entry: JsonNode | undefined): boolean =>
    entry !== undefined && !themselves.has(entry.value) && !isInside(entry, records[0]?.parent);

  const joins = columns.filter(mayBeReference).flatMap((reference) =>
    tables
      .filter((table) => refersTo(reference, table))
      .map((table) => ({
        reference,
        table,
        entries: reference.values.map((id) => table.entries.get(String(id))),
      }))
      .filter(({ entries }) => entries.every((entry) => !entry || isElsewhere(entry)))
      .filter(
        ({ entries }) =>
          !records[0] || entries[0]?.value !== ancestorOf(records[0], reference.field.up ?? 0)?.value,
      ),
  );
  return joins.slice(0, MOST_REFERENCES).flatMap(({ reference, table, entries }) => {
    const subjects = [...reference.concepts, ...table.concepts].filter(
      (concept) => isSubject(concept) || concept === 'aside',
    );
    // An entry may be the channel around the records, whose first programme says nothing of it.

    return tabulate(entries)
      .filter(({ path }) => path[0] !== records[0]?.parent?.key)
      .map(({ path, values }) => {
        const lookup = { table: table.pattern, id: table.id, value: path };
        const concepts = path.length === 0 ? ['name' as const] : conceptsAlong(path);
        return makeColumn({ ...reference.field, lookup }, [...subjects, ...concepts], values);
      });
  });
}

/** Whether an entry is part of one of the records in a list, and so has a column already. */
function isInside(entry: JsonNode, list: JsonNode | undefined): boolean {
  for (let node = entry.parent?.parent; node; node = node.parent) {
    if (node.value === list?.value) return true;
  }
  return false;
}
