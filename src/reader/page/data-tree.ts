import { decodeHTML } from 'entities/decode';
import { tidy } from '../../text/tidy.ts';
import { isDataKey, isListOfRecords } from './data/collections.ts';
import type { DataBlock } from './data/block.ts';
import type { Json } from './data/json.ts';
import type { JsonPath } from './data/path.ts';
import { spellOut } from './naming.ts';
import { between, PageNode, PageTree, type Piece, type Span } from './tree.ts';

/** Where the values at some paths stand in the page. */
export type Locate = (paths: JsonPath[]) => (Span | undefined)[];

/** What a recipe keeps of a block of data, to find it again. */
export type DataOrigin = Pick<DataBlock, 'source' | 'name'>;

const DEEPEST = 64;
const LONGEST_MARKED_UP_TEXT = 4000;
const ESCAPE = /\\u([\da-f]{4})/gi;

/** Feeds put markup in their texts. Some escape them twice. What is struck through there no longer holds. */
function plainText(written: string): string {
  const text = written.replace(ESCAPE, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  if (!/[<&]/.test(text)) return tidy(text);
  const kept = text.slice(0, LONGEST_MARKED_UP_TEXT).replace(/<(s|del|strike)>[^<>]*<\/\1>/gi, ' ');
  return tidy(decodeHTML(kept.replace(/<\/?[a-z][^<>]*>/gi, ' ')));
}

/** A member of an object or a list. */
export class DataNode extends PageNode {
  declare readonly tree: DataTree;
  declare readonly parent: DataNode | undefined;
  /** As the data has it, also where the tag is `*`. */
  readonly key: string | number;
  end = 0;
  readonly #value: Json;

  constructor(tree: DataTree, parent: DataNode | undefined, key: string | number, tag: string, value: Json) {
    super(tree, tree.nodes.length, parent, tag);
    this.key = key;
    this.#value = value;
  }

  override get value(): Json {
    return this.#value;
  }

  get children(): DataNode[] {
    const children: DataNode[] = [];
    for (let index = this.index + 1; index < this.end; index = children.at(-1)!.end) {
      children.push(this.tree.nodes[index]!);
    }
    return children;
  }

  /** A member of a list is called as its list is. */
  get naming(): string {
    return this.tag === '*' ? this.parent!.naming : this.tree.cached(spellOut, this.tag);
  }

  get block(): DataNode {
    return this;
  }

  get path(): JsonPath {
    return this.parent ? [...this.parent.path, this.key] : [];
  }
}

/** JSON, XML or CSV. Objects that are keyed by ids, dates or channels count as lists. */
export class DataTree extends PageTree {
  readonly isData = true;
  readonly origin: DataOrigin;
  readonly nodes: DataNode[] = [];
  readonly root: DataNode;
  readonly #pieces: Piece[] = [];
  readonly #locate: Locate | undefined;

  constructor(value: Json, origin: DataOrigin, locate?: Locate) {
    super();
    this.origin = origin;
    this.#locate = locate;
    this.root = this.#add(undefined, '', '', value);
  }

  get pieces(): Piece[] {
    return this.#pieces;
  }

  byTag(tag: string, within: PageNode = this.root): DataNode[] {
    return between(this.nodes, within.index + 1, within.end).filter((node) => node.tag === tag);
  }

  spansOf(pieces: Piece[]): (Span | undefined)[] {
    return this.#locate?.(pieces.map(({ node }) => (node as DataNode).path)) ?? pieces.map(() => undefined);
  }

  #add(parent: DataNode | undefined, key: string | number, tag: string, value: Json): DataNode {
    const node = new DataNode(this, parent, key, tag, value);
    this.nodes.push(node);
    if (typeof value !== 'object') {
      const text = typeof value === 'string' ? plainText(value) : String(value);
      if (text !== '') this.#pieces.push({ text, index: node.index, node, gap: 'line' });
    } else if (value !== null && node.depth < DEEPEST) this.#addMembers(node, value);
    node.end = this.nodes.length;
    return node;
  }

  #addMembers(node: DataNode, value: Extract<Json, object>): void {
    if (Array.isArray(value)) {
      for (let position = 0; position < value.length; position++) {
        this.#add(node, position, '*', value[position] ?? null);
      }
      return;
    }
    const isList = isListOfRecords(Object.values(value));
    for (const key of Object.keys(value)) {
      const member = value[key] ?? null;
      const isListed =
        typeof member === 'object' && member !== null && (isList || this.cached(isDataKey, key));
      this.#add(node, key, isListed ? '*' : key, member);
    }
  }
}
