import { currencyCode } from '../../../../values/currency.ts';
import { fromMinorUnits } from '../../../../values/money-digits.ts';
import { stockOfData } from '../../../../values/stock.ts';
import { isObject, type Json, type JsonObject, memberOf } from '../../../page/data/json.ts';
import { parseGtin } from '../../identifiers.ts';
import { parsePrice } from '../../schema-org/prices.ts';
import type { FindCandidates, PricedVariant } from '../candidate.ts';
import { findData, membersOf, textOf } from './data.ts';

/** A variant has one of these in the theme's JSON, in the analytics' and in the Storefront API's. */
const KEYS = ['option1', 'public_title', 'selectedOptions'];

/** Themes count in hundredths, whatever the currency. The APIs write decimals, in strings. */
function parseAmount(value: Json | undefined): string | undefined {
  const amount = parsePrice(isObject(value) ? value.amount : value, undefined);
  return amount && Number.isInteger(value) ? fromMinorUnits(amount, 2) : amount;
}

function readOptions(variant: JsonObject): string[] {
  const listed = [
    variant.option1,
    variant.option2,
    variant.option3,
    ...membersOf(variant.selectedOptions).map(({ value }) => value),
  ];
  const options = listed.flatMap((option) => textOf(option) ?? []);
  return options.length > 0 ? options : (textOf(variant.public_title)?.split(' / ') ?? []);
}

function readVariant(variant: JsonObject, currency: string | null): PricedVariant {
  const id = textOf(variant.id)?.split('/').at(-1) ?? '';
  const price = variant.price ?? variant.priceV2;
  return {
    id,
    options: readOptions(variant),
    amount: parseAmount(price) ?? null,
    currency: currencyCode(memberOf(price, 'currencyCode') ?? variant.price_currency) ?? currency,
    availability: stockOfData(variant.available ?? variant.availableForSale) ?? null,
    listPrice: parseAmount(variant.compare_at_price ?? variant.compareAtPrice),
    gtin: parseGtin(textOf(variant.barcode)),
    sku: textOf(variant.sku),
    parameters: { variant: id },
  };
}

export const findShopifyVariants: FindCandidates = (content, { currency }) =>
  findData(
    content,
    KEYS,
    (list) => Array.isArray(list) && isObject(list[0]) && KEYS.some((key) => key in (list[0] as JsonObject)),
  ).map(({ value, parent, span }) => {
    const members = membersOf(value);
    const handle = textOf(memberOf(parent, 'handle'));
    const addressed = /\/products\/([\w-]+)(?:[/?#.]|$)/.exec(content.page.url)?.[1];
    const isElsewhere = handle && addressed && handle !== addressed;
    return {
      variants: members.map((variant) => ({ ...readVariant(variant, currency), span })),
      locator: { source: 'shopify', path: [KEYS.find((key) => key in members[0]!)!] },
      features: isElsewhere ? { 'owner: unlike': true } : {},
      owner: textOf(memberOf(parent, 'title') ?? members[0]!.name),
    };
  });
