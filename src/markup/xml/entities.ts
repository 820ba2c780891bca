import { decodeHTMLStrict, decodeXML } from 'entities/decode';

/** An entity may stand for text this many times as long as its reference, which rules out entity bombs. */
const MAX_EXPANSION = 16;
export const MAX_REFERENCE_LENGTH = 66;
const REFERENCE = /&([^\s&;<]{1,64});/g;
/** Comments are matched only to pass over them. Entities that name a file or an address do not match. */
const DECLARATION = /<!--[^]*?(?:-->|$)|<!ENTITY\s+([^\s%<]+)\s+(?:"([^"]*)"|'([^']*)')/g;

/** Decodes XML's references, a doctype's own entities as plain text, and HTML's, which feeds often use. */
export class XmlEntities {
  readonly #declared = new Map<string, string>();

  declare(doctype: string): void {
    for (const [, name, doubleQuoted, singleQuoted] of doctype.matchAll(DECLARATION)) {
      if (name === undefined || this.#declared.has(name) || decodeXML(`&${name};`).length === 1) continue;
      const text = this.decode(doubleQuoted ?? singleQuoted ?? '');
      if (text.length <= `&${name};`.length * MAX_EXPANSION) this.#declared.set(name, text);
    }
  }

  /** References that mean nothing stay as written. */
  decode(text: string): string {
    if (!text.includes('&')) return text;
    return text.replace(REFERENCE, (reference, name: string) =>
      name.startsWith('#') ? decodeXML(reference) : (this.#declared.get(name) ?? decodeHTMLStrict(reference)),
    );
  }

  /** https://www.w3.org/TR/xml/#AVNormalize */
  decodeAttribute(value: string): string {
    return /[&\t\n\r]/.test(value) ? this.decode(value.replace(/\r\n|[\t\n\r]/g, ' ')) : value;
  }
}
