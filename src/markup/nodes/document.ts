import { collapseWhitespace } from '../../text/whitespace.ts';
import {
  baseUrlOf,
  type Form,
  formsOf,
  type Image,
  imagesOf,
  type Link,
  linksOf,
  metaOf,
} from '../page-parts.ts';
import { Report, type Warning } from '../report.ts';
import { COMMENT, DOCTYPE, ELEMENT, type NodeType, SVG, TEXT, TYPE_NAMES } from '../tree/layout.ts';
import { type SourcePosition, SourcePositions } from '../tree/positions.ts';
import type { Tree } from '../tree/tree.ts';
import { Container } from './container.ts';
import { Element } from './element.ts';
import { Comment, Directive, Doctype, Text } from './leaves.ts';
import type { Node } from './node.ts';

export class Document extends Container {
  /** The address that `parse` was given. */
  readonly url: string | undefined;
  /** Faults are looked for only when asked for, in a second parse. */
  readonly #parseAgain: (report: Report) => unknown;
  #views: (Node | undefined)[] | undefined;
  #positions: SourcePositions | undefined;
  #warnings: Warning[] | undefined;

  /** @internal Use `parse`. */
  constructor(tree: Tree, parseAgain: (report: Report) => unknown, url: string | undefined) {
    super(tree, 0, undefined);
    this.#parseAgain = parseAgain;
    this.url = url;
  }

  get type(): 'document' {
    return 'document';
  }

  get isXml(): boolean {
    return this.tree.xml;
  }

  /** Empty if there is none. */
  get title(): string {
    const title = this.nthTag('title', 0);
    const isOwn = (element: Element): boolean => this.tree.variant(element.index) !== SVG;
    return collapseWhitespace(
      (!title || isOwn(title) ? title : this.byTag('title').find(isOwn))?.textContent ?? '',
    );
  }

  get head(): Element | undefined {
    return this.#topLevel('head');
  }

  get body(): Element | undefined {
    return this.#topLevel('body');
  }

  /** What relative addresses are resolved against: `<base href>`, else `url`. */
  get baseUrl(): string | undefined {
    return baseUrlOf(this);
  }

  get links(): Link[] {
    return linksOf(this);
  }

  get images(): Image[] {
    return imagesOf(this);
  }

  /** The first `content` of each `<meta>` name or property, by that key in lower case. */
  get meta(): Map<string, string> {
    return metaOf(this);
  }

  get forms(): Form[] {
    return formsOf(this);
  }

  get comments(): Comment[] {
    return this.findAll({ type: 'comment' });
  }

  /** The markup report. It takes a second parse, so that the first pays nothing for it. */
  get warnings(): Warning[] {
    if (!this.#warnings) {
      const report = new Report();
      this.#parseAgain(report);
      this.#warnings = report.finish((offset) => this.positionAt(offset));
    }
    return this.#warnings;
  }

  /** The document itself included. */
  get nodeCount(): number {
    return this.tree.kinds.length;
  }

  /** Throws unless `0 <= index < nodeCount`. */
  nodeAt(index: number): Node {
    // oxlint-disable-next-line unicorn/no-new-array -- a length; filling it would visit every node
    const views = (this.#views ??= new Array<Node | undefined>(this.nodeCount));
    return (views[index] ??= this.#createView(index));
  }

  /** The innermost node whose source holds the offset. */
  nodeAtOffset(offset: number): Node {
    return this.nodeAt((this.#positions ??= new SourcePositions(this.tree)).nodeAt(offset));
  }

  positionAt(offset: number): SourcePosition {
    return (this.#positions ??= new SourcePositions(this.tree)).positionAt(offset);
  }

  // These make no node objects, for loops over a whole document.

  typeAt(index: number): NodeType {
    return TYPE_NAMES[this.tree.type(index)]!;
  }

  /** Empty for a node that is no element. */
  tagAt(index: number): string {
    return this.tree.tag(index);
  }

  /** -1 for the document. */
  parentAt(index: number): number {
    return this.tree.parents[index]!;
  }

  /** The node's `endIndex`, which is also the index of its next sibling if it has one. */
  endAt(index: number): number {
    return this.tree.ends[index]!;
  }

  /** The node's `textContent`. */
  textAt(index: number): string {
    return this.tree.textContent(index);
  }

  attributeAt(index: number, name: string): string | undefined {
    return this.tree.attribute(index, name);
  }

  #topLevel(tag: string): Element | undefined {
    return this.childElements[0]?.childElements.find((element) => element.tag === tag);
  }

  #createView(index: number): Node {
    const { tree } = this;
    if (index === 0) return this;
    if (tree.kinds[index] === undefined) throw new RangeError(`The document has no node ${index}.`);
    const type = tree.type(index);
    if (type === ELEMENT) return new Element(tree, index, this);
    if (type === TEXT) return new Text(tree, index, this);
    if (type === COMMENT) return new Comment(tree, index, this);
    return type === DOCTYPE ? new Doctype(tree, index, this) : new Directive(tree, index, this);
  }
}
