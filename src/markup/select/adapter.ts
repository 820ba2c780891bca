import type { Options } from 'css-select';
import type { Element } from '../nodes/element.ts';
import type { Node } from '../nodes/node.ts';

/** css-select asks for the same list again for each sibling. */
const childLists = new WeakMap<Node, Node[]>();

function childrenOf(node: Node): Node[] {
  let children = childLists.get(node);
  if (!children) childLists.set(node, (children = node.children));
  return children;
}

/** How css-select sees our nodes. */
export const adapter: NonNullable<Options<Node, Element>['adapter']> = {
  isTag: (node): node is Element => node.type === 'element',
  getName: ({ tree, index }) => tree.names.nameOf(tree.nameId(index)),
  getAttributeValue: (element, name) => element.attribute(name),
  hasAttrib: ({ tree, index }, name) => tree.hasAttribute(index, name),
  getText: (node) => (node.type === 'comment' ? '' : node.textContent),
  getParent: (element) => element.parent ?? null,
  getChildren: childrenOf,
  getSiblings: (node) => (node.parent ? childrenOf(node.parent) : [node]),
  prevElementSibling: (node) => node.previousElementSibling ?? null,
  removeSubsets: (nodes) =>
    nodes.filter((node) => !nodes.some((other) => other !== node && other.contains(node))),
};

/** Browsers count white space as content; css-select follows a draft that does not. */
export const pseudos = {
  empty: (element: Element): boolean => element.children.every(({ type }) => type === 'comment'),
};
