import { TidemarkError } from '../../error.ts';
import { AttributeScanner } from '../attribute-scanner.ts';
import { ATTRIBUTE_SIZE, MAX_DEPTH, NONE, RAW, XML_DATA } from '../tree/layout.ts';
import { SourceReader } from '../tree/source-reader.ts';
import { ChunkDecoder } from '../chunk-decoder.ts';
import { MAX_REFERENCE_LENGTH } from './entities.ts';
import { OpenTags } from './open-tags.ts';
import { type XmlToken, XmlTokenizer } from './tokenizer.ts';

export type XmlEvent =
  | { type: 'open'; name: string; attributes: Record<string, string> }
  /** Every `open` gets one. It is `implied` if the element had no end tag, as in a file that was cut off. */
  | { type: 'close'; name: string; implied: boolean }
  /** Text is decoded and takes in CDATA. One run of it may come as several events. */
  | { type: 'text' | 'comment' | 'doctype' | 'directive'; text: string };

export interface XmlReaderOptions {
  /** The Content-Type header. Only its charset is used. */
  contentType?: string | undefined;
}

const MAX_TOKEN_LENGTH = 32 * 1024 * 1024;
/** An unfinished token longer than this is not scanned again with every chunk; if it is text, it is let go. */
const LONG_TOKEN = 4096;

/** Turns XML into events as it arrives, and keeps only the token that is not finished yet. */
export class XmlReader {
  readonly #decoder: ChunkDecoder;
  readonly #reader = new SourceReader('', true);
  readonly #attributes = new AttributeScanner(new Int32Array(ATTRIBUTE_SIZE));
  readonly #token = new XmlTokenizer(this.#attributes);
  readonly #open = new OpenTags();
  #pending = '';
  #scanAtLength = 0;

  constructor({ contentType }: XmlReaderOptions = {}) {
    this.#decoder = new ChunkDecoder({ contentType, xml: true });
  }

  /** Returns the events that the chunk completes. */
  write(chunk: Uint8Array | string): XmlEvent[] {
    const text = typeof chunk === 'string' ? chunk : this.#decoder.write(chunk);
    // `join` makes a flat string, which is quicker to scan than the pair that `+` makes.
    this.#pending = this.#scanAtLength === 0 ? [this.#pending, text].join('') : this.#pending + text;
    if (this.#pending.length < this.#scanAtLength) return [];
    const events = this.#scan(false);
    const { length } = this.#pending;
    if (length > MAX_TOKEN_LENGTH) {
      throw new TidemarkError('limit', 'The XML has a tag, comment or CDATA section of more than 32 MB.');
    }
    this.#scanAtLength = length > LONG_TOKEN ? Math.min(length * 2, MAX_TOKEN_LENGTH) : 0;
    return events;
  }

  /** Returns the last events. */
  end(): XmlEvent[] {
    this.#pending += this.#decoder.end();
    const events = this.#scan(true);
    this.#closeUnclosed(0, events);
    return events;
  }

  #scan(isLast: boolean): XmlEvent[] {
    const token = this.#token;
    const events: XmlEvent[] = [];
    const source = (this.#reader.source = this.#pending);
    token.reset(source);
    let type = token.next();
    for (; type !== 'end' && (token.isComplete || isLast); type = token.next()) {
      this.#emit(type, events);
      this.#attributes.length = 0;
    }
    this.#attributes.length = 0;
    let kept = token.start;
    if (type === 'text' && source.length - kept > LONG_TOKEN) {
      token.to = kept = safeTextEnd(source);
      this.#emit(type, events);
    }
    this.#pending = source.slice(kept);
    return events;
  }

  #emit(type: Exclude<XmlToken, 'end'>, events: XmlEvent[]): void {
    const { from, to, isComplete } = this.#token;
    if (type === 'startTag' || type === 'endTag') {
      if (isComplete && type === 'startTag') this.#openElement(events);
      else if (isComplete) this.#closeElement(events);
      return;
    }
    const text = this.#reader.text(type === 'text' ? XML_DATA : RAW, from, to);
    if (type === 'doctype' && this.#token.isInProlog) this.#reader.entities!.declare(text);
    if (type !== 'cdata' || text !== '') events.push({ type: type === 'cdata' ? 'text' : type, text });
  }

  #openElement(events: XmlEvent[]): void {
    const { name, from, to } = this.#token;
    const { offsets, selfClosing } = this.#attributes;
    const attributes: Record<string, string> = Object.create(NO_PROPERTIES);
    for (let at = from; at < to; at += ATTRIBUTE_SIZE) {
      attributes[this.#reader.attributeName(offsets, at)] ??= this.#reader.attributeValue(offsets, at);
    }
    this.#closeUnclosed(MAX_DEPTH - 1, events);
    events.push({ type: 'open', name, attributes });
    if (selfClosing) events.push({ type: 'close', name, implied: false });
    else this.#open.push(name);
  }

  #closeElement(events: XmlEvent[]): void {
    const position = this.#open.find(this.#token.name);
    if (position === NONE) return;
    this.#closeUnclosed(position + 1, events);
    events.push({ type: 'close', name: this.#open.pop(), implied: false });
  }

  #closeUnclosed(depth: number, events: XmlEvent[]): void {
    while (this.#open.depth > depth) events.push({ type: 'close', name: this.#open.pop(), implied: true });
  }
}

/** As a prototype it makes "constructor" an ordinary key, without the slowness of having no prototype. */
const NO_PROPERTIES: object = Object.create(null);

/** A place near the end that is not inside a reference, a CR LF pair or a surrogate pair. */
function safeTextEnd(source: string): number {
  const tailStart = source.length - MAX_REFERENCE_LENGTH;
  const ampersand = source.slice(tailStart).lastIndexOf('&');
  if (ampersand >= 0) return tailStart + ampersand;
  return /[\r<\uD800-\uDBFF]/.test(source.at(-1)!) ? source.length - 1 : source.length;
}
