import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { normalizeName } from '../characters.ts';
import { XmlEntities } from '../xml/entities.ts';
import {
  ATTRIBUTE_SIZE,
  DATA,
  JOINED,
  NAME_END,
  NAME_START,
  RAW,
  VALUE_END,
  VALUE_START,
  XML_DATA,
} from './layout.ts';

const NEEDS_DECODING = /[&\r\0]/;

function normalizeNewlines(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** Turns offsets into strings. Parsing leaves this work undone until somebody asks. */
export class SourceReader {
  source: string;
  /** Present for XML only. */
  readonly entities: XmlEntities | undefined;
  /** The texts of the `JOINED` variant. */
  readonly joined: string[] = [];

  constructor(source: string, xml: boolean) {
    this.source = source;
    this.entities = xml ? new XmlEntities() : undefined;
  }

  text(variant: number, from: number, to: number): string {
    if (variant === JOINED) return this.joined[from]!;
    const written = this.source.slice(from, to);
    if (!NEEDS_DECODING.test(written)) return written;
    const text = normalizeNewlines(written);
    if (variant === XML_DATA) return this.entities!.decode(text);
    const decoded = variant === RAW ? text : decodeHTML(text);
    return text.includes('\0') ? decoded.replaceAll('\0', variant === DATA ? '' : '\uFFFD') : decoded;
  }

  attributeName(offsets: Int32Array, at: number): string {
    const name = this.source.slice(offsets[at + NAME_START], offsets[at + NAME_END]);
    return this.entities ? name : normalizeName(name);
  }

  attributeValue(offsets: Int32Array, at: number): string {
    const written = this.source.slice(offsets[at + VALUE_START], offsets[at + VALUE_END]);
    if (this.entities) return this.entities.decodeAttribute(written);
    if (!NEEDS_DECODING.test(written)) return written;
    return decodeHTMLAttribute(normalizeNewlines(written)).replaceAll('\0', '\uFFFD');
  }

  /** The value of the first attribute of this name in a range; later ones are ignored duplicates. */
  attribute(offsets: Int32Array, from: number, to: number, name: string): string | undefined {
    const at = this.findAttribute(offsets, from, to, name);
    return at < 0 ? undefined : this.attributeValue(offsets, at);
  }

  findAttribute(offsets: Int32Array, from: number, to: number, name: string): number {
    for (let at = from; at < to; at += ATTRIBUTE_SIZE) {
      const start = offsets[at + NAME_START]!;
      if (offsets[at + NAME_END]! - start === name.length && this.#isNameAt(start, name)) return at;
    }
    return -1;
  }

  /** The attributes in a range, in order and without duplicates. */
  attributes(offsets: Int32Array, from: number, to: number): Map<string, string> {
    const attributes = new Map<string, string>();
    for (let at = from; at < to; at += ATTRIBUTE_SIZE) {
      const name = this.attributeName(offsets, at);
      if (!attributes.has(name)) attributes.set(name, this.attributeValue(offsets, at));
    }
    return attributes;
  }

  #isNameAt(start: number, name: string): boolean {
    for (let index = 0; index < name.length; index++) {
      const written = this.source.charCodeAt(start + index);
      const wanted = name.charCodeAt(index);
      if (written !== wanted && (this.entities || foldCase(written) !== foldCase(wanted))) return false;
    }
    return true;
  }
}

function foldCase(code: number): number {
  if (code === 0) return 0xfffd;
  return code >= 0x41 && code <= 0x5a ? code | 0x20 : code;
}
