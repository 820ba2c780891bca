import { type AttributeScanner, UNFINISHED } from '../attribute-scanner.ts';
import { BANG, endsTagName, isLetter, LESS_THAN, QUESTION_MARK, SLASH } from '../characters.ts';

export type XmlToken = 'text' | 'startTag' | 'endTag' | 'comment' | 'cdata' | 'doctype' | 'directive' | 'end';

const DOCTYPE_MARKS = /<!--|<\?|["'[\]>]/g;
const DOCTYPE_SKIPS: Record<string, string> = { '<!--': '-->', '<?': '?>', '"': '"', "'": "'" };

function startsName(code: number): boolean {
  return isLetter(code) || code === 0x5f || code === 0x3a || code >= 0xc0;
}

/** Reads one token at a time into its own fields. A `<` that starts no markup is text. */
export class XmlTokenizer {
  source = '';
  /** The token's place in the source. The next one starts at `end`. */
  start = 0;
  end = 0;
  /** A tag's name. */
  name = '';
  /** A start tag's range of attributes, or the offsets of another token's content. */
  from = 0;
  to = 0;
  /** False if the source ended before the token did, so that more input could change it. */
  isComplete = true;
  /** True until a start tag or a reference is met. A doctype after that declares nothing. */
  isInProlog = true;
  readonly #attributes: AttributeScanner;

  constructor(attributes: AttributeScanner) {
    this.#attributes = attributes;
  }

  reset(source: string): void {
    this.source = source;
    this.start = this.end = 0;
  }

  next(): XmlToken {
    const { source } = this;
    const start = (this.start = this.end);
    this.isComplete = true;
    if (start >= source.length) return 'end';
    if (source.charCodeAt(start) !== LESS_THAN || start + 1 === source.length) return this.#readText();
    const code = source.charCodeAt(start + 1);
    if (startsName(code)) return this.#readStartTag();
    if (code === SLASH) return this.#readEndTag();
    if (code === QUESTION_MARK) return this.#readUntil('?>', 'directive', start + 2);
    return code === BANG ? this.#readDeclaration() : this.#readText();
  }

  #readText(): XmlToken {
    const end = this.source.indexOf('<', this.start + 1);
    this.isComplete = end >= 0;
    this.from = this.start;
    this.to = this.end = end < 0 ? this.source.length : end;
    this.isInProlog &&= !this.source.slice(this.from, this.to).includes('&');
    return 'text';
  }

  #readName(start: number): number {
    const { source } = this;
    let end = start;
    while (end < source.length && !endsTagName(source.charCodeAt(end))) end++;
    this.name = source.slice(start, end);
    return end;
  }

  #readStartTag(): XmlToken {
    this.isInProlog = false;
    this.from = this.#attributes.length;
    const end = this.#attributes.scan(this.source, this.#readName(this.start + 1));
    this.to = this.#attributes.length;
    this.isComplete = end !== UNFINISHED;
    this.end = this.isComplete ? end : this.source.length;
    return 'startTag';
  }

  #readEndTag(): XmlToken {
    return this.#readUntil('>', 'endTag', this.#readName(this.start + 2));
  }

  #readDeclaration(): XmlToken {
    const { source } = this;
    const position = this.start + 2;
    if (source.startsWith('--', position)) return this.#readUntil('-->', 'comment', position + 2);
    if (source.startsWith('[CDATA[', position))
      return this.#readUntil(']]>', 'cdata', position + '[CDATA['.length);
    const afterKeyword = position + 'DOCTYPE'.length;
    if (source.slice(position, afterKeyword).toUpperCase() === 'DOCTYPE')
      return this.#readDoctype(afterKeyword);
    return this.#readUntil('>', 'comment', position);
  }

  #readUntil(delimiter: string, type: XmlToken, from: number): XmlToken {
    this.#endAt(from, this.source.indexOf(delimiter, from), delimiter);
    return type;
  }

  /** A doctype ends at the first `>` outside quotes and outside its internal subset. */
  #readDoctype(from: number): XmlToken {
    const { source } = this;
    let isInSubset = false;
    let close = -1;
    DOCTYPE_MARKS.lastIndex = from;
    while (close < 0) {
      const mark = DOCTYPE_MARKS.exec(source)?.[0];
      if (mark === undefined) break;
      const closer = DOCTYPE_SKIPS[mark];
      if (closer) {
        const end = source.indexOf(closer, DOCTYPE_MARKS.lastIndex);
        DOCTYPE_MARKS.lastIndex = end < 0 ? source.length : end + closer.length;
      } else if (mark !== '>') isInSubset = mark === '[';
      else if (!isInSubset) close = DOCTYPE_MARKS.lastIndex - 1;
    }
    this.#endAt(from, close, '>');
    return 'doctype';
  }

  #endAt(from: number, close: number, delimiter: string): void {
    this.isComplete = close >= 0;
    this.from = from;
    this.to = this.isComplete ? close : this.source.length;
    this.end = this.isComplete ? close + delimiter.length : this.source.length;
  }
}
