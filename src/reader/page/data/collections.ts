import { isObject, type Json, type JsonObject } from './json.ts';
import { childrenOf, type JsonNode, type PathPattern, rootNode } from './path.ts';

/** The objects that stand in the same place of the data, such as every `$.days[*].items[*]`. */
export interface Collection {
  pattern: PathPattern;
  records: JsonNode<JsonObject>[];
}

const DEEPEST = 40;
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

/** The containers inside some like nodes, by the step that leads to them. */
function containersByStep(nodes: JsonNode[]): Map<string | null, JsonNode[]> {
  const steps = new Map<string | null, JsonNode[]>();
  for (const node of nodes) {
    const members = childrenOf(node);
    const isList = Array.isArray(node.value) || isListOfRecords(members.map(({ value }) => value));
    for (const member of members) {
      if (typeof member.value !== 'object' || member.value === null) continue;
      const step = isList || isDataKey(String(member.key)) ? null : String(member.key);
      const group = steps.get(step);
      if (group) group.push(member);
      else steps.set(step, [member]);
    }
  }
  return steps;
}

/** The nodes that stand in one place of the data. */
export interface Group {
  pattern: PathPattern;
  nodes: JsonNode[];
}

/** Groups every object and array with its like, outermost first. Objects keyed by ids or dates count as lists. */
export function groupsIn(root: Json): Group[] {
  const groups: Group[] = [{ pattern: [], nodes: [rootNode(root)] }];
  for (const { pattern, nodes } of groups) {
    if (pattern.length === DEEPEST) continue;
    for (const [step, inner] of containersByStep(nodes)) {
      groups.push({ pattern: [...pattern, step], nodes: inner });
    }
  }
  return groups;
}

/** The objects of each group. An object that stands alone is a collection of one. */
export function collectionsIn(root: Json): Collection[] {
  return groupsIn(root).flatMap(({ pattern, nodes }) => {
    const records = nodes.filter((node): node is JsonNode<JsonObject> => isObject(node.value));
    return records.length > 0 ? [{ pattern, records }] : [];
  });
}
