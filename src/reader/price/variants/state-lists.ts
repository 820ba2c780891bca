import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { Content } from '../../page/content.ts';
import type { DataBlock } from '../../page/data/block.ts';
import { isDataKey } from '../../page/data/collections.ts';
import { dataBlocks } from '../../page/data/embedded.ts';
import { isObject, type Json, type JsonObject } from '../../page/data/json.ts';
import { childrenOf, type JsonNode, nodesAt, rootNode } from '../../page/data/path.ts';
import { spellOut } from '../../page/naming.ts';
import { MOST_VARIANTS, type VariantLocator } from './candidate.ts';
import { LONGEST_LABEL } from './labels.ts';

type Path = VariantLocator['path'];

/** A list in app state whose members, or the members of lists inside them, may be variants. */
export interface StateList {
  node: JsonNode;
  path: Path;
  innerPath: Path;
  block: DataBlock;
}

const DEEPEST = 30;
const MOST_LISTS = 4;
const GROUPED = new Intl.NumberFormat('en', { minimumFractionDigits: 2 });
/** Keys are in English nearly everywhere. Data with none of these is not parsed. */
const VARIANT_SIGN = /varia|sku|option|size|colou?r|edition|format/i;
/** A variant's price stands at most this many keys inside it, and its fields within these bounds. */
const FIELD = { depth: 4, listed: 6, keys: 80 };

function isListed({ key, parent }: JsonNode): boolean {
  return typeof key === 'number' || (parent !== undefined && isDataKey(key!));
}

function pathBetween(top: JsonNode | undefined, node: JsonNode): Path {
  return node === top || !node.parent
    ? []
    : [...pathBetween(top, node.parent), isListed(node) ? null : String(node.key)];
}

/** The places where data has one of some numbers, perhaps after a currency's sign. */
function findValues(node: JsonNode, written: Set<Json>, found: JsonNode[], depth = 0): JsonNode[] {
  const container = node.value as Record<string, Json>;
  for (const name in container) {
    const value = container[name]!;
    const isContainer = typeof value === 'object' && value !== null;
    const isAmount = written.has(
      typeof value === 'string' && value.length < 16 ? (/\d[\d.,]*/.exec(value)?.[0] ?? '') : value,
    );
    if (!isContainer && !isAmount) continue;
    const child = { value, key: Array.isArray(container) ? Number(name) : name, parent: node };
    if (isContainer && depth < DEEPEST) findValues(child, written, found, depth + 1);
    else if (isAmount && found.length < MOST_VARIANTS) found.push(child);
  }
  return found;
}

/** The words of the key that a list's records stand under. */
export function nameList({ block, path, innerPath }: StateList): string {
  return spellOut([block.name, ...path, ...innerPath].findLast(Boolean) ?? '');
}

/** The places where a block has the page's price. */
function findPrices(block: DataBlock, written: Set<Json>, { tree }: Content): JsonNode[] {
  const leaves = typeof block.value === 'object' ? findValues(rootNode(block.value), written, []) : [];
  return leaves.filter(({ key, value, parent }) => {
    const concepts = tree.conceptsIn(AMOUNT_WORDS, spellOut(`${parent!.key} ${key}`), 'markup');
    return (
      concepts.has('price') ||
      concepts.has('current') ||
      (typeof value === 'string' && /\d\.\d\d/.test(value))
    );
  });
}

/** The lists that a value stands in, each alone and with the list around it. */
function findListsAround(leaf: JsonNode, block: DataBlock): StateList[] {
  const records: JsonNode[] = [];
  for (let at = leaf.parent, steps = 0; at?.parent && steps <= FIELD.depth + 1; at = at.parent, steps++) {
    if (isObject(at.value) && isListed(at)) records.push(at);
  }
  return records.flatMap((record, level) =>
    records.slice(level, level + 2).map((outer) => ({
      node: outer.parent!,
      path: pathBetween(undefined, outer.parent!),
      innerPath: pathBetween(outer, record),
      block,
    })),
  );
}

/** The likeliest lists that have the page's price, in whole units or in hundredths. Only blocks with its digits are parsed. */
export function findStateLists(content: Content, amount: string): StateList[] {
  const [value, cents] = [Number(amount), Math.round(Number(amount) * 100)];
  const spellings = [amount, amount.replace('.', ','), String(value), String(cents), GROUPED.format(value)];
  const written = new Set<Json>([value, cents, ...spellings]);
  const sign = new RegExp(
    String.raw`[:"' $£€](?:${[...new Set(spellings)].join('|')})(?:\.0{1,4})?[,}"'\\\s]`,
  );
  const lists = dataBlocks(content, (text) => sign.test(text) && VARIANT_SIGN.test(text)).flatMap((block) =>
    findPrices(block, written, content).flatMap((leaf) => findListsAround(leaf, block)),
  );
  const scored = [...Map.groupBy(lists, ({ node }) => node)].flatMap(([node, around]) => {
    const size = Object.keys(node.value!).length;
    return [...Map.groupBy(size > 1 ? around : [], ({ innerPath }) => innerPath.join()).values()].map(
      (hits) => {
        const isNamed = content.tree.conceptsIn(VARIANT_WORDS, nameList(hits[0]!), 'markup').size > 0;
        // Most variants share their price, and most of the products in a list do not.
        return { list: hits[0]!, score: Number(isNamed) + hits.length / (hits.length + size) };
      },
    );
  });
  const byPlace = Map.groupBy(
    scored.sort((one, other) => other.score - one.score),
    ({ list }) => [...list.path, '', ...list.innerPath].join(),
  );
  return [...byPlace.values()].slice(0, MOST_LISTS).map(([best]) => best!.list);
}

export function locateStateLists(
  content: Content,
  { path, innerPath = [], fields }: VariantLocator,
): StateList[] {
  const key = fields?.amount?.split(/[. ]/).findLast((step) => /^\w/.test(step)) ?? '';
  return dataBlocks(content, (text) => text.includes(key)).flatMap((block) =>
    nodesAt(block.value ?? null, path)
      .slice(0, MOST_VARIANTS)
      .map((node) => ({ node, path, innerPath, block })),
  );
}

/** A record without its long texts, long lists and depths, which are no field of a variant. */
function prune(value: Json, depth: number): Json {
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' && value.length > LONGEST_LABEL ? null : value;
  if (depth === 0) return null;
  if (Array.isArray(value)) return value.slice(0, FIELD.listed).map((member) => prune(member, depth - 1));
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, FIELD.keys)
      .map(([key, member]) => [key, prune(member, depth - 1)]),
  );
}

/** A list's records. One from an inner list has the plain fields of its outer member under `^`, and a key as its `id`. */
export function readStateRecords({ node, innerPath }: StateList): JsonObject[] {
  const records = childrenOf(node)
    .slice(0, MOST_VARIANTS)
    .flatMap((outer) => {
      const inner = innerPath.length > 0 ? nodesAt(outer.value, innerPath) : [outer];
      const shared = innerPath.length > 0 && { '^': prune(outer.value, 1) };
      return inner.filter(({ value }) => isObject(value)).map((record) => ({ record, shared }));
    });
  return records.slice(0, MOST_VARIANTS).map(({ record: { key, value }, shared }) => ({
    ...shared,
    ...(typeof key === 'string' && { id: key }),
    ...(prune(value, FIELD.depth) as JsonObject),
  }));
}
