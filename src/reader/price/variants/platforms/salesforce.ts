import { currencyCode } from '../../../../values/currency.ts';
import { stockOfData } from '../../../../values/stock.ts';
import { isObject, type JsonObject, memberOf } from '../../../page/data/json.ts';
import { parsePrice } from '../../schema-org/prices.ts';
import type { FindCandidates } from '../candidate.ts';
import { findData, membersOf, textOf } from './data.ts';

/** The words for each attribute's codes. */
function readLabels(product: JsonObject): Map<string, string | undefined> {
  const labels = membersOf(product.variationAttributes ?? product.variation_attributes).flatMap(
    ({ id, values }) =>
      membersOf(values).map(({ value, name }) => [`${textOf(id)}=${textOf(value)}`, textOf(name)] as const),
  );
  return new Map(labels);
}

/** Commerce Cloud's Shopper Products API, and its older one in snake case. Its templates' swatches are read as any other. */
export const findSalesforceVariants: FindCandidates = (content, { currency }) =>
  findData(
    content,
    ['variationValues', 'variation_values'],
    (value) =>
      memberOf(value, 'variants') &&
      (memberOf(value, 'variationAttributes') ?? memberOf(value, 'variation_attributes')),
  ).map(({ value, span }) => {
    const product = value as JsonObject;
    const labels = readLabels(product);
    const variants = membersOf(product.variants).map((variant) => {
      const values = variant.variationValues ?? variant.variation_values;
      const codes = Object.entries(isObject(values) ? values : {}).map(
        ([name, code]) => [name, textOf(code) ?? ''] as const,
      );
      return {
        id: textOf(variant.productId ?? variant.product_id) ?? '',
        options: codes.map(([name, code]) => labels.get(`${name}=${code}`) ?? code),
        amount: parsePrice(variant.price, undefined) ?? null,
        currency: currencyCode(product.currency) ?? currency,
        availability: stockOfData(variant.orderable) ?? null,
        parameters: Object.fromEntries(codes),
        span,
      };
    });
    return { variants, locator: { source: 'salesforce', path: [] }, owner: textOf(product.name) };
  });
