import { AttributeScanner } from '../attribute-scanner.ts';
import { DOCUMENT, JOINED, NAME_SHIFT, NONE, TEXT, TYPE_MASK, VARIANT_MASK } from './layout.ts';
import { NameTable } from './names.ts';
import { SourceReader } from './source-reader.ts';
import { type NodeColumns, Tree } from './tree.ts';
import { grown, ParserWorkspace } from './workspace.ts';

// A draft node is eight consecutive integers, and is known by the position of the first.
const KIND = 0;
const PARENT = 1;
const LAST_CHILD = 2;
const PREVIOUS = 3;
const START = 4;
const END = 5;
const FROM = 6;
const TO = 7;
const NODE_SIZE = 8;

export const ROOT = 0;
/** The end offset of an element that has not been closed yet. */
export const OPEN = -1;

const nodeSpace = new ParserWorkspace();
const attributeSpace = new ParserWorkspace();

/**
 * A tree under construction. Error recovery moves nodes about, so they are linked here (backwards only,
 * which is all that appending and inserting need) and put in document order by `finish`.
 */
export class TreeDraft {
  readonly names = new NameTable();
  readonly reader: SourceReader;
  readonly attributes = new AttributeScanner(attributeSpace.borrow());
  #cells = nodeSpace.borrow();
  #length = 0;
  #mayHaveOrphans = false;
  #ownedTexts = 0;

  constructor(xml: boolean) {
    this.reader = new SourceReader('', xml);
    this.create(DOCUMENT, 0, 0, 0, 0);
  }

  /** Takes a source that begins with the one before. */
  extend(source: string): void {
    const { reader } = this;
    // Copies, because a slice would keep each earlier source alive.
    for (; this.#ownedTexts < reader.joined.length; this.#ownedTexts++)
      reader.joined[this.#ownedTexts] = structuredClone(reader.joined[this.#ownedTexts]!);
    if (reader.source !== '') this.names.detach();
    reader.source = source;
    this.setEnd(ROOT, source.length);
  }

  /** `from` and `to` are an element's range of attributes, or the offsets of another node's text. */
  create(kind: number, start: number, end: number, from: number, to: number): number {
    const node = this.#length;
    if (node === this.#cells.length) this.#cells = grown(this.#cells);
    const cells = this.#cells;
    cells[node + KIND] = kind;
    cells[node + PARENT] = NONE;
    cells[node + LAST_CHILD] = NONE;
    cells[node + PREVIOUS] = NONE;
    cells[node + START] = start;
    cells[node + END] = end;
    cells[node + FROM] = from;
    cells[node + TO] = to;
    this.#length = node + NODE_SIZE;
    return node;
  }

  /** A copy without children, at another place in the source. */
  clone(node: number, start: number, end: number): number {
    const cells = this.#cells;
    return this.create(cells[node + KIND]!, start, end, cells[node + FROM]!, cells[node + TO]!);
  }

  tagOf(node: number): string {
    return this.names.nameOf(this.#cells[node + KIND]! >> NAME_SHIFT);
  }

  namespaceOf(node: number): number {
    return this.#cells[node + KIND]! & VARIANT_MASK;
  }

  parentOf(node: number): number {
    return this.#cells[node + PARENT]!;
  }

  startOf(node: number): number {
    return this.#cells[node + START]!;
  }

  isOpen(node: number): boolean {
    return this.#cells[node + END] === OPEN;
  }

  setEnd(node: number, offset: number): void {
    this.#cells[node + END] = offset;
  }

  attributeOf(node: number, name: string): string | undefined {
    const cells = this.#cells;
    return this.reader.attribute(this.attributes.offsets, cells[node + FROM]!, cells[node + TO]!, name);
  }

  attributesOf(node: number): Map<string, string> {
    return this.reader.attributes(
      this.attributes.offsets,
      this.#cells[node + FROM]!,
      this.#cells[node + TO]!,
    );
  }

  /** Gives an element the attributes in some more ranges, after its own. */
  addAttributes(node: number, ranges: [from: number, to: number][]): void {
    const from = this.attributes.length;
    this.attributes.repeat(this.#cells[node + FROM]!, this.#cells[node + TO]!);
    for (const range of ranges) this.attributes.repeat(...range);
    this.#cells[node + FROM] = from;
    this.#cells[node + TO] = this.attributes.length;
  }

  /** Inserts a node that has no parent before a child of `parent`, or last if `before` is `NONE`. */
  insert(node: number, parent: number, before: number): void {
    const cells = this.#cells;
    const link = before === NONE ? parent + LAST_CHILD : before + PREVIOUS;
    cells[node + PARENT] = parent;
    cells[node + PREVIOUS] = cells[link]!;
    cells[link] = node;
  }

  /** Inserts the text between two offsets, joining it to a text node just before it. */
  insertText(variant: number, from: number, to: number, parent: number, before: number): number {
    const cells = this.#cells;
    const previous = cells[before === NONE ? parent + LAST_CHILD : before + PREVIOUS]!;
    if (previous !== NONE && (cells[previous + KIND]! & TYPE_MASK) === TEXT) {
      this.#joinText(previous, variant, from, to);
      return previous;
    }
    const node = this.create(TEXT | variant, from, to, from, to);
    this.insert(node, parent, before);
    return node;
  }

  /** Widens a text node's place in the source to take in markup around it, such as a CDATA section's. */
  cover(node: number, start: number, end: number): void {
    this.#cells[node + START] = Math.min(start, this.#cells[node + START]!);
    this.#cells[node + END] = end;
  }

  detach(node: number): void {
    const cells = this.#cells;
    const parent = cells[node + PARENT]!;
    if (parent === NONE) return;
    let link = parent + LAST_CHILD;
    while (cells[link] !== node) link = cells[link]! + PREVIOUS;
    cells[link] = cells[node + PREVIOUS]!;
    cells[node + PARENT] = NONE;
    this.#mayHaveOrphans = true;
  }

  /** Makes the children of `source` the only children of `target`. */
  moveChildren(source: number, target: number): void {
    const cells = this.#cells;
    while (cells[target + LAST_CHILD] !== NONE) this.detach(cells[target + LAST_CHILD]!);
    for (let child = cells[source + LAST_CHILD]!; child !== NONE; child = cells[child + PREVIOUS]!) {
      cells[child + PARENT] = target;
    }
    cells[target + LAST_CHILD] = cells[source + LAST_CHILD]!;
    cells[source + LAST_CHILD] = NONE;
  }

  /** Makes copies of the descendants of `source` the only content of `target`. Returns how many. */
  copyChildren(source: number, target: number): number {
    const lengthBefore = this.#length;
    const offset = this.startOf(target);
    const holder = this.clone(source, offset, offset);
    const pending = [{ original: source, copy: holder }];
    for (const { original, copy } of pending) {
      let next = NONE;
      let child = this.#cells[original + LAST_CHILD]!;
      for (; child !== NONE; child = this.#cells[child + PREVIOUS]!) {
        const childCopy = this.clone(child, offset, offset);
        this.insert(childCopy, copy, next);
        pending.push({ original: child, copy: childCopy });
        next = childCopy;
      }
    }
    this.moveChildren(holder, target);
    this.#mayHaveOrphans = true;
    return (this.#length - lengthBefore) / NODE_SIZE;
  }

  /** Leaves the draft unusable. The children of `root` become the document's. */
  finish(root: number, quirks: boolean): Tree {
    if (root !== ROOT) this.moveChildren(root, ROOT);
    const columns = this.#inDocumentOrder(
      this.#mayHaveOrphans ? this.#countNodes() : this.#length / NODE_SIZE,
    );
    const attributes = this.attributes.offsets.slice(0, this.attributes.length);
    nodeSpace.giveBack(this.#cells);
    attributeSpace.giveBack(this.attributes.offsets);
    return new Tree(columns, attributes, this.names, this.reader, quirks);
  }

  #joinText(node: number, variant: number, from: number, to: number): void {
    const cells = this.#cells;
    const { reader } = this;
    const ownVariant = cells[node + KIND]! & VARIANT_MASK;
    cells[node + END] = to;
    if (ownVariant === variant && cells[node + TO] === from) {
      cells[node + TO] = to;
      return;
    }
    if (ownVariant !== JOINED) {
      reader.joined.push(reader.text(ownVariant, cells[node + FROM]!, cells[node + TO]!));
      cells[node + KIND] = TEXT | JOINED;
      cells[node + FROM] = reader.joined.length - 1;
    }
    reader.joined[cells[node + FROM]!] += reader.text(variant, from, to);
  }

  #countNodes(): number {
    const cells = this.#cells;
    const pending = [ROOT];
    let count = 1;
    while (pending.length > 0) {
      for (
        let child = cells[pending.pop()! + LAST_CHILD]!;
        child !== NONE;
        child = cells[child + PREVIOUS]!
      ) {
        if (cells[child + LAST_CHILD] !== NONE) pending.push(child);
        count++;
      }
    }
    return count;
  }

  /** Walks from the last node to the first, so that each node is written after its descendants. */
  #inDocumentOrder(count: number): NodeColumns {
    const cells = this.#cells;
    const columns = Tree.allocate(count);
    const { kinds, parents, ends, startOffsets, endOffsets, froms, tos } = columns;
    const pendingEnds: number[] = [];
    let node = ROOT;
    let isNewlyReached = true;
    for (let index = count - 1; index >= 0; index--) {
      while (isNewlyReached && cells[node + LAST_CHILD] !== NONE) {
        pendingEnds.push(index + 1);
        node = cells[node + LAST_CHILD]!;
      }
      const end = isNewlyReached ? index + 1 : pendingEnds.pop()!;
      kinds[index] = cells[node + KIND]!;
      ends[index] = end;
      startOffsets[index] = cells[node + START]!;
      endOffsets[index] = cells[node + END]!;
      froms[index] = cells[node + FROM]!;
      tos[index] = cells[node + TO]!;
      for (let child = index + 1; child < end; child = ends[child]!) parents[child] = index;
      isNewlyReached = cells[node + PREVIOUS] !== NONE;
      node = cells[node + (isNewlyReached ? PREVIOUS : PARENT)]!;
    }
    parents[0] = NONE;
    return columns;
  }
}
