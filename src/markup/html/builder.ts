// https://html.spec.whatwg.org/multipage/parsing.html#tree-construction
import type { Report } from '../report.ts';
import { OPEN, ROOT, type TreeDraft } from '../tree/draft.ts';
import { COMMENT, DATA, elementKind, HTML, MAX_DEPTH, NONE, RAW } from '../tree/layout.ts';
import { categoriesOf, FOSTERS } from './categories.ts';
import { FormattingElements } from './formatting-elements.ts';
import { Mode } from './mode.ts';
import { OpenElements } from './open-elements.ts';
import { Tag, UNKNOWN_TAG } from './tags.ts';
import { Token, Tokenizer } from './tokenizer.ts';

/** Copies of elements that any page may cause, and one more for so many characters of its source so far. */
const BASE_COPIES = 10_000;
const CHARACTERS_PER_COPY = 4;

/** The parser's state, and the ways of inserting nodes that all insertion modes share. */
export class TreeBuilder {
  readonly draft: TreeDraft;
  readonly token: Tokenizer;
  readonly open: OpenElements;
  readonly formatting: FormattingElements;
  readonly report: Report | undefined;
  mode: number = Mode.initial;
  readonly templateModes: number[] = [];
  head = NONE;
  form = NONE;
  /** The tag of the element that a fragment is parsed inside, as the stack notes tags. */
  contextTag = UNKNOWN_TAG;
  contextCategories = 0;
  contextNamespace = HTML;
  framesetOk = true;
  fosterParenting = false;
  quirks = false;
  copyCount = 0;
  /** The attributes of repeated <html> and <body> tags, by the element that gets them. */
  readonly lateAttributes = new Map<number, [from: number, to: number][]>();
  /** The <selectedcontent> element of each <select> that has one, and the option that it mirrors. */
  readonly mirrors = new Map<number, { target: number; option: number }>();
  readonly #modes: InsertionMode[];
  /** Set by `#findFosterParent`: the table before which to insert, or `NONE`. */
  #fosterBefore = NONE;

  constructor(draft: TreeDraft, modes: InsertionMode[], report: Report | undefined) {
    this.draft = draft;
    this.report = report;
    this.token = new Tokenizer(draft, report);
    this.open = new OpenElements(draft, this.token, report);
    this.formatting = new FormattingElements(draft);
    this.#modes = modes;
  }

  /** By the standard's rules a short page can ask for a quadratic number of copies. */
  get mayCopy(): boolean {
    return this.copyCount < BASE_COPIES + this.token.end / CHARACTERS_PER_COPY;
  }

  get isFragment(): boolean {
    return this.contextTag !== UNKNOWN_TAG;
  }

  get isInTemplate(): boolean {
    return this.templateModes.length > 0 && this.open.has(Tag.template);
  }

  /** Handles the current token by the rules of a mode. */
  processIn(mode: number): void {
    const rules = this.#modes[mode]!;
    const { type, knownTag } = this.token;
    if (type === Token.startTag) rules.startTag[knownTag]!(this);
    else if (type === Token.endTag) rules.endTag[knownTag]!(this);
    else if (type === Token.text) rules.text(this);
    else if (type === Token.comment) rules.comment(this);
    else if (type === Token.end) rules.end(this);
  }

  /** Switches mode and handles the current token again. */
  reprocessIn(mode: number): void {
    this.mode = mode;
    this.processIn(mode);
  }

  /** "The appropriate place for inserting a node", with the element at a stack position as its target. */
  place(node: number, position: number): void {
    const { open, draft } = this;
    if (position < 0) draft.insert(node, ROOT, NONE);
    else if (this.fosterParenting && open.categories[position]! & FOSTERS) {
      draft.insert(node, this.#findFosterParent(), this.#fosterBefore);
    } else draft.insert(node, open.nodes[position]!, NONE);
  }

  /** Inserts an element for the current start tag, without opening it. */
  insertLeaf(namespace: number = HTML): number {
    return this.#insertForToken(namespace, this.token.end);
  }

  /** Inserts and opens an element for the current start tag. */
  insertElement(): number {
    const node = this.#insertForToken(HTML, OPEN);
    this.open.push(node, this.token.tag, categoriesOf(this.token.tag));
    return node;
  }

  /** Inserts and opens an element whose start tag the page left out. */
  insertImplied(tag: number): number {
    const node = this.draft.create(elementKind(tag, HTML), this.token.start, OPEN, 0, 0);
    this.place(node, this.open.size - 1);
    this.open.push(node, tag, categoriesOf(tag));
    return node;
  }

  /** Inserts an element for the current start tag, with the text up to its end tag. */
  insertRawText(variant: number, skipsNewline: boolean = false): void {
    const { token } = this;
    const node = this.insertElement();
    if (skipsNewline) token.skipNewline();
    token.nextRawText();
    if (token.end > token.start) this.draft.insertText(variant, token.start, token.end, node, NONE);
    if (token.next(false) === Token.endTag) this.report?.beginEndTag(this.draft.tagOf(node), token.start);
    this.open.pop();
  }

  insertText(variant: number = DATA): void {
    const { open, token, draft } = this;
    if (this.fosterParenting && open.currentCategories & FOSTERS) {
      draft.insertText(variant, token.start, token.end, this.#findFosterParent(), this.#fosterBefore);
    } else draft.insertText(variant, token.start, token.end, open.current, NONE);
  }

  insertComment(parent: number): void {
    const { start, end, from, to } = this.token;
    this.draft.insert(this.draft.create(COMMENT | RAW, start, end, from, to), parent, NONE);
  }

  /** "Reconstruct the active formatting elements". */
  reopenFormatting(): void {
    const { entries } = this.formatting;
    if (entries.length === 0) return;
    for (let position = this.formatting.firstToReopen(); position < entries.length; position++) {
      if (this.open.size >= MAX_DEPTH - 1 || !this.mayCopy) {
        this.report?.tooDeep(this.token.start);
        entries.length = position;
        return;
      }
      this.copyCount++;
      const entry = entries[position]!;
      entry.node = this.draft.clone(entry.node, this.token.start, OPEN);
      this.place(entry.node, this.open.size - 1);
      this.open.push(entry.node, entry.tag, 0);
    }
  }

  #insertForToken(namespace: number, end: number): number {
    const { token } = this;
    const node = this.draft.create(elementKind(token.tag, namespace), token.start, end, token.from, token.to);
    this.place(node, this.open.size - 1);
    this.report?.tagUsed();
    return node;
  }

  #findFosterParent(): number {
    const { open } = this;
    const table = open.find(Tag.table);
    const template = this.templateModes.length > 0 ? open.find(Tag.template) : NONE;
    this.report?.outsideCell(this.token.start);
    if (table <= template) {
      this.#fosterBefore = NONE;
      return open.nodes[Math.max(template, 0)]!;
    }
    this.#fosterBefore = open.nodes[table]!;
    return this.draft.parentOf(this.#fosterBefore);
  }
}

/** What to do with the builder's current token. */
export type TokenRule = (builder: TreeBuilder) => void;

export interface InsertionMode {
  /** By known tag id. */
  startTag: TokenRule[];
  endTag: TokenRule[];
  text: TokenRule;
  comment: TokenRule;
  end: TokenRule;
}
