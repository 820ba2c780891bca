// https://html.spec.whatwg.org/multipage/parsing.html#the-list-of-active-formatting-elements
import type { TreeDraft } from '../tree/draft.ts';
import { MAX_DEPTH, NONE } from '../tree/layout.ts';
import { UNKNOWN_TAG } from './tags.ts';

export interface FormattingEntry {
  node: number;
  readonly tag: number;
  /** The same number for entries with the same attributes; 0 until it is needed. */
  likeness: number;
}

const MARKER: FormattingEntry = { node: NONE, tag: UNKNOWN_TAG, likeness: 0 };
/** The "Noah's Ark" clause. */
const MAX_ALIKE = 3;

export class FormattingElements {
  readonly entries: FormattingEntry[] = [];
  readonly #draft: TreeDraft;
  readonly #likenesses = new Map<string, number>();

  constructor(draft: TreeDraft) {
    this.#draft = draft;
  }

  push(node: number, tag: number): void {
    const entry = { node, tag, likeness: 0 };
    if (this.entries.length >= MAX_ALIKE) this.#makeRoomFor(entry);
    this.entries.push(entry);
  }

  pushMarker(): void {
    this.entries.push(MARKER);
  }

  clearToMarker(): void {
    while (this.entries.length > 0 && this.entries.pop() !== MARKER);
  }

  /** The last entry with this tag since the last marker. */
  findTag(tag: number): FormattingEntry | undefined {
    return this.#findSinceMarker((entry) => entry.tag === tag);
  }

  findNode(node: number): FormattingEntry | undefined {
    return this.#findSinceMarker((entry) => entry.node === node);
  }

  remove(entry: FormattingEntry): void {
    const position = this.entries.lastIndexOf(entry);
    if (position >= 0) this.entries.splice(position, 1);
  }

  moveAfter(entry: FormattingEntry, anchor: FormattingEntry): void {
    this.remove(entry);
    this.entries.splice(this.entries.lastIndexOf(anchor) + 1, 0, entry);
  }

  /** Where the entries start whose elements were closed early and have to be opened again. */
  firstToReopen(): number {
    let position = this.entries.length;
    for (; position > 0; position--) {
      const entry = this.entries[position - 1]!;
      if (entry === MARKER || this.#draft.isOpen(entry.node)) break;
    }
    return position;
  }

  #findSinceMarker(isWanted: (entry: FormattingEntry) => boolean): FormattingEntry | undefined {
    for (let position = this.entries.length - 1; position >= 0; position--) {
      const entry = this.entries[position]!;
      if (entry === MARKER) break;
      if (isWanted(entry)) return entry;
    }
    return undefined;
  }

  #makeRoomFor(added: FormattingEntry): void {
    const { entries } = this;
    let first = entries.length;
    let sameTag = 0;
    for (; first > 0 && entries[first - 1] !== MARKER; first--) {
      if (entries[first - 1]!.tag === added.tag) sameTag++;
    }
    if (entries.length - first >= MAX_DEPTH) entries.splice(first, 1);
    if (sameTag < MAX_ALIKE) return;
    const likeness = this.#likenessOf(added);
    let alike = 0;
    for (let position = entries.length - 1; position >= first; position--) {
      const entry = entries[position]!;
      if (entry.tag !== added.tag || this.#likenessOf(entry) !== likeness) continue;
      if (++alike === MAX_ALIKE) entries.splice(position, 1);
    }
  }

  #likenessOf(entry: FormattingEntry): number {
    if (entry.likeness === 0) {
      const attributes = [...this.#draft.attributesOf(entry.node)];
      const key = JSON.stringify(attributes.sort(([a], [b]) => (a < b ? -1 : 1)));
      entry.likeness = this.#likenesses.get(key) ?? this.#likenesses.size + 1;
      this.#likenesses.set(key, entry.likeness);
    }
    return entry.likeness;
  }
}
