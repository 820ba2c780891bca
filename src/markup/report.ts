import type { TreeDraft } from './tree/draft.ts';
import { ATTRIBUTE_SIZE, MAX_DEPTH, NAME_START } from './tree/layout.ts';
import type { SourcePosition } from './tree/positions.ts';

export type WarningType =
  | 'unclosed'
  | 'stray'
  | 'misnested'
  | 'unknown'
  | 'duplicate-attribute'
  | 'unterminated'
  | 'too-deep';

interface ParseProblem {
  type: WarningType;
  offset: number;
  /** A sentence. */
  message: string;
}

/** One fault in a document's markup. */
export interface Warning extends ParseProblem, SourcePosition {}

interface TagToken {
  name: string;
  offset: number;
  isEnd: boolean;
  /** What it opened or closed: an element that the page wrote, or one that the parser implied or copied. */
  effect: 'none' | 'written' | 'implied';
}

/** Collects the faults that a parser meets. The parser announces each token before it handles it. */
export class Report {
  readonly #problems = new Map<string, ParseProblem>();
  /** The start tags, by offset. */
  readonly #written = new Map<number, string>();
  /** By tag: elements that something else closed. Their own end tags may still come. */
  readonly #cutShort = new Map<string, ParseProblem[]>();
  #token: TagToken | undefined;
  #isTooDeep = false;

  beginStartTag(name: string, offset: number): void {
    this.beginOther();
    this.#token = { name, offset, isEnd: false, effect: 'none' };
    this.#written.set(offset, name);
  }

  beginEndTag(name: string, offset: number): void {
    this.beginOther();
    this.#token = { name, offset, isEnd: true, effect: 'none' };
  }

  beginOther(): void {
    if (this.#token && this.#token.effect !== 'written') this.#reportUnused(this.#token);
    this.#token = undefined;
  }

  tagUsed(): void {
    if (this.#token) this.#token.effect = 'written';
  }

  /** The current end tag closes the element that starts at the offset. */
  closed(offset: number): void {
    const token = this.#token!;
    if (this.#written.get(offset) === token.name) token.effect = 'written';
    else if (token.effect === 'none') token.effect = 'implied';
  }

  unknownTag(): void {
    const { name, offset } = this.#token!;
    this.#add('unknown', offset, `<${name}> is not an HTML element.`);
  }

  checkAttributes({ reader, attributes: { offsets } }: TreeDraft, from: number, to: number): void {
    const seen = new Set<string>();
    for (let at = from; at < to; at += ATTRIBUTE_SIZE) {
      const name = reader.attributeName(offsets, at);
      if (seen.has(name)) {
        const message = `<${this.#token!.name}> has a second "${name}" attribute, which is ignored.`;
        this.#add('duplicate-attribute', offsets[at + NAME_START]!, message);
      }
      seen.add(name);
    }
  }

  unclosed(name: string, offset: number): void {
    if (this.#written.get(offset) !== name) return;
    if (!this.#cutShort.has(name)) this.#cutShort.set(name, []);
    this.#cutShort.get(name)!.push(this.#add('unclosed', offset, `<${name}> is never closed.`));
  }

  /** The current tag closes a formatting element while a block inside it is still open. */
  misnested(block: string): void {
    const { name, offset } = this.#token!;
    this.#add('misnested', offset, `<${name}> ends while the <${block}> inside it is still open.`);
  }

  outsideCell(offset: number): void {
    this.#add('misnested', offset, 'This is in a table but not in a cell, so it is moved before the table.');
  }

  unterminated(what: string, offset: number): void {
    this.#add('unterminated', offset, `This ${what} never ends, so it takes in the rest of the document.`);
  }

  tooDeep(offset: number): void {
    if (this.#isTooDeep) return;
    this.#isTooDeep = true;
    this.#add('too-deep', offset, `Nesting passes the limit here (${MAX_DEPTH} levels), and is flattened.`);
  }

  /** In source order. */
  finish(positionAt: (offset: number) => SourcePosition): Warning[] {
    this.beginOther();
    return [...this.#problems.values()]
      .sort((a, b) => a.offset - b.offset)
      .map(({ type, offset, message }) => ({ type, ...positionAt(offset), offset, message }));
  }

  #reportUnused({ name, offset, isEnd, effect }: TagToken): void {
    const early = isEnd ? this.#cutShort.get(name)?.pop() : undefined;
    if (early) {
      early.type = 'misnested';
      early.message = `<${name}> is closed only after the element around it has ended.`;
    } else if (effect === 'none') {
      const message = isEnd
        ? `</${name}> has no open element to close.`
        : `<${name}> is not allowed here, and opens no element.`;
      this.#add('stray', offset, message);
    }
  }

  #add(type: WarningType, offset: number, message: string): ParseProblem {
    const problem = { type, offset, message };
    this.#problems.set(`${offset} ${message}`, problem);
    return problem;
  }
}
