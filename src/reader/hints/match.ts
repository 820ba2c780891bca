import type { Element } from '../../markup/index.ts';
import { tidy } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import type { JsonPath } from '../page/data/path.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import { overlaps, type PageNode, type Span, spanOf } from '../page/tree.ts';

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

export function sharePlace(one: HintMatch, other: HintMatch): boolean {
  if (one.node?.tree.isData && other.node?.tree.isData) return one.node === other.node;
  return one.span !== undefined && other.span !== undefined && overlaps(one.span, other.span);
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
