import { collapseWhitespace } from '../text/whitespace.ts';
import type { Document } from './nodes/document.ts';
import type { Element } from './nodes/element.ts';
import type { Node } from './nodes/node.ts';
import { ELEMENT, type NodeType, TYPE_NAMES } from './tree/layout.ts';
import type { Tree } from './tree/tree.ts';

/**
 * A string is literal: it must be a whole name, or part of a value or text. Strings and regular expressions
 * ignore case. Any other object with a `test` method is used as it is.
 */
export type Pattern = string | RegExp | { test(text: string): boolean };

/** A node must meet every condition that is given. */
export interface Query {
  type?: NodeType;
  tag?: Pattern | undefined;
  /** An attribute's name. With `value`, the same attribute must match both. */
  attribute?: Pattern | undefined;
  value?: Pattern | undefined;
  /**
   * Decoded text, with white space collapsed. Alone it finds text nodes, those in scripts too, and comments;
   * with a tag or attribute it tests all the text inside the element.
   */
  text?: Pattern | undefined;
  /** The markup as written: an element's start tag, or the whole of any other node. */
  source?: Pattern | undefined;
}

/** The type of node that a query can find. */
export type QueryResult<Q extends Query> = Q extends { type: infer Type }
  ? Extract<Node, { type: Type }>
  : Q extends { tag: Pattern } | { attribute: Pattern } | { value: Pattern }
    ? Element
    : Node;

type TextTest = (text: string) => boolean;
type NodeTest = (index: number) => boolean;

export function compilePattern(pattern: Pattern, extent: 'whole' | 'part'): TextTest {
  if (typeof pattern === 'string') {
    const wanted = pattern.toLowerCase();
    return extent === 'whole'
      ? (text) => text.toLowerCase() === wanted
      : (text) => text.toLowerCase().includes(wanted);
  }
  const tester =
    pattern instanceof RegExp ? new RegExp(pattern, `${pattern.flags.replace(/[giy]/g, '')}i`) : pattern;
  return (text) => tester.test(text);
}

/** Up to `limit` matches from index `from` to before `to`; a negative limit searches backwards. */
export function search<Q extends Query>(
  document: Document,
  query: Q,
  from: number,
  to: number,
  limit: number,
): QueryResult<Q>[] {
  const tests = testsFor(document.tree, query);
  const found: Node[] = [];
  const step = Math.sign(limit);
  for (let index = step > 0 ? from : to - 1; index >= from && index < to; index += step) {
    if (tests.every((test) => test(index)) && found.push(document.nodeAt(index)) >= Math.abs(limit)) break;
  }
  return found as QueryResult<Q>[];
}

function testsFor(tree: Tree, { type, tag, attribute, value, text, source }: Query): NodeTest[] {
  const tests: NodeTest[] = [];
  const hasAttributeTest = attribute !== undefined || value !== undefined;
  if (type !== undefined) tests.push((index) => TYPE_NAMES[tree.type(index)] === type);
  if (tag !== undefined || hasAttributeTest) tests.push((index) => tree.type(index) === ELEMENT);
  if (text !== undefined && tests.length === 0) tests.push((index) => tree.type(index) !== ELEMENT);
  if (tag !== undefined) {
    const isTag = compilePattern(tag, 'whole');
    tests.push((index) => isTag(tree.tag(index)));
  }
  if (hasAttributeTest) tests.push(attributeTest(tree, attribute, value));
  if (text !== undefined) {
    const hasText = compilePattern(text, 'part');
    tests.push((index) => hasText(collapseWhitespace(tree.textContent(index))));
  }
  if (source !== undefined) {
    const hasSource = compilePattern(source, 'part');
    tests.push((index) => hasSource(ownSource(tree, index)));
  }
  return tests;
}

function attributeTest(tree: Tree, name: Pattern | undefined, value: Pattern | undefined): NodeTest {
  const isName = compilePattern(name ?? /^/, 'whole');
  const hasValue = compilePattern(value ?? '', 'part');
  return (index) =>
    tree
      .attributes(index)
      .entries()
      .some(([key, text]) => isName(key) && hasValue(text));
}

const QUOTED_VALUE_OR_TAG_END = /=\s*(?:"[^"]*"|'[^']*')|>/g;

function ownSource(tree: Tree, index: number): string {
  const start = tree.startOffsets[index]!;
  const whole = tree.reader.source.slice(start, tree.endOffsets[index]);
  if (tree.type(index) !== ELEMENT) return whole;
  const tag = tree.tag(index).toLowerCase();
  const isImplied = whole.slice(0, tag.length + 1).toLowerCase() !== `<${tag}`;
  const close = isImplied
    ? undefined
    : whole.matchAll(QUOTED_VALUE_OR_TAG_END).find(([mark]) => mark === '>');
  return close ? whole.slice(0, close.index + 1) : '';
}
