// https://html.spec.whatwg.org/multipage/parsing.html#the-stack-of-open-elements
import type { Report } from '../report.ts';
import type { TreeDraft } from '../tree/draft.ts';
import { NONE } from '../tree/layout.ts';
import { BUTTON_SCOPE, IMPLIED_END, OPTIONAL_END } from './categories.ts';
import { Tag, UNKNOWN_TAG } from './tags.ts';
import { Token, type Tokenizer } from './tokenizer.ts';

/** How the stack notes an SVG or MathML element's tag, so that it never equals an HTML one. */
export function foreignTag(tag: number): number {
  return ~tag;
}

export class OpenElements {
  /** By position from the root up; entries from `size` on are stale. */
  readonly nodes: number[] = [];
  readonly tags: number[] = [];
  readonly categories: number[] = [];
  size = 0;
  current = NONE;
  currentTag = UNKNOWN_TAG;
  currentCategories = 0;
  /** Every block's start tag asks whether a paragraph is open, and mostly none is. */
  #paragraphs = 0;
  readonly #draft: TreeDraft;
  readonly #token: Tokenizer;
  readonly #report: Report | undefined;

  constructor(draft: TreeDraft, token: Tokenizer, report: Report | undefined) {
    this.#draft = draft;
    this.#token = token;
    this.#report = report;
  }

  push(node: number, tag: number, categories: number): void {
    const position = this.size++;
    this.nodes[position] = this.current = node;
    this.tags[position] = this.currentTag = tag;
    this.categories[position] = this.currentCategories = categories;
    if (tag === Tag.p) this.#paragraphs++;
  }

  pop(): void {
    this.#close(this.current, this.currentTag, this.currentCategories);
    this.size--;
    this.#refreshCurrent();
  }

  /** Pops the element at a position, and all above it. */
  popThrough(position: number): void {
    while (this.size > position) this.pop();
  }

  /** Pops until the current element is in one of the categories. */
  popTo(categories: number): void {
    while (!(this.currentCategories & categories)) this.pop();
  }

  /** "Generate implied end tags". */
  popImplied(exceptTag: number = UNKNOWN_TAG): void {
    while (this.currentCategories & IMPLIED_END && this.currentTag !== exceptTag) this.pop();
  }

  remove(position: number): void {
    this.#close(this.nodes[position]!, this.tags[position]!, this.categories[position]!);
    for (const list of [this.nodes, this.tags, this.categories]) list.splice(position, 1);
    this.size--;
    this.#refreshCurrent();
  }

  /** Only formatting elements are inserted or replaced, and they are in no category. */
  insertFormatting(position: number, node: number, tag: number): void {
    this.nodes.splice(position, 0, node);
    this.tags.splice(position, 0, tag);
    this.categories.splice(position, 0, 0);
    this.size++;
    this.#refreshCurrent();
  }

  replaceFormatting(position: number, node: number): void {
    this.#close(this.nodes[position]!, this.tags[position]!, 0);
    this.nodes[position] = node;
    this.#refreshCurrent();
  }

  positionOf(node: number): number {
    return this.nodes.lastIndexOf(node, this.size - 1);
  }

  /** The position of the innermost element with this tag, or `NONE` if a `boundary` element comes first. */
  find(tag: number, boundary: number = 0): number {
    for (let position = this.size - 1; position >= 0; position--) {
      if (this.tags[position] === tag) return position;
      if (this.categories[position]! & boundary) break;
    }
    return NONE;
  }

  findCategory(category: number, boundary: number = 0): number {
    for (let position = this.size - 1; position >= 0; position--) {
      if (this.categories[position]! & category) return position;
      if (this.categories[position]! & boundary) break;
    }
    return NONE;
  }

  has(tag: number, boundary: number = 0): boolean {
    return this.find(tag, boundary) !== NONE;
  }

  /** Whether no `boundary` element lies above the position. */
  isInScope(position: number, boundary: number): boolean {
    return this.findCategory(boundary) <= position;
  }

  /** Closes the innermost element with this tag if it is in scope, and says whether it was. */
  close(tag: number, boundary: number): boolean {
    const position = this.find(tag, boundary);
    if (position !== NONE) this.popThrough(position);
    return position !== NONE;
  }

  closeParagraph(): boolean {
    return this.#paragraphs > 0 && this.close(Tag.p, BUTTON_SCOPE);
  }

  #refreshCurrent(): void {
    const top = this.size - 1;
    if (top < 0) return;
    this.current = this.nodes[top]!;
    this.currentTag = this.tags[top]!;
    this.currentCategories = this.categories[top]!;
  }

  #close(node: number, tag: number, categories: number): void {
    const token = this.#token;
    const draft = this.#draft;
    if (tag === Tag.p) this.#paragraphs--;
    if (!draft.isOpen(node)) return;
    const hasOwnEndTag = token.type === Token.endTag && (token.tag === tag || foreignTag(token.tag) === tag);
    draft.setEnd(node, hasOwnEndTag ? token.end : token.start);
    if (hasOwnEndTag) this.#report?.closed(draft.startOf(node));
    else if (!(categories & OPTIONAL_END)) this.#report?.unclosed(draft.tagOf(node), draft.startOf(node));
  }
}
