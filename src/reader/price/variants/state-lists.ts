import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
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
const MOST_LISTS = 8;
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

/** The places where data has an amount, in whole units or in hundredths, under a key that calls it a price. */
function findAmount(node: JsonNode, written: Set<Json>, found: JsonNode[], depth = 0): JsonNode[] {
  const container = node.value as Record<string, Json>;
  for (const name in container) {
    const value = container[name]!;
    const isContainer = typeof value === 'object' && value !== null;
    const isAmount = written.has(
      typeof value === 'string' && value.length < 16 ? (/\d[\d.,]*/.exec(value)?.[0] ?? '') : value,
    );
    if (!isContainer && !isAmount) continue;
    const child = { value, key: Array.isArray(container) ? Number(name) : name, parent: node };
    if (isContainer && depth < DEEPEST) findAmount(child, written, found, depth + 1);
    else if (isAmount && found.length < MOST_VARIANTS) found.push(child);
  }
  return found;
}

/** The members of lists that a value stands in, the innermost first. */
function findRecordsAround(leaf: JsonNode): JsonNode[] {
  const records: JsonNode[] = [];
  for (let at = leaf.parent, steps = 0; at?.parent && steps <= FIELD.depth; at = at.parent, steps++) {
    if (isObject(at.value) && isListed(at)) records.push(at);
  }
  return records;
}

/** The lists that have the page's price somewhere. Only blocks that have its digits are parsed. */
export function findStateLists(content: Content, amount: string): StateList[] {
  const [value, cents] = [Number(amount), Math.round(Number(amount) * 100)];
  const spellings = [
    amount,
    amount.replace('.', ','),
    String(value),
    value.toLocaleString('en', { minimumFractionDigits: 2 }),
  ];
  const written = new Set<Json>([value, cents, String(cents), ...spellings]);
  const sign = new RegExp(String.raw`[:"'\\ $£€](?:${spellings.join('|')}|${cents})(?:\.0{1,4})?(?![\d.])`);
  const lists: StateList[] = [];
  for (const block of dataBlocks(content, (text) => sign.test(text))) {
    const leaves = typeof block.value === 'object' ? findAmount(rootNode(block.value), written, []) : [];
    const seen = new Map<JsonNode, Set<string>>();
    for (const leaf of leaves) {
      const naming = spellOut(`${leaf.parent!.key} ${leaf.key}`);
      if (
        !content.tree.conceptsIn(AMOUNT_WORDS, naming, 'markup').has('price') &&
        !/\d\.\d\d/.test(JSON.stringify(leaf.value))
      )
        continue;
      const records = findRecordsAround(leaf);
      for (const [level, record] of records.entries()) {
        for (const outer of records.slice(level, level + 2)) {
          const [node, innerPath] = [outer.parent!, pathBetween(outer, record)];
          const paths = seen.get(node) ?? new Set();
          if (paths.has(innerPath.join()) || childrenOf(node).length < 2) continue;
          seen.set(node, paths.add(innerPath.join()));
          lists.push({ node, path: pathBetween(undefined, node), innerPath, block });
        }
      }
    }
  }
  return lists.slice(0, MOST_LISTS);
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
