import { outline, type OutlineOptions } from '../outline.ts';
import { type Query, type QueryResult, search } from '../search.ts';
import { serialize } from '../serialize.ts';
import { type TextOptions, visibleText } from '../text.ts';
import { NONE, type NodeType } from '../tree/layout.ts';
import type { Tree } from '../tree/tree.ts';
import type { Document } from './document.ts';
import type { Element } from './element.ts';
import type { Comment, Directive, Doctype, Text } from './leaves.ts';

/** Tell them apart by `type`. */
export type Node = Document | Element | Text | Comment | Doctype | Directive;

export type NodeData =
  | { type: 'document'; children: NodeData[] }
  | { type: 'element'; tag: string; attributes: Record<string, string>; children: NodeData[] }
  | { type: 'text' | 'comment' | 'doctype' | 'directive'; text: string };

/** A view of one node. There is only ever one view of each, so `===` and Map keys work. */
export abstract class BaseNode {
  /** The node's position in document order; the document's is 0. */
  readonly index: number;
  /** @internal */
  readonly tree: Tree;
  readonly #document: Document | undefined;

  constructor(tree: Tree, index: number, document: Document | undefined) {
    this.tree = tree;
    this.index = index;
    this.#document = document;
  }

  abstract get type(): NodeType;

  get document(): Document {
    return this.#document ?? (this as BaseNode as Document);
  }

  /** The descendants are the nodes after `index` and before this. */
  get endIndex(): number {
    return this.tree.ends[this.index]!;
  }

  get parent(): Element | Document | undefined {
    return this.related(this.tree.parents[this.index]!) as Element | Document | undefined;
  }

  get parentElement(): Element | undefined {
    const parent = this.tree.parents[this.index]!;
    return parent > 0 ? (this.document.nodeAt(parent) as Element) : undefined;
  }

  get children(): Node[] {
    const { ends } = this.tree;
    const children: Node[] = [];
    for (let child = this.index + 1; child < ends[this.index]!; child = ends[child]!) {
      children.push(this.document.nodeAt(child));
    }
    return children;
  }

  get firstChild(): Node | undefined {
    return this.related(this.endIndex > this.index + 1 ? this.index + 1 : NONE);
  }

  get lastChild(): Node | undefined {
    return this.related(this.tree.lastChild(this.index));
  }

  get nextSibling(): Node | undefined {
    return this.related(this.tree.nextSibling(this.index));
  }

  get previousSibling(): Node | undefined {
    return this.related(this.tree.previousSibling(this.index));
  }

  get nextElementSibling(): Element | undefined {
    return this.related(this.tree.nextElementSibling(this.index)) as Element | undefined;
  }

  get previousElementSibling(): Element | undefined {
    return this.related(this.tree.previousElementSibling(this.index)) as Element | undefined;
  }

  /** The node that starts next, at any depth: the first child, if there is one. */
  get nextInDocument(): Node | undefined {
    return this.related(this.index + 1 < this.tree.kinds.length ? this.index + 1 : NONE);
  }

  get previousInDocument(): Node | undefined {
    return this.related(this.index - 1);
  }

  /** The number of ancestors, the document included. */
  get depth(): number {
    return this.tree.depth(this.index);
  }

  /** Where the node starts in `document.source`. An implied element starts with its content. */
  get startOffset(): number {
    return this.tree.startOffsets[this.index]!;
  }

  get endOffset(): number {
    return this.tree.endOffsets[this.index]!;
  }

  /** Of `startOffset`, from 1. */
  get line(): number {
    return this.document.positionAt(this.startOffset).line;
  }

  get column(): number {
    return this.document.positionAt(this.startOffset).column;
  }

  /** The markup as it was written. */
  get source(): string {
    return this.tree.reader.source.slice(this.startOffset, this.endOffset);
  }

  /** All text inside, scripts included, with its white space untouched. */
  get textContent(): string {
    return this.tree.textContent(this.index);
  }

  get innerHtml(): string {
    return serialize(this.tree, this.index + 1, this.endIndex);
  }

  get outerHtml(): string {
    return serialize(this.tree, Math.max(this.index, 1), this.endIndex);
  }

  /** The WHATWG serialisation of the node, or XML in an XML document. */
  toHtml(): string {
    return this.outerHtml;
  }

  /** What a reader sees: blocks and `<br>` break lines, and tabs separate table cells. */
  toText(options?: TextOptions): string {
    return visibleText(this.document, this.index, options);
  }

  /** The tree from here down, one indented line for each node. */
  toOutline(options?: OutlineOptions): string {
    return outline(this.tree, this.index, options);
  }

  /** Whether the node is this one or a descendant. */
  contains(node: Node): boolean {
    return node.tree === this.tree && node.index >= this.index && node.index < this.endIndex;
  }

  /** The first match after this node's start, in document order, without leaving `within`. */
  findNext<Q extends Query>(query: Q, within: Node = this.document): QueryResult<Q> | undefined {
    return search(this.document, query, Math.max(this.index, within.index) + 1, within.endIndex, 1)[0];
  }

  /** The nearest match that starts before this node, which may be an ancestor, without leaving `within`. */
  findPrevious<Q extends Query>(query: Q, within: Node = this.document): QueryResult<Q> | undefined {
    return search(this.document, query, within.index + 1, Math.min(this.index, within.endIndex), -1)[0];
  }

  toString(): string {
    return this.outerHtml;
  }

  /** For `JSON.stringify`: the tree from here down, as plain data. */
  toJSON(): NodeData {
    const node = this as BaseNode as Node;
    const children = node.children.map((child) => child.toJSON());
    if (node.type === 'document') return { type: node.type, children };
    if (node.type !== 'element') return { type: node.type, text: node.textContent };
    const attributes = Object.fromEntries(this.tree.attributes(this.index));
    return { type: node.type, tag: node.tag, attributes, children };
  }

  /** `console.log` would otherwise print the whole tree's arrays. */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.index === 0 ? '#document' : this.toOutline({ depth: 1 }) || '" "';
  }

  protected related(index: number): Node | undefined {
    return index === NONE ? undefined : this.document.nodeAt(index);
  }
}
