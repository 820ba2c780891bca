import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { Content } from '../../page/content.ts';
import type { DataBlock } from '../../page/data/block.ts';
import { isDataKey } from '../../page/data/collections.ts';
import { dataBlocks } from '../../page/data/embedded.ts';
import { isObject, type Json } from '../../page/data/json.ts';
import { childrenOf, type JsonNode, nodesAt, rootNode } from '../../page/data/path.ts';
import { spellOut } from '../../page/naming.ts';
import { MOST_OPTIONS, MOST_VARIANTS, type VariantLocator } from './candidate.ts';
import { LONGEST_LABEL } from './labels.ts';

type Path = VariantLocator['path'];

/** A list in app state whose members, or the members of lists inside them, may be variants. */
export interface StateList {
  node: JsonNode;
  path: Path;
  innerPath: Path;
  block: DataBlock;
}

/** A record's values by the keys that lead to them, as `price.value`. `^.name` is in the object around it. */
export type StateRow = Map<string, string | number | boolean>;

const DEEPEST = 30;
const MOST_LISTS = 5;
/** Keys are in English nearly everywhere. Data with none of these is not parsed. */
const VARIANT_SIGN = /varia|sku|option|size|colou?r|edition|format/i;
/** A list under such a key has further variants, and no fields of one. */
const INNER_LIST = /(?:sizes|skus|variants|colou?rs)$/i;
/** A variant's fields stand at most this many keys inside it, and are at most so many. */
const FIELDS = { depth: 4, count: 200 };

function isListed({ key, parent }: JsonNode): boolean {
  return typeof key === 'number' || (parent !== undefined && isDataKey(key!));
}

function pathBetween(top: JsonNode | undefined, node: JsonNode): Path {
  if (node === top || !node.parent) return [];
  return [...pathBetween(top, node.parent), isListed(node) ? null : String(node.key)];
}

/** The places where data has one of some numbers, perhaps after a currency's sign. */
function findValues(node: JsonNode, written: Set<Json>, found: JsonNode[] = [], depth = 0): JsonNode[] {
  const container = node.value as Record<string, Json>;
  for (const name in container) {
    const value = container[name]!;
    const isContainer = typeof value === 'object' && value !== null;
    const number = typeof value === 'string' && value.length < 16 ? /\d[\d.,]*/.exec(value)?.[0] : value;
    if (isContainer ? depth === DEEPEST : !written.has(number ?? '') || found.length === MOST_VARIANTS)
      continue;
    const child = { value, key: Array.isArray(container) ? Number(name) : name, parent: node };
    if (isContainer) findValues(child, written, found, depth + 1);
    else found.push(child);
  }
  return found;
}

/** The lists that a price stands in: each alone, with the list around it, and with a list of sizes inside it. */
function findListsAround(leaf: JsonNode, block: DataBlock): StateList[] {
  const records: JsonNode[] = [];
  for (let at = leaf.parent, steps = 0; at?.parent && steps <= FIELDS.depth + 1; at = at.parent, steps++) {
    if (isObject(at.value) && isListed(at)) records.push(at);
  }
  return records.flatMap((record, level) => {
    const inner = childrenOf(record).find(
      ({ key, value }) => Array.isArray(value) && isObject(value[0]) && INNER_LIST.test(String(key)),
    );
    const rest = inner && level === 0 ? [String(inner.key), null] : [];
    return records.slice(level, level + 2).map((outer) => ({
      node: outer.parent!,
      path: pathBetween(undefined, outer.parent!),
      innerPath: [...pathBetween(outer, record), ...rest],
      block,
    }));
  });
}

/** The words of the key that a list's records stand under. */
export function nameList({ block, path, innerPath }: StateList): string {
  return spellOut([block.name, ...path, ...innerPath].findLast(Boolean) ?? '');
}

/** The likeliest lists that have the page's price, in whole units or in hundredths. Only blocks with its digits are parsed. */
export function findStateLists(content: Content, amount: string): StateList[] {
  const { tree } = content;
  const [value, cents] = [Number(amount), Math.round(Number(amount) * 100)];
  const spellings = new Set([
    amount,
    amount.replace('.', ','),
    String(value),
    String(cents),
    amount.replace(/\B(?=(?:\d{3})+\.)/g, ','),
  ]);
  const sign = new RegExp(String.raw`[:"' $£€](?:${[...spellings].join('|')})(?:\.0{1,4})?[,}"'\\\s]`);
  const isPrice = ({ key, value: found, parent }: JsonNode): boolean => {
    const concepts = tree.conceptsIn(AMOUNT_WORDS, tree.cached(spellOut, `${parent!.key} ${key}`), 'markup');
    return (
      concepts.has('price') ||
      concepts.has('current') ||
      (typeof found === 'string' && /\d\.\d\d|[$£€]/.test(found))
    );
  };
  const lists = dataBlocks(content, (text) => sign.test(text) && VARIANT_SIGN.test(text)).flatMap((block) => {
    const leaves =
      typeof block.value === 'object'
        ? findValues(rootNode(block.value), new Set([value, cents, ...spellings]))
        : [];
    // A record is looked at once, however often it has the price.
    const holders = new Map(leaves.filter(isPrice).map((leaf) => [leaf.parent, leaf]));
    return [...holders.values()].flatMap((leaf) => findListsAround(leaf, block));
  });
  const scored = [...Map.groupBy(lists, ({ node }) => node)].flatMap(([node, around]) => {
    const size = Object.keys(node.value!).length;
    const byPath = Map.groupBy(around, ({ innerPath }) => innerPath.join());
    return [...byPath.values()].flatMap((hits) => {
      const isNamed = tree.conceptsIn(VARIANT_WORDS, nameList(hits[0]!), 'markup').size > 0;
      // Most variants share their price, and most of the products in a list do not.
      const score = Number(isNamed) + hits.length / (hits.length + size);
      return size > 1 || hits[0]!.innerPath.length > 0 ? { list: hits[0]!, score } : [];
    });
  });
  scored.sort((one, other) => other.score - one.score);
  const byPlace = Map.groupBy(scored, ({ list }) => JSON.stringify([list.path, list.innerPath]));
  return [...byPlace.values()].slice(0, MOST_LISTS).map(([best]) => best!.list);
}

export function locateStateLists(
  content: Content,
  { path, innerPath = [], fields, block: source }: VariantLocator,
): StateList[] {
  const steps = [...path, ...innerPath, ...(fields?.amount?.split('.') ?? [])];
  const keys = steps.filter((step): step is string => /^[a-z]\w*$/i.test(step ?? ''));
  return dataBlocks(content, (text) => keys.every((key) => text.includes(key)), source).flatMap((block) =>
    nodesAt(block.value ?? null, path)
      .slice(0, MOST_VARIANTS)
      .map((node) => ({ node, path, innerPath, block })),
  );
}

function addFields(row: StateRow, slot: string, value: Json, depth: number): void {
  if (typeof value !== 'object') {
    if (value !== '' && String(value).length <= LONGEST_LABEL) row.set(slot, value);
  } else if (
    value &&
    depth > 0 &&
    !(Array.isArray(value) && (value.length > MOST_OPTIONS || INNER_LIST.test(slot)))
  ) {
    const most = slot.startsWith('^') ? FIELDS.count / 2 : FIELDS.count;
    for (const key of Object.keys(value)) {
      if (row.size >= most) return;
      addFields(row, slot ? `${slot}.${key}` : key, (value as Record<string, Json>)[key]!, depth - 1);
    }
  }
}

/** The rows of the records that a path leads to. Each has the plain fields of the objects on its way, under `^`. */
function* readRows({ key, value }: JsonNode, [step, ...rest]: Path, around: StateRow): Generator<StateRow> {
  const row: StateRow = new Map(around);
  if (step === undefined) {
    // A record may have its id only as its key.
    if (typeof key === 'string') row.set('id', key);
    addFields(row, '', value, FIELDS.depth);
    if (isObject(value)) yield row;
    return;
  }
  if (step !== null) addFields(row, '^'.repeat(rest.length), value, 2);
  for (const inner of nodesAt(value, [step])) yield* readRows(inner, rest, row);
}

export function readStateRows({ node, innerPath }: StateList): StateRow[] {
  return [...readRows(node, [null, ...innerPath], new Map()).take(MOST_VARIANTS)];
}
