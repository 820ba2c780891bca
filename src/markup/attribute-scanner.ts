import {
  DOUBLE_QUOTE,
  endsTagName,
  EQUALS,
  GREATER_THAN,
  isWhitespace,
  SINGLE_QUOTE,
  SLASH,
} from './characters.ts';
import { ATTRIBUTE_SIZE, NAME_END, NAME_START, VALUE_END, VALUE_START } from './tree/layout.ts';
import { grown } from './tree/workspace.ts';

/** The source ended inside the tag. */
export const UNFINISHED = -1;

/** Finds the end of a tag, and on the way notes where each attribute's name and value lie. */
export class AttributeScanner {
  /** Four offsets for each attribute; see layout.ts. */
  offsets: Int32Array;
  length = 0;
  /** Whether the last tag ended with `/>`. */
  selfClosing = false;

  constructor(offsets: Int32Array) {
    this.offsets = offsets;
  }

  /** Scans from the end of a tag's name. Returns the offset after its `>`, or `UNFINISHED`. */
  scan(source: string, from: number): number {
    let position = from;
    let afterSlash = false;
    while (position < source.length) {
      const code = source.charCodeAt(position);
      if (code === GREATER_THAN) {
        this.selfClosing = afterSlash;
        return position + 1;
      }
      afterSlash = code === SLASH;
      position = afterSlash || isWhitespace(code) ? position + 1 : this.#scanAttribute(source, position);
    }
    return UNFINISHED;
  }

  /** Repeats the attributes in a range at the end of the list. */
  repeat(from: number, to: number): void {
    while (this.length + to - from > this.offsets.length) this.offsets = grown(this.offsets);
    this.offsets.copyWithin(this.length, from, to);
    this.length += to - from;
  }

  #scanAttribute(source: string, nameStart: number): number {
    const { length } = source;
    let nameEnd = nameStart + 1;
    let code = 0;
    for (; nameEnd < length; nameEnd++) {
      code = source.charCodeAt(nameEnd);
      if (code === EQUALS || endsTagName(code)) break;
    }
    let position = nameEnd;
    while (isWhitespace(code) && ++position < length) code = source.charCodeAt(position);
    if (code === EQUALS) return this.#scanValue(source, nameStart, nameEnd, position + 1);
    this.#add(nameStart, nameEnd, nameEnd, nameEnd);
    return position;
  }

  #scanValue(source: string, nameStart: number, nameEnd: number, from: number): number {
    const { length } = source;
    let start = from;
    let code = 0;
    while (start < length && isWhitespace((code = source.charCodeAt(start)))) start++;
    if (code === DOUBLE_QUOTE || code === SINGLE_QUOTE) {
      const end = code === DOUBLE_QUOTE ? source.indexOf('"', start + 1) : source.indexOf("'", start + 1);
      if (end < 0) return length;
      this.#add(nameStart, nameEnd, start + 1, end);
      return end + 1;
    }
    let end = start;
    for (; end < length; end++) {
      code = source.charCodeAt(end);
      if (code === GREATER_THAN || isWhitespace(code)) break;
    }
    this.#add(nameStart, nameEnd, start, end);
    return end;
  }

  #add(nameStart: number, nameEnd: number, valueStart: number, valueEnd: number): void {
    const at = this.length;
    if (at === this.offsets.length) this.offsets = grown(this.offsets);
    const { offsets } = this;
    offsets[at + NAME_START] = nameStart;
    offsets[at + NAME_END] = nameEnd;
    offsets[at + VALUE_START] = valueStart;
    offsets[at + VALUE_END] = valueEnd;
    this.length = at + ATTRIBUTE_SIZE;
  }
}
