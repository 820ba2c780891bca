// https://html.spec.whatwg.org/multipage/parsing.html#tokenization
// The standard's states are folded into searches for the next delimiter. Tokens are offsets, not strings.
import { type AttributeScanner, UNFINISHED } from '../attribute-scanner.ts';
import {
  BANG,
  endsTagName,
  GREATER_THAN,
  isLetter,
  LESS_THAN,
  normalizeName,
  QUESTION_MARK,
  SLASH,
} from '../characters.ts';
import type { Report } from '../report.ts';
import type { TreeDraft } from '../tree/draft.ts';
import type { NameTable } from '../tree/names.ts';
import { findRawTextEnd, findScriptEnd } from './raw-text.ts';
import { FIRST_STATE, nextState, tagOfState } from './tag-trie.ts';
import { knownTagId, splitNames, Tag, UNKNOWN_TAG } from './tags.ts';
import { isBlank, skipNewline } from './whitespace.ts';

export const Token = { text: 0, startTag: 1, endTag: 2, comment: 3, doctype: 4, cdata: 5, end: 6 } as const;

/** It is no token at all, so the text on both sides of it is one run. */
const EMPTY_TAG = '</>';
const TEXT_HOLDERS = new Set(
  splitNames('title textarea style xmp iframe noembed noframes script plaintext').map(knownTagId),
);
const COMMENT_CLOSE = /--!?>/g;
const DOCTYPE_KEYWORD = /doctype/iy;

/** Reads one token at a time into its own fields. */
export class Tokenizer {
  /** It may grow between tokens. */
  source = '';
  type: number = Token.text;
  /** The token's place in the source. The next one starts at `end`. */
  start = 0;
  end = 0;
  /** A tag's name id, and the same again if HTML defines that name or else `UNKNOWN_TAG`. */
  tag = UNKNOWN_TAG;
  knownTag = UNKNOWN_TAG;
  /** A start tag's range of attributes, or the offsets of what is inside a comment, doctype or CDATA. */
  from = 0;
  to = 0;
  #runEnd = 0;
  #isRunBlank = false;
  readonly #attributes: AttributeScanner;
  readonly #names: NameTable;
  readonly #report: Report | undefined;

  constructor(draft: TreeDraft, report: Report | undefined) {
    this.#attributes = draft.attributes;
    this.#names = draft.names;
    this.#report = report;
  }

  get selfClosing(): boolean {
    return this.#attributes.selfClosing;
  }

  /** CDATA sections exist only inside SVG and MathML. */
  next(allowsCdata: boolean): number {
    const { source } = this;
    const start = (this.start = this.end);
    if (start >= source.length) return (this.type = Token.end);
    if (source.charCodeAt(start) !== LESS_THAN || start + 1 === source.length) return this.#readText();
    const code = source.charCodeAt(start + 1);
    if (isLetter(code)) return this.#readTag(Token.startTag, start + 1);
    if (code === SLASH) return this.#readAfterSlash(allowsCdata);
    if (code === BANG) return this.#readDeclaration(allowsCdata);
    return code === QUESTION_MARK ? this.#readUntil('>', Token.comment, start + 1) : this.#readText();
  }

  /** As `next`, unless the token, or the text and end tag that go with it, would reach past the limit. */
  nextWithin(limit: number, allowsCdata: boolean): boolean {
    const [start, attributeCount] = [this.end, this.#attributes.length];
    const holdsText = this.next(allowsCdata) === Token.startTag && TEXT_HOLDERS.has(this.knownTag);
    if (holdsText) {
      if (this.knownTag === knownTagId('plaintext')) this.nextPlainText();
      else this.nextRawText();
      this.next(false);
    }
    const isWithin = this.end <= limit;
    if (isWithin && !holdsText) return true;
    this.end = start;
    this.#attributes.length = attributeCount;
    if (isWithin) this.next(allowsCdata);
    return isWithin;
  }

  /** Reads what the element just opened holds, as one text token, which may be empty. */
  nextRawText(): void {
    const { source, end: start, tag } = this;
    this.type = Token.text;
    this.start = start;
    this.end =
      tag === Tag.script
        ? findScriptEnd(source, start)
        : findRawTextEnd(source, start, this.#names.nameOf(tag));
  }

  /** Reads all that is left as one text token, which may be empty. */
  nextPlainText(): void {
    this.type = Token.text;
    this.start = this.end;
    this.end = this.source.length;
  }

  /** Whether the run of text that the current token is part of holds only white space and nulls. */
  isInBlankRun(): boolean {
    const { source } = this;
    if (this.start < this.#runEnd) return this.#isRunBlank;
    this.#runEnd = this.end;
    this.#isRunBlank = isBlank(source, this.start, this.end);
    while (source.startsWith(EMPTY_TAG, this.#runEnd)) {
      const start = this.#runEnd + EMPTY_TAG.length;
      this.#runEnd = this.#findTextEnd(start);
      this.#isRunBlank &&= isBlank(source, start, this.#runEnd);
    }
    return this.#isRunBlank;
  }

  skipEmptyTags(): void {
    while (this.source.startsWith(EMPTY_TAG, this.end)) this.end += EMPTY_TAG.length;
  }

  skipNewline(): void {
    this.end = skipNewline(this.source, this.end);
  }

  /** The value of an attribute of the current start tag. */
  attribute(draft: TreeDraft, name: string): string | undefined {
    return draft.reader.attribute(this.#attributes.offsets, this.from, this.to, name);
  }

  #readText(): number {
    this.end = this.#findTextEnd(this.start + 1);
    return (this.type = Token.text);
  }

  #findTextEnd(from: number): number {
    const { source } = this;
    let end = source.indexOf('<', from);
    while (end >= 0 && !this.#opensMarkup(end)) end = source.indexOf('<', end + 1);
    return end < 0 ? source.length : end;
  }

  #opensMarkup(position: number): boolean {
    const { source } = this;
    if (position + 1 >= source.length) return false;
    const code = source.charCodeAt(position + 1);
    if (code === SLASH) return position + 2 < source.length;
    return isLetter(code) || code === BANG || code === QUESTION_MARK;
  }

  #readAfterSlash(allowsCdata: boolean): number {
    const { source } = this;
    const position = this.start + 2;
    if (position === source.length) return this.#readText();
    const code = source.charCodeAt(position);
    if (isLetter(code)) return this.#readTag(Token.endTag, position);
    if (code !== GREATER_THAN) return this.#readUntil('>', Token.comment, position);
    this.skipEmptyTags();
    return this.next(allowsCdata);
  }

  #readTag(type: number, nameStart: number): number {
    const { source } = this;
    const attributes = this.#attributes;
    let state = FIRST_STATE;
    let nameEnd = nameStart;
    for (; nameEnd < source.length; nameEnd++) {
      const code = source.charCodeAt(nameEnd);
      if (endsTagName(code)) break;
      state = nextState(state, code);
    }
    this.from = attributes.length;
    this.end = attributes.scan(source, nameEnd);
    if (this.end === UNFINISHED) return this.#dropUnfinishedTag();
    if (type === Token.endTag) attributes.length = this.from;
    this.to = attributes.length;
    this.tag = this.knownTag = tagOfState(state);
    if (this.tag === UNKNOWN_TAG)
      this.tag = this.#names.intern(normalizeName(source.slice(nameStart, nameEnd)));
    return (this.type = type);
  }

  #dropUnfinishedTag(): number {
    this.#report?.unterminated('tag', this.start);
    this.start = this.end = this.source.length;
    return (this.type = Token.end);
  }

  #readDeclaration(allowsCdata: boolean): number {
    const { source } = this;
    const position = this.start + 2;
    if (source.startsWith('--', position)) return this.#readComment(position + 2);
    DOCTYPE_KEYWORD.lastIndex = position;
    if (DOCTYPE_KEYWORD.test(source)) return this.#readUntil('>', Token.doctype, DOCTYPE_KEYWORD.lastIndex);
    if (allowsCdata && source.startsWith('[CDATA[', position)) {
      return this.#readUntil(']]>', Token.cdata, position + '[CDATA['.length);
    }
    return this.#readUntil('>', Token.comment, position);
  }

  #readUntil(delimiter: string, type: number, from: number): number {
    const close = this.source.indexOf(delimiter, from);
    if (close < 0) this.#report?.unterminated(type === Token.comment ? 'comment' : 'declaration', this.start);
    this.from = from;
    this.to = close < 0 ? this.source.length : close;
    this.end = close < 0 ? this.source.length : close + delimiter.length;
    return (this.type = type);
  }

  #readComment(from: number): number {
    const { source } = this;
    this.from = this.to = from;
    COMMENT_CLOSE.lastIndex = from;
    if (source.startsWith('>', from) || source.startsWith('->', from)) {
      this.end = source.indexOf('>', from) + 1;
    } else if (COMMENT_CLOSE.test(source)) {
      this.end = COMMENT_CLOSE.lastIndex;
      this.to = this.end - (source.charCodeAt(this.end - 2) === BANG ? '--!>' : '-->').length;
    } else {
      this.#report?.unterminated('comment', this.start);
      const partialClose = ['--!', '--', '-'].find((ending) => source.slice(from).endsWith(ending)) ?? '';
      this.end = source.length;
      this.to = source.length - partialClose.length;
    }
    return (this.type = Token.comment);
  }
}
