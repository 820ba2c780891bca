import type { Element } from '../../markup/index.ts';
import { tidy } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import { type DataNode, DataTree } from '../page/data-tree.ts';
import { TEXT_KEY } from '../page/data/xml.ts';
import { memoize } from '../page/memoize.ts';
import { between, closest, type PageNode, type Span, spanOf } from '../page/tree.ts';
import { embeddedTrees } from '../page/trees.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

/** Whether a node is a text, a number, a truth value or null. */
export function isLeaf({ value }: PageNode): boolean {
  return typeof value !== 'object' || value === null;
}

/** A value as the data has it, with any markup in it. Empty for null, a list or an object. */
export function textOfValue({ value }: PageNode): string {
  return typeof value === 'object' ? '' : tidy(String(value));
}

/** The nearest node, itself included, that has a name for its key. */
export function findKeyed(node: PageNode): DataNode | undefined {
  return closest(node, (at) => typeof (at as DataNode).key === 'string' && at.tag !== TEXT_KEY) as DataNode;
}

/** The key that names a value; empty if it has none. */
export function dataKeyOf(node: PageNode): string {
  return String(findKeyed(node)?.key ?? '').replace(/^@/, '');
}

const childrenByTag = memoize((element: Element) => Map.groupBy(element.childElements, ({ tag }) => tag));

/** The element of an XML page that a node was read from. */
function findElement(content: Content, { parent, key }: DataNode): Element {
  if (!parent) return content.document.nodeAt(0) as Element;
  const outer = findElement(content, parent);
  return typeof key === 'string' ? outer : childrenByTag(outer).get(parent.key as string)![key]!;
}

/** Where an XML element has its text, or an attribute. */
function locateInXml(element: Element, { key }: DataNode): Span {
  if (!String(key).startsWith('@')) return spanOf(element.firstChild ?? element);
  const { startOffset, endOffset, firstChild, document } = element;
  const attribute = new RegExp(`\\s${RegExp.escape(String(key).slice(1))}\\s*=\\s*(?:"[^"]*"|'[^']*')`);
  const found = attribute.exec(document.source.slice(startOffset, firstChild?.startOffset ?? endOffset));
  const start = startOffset + (found?.index ?? 0);
  return { start: start + 1, end: found ? start + found[0].length : endOffset };
}

/** Values of one tree of data. Their places take a pass over the page, so they are found together and on demand. */
export function matchesOfValues(content: Content, nodes: DataNode[]): HintMatch[] {
  let spans: (Span | undefined)[] | undefined;
  return nodes.map((node, at) => {
    const element = content.format === 'xml' ? findElement(content, node) : undefined;
    // All JSON-LD blocks share one tree.
    const path = node.path.slice(Number(node.tree.origin.source === 'json-ld'));
    return {
      text: textOfValue(node),
      node,
      element,
      path: content.format === 'csv' ? undefined : path,
      get span() {
        if (element) return locateInXml(element, node);
        return (spans ??= node.tree.spansOf(
          nodes.map((each) => ({ text: '', index: 0, node: each, gap: 'line' })),
        ))[at];
      },
    };
  });
}

/** The values that a search finds in a page that is data, or in each block of data inside an HTML page. */
export function searchData(content: Content, search: (root: DataNode) => DataNode[]): HintMatch[] {
  const trees = content.tree instanceof DataTree ? [content.tree] : embeddedTrees(content, () => true);
  return trees.flatMap(({ origin, root }) => {
    const found = (origin.source === 'json-ld' ? root.children : [root]).flatMap(search);
    return matchesOfValues(content, found.slice(0, MOST_MATCHES));
  });
}

export function valuesWhere(content: Content, passes: (node: DataNode) => boolean): HintMatch[] {
  return searchData(content, ({ tree, index, end }) =>
    between(tree.nodes, index, end).filter((node) => typeof node.value !== 'object' && passes(node)),
  );
}
