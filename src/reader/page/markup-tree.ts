import type { Document, Element } from '../../markup/index.ts';
import { NAMING_ATTRIBUTES, spellOut } from './naming.ts';
import { PREFORMATTED_TAGS, readPieces } from './pieces.ts';
import { classifyRegion } from './regions.ts';
import { PageNode, PageTree, type Piece, type Region, type Span } from './tree.ts';
import {
  isHidingStyle,
  isStrikingStyle,
  type Names,
  readSheetRules,
  type SheetRules,
  STRIKING_WORDS,
  type Visibility,
  visibilityOfClasses,
} from './visibility.ts';

const INLINE_TAGS = new Set(
  `a abbr b bdi bdo big cite code data del dfn em font i img input ins kbd label mark meta nobr picture q s samp small
  span strike strong sub sup time tt u var wbr`.split(/\s+/),
);
const CONTROL_TAGS = new Set(['button', 'label', 'option']);
/** What is in these is not shown until it is opened, or while scripts run. */
const FOLDED_TAGS = new Set(['select', 'datalist', 'noscript']);
const STRIKING_TAGS = new Set(['s', 'del', 'strike']);
const HEADING_TAGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6']);
const LONGEST_CLASS_LIST = 1000;
const MOST_LANDMARKS = 3;

interface ClassList extends Visibility {
  names: string[];
  /** The first name, without digits, after a point. */
  first: string;
}

function parseClassList(written: string): ClassList {
  const kept = written.slice(0, LONGEST_CLASS_LIST);
  const names = kept.match(/\S+/g) ?? [];
  const { isHidden, isStruck, isSpoken } = visibilityOfClasses(kept);
  return { names, first: names[0] ? `.${names[0].replace(/\d+/g, '')}` : '', isHidden, isStruck, isSpoken };
}

const NO_CLASSES = parseClassList('');

/** An element. What it inherits is worked out on first use, so that a check pays only for what it reads. */
export class MarkupNode extends PageNode {
  declare readonly tree: MarkupTree;
  declare readonly parent: MarkupNode | undefined;
  readonly end: number;
  readonly #block: MarkupNode;
  readonly #link: MarkupNode | undefined;
  readonly #heading: MarkupNode | undefined;
  readonly #control: MarkupNode | undefined;
  #classList: ClassList | undefined;
  #signature: string | undefined;
  #naming: string | undefined;
  // Null stands for "none".
  #hiddenBy: PageNode | null | undefined;
  #region: Region | null | undefined;
  #isStruck: boolean | undefined;
  #isSpoken: boolean | undefined;

  constructor(tree: MarkupTree, index: number, parent: MarkupNode | undefined) {
    super(tree, index, parent, tree.document.tagAt(index));
    const { tag } = this;
    this.end = tree.document.endAt(index);
    this.#block = parent && INLINE_TAGS.has(tag) ? parent.#block : this;
    this.#link = tag === 'a' ? this : parent && parent.#link;
    this.#heading = HEADING_TAGS.has(tag) ? this : parent && parent.#heading;
    this.#control = CONTROL_TAGS.has(tag) ? this : parent && parent.#control;
  }

  /** For selectors and tables. The root gives the document. */
  get element(): Element {
    return this.tree.document.nodeAt(this.index) as Element;
  }

  get children(): MarkupNode[] {
    const { document } = this.tree;
    const children: MarkupNode[] = [];
    for (let child = this.index + 1; child < this.end; child = document.endAt(child)) {
      if (document.typeAt(child) === 'element') children.push(this.tree.nodeAt(child));
    }
    return children;
  }

  get naming(): string {
    if (this.#naming !== undefined) return this.#naming;
    let naming = '';
    // The classes of the page's root tell its passing state.
    for (const name of this.depth > 2 ? NAMING_ATTRIBUTES : []) {
      const written = this.attribute(name);
      const words = written && this.tree.cached(spellOut, written);
      if (words) naming = naming ? `${naming} ${words}` : words;
    }
    return (this.#naming = naming);
  }

  get block(): MarkupNode {
    return this.#block;
  }

  override get classes(): readonly string[] {
    return this.#classes.names;
  }

  override get signature(): string {
    return (this.#signature ??= this.tag + this.#classes.first);
  }

  override get link(): MarkupNode | undefined {
    return this.#link;
  }

  override get heading(): MarkupNode | undefined {
    return this.#heading;
  }

  override get control(): MarkupNode | undefined {
    return this.#control;
  }

  override get hiddenBy(): PageNode | undefined {
    if (this.#hiddenBy === undefined)
      this.#hiddenBy = this.#hidesItself() ? this : (this.parent?.hiddenBy ?? null);
    return this.#hiddenBy ?? undefined;
  }

  override get region(): Region | undefined {
    if (this.#region === undefined) {
      const [kind, outer] = [classifyRegion(this), this.parent?.region];
      this.#region = kind ? { kind, node: this, outer } : (outer ?? null);
    }
    return this.#region ?? undefined;
  }

  override get isStruck(): boolean {
    return (this.#isStruck ??= this.depth > 2 && (this.#strikesItself() || this.parent!.isStruck));
  }

  override get isSpoken(): boolean {
    return (this.#isSpoken ??= this.depth > 2 && (this.#classes.isSpoken || this.parent!.isSpoken));
  }

  override attribute(name: string): string | undefined {
    return this.tree.document.attributeAt(this.index, name);
  }

  get #classes(): ClassList {
    if (this.#classList) return this.#classList;
    const written = this.attribute('class');
    return (this.#classList = written ? this.tree.cached(parseClassList, written) : NO_CLASSES);
  }

  #isNamedIn({ classes, ids }: Names): boolean {
    const isNamed =
      (ids.size > 0 && ids.has(this.attribute('id') ?? '')) ||
      (classes.size > 0 && this.classes.some((name) => classes.has(name)));
    // Whatever holds the page's heading is shown by a script or by a later rule.
    return isNamed && !this.tree.landmarks.some((landmark) => this.holds(landmark));
  }

  #hidesItself(): boolean {
    // Pages hide their whole body until a script has run.
    if (this.tag === 'html' || this.tag === 'body' || !this.parent) return false;
    return (
      this.#classes.isHidden ||
      FOLDED_TAGS.has(this.tag) ||
      this.attribute('hidden') !== undefined ||
      isHidingStyle(this.attribute('style') ?? '') ||
      this.#isNamedIn(this.tree.sheetRules.hidden)
    );
  }

  #strikesItself(): boolean {
    if (STRIKING_TAGS.has(this.tag) || this.#classes.isStruck) return true;
    const isStriking = (name: string): boolean =>
      name === 'style'
        ? isStrikingStyle(this.attribute(name)!)
        : name.startsWith('data-') && STRIKING_WORDS.test(name) && this.attribute(name) !== 'false';
    const { document, sheetRules } = this.tree;
    return document.tree.attributeNames(this.index).some(isStriking) || this.#isNamedIn(sheetRules.struck);
  }
}

/** An HTML page. Nodes and pieces are made as they are asked for. */
export class MarkupTree extends PageTree {
  readonly isData = false;
  readonly document: Document;
  readonly root: MarkupNode;
  readonly hasPreformatted: boolean;
  readonly #nodes: (MarkupNode | undefined)[];
  #pieces: Piece[] | undefined;
  #sheetRules: SheetRules | undefined;
  #landmarks: MarkupNode[] | undefined;

  constructor(document: Document) {
    super();
    this.document = document;
    this.root = new MarkupNode(this, 0, undefined);
    this.hasPreformatted = PREFORMATTED_TAGS.some((tag) => document.nthTag(tag, 0));
    // oxlint-disable-next-line unicorn/no-new-array -- a length; filling it would visit every node
    this.#nodes = new Array<MarkupNode | undefined>(document.nodeCount);
    this.#nodes[0] = this.root;
  }

  get pieces(): Piece[] {
    return (this.#pieces ??= readPieces(this, 0, this.root.end));
  }

  get sheetRules(): SheetRules {
    return (this.#sheetRules ??= readSheetRules(this.document));
  }

  /** The first main headings, and the `<main>` element. */
  get landmarks(): MarkupNode[] {
    return (this.#landmarks ??= [
      ...this.byTag('h1').slice(0, MOST_LANDMARKS),
      ...this.byTag('main').slice(0, 1),
    ]);
  }

  /** The node for the element that has this index in the document. */
  nodeAt(index: number): MarkupNode {
    return (this.#nodes[index] ??= new MarkupNode(this, index, this.nodeAt(this.document.parentAt(index))));
  }

  byTag(tag: string, within: PageNode = this.root, name: string = ''): MarkupNode[] {
    const { document } = this;
    const isNamed = (index: number): boolean | undefined =>
      name === '' ||
      document.attributeAt(index, 'class')?.includes(name) ||
      document.attributeAt(index, 'id')?.includes(name);
    return (within as MarkupNode).element
      .indexesOfTag(tag)
      .filter(isNamed)
      .map((index) => this.nodeAt(index));
  }

  /** Until the whole text is needed, only the part that is asked for is read. */
  override piecesBetween(from: number, to: number): Piece[] {
    return this.#pieces ? super.piecesBetween(from, to) : readPieces(this, from, to);
  }

  spansOf(pieces: Piece[]): Span[] {
    const { startOffsets, endOffsets } = this.document.tree;
    return pieces.map(({ index, text }) => {
      const [start, end] = [startOffsets[index]!, endOffsets[index]!];
      const offset = this.document.source.slice(start, end).indexOf(text);
      return offset === -1 ? { start, end } : { start: start + offset, end: start + offset + text.length };
    });
  }
}
