import type { Element } from '../../markup/index.ts';
import { tidy } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
import type { JsonPath } from '../page/data/path.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import type { PageNode, Span } from '../page/tree.ts';

/** A value that a hint leads to. */
export interface HintMatch {
  /** Tidied. It may be only a part of the node's text. */
  text: string;
  /** In HTML, the innermost element that holds it. In data, the value itself. */
  node?: PageNode;
  /** In HTML and XML, the innermost element that holds it. */
  element?: Element;
  /** In JSON and XML, the keys that lead to it. */
  path?: JsonPath;
  span?: Span;
}

/** A hint stops after this many matches. */
export const MOST_MATCHES = 10_000;

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

export function sharePlace(one: HintMatch, other: HintMatch): boolean {
  if (one.node?.tree.isData && other.node?.tree.isData) return one.node === other.node;
  return one.span !== undefined && other.span !== undefined && overlaps(one.span, other.span);
}

export function spanOf({ startOffset, endOffset }: { startOffset: number; endOffset: number }): Span {
  return { start: startOffset, end: endOffset };
}

/** What an element says: its text or, for a `<meta>` or an `<input>`, its value. */
function textOf(element: Element): string {
  const shown = tidy(element.toText()) || tidy(element.textContent);
  return shown || tidy(element.attribute('content') ?? element.attribute('value') ?? '');
}

export function matchOfElement(content: Content, element: Element, text = textOf(element)): HintMatch {
  const node = content.format === 'html' ? (content.tree as MarkupTree).nodeAt(element.index) : undefined;
  return { text, node, element, span: spanOf(element) };
}

/** A plain value as the data has it, with any markup in it. Empty for null, a list or an object. */
export function textOfValue({ value }: PageNode): string {
  return typeof value === 'object' ? '' : tidy(String(value));
}

/** The keys that lead to a value within its block of data. All JSON-LD blocks share one tree. */
export function pathInBlock({ path, tree }: DataNode): JsonPath {
  return tree.origin.source === 'json-ld' ? path.slice(1) : path;
}

/** The elements that some values of an XML page were read from. */
function findElements({ document }: Content, nodes: DataNode[]): Element[] {
  const lists = new Map<DataNode, Element[]>();
  const find = ({ parent, key }: DataNode): Element => {
    if (!parent) return document.nodeAt(0) as Element;
    if (typeof key === 'string') return find(parent);
    const list = lists.get(parent) ?? find(parent).childElements.filter(({ tag }) => tag === parent.key);
    lists.set(parent, list);
    return list[key]!;
  };
  return nodes.map(find);
}

/** Values of one tree of data. Their places are found together, in one pass over the page. */
export function matchesOfValues(content: Content, nodes: DataNode[]): HintMatch[] {
  const elements = content.format === 'xml' ? findElements(content, nodes) : [];
  const spans =
    nodes[0]?.tree.spansOf(nodes.map((node) => ({ text: '', index: 0, node, gap: 'line' }))) ?? [];
  return nodes.map((node, at) => {
    const element = elements[at];
    const written = typeof node.key === 'number' ? (element?.firstChild ?? element) : element;
    const path = content.format === 'csv' ? undefined : pathInBlock(node);
    return { text: textOfValue(node), node, element, path, span: written ? spanOf(written) : spans[at] };
  });
}
