import { normalizeName } from '../characters.ts';
import { foreignAttributeName, svgTagName } from '../html/foreign-names.ts';
import { Tag } from '../html/tags.ts';
import {
  ATTRIBUTE_SIZE,
  DOCUMENT,
  ELEMENT,
  elementKind,
  HTML,
  MATHML,
  NAME_SHIFT,
  NONE,
  SVG,
  TEXT,
  TYPE_MASK,
  VARIANT_MASK,
} from './layout.ts';
import type { NameTable } from './names.ts';
import type { SourceReader } from './source-reader.ts';

/** One array for each property of a node, indexed by position in document order. */
export interface NodeColumns {
  kinds: Int32Array;
  parents: Int32Array;
  /** The index after the node's last descendant. */
  ends: Int32Array;
  startOffsets: Int32Array;
  endOffsets: Int32Array;
  /** An element's range of attributes, or the offsets of another node's text. */
  froms: Int32Array;
  tos: Int32Array;
}

const COLUMN_COUNT = 7;
const TEMPLATE = elementKind(Tag.template, HTML);

/** A parsed document, as flat arrays. It never changes. Node objects are views of it. */
export class Tree implements NodeColumns {
  readonly kinds: Int32Array;
  readonly parents: Int32Array;
  readonly ends: Int32Array;
  readonly startOffsets: Int32Array;
  readonly endOffsets: Int32Array;
  readonly froms: Int32Array;
  readonly tos: Int32Array;
  readonly attributeOffsets: Int32Array;
  readonly names: NameTable;
  readonly reader: SourceReader;
  readonly xml: boolean;
  readonly quirks: boolean;
  #depths: Int32Array | undefined;

  static allocate(count: number): NodeColumns {
    const all = new Int32Array(count * COLUMN_COUNT);
    const column = (position: number): Int32Array => all.subarray(position * count, (position + 1) * count);
    return {
      kinds: column(0),
      parents: column(1),
      ends: column(2),
      startOffsets: column(3),
      endOffsets: column(4),
      froms: column(5),
      tos: column(6),
    };
  }

  constructor(
    columns: NodeColumns,
    attributes: Int32Array,
    names: NameTable,
    reader: SourceReader,
    quirks: boolean,
  ) {
    this.kinds = columns.kinds;
    this.parents = columns.parents;
    this.ends = columns.ends;
    this.startOffsets = columns.startOffsets;
    this.endOffsets = columns.endOffsets;
    this.froms = columns.froms;
    this.tos = columns.tos;
    this.attributeOffsets = attributes;
    this.names = names;
    this.reader = reader;
    this.xml = reader.entities !== undefined;
    this.quirks = quirks;
  }

  type(index: number): number {
    return this.kinds[index]! & TYPE_MASK;
  }

  variant(index: number): number {
    return this.kinds[index]! & VARIANT_MASK;
  }

  /** `UNKNOWN_TAG` for a node that is no element. */
  nameId(index: number): number {
    return this.kinds[index]! >> NAME_SHIFT;
  }

  findNameId(name: string): number {
    return this.names.find(this.xml ? name : normalizeName(name));
  }

  /** Empty for a node that is no element. */
  tag(index: number): string {
    const name = this.names.nameOf(this.nameId(index));
    return this.variant(index) === SVG ? svgTagName(name) : name;
  }

  /** The next index in document order, passing over a template's content, which is not part of the page. */
  following(index: number): number {
    return this.kinds[index] === TEMPLATE ? this.ends[index]! : index + 1;
  }

  nextSibling(index: number): number {
    const next = this.ends[index]!;
    return index > 0 && next < this.ends[this.parents[index]!]! ? next : NONE;
  }

  previousSibling(index: number): number {
    return index > 0 ? this.#childHolding(this.parents[index]!, index - 1) : NONE;
  }

  nextElementSibling(index: number): number {
    let sibling = this.nextSibling(index);
    while (sibling !== NONE && this.type(sibling) !== ELEMENT) sibling = this.nextSibling(sibling);
    return sibling;
  }

  previousElementSibling(index: number): number {
    let sibling = this.previousSibling(index);
    while (sibling !== NONE && this.type(sibling) !== ELEMENT) sibling = this.previousSibling(sibling);
    return sibling;
  }

  lastChild(index: number): number {
    return this.#childHolding(index, this.ends[index]! - 1);
  }

  depth(index: number): number {
    if (!this.#depths) {
      const depths = new Int32Array(this.kinds.length);
      for (let node = 1; node < depths.length; node++) depths[node] = depths[this.parents[node]!]! + 1;
      this.#depths = depths;
    }
    return this.#depths[index]!;
  }

  /** The node's own text; empty for an element or the document. */
  data(index: number): string {
    const type = this.type(index);
    if (type === ELEMENT || type === DOCUMENT) return '';
    return this.reader.text(this.variant(index), this.froms[index]!, this.tos[index]!);
  }

  textContent(index: number): string {
    const end = this.ends[index]!;
    if (end === index + 1) return this.data(index);
    let text = '';
    for (let node = index + 1; node < end; node = this.following(node)) {
      if (this.type(node) === TEXT) text += this.data(node);
    }
    return text;
  }

  attribute(index: number, name: string): string | undefined {
    if (this.type(index) !== ELEMENT) return undefined;
    return this.reader.attribute(this.attributeOffsets, this.froms[index]!, this.tos[index]!, name);
  }

  hasAttribute(element: number, name: string): boolean {
    return (
      this.reader.findAttribute(this.attributeOffsets, this.froms[element]!, this.tos[element]!, name) >= 0
    );
  }

  /** In source order, with any duplicates. No value is decoded. */
  attributeNames(element: number): string[] {
    const names: string[] = [];
    for (let at = this.froms[element]!; at < this.tos[element]!; at += ATTRIBUTE_SIZE) {
      names.push(this.reader.attributeName(this.attributeOffsets, at));
    }
    return names;
  }

  /** An element's attributes, in source order. */
  attributes(element: number): Map<string, string> {
    const attributes = this.reader.attributes(
      this.attributeOffsets,
      this.froms[element]!,
      this.tos[element]!,
    );
    const namespace = this.variant(element);
    if (namespace !== SVG && namespace !== MATHML) return attributes;
    return new Map([...attributes].map(([name, value]) => [foreignAttributeName(name, namespace), value]));
  }

  #childHolding(parent: number, descendant: number): number {
    if (descendant === parent) return NONE;
    let node = descendant;
    while (this.parents[node] !== parent) node = this.parents[node]!;
    return node;
  }
}
