import type { Document } from '../../../markup/index.ts';
import { findMoney } from '../../../values/money.ts';
import { roleOfWords } from '../role-words.ts';
import { priceOfData } from './schema-offers.ts';
import type { Statement } from './statement.ts';

const PRICE_ATTRIBUTES = ['data-price', 'data-product-price', 'data-price-amount'];
/** Neither a surcharge, "+$2", nor a filter's range, "$10 - $20". */
const PRICED_OPTION = /^([^\p{Sc}+]+) [-–—(] ?([^+]+)$/u;
const LONGEST_OPTION = 100;
const SELECTOR = `${PRICE_ATTRIBUTES.map((name) => `[${name}]`).join()}, input[name=price]`;

/** The price of the chosen variant, where only a drop-down list tells it: "250 g - $18.00". */
export function optionStatements(document: Document): Statement[] {
  const priced = document.select('option').flatMap((option) => {
    const [, label = '', written] =
      PRICED_OPTION.exec(option.textContent.trim().slice(0, LONGEST_OPTION)) ?? [];
    const amount = written && !roleOfWords(label, '') && findMoney(written)[0]?.amount;
    return amount ? { option, amount } : [];
  });
  const chosen = priced.find(({ option }) => option.attribute('selected') !== undefined) ?? priced[0];
  if (!chosen) return [];
  const place = { start: chosen.option.startOffset, end: chosen.option.endOffset };
  return [{ way: 'attributes', standing: 'main', offer: { amount: chosen.amount }, place }];
}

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
