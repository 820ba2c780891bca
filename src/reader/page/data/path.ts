import { isObject, type Json, memberOf } from './json.ts';

/** Keys and indexes from the root to one value. */
export type JsonPath = (string | number)[];

/** A path in which null stands for every member of an array or an object. */
export type PathPattern = (string | number | null)[];

/** A value, with the keys that lead to it. */
export interface JsonNode<Value extends Json = Json> {
  value: Value;
  /** Undefined at the root. */
  key: string | number | undefined;
  parent: JsonNode | undefined;
}

export function rootNode(value: Json): JsonNode {
  return { value, key: undefined, parent: undefined };
}

export function childrenOf(parent: JsonNode): JsonNode[] {
  const { value } = parent;
  if (Array.isArray(value)) return value.map((item, key) => ({ value: item, key, parent }));
  if (!isObject(value)) return [];
  return Object.keys(value).map((key) => ({ value: value[key] ?? null, key, parent }));
}

export function jsonPathOf(node: JsonNode): JsonPath {
  const path: JsonPath = [];
  for (let step: JsonNode | undefined = node; step?.key !== undefined; step = step.parent) {
    path.push(step.key);
  }
  return path.reverse();
}

export function valueAt(root: Json | undefined, path: JsonPath): Json | undefined {
  let value = root;
  for (const key of path) value = memberOf(value, key);
  return value;
}

/** Every node that the pattern leads to, in document order. */
export function nodesAt(root: Json, pattern: PathPattern): JsonNode[] {
  let nodes = [rootNode(root)];
  for (const key of pattern) {
    nodes = nodes.flatMap((parent) => {
      if (key === null) return childrenOf(parent);
      const value = memberOf(parent.value, key);
      return value === undefined ? [] : [{ value, key, parent }];
    });
  }
  return nodes;
}

/** As JSONPath (RFC 9535), for a person or a `jsonpath` hint: `$.items[*].price`. */
export function formatPath(pattern: PathPattern): string {
  const steps = pattern.map((key) => {
    if (key === null) return '[*]';
    return typeof key === 'string' && /^[a-z_]\w*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  });
  return `$${steps.join('')}`;
}
