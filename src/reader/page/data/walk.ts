import { isObject, type Json, type JsonObject } from './json.ts';
import { childrenOf, type JsonNode, rootNode } from './path.ts';

/** Visits every value in document order, at any depth. Return 'skip' to leave out what is inside one. */
export function walk(root: Json, visit: (node: JsonNode) => 'skip' | void): void {
  const pending = [rootNode(root)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (visit(node) === 'skip' || typeof node.value !== 'object') continue;
    for (const child of childrenOf(node).reverse()) pending.push(child);
  }
}

/** Every object in the data, in document order. */
export function objectsIn(root: Json): JsonNode<JsonObject>[] {
  const objects: JsonNode<JsonObject>[] = [];
  walk(root, (node) => {
    if (isObject(node.value)) objects.push(node as JsonNode<JsonObject>);
  });
  return objects;
}
