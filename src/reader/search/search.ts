import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';

/** Stands for what is searched for, as in OpenSearch. */
export const TERMS = '{searchTerms}';
/** The URL standard's application/x-www-form-urlencoded percent-encode set, without the space. */
const RESERVED = '!"#$%&\'()+,/:;<=>?@[\\]^`{|}~';

/** How a shop is searched. `TERMS` stands in the address, or else in the body of a POST. */
export interface ShopSearch {
  url: string;
  body?: string;
  /** The character encoding that the shop expects. */
  encoding: string;
}

export function encodeField(text: string, encoding: string): string {
  // Forms are never sent in UTF-16, or in an encoding that cannot be written (Encoding, "get an output encoding").
  const output = /^(?:utf-16|replacement)/i.test(encoding) ? 'UTF-8' : encoding;
  return percentEncodeAfterEncoding(output, text.toWellFormed(), RESERVED).replaceAll(' ', '%20');
}

export function fillIn({ url, body, encoding }: ShopSearch, terms: string): { url: string; body?: string } {
  const encoded = encodeField(terms, encoding);
  return { url: url.replaceAll(TERMS, encoded), body: body?.replaceAll(TERMS, encoded) };
}

/** A template as a search, if it is a web address with the terms somewhere after its host. */
export function searchAt(template: string, base: string, encoding: string = 'UTF-8'): ShopSearch | undefined {
  const address = URL.parse(template.trim(), base);
  if (!address || !/^https?:$/.test(address.protocol)) return undefined;
  // Braces are escaped in a path. A fragment never reaches the shop.
  const rest = (address.pathname + address.search).replaceAll(encodeURI(TERMS), TERMS);
  return rest.includes(TERMS) ? { url: address.origin + rest, encoding } : undefined;
}
