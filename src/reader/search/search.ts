import { encodeField } from '../page/forms.ts';

/** Stands for what is searched for, as in OpenSearch. */
export const TERMS = '{searchTerms}';

/** How a shop is searched. `TERMS` stands in the address, or else in the body of a POST. */
export interface ShopSearch {
  url: string;
  body?: string;
  /** The character encoding that the shop expects. */
  encoding: string;
}

export function fillSearch(
  { url, body, encoding }: ShopSearch,
  terms: string,
): { url: string; body?: string } {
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
