import type { Document } from '../../../markup/index.ts';
import { priceOfData } from './schema-offers.ts';
import type { Statement } from './statement.ts';

const PRICE_ATTRIBUTES = ['data-price', 'data-product-price', 'data-price-amount'];
const SELECTOR = `${PRICE_ATTRIBUTES.map((name) => `[${name}]`).join()}, input[name=price]`;

/** The price that a page keeps in attributes for its scripts, if they all give one amount. */
export function attributeStatements(document: Document): Statement[] {
  const statements = document.select(SELECTOR).flatMap((element): Statement[] => {
    const written = [...PRICE_ATTRIBUTES, 'value'].map((name) => element.attribute(name)).find(Boolean) ?? '';
    // A whole number may be in cents.
    const amount = /^\D{0,4}[\d., ]{0,12}[.,]\d\d?\D{0,4}$/.test(written) ? priceOfData(written) : undefined;
    const place = { start: element.startOffset, end: element.endOffset };
    return amount ? [{ way: 'attributes', standing: 'main', offer: { amount }, place }] : [];
  });
  return new Set(statements.map(({ offer }) => offer.amount)).size === 1 ? statements.slice(0, 1) : [];
}
