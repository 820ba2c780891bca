import type { Content } from '../page/content.ts';
import { type DataNode, DataTree } from '../page/data-tree.ts';
import type { JsonPath } from '../page/data/path.ts';
import { between } from '../page/tree.ts';
import { embeddedTrees } from '../page/trees.ts';
import { type HintMatch, matchesOfValues, MOST_MATCHES } from './match.ts';

export function isPlain({ value }: DataNode): boolean {
  return typeof value !== 'object';
}

/** The plain values that a search finds in a page that is data, or in each block of data inside an HTML page. */
export function searchData(content: Content, search: (root: DataNode) => DataNode[]): HintMatch[] {
  const trees = content.tree instanceof DataTree ? [content.tree] : embeddedTrees(content, () => true);
  return trees.flatMap(({ origin, root }) => {
    const found = (origin.source === 'json-ld' ? root.children : [root]).flatMap(search);
    return matchesOfValues(content, found.filter(isPlain).slice(0, MOST_MATCHES));
  });
}

export function valuesWhere(content: Content, passes: (node: DataNode) => boolean): HintMatch[] {
  return searchData(content, ({ tree, index, end }) =>
    between(tree.nodes, index, end).filter((node) => isPlain(node) && passes(node)),
  );
}

/** The nodes that some paths lead to. */
export function followPaths(root: DataNode, paths: JsonPath[]): DataNode[] {
  const members = new Map<DataNode, Map<string | number, DataNode>>();
  const step = (node: DataNode | undefined, key: string | number): DataNode | undefined => {
    if (node && !members.has(node))
      members.set(node, new Map(node.children.map((child) => [child.key, child])));
    return node && members.get(node)!.get(key);
  };
  return paths.flatMap((path) => path.reduce(step, root) ?? []);
}
