import { type Json, type JsonObject, parseStrictly, setMember } from './json.ts';
import { endOfComment, endOfExpression, endOfString, isQuote, unquote } from './script-text.ts';

/** Anything nested deeper reads as null. */
const DEEPEST = 200;
const SPACE = /\s*/y;
const WORD = /[-+!]?[\p{L}\d_$.]+(?:[-+]\d+)?/uy;
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const CONSTANTS = new Map<string, Json>([
  ['true', true],
  ['false', false],
  ['!0', true],
  ['!1', false],
]);

/**
 * Reads the JavaScript literal that opens the text, without running anything: a call, a function
 * or a sum inside it reads as null, and so does a name that is not in `variables`.
 * Undefined if the literal never closes.
 */
export function parseLiteral(text: string, variables?: Map<string, Json>): Json | undefined {
  const strict = parseStrictly(text);
  if (strict !== undefined) return strict;
  const reader = new LiteralReader(text, variables);
  const value = reader.readTerm(0);
  return reader.cutOff ? undefined : value;
}

class LiteralReader {
  cutOff = false;
  private at = 0;
  private readonly text: string;
  private readonly variables: Map<string, Json> | undefined;

  constructor(text: string, variables: Map<string, Json> | undefined) {
    this.text = text;
    this.variables = variables;
  }

  readTerm(depth: number): Json {
    const first = this.peek();
    if (isQuote(first)) return this.readString();
    if (first === '[' && depth < DEEPEST) return this.readArray(depth);
    if (first === '{' && depth < DEEPEST) return this.readObject(depth);
    const word = this.readWord();
    if (NUMBER.test(word)) return Number(word);
    return CONSTANTS.get(word) ?? this.variables?.get(word) ?? null;
  }

  /** A term counts only if it is the whole expression: `12 * rate` is not 12. */
  private readValue(depth: number): Json {
    const term = this.readTerm(depth + 1);
    if (',]}'.includes(this.peek())) return term;
    this.moveTo(endOfExpression(this.text, this.at));
    return null;
  }

  private readArray(depth: number): Json[] {
    const array: Json[] = [];
    while (this.entersMember()) array.push(this.readValue(depth));
    return array;
  }

  private readObject(depth: number): JsonObject {
    const object: JsonObject = {};
    while (this.entersMember()) {
      const key = isQuote(this.peek()) ? this.readString() : this.readWord();
      if (this.peek() === ':') {
        this.at++;
        setMember(object, key, this.readValue(depth));
      } else this.moveTo(endOfExpression(this.text, this.at));
    }
    return object;
  }

  /** Steps over an opening bracket or a comma. False, and past the closing bracket, if no member follows. */
  private entersMember(): boolean {
    if ('[{,'.includes(this.peek())) this.at++;
    const next = this.peek();
    if (next === '') this.cutOff = true;
    if (!']})'.includes(next)) return true;
    this.at++;
    return false;
  }

  private readString(): string {
    const start = this.at;
    this.moveTo(endOfString(this.text, start));
    return unquote(this.text.slice(start, this.at));
  }

  private readWord(): string {
    WORD.lastIndex = this.at;
    const word = WORD.exec(this.text)?.[0] ?? '';
    this.at += word.length;
    return word;
  }

  private moveTo(offset: number): void {
    if (offset === -1) this.cutOff = true;
    this.at = offset === -1 ? this.text.length : offset;
  }

  /** The next character after white space and comments; empty at the end. */
  private peek(): string {
    while (this.at < this.text.length) {
      SPACE.lastIndex = this.at;
      SPACE.test(this.text);
      this.at = endOfComment(this.text, SPACE.lastIndex);
      if (this.at === SPACE.lastIndex) break;
    }
    return this.text.charAt(this.at);
  }
}
