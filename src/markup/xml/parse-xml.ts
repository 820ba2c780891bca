import type { Report } from '../report.ts';
import { OPEN, ROOT, TreeDraft } from '../tree/draft.ts';
import {
  COMMENT,
  DIRECTIVE,
  DOCTYPE,
  elementKind,
  MAX_DEPTH,
  NONE,
  RAW,
  XML,
  XML_DATA,
} from '../tree/layout.ts';
import type { Tree } from '../tree/tree.ts';
import { OpenTags } from './open-tags.ts';
import { type XmlToken, XmlTokenizer } from './tokenizer.ts';

const LEAF_TYPES = { comment: COMMENT, doctype: DOCTYPE, directive: DIRECTIVE };
const UNTERMINATED: Partial<Record<XmlToken, string>> = {
  startTag: 'tag',
  endTag: 'tag',
  comment: 'comment',
  cdata: 'CDATA section',
  doctype: 'declaration',
  directive: 'directive',
};

/** An end tag closes the nearest open element of its name, and is ignored if there is none. */
export class XmlParser {
  readonly #draft = new TreeDraft(true);
  readonly #token: XmlTokenizer;
  readonly #report: Report | undefined;
  readonly #open = new OpenTags();
  /** The document, then the node of each open tag. */
  readonly #nodes = [ROOT];

  constructor(report: Report | undefined) {
    this.#token = new XmlTokenizer(this.#draft.attributes);
    this.#report = report;
  }

  advance(source: string): void {
    this.#processTokens(source, false);
  }

  finish(source: string): Tree {
    this.#processTokens(source, true);
    this.#report?.beginOther();
    this.#closeUnclosed(0);
    return this.#draft.finish(ROOT, false);
  }

  #processTokens(source: string, isWhole: boolean): void {
    const token = this.#token;
    const { attributes } = this.#draft;
    this.#draft.extend(source);
    token.source = source;
    for (let type = token.next(); type !== 'end'; type = token.next()) {
      if (!token.isComplete && !isWhole) {
        if (type === 'startTag') attributes.length = token.from;
        token.end = token.start;
        return;
      }
      if (!token.isComplete && type !== 'text') this.#report?.unterminated(UNTERMINATED[type]!, token.start);
      if (type === 'text' || type === 'cdata') this.#addText(type === 'text' ? XML_DATA : RAW);
      else if (type !== 'startTag' && type !== 'endTag') this.#addLeaf(LEAF_TYPES[type]);
      else if (!token.isComplete) continue;
      else if (type === 'startTag') this.#openElement();
      else this.#closeElement();
    }
  }

  #parent(): number {
    return this.#nodes[this.#open.depth]!;
  }

  #addText(variant: number): void {
    const { start, end, from, to } = this.#token;
    if (to === from) return;
    const node = this.#draft.insertText(variant, from, to, this.#parent(), NONE);
    if (variant === RAW) this.#draft.cover(node, start, end);
  }

  #addLeaf(type: number): void {
    const draft = this.#draft;
    const { start, end, from, to } = this.#token;
    if (type === DOCTYPE && this.#token.isInProlog)
      draft.reader.entities!.declare(draft.reader.text(RAW, from, to));
    draft.insert(draft.create(type | RAW, start, end, from, to), this.#parent(), NONE);
  }

  #openElement(): void {
    const draft = this.#draft;
    const { name, start, end, from, to } = this.#token;
    const { selfClosing } = draft.attributes;
    this.#report?.beginStartTag(name, start);
    this.#report?.tagUsed();
    this.#report?.checkAttributes(draft, from, to);
    if (this.#open.depth >= MAX_DEPTH) this.#report?.tooDeep(start);
    const node = draft.create(
      elementKind(draft.names.intern(name), XML),
      start,
      selfClosing ? end : OPEN,
      from,
      to,
    );
    draft.insert(node, this.#nodes[Math.min(this.#open.depth, MAX_DEPTH - 1)]!, NONE);
    if (selfClosing) return;
    this.#open.push(name);
    this.#nodes.push(node);
  }

  #closeElement(): void {
    const { name, start, end } = this.#token;
    this.#report?.beginEndTag(name, start);
    const position = this.#open.find(name);
    if (position === NONE) return;
    this.#report?.tagUsed();
    this.#closeUnclosed(position + 1);
    this.#open.pop();
    this.#draft.setEnd(this.#nodes.pop()!, end);
  }

  #closeUnclosed(depth: number): void {
    while (this.#open.depth > depth) {
      const name = this.#open.pop();
      const node = this.#nodes.pop()!;
      this.#draft.setEnd(node, this.#token.start);
      this.#report?.unclosed(name, this.#draft.startOf(node));
    }
  }
}
