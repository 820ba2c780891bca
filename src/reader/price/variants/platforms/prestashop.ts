import { amountOfNumber } from '../../../../values/money-digits.ts';
import { asList, isObject, type JsonObject, memberOf } from '../../../page/data/json.ts';
import { parseGtin } from '../../identifiers.ts';
import { type FindCandidates, MOST_VARIANTS } from '../candidate.ts';
import { findData, textOf } from './data.ts';

/** The template writes the product's price and tax as variables, beside the combinations. */
function readVariable(text: string, name: string): number | undefined {
  const written = new RegExp(`var ${name} ?= ?'?(\\d{1,12}(?:\\.\\d{1,12})?)`).exec(text)?.[1];
  return written === undefined ? undefined : Number(written);
}

/** Makes a function that prices a combination as the shop's script does: its impact, then tax, then any reduction. */
function makePricer(text: string): (combination: JsonObject) => number {
  const read = (name: string): number | undefined => readVariable(text, name);
  const [price = NaN, base] = [read('productPrice'), read('productBasePriceTaxExcl')];
  const isTaxed = read('displayPrice') !== 1 && !/var noTaxForThisProduct ?= ?(?:true|1)/.test(text);
  const tax = 1 + (isTaxed ? (read('taxRate') ?? 0) / 100 : 0);
  const rate = read('currencyRate') ?? 1;
  return ({ price: impact, specific_price: special }) => {
    const number = (key: string): number => Number(textOf(memberOf(special, key)) ?? 0);
    if (base === undefined) return Number(textOf(impact)) === 0 ? price : NaN;
    const full = ((number('price') > 0 ? number('price') : base) + Number(textOf(impact))) * tax * rate;
    return full * (1 - number('reduction_percent') / 100) - number('reduction_price');
  };
}

/** PrestaShop up to 1.6. Later versions price only the selected combination, and their menus are read as any other. */
export const findPrestaShopVariants: FindCandidates = (content, { currency }) => {
  const found = findData(
    content,
    ['attributes_values'],
    (value) => isObject(value) && memberOf(Object.values(value)[0], 'attributes_values'),
  );
  return found.slice(0, 1).map(({ value, span }) => {
    const priceOf = makePricer(content.text);
    const variants = Object.entries(value)
      .slice(0, MOST_VARIANTS)
      .flatMap(([id, combination]) => {
        if (!isObject(combination) || !isObject(combination.attributes_values)) return [];
        return {
          id,
          options: Object.values(combination.attributes_values).flatMap((label) => textOf(label) ?? []),
          amount: amountOfNumber(Math.round(priceOf(combination) * 100) / 100) ?? null,
          currency,
          availability:
            Number(textOf(combination.quantity)) > 0 ? ('in_stock' as const) : ('out_of_stock' as const),
          gtin: parseGtin(textOf(combination.ean13)),
          sku: textOf(combination.reference),
          codes: asList(combination.attributes).flatMap((code) => textOf(code) ?? []),
          span,
        };
      });
    return { variants, locator: { source: 'prestashop', path: [] } };
  });
};
