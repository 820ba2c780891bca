import type { Element } from '../../markup/index.ts';
import type { JsonPath } from '../page/data/index.ts';
import type { PageNode, Span } from '../page/tree.ts';

/** A value that a hint leads to. */
export interface HintMatch {
  /** Tidied. It may be only a part of the element's text. */
  text: string;
  /** In HTML, the innermost element that holds it. In data, the value itself. */
  node?: PageNode;
  /** The innermost element that holds it; for data embedded in a page, the script. */
  element?: Element;
  /** In JSON, the keys that lead to it. */
  path?: JsonPath;
  span?: Span;
}

/** A hint stops after this many matches. */
export const MOST_MATCHES = 10_000;
