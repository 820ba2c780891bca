import type { Document } from '../../markup/index.ts';
import type { ConceptOf, Lexicon } from '../lexicon/lexicon.ts';
import type { REGION_WORDS } from '../lexicon/regions.ts';
import { firstAtLeast } from '../statistics.ts';
import type { Json } from './data/json.ts';

/** Offsets into the page's decoded text. */
export interface Span {
  start: number;
  end: number;
}

/** The words of one text node, button or value in data, tidied. */
export interface Piece {
  text: string;
  /** Its place among the tree's nodes. The lines of one preformatted text share it. */
  index: number;
  /** The element that shows it; in data, the value itself. */
  node: PageNode;
  /** What parts it from the piece before. */
  gap: 'none' | 'space' | 'line';
}

/** An element of markup, or a member of data. There is one object for each, so `===` and Map keys work. */
export abstract class PageNode {
  readonly tree: PageTree;
  /** Its place in page order. What it holds lies between this and `end`. */
  readonly index: number;
  readonly parent: PageNode | undefined;
  readonly depth: number;
  /** In data: the key, or `*` for a member of a list. */
  readonly tag: string;
  abstract readonly end: number;

  constructor(tree: PageTree, index: number, parent: PageNode | undefined, tag: string) {
    this.tree = tree;
    this.index = index;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.tag = tag;
  }

  abstract get children(): PageNode[];
  /** The words of its class, id and test attributes, or of its key, spelled out. */
  abstract get naming(): string;
  /** The nearest node, itself included, that starts a line. */
  abstract get block(): PageNode;

  /** In data: the value as it was parsed. */
  get value(): Json | undefined {
    return undefined;
  }

  get classes(): readonly string[] {
    return [];
  }

  /** Its tag and first class without digits, `li.card`. Within one page, generated names tell as much as any. */
  get signature(): string {
    return this.tag;
  }

  // The nearest such node, itself included.

  get link(): PageNode | undefined {
    return undefined;
  }

  get heading(): PageNode | undefined {
    return undefined;
  }

  /** A button, a label or an option. */
  get control(): PageNode | undefined {
    return undefined;
  }

  /** What keeps it from being shown. That is evidence and no proof, as scripts reveal things. */
  get hiddenBy(): PageNode | undefined {
    return undefined;
  }

  get region(): Region | undefined {
    return undefined;
  }

  get isStruck(): boolean {
    return false;
  }

  /** Whether it is for screen readers only. */
  get isSpoken(): boolean {
    return false;
  }

  get pieces(): Piece[] {
    return this.tree.piecesBetween(this.index, this.end);
  }

  attribute(_name: string): string | undefined {
    return undefined;
  }

  /** Whether a node or a piece is this one, or inside it. */
  holds({ index }: { index: number }): boolean {
    return index >= this.index && index < this.end;
  }

  /** What its naming means. */
  namedAs<Concept extends string>(lexicon: Lexicon<Concept>): ReadonlySet<Concept> {
    return this.tree.conceptsIn(lexicon, this.naming, 'markup');
  }
}

/** A page, or a block of data in it, in the one form that every reader works on. */
export abstract class PageTree {
  abstract readonly isData: boolean;
  abstract readonly root: PageNode;
  readonly #caches = new Map<object, Map<string, unknown>>();

  /** All of its text in page order, hidden text too. */
  abstract get pieces(): Piece[];
  /** The nodes with a tag inside a node, in page order; with `name`, those whose class or id contains it. */
  abstract byTag(tag: string, within?: PageNode, name?: string): PageNode[];
  /** Where some pieces stand in the page. Data has no offsets of its own, so ask for many at once. */
  abstract spansOf(pieces: Piece[]): (Span | undefined)[];

  /** The pieces whose index is from `from` up to `to`. */
  piecesBetween(from: number, to: number): Piece[] {
    return between(this.pieces, from, to);
  }

  /** What a function makes of a text, worked out once for this tree. Pages repeat their classes and labels. */
  cached<Result>(make: (text: string) => Result, text: string): Result {
    let results = this.#caches.get(make);
    if (!results) this.#caches.set(make, (results = new Map()));
    let result = results.get(text);
    if (result === undefined && !results.has(text)) results.set(text, (result = make(text)));
    return result as Result;
  }

  conceptsIn<Concept extends string>(
    lexicon: Lexicon<Concept>,
    text: string,
    usage: 'text' | 'markup' = 'text',
  ): ReadonlySet<Concept> {
    return this.cached(usage === 'text' ? lexicon.conceptsInText : lexicon.conceptsInMarkup, text);
  }
}

function indexOf({ index }: { index: number }): number {
  return index;
}

export function inPageOrder(one: { index: number }, other: { index: number }): number {
  return one.index - other.index;
}

/** Among things in page order, the position of the first at or after an index. */
export function positionOf(things: readonly { index: number }[], index: number): number {
  return firstAtLeast(things, indexOf, index);
}

/** Of things in page order, those whose index is from `from` up to `to`. */
export function between<Thing extends { index: number }>(things: Thing[], from: number, to: number): Thing[] {
  return things.slice(positionOf(things, from), positionOf(things, to));
}

/** The innermost node that is or holds both. */
export function commonAncestor(node: PageNode, other: { index: number }): PageNode {
  let ancestor = node;
  while (ancestor.parent && !ancestor.holds(other)) ancestor = ancestor.parent;
  return ancestor;
}

/** The nearest node, itself included, that passes a test. */
export function closest(node: PageNode, test: (node: PageNode) => unknown): PageNode | undefined {
  let found: PageNode | undefined = node;
  while (found && !test(found)) found = found.parent;
  return found;
}

export type RegionKind = Exclude<ConceptOf<typeof REGION_WORDS>, 'surroundings'>;

/** A part of a page that stands around its subject. It is evidence to weigh, and no proof. */
export interface Region {
  kind: RegionKind;
  node: PageNode;
  /** The region that it stands in. */
  outer: Region | undefined;
}

/** What finding pieces and regions needs of the tree of an HTML page. */
export interface DocumentTree extends PageTree {
  readonly document: Document;
  readonly hasPreformatted: boolean;
  readonly landmarks: PageNode[];
  nodeAt(index: number): PageNode;
}

export function listAncestors(
  node: PageNode | undefined,
  goesOn: (node: PageNode, climbed: number) => boolean,
): PageNode[] {
  const nodes: PageNode[] = [];
  for (let at = node; at && goesOn(at, nodes.length); at = at.parent) nodes.push(at);
  return nodes;
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

export function spanOf({ startOffset, endOffset }: { startOffset: number; endOffset: number }): Span {
  return { start: startOffset, end: endOffset };
}

/** How many of some things in page order have an index from `from` up to `to`. */
export function countBetween(things: readonly { index: number }[], from: number, to: number): number {
  return positionOf(things, to) - positionOf(things, from);
}
