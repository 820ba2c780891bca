// The data formats of shop platforms. Each reader gives undefined for data that is not in its format.
import { fromMinorUnits } from '../../../values/money-digits.ts';
import type { DataBlock } from '../../page/data/block.ts';
import { dataBlocks } from '../../page/data/embedded.ts';
import { asList, isObject, type Json, type JsonObject, memberOf } from '../../page/data/json.ts';
import { valueAt } from '../../page/data/path.ts';
import {
  MOST_OPTIONS,
  MOST_VARIANTS,
  parseVariant,
  parseVariantText,
  type VariantCandidate,
  type VariantFinder,
  type WrittenVariant,
} from './candidate.ts';
import { cleanLabel } from './labels.ts';

type ReadPlatform = (data: Json, block: DataBlock) => WrittenVariant[] | undefined;

const MOST_FOUND = 100;
const DEEPEST = 30;

/** The objects in a list, or in an object that is keyed by their ids. */
function membersOf(value: Json | undefined): JsonObject[] {
  return Object.values(typeof value === 'object' && value ? value : [])
    .slice(0, MOST_VARIANTS)
    .filter(isObject);
}

/** The members of an object that have a text, as texts. */
function textEntries(value: Json | undefined): [string, string][] {
  const entries = Object.entries(isObject(value) ? value : {}).slice(0, MOST_OPTIONS);
  return entries.flatMap(([name, member]) =>
    parseVariantText(member) ? [[name, parseVariantText(member)!]] : [],
  );
}

/** Themes count in hundredths, whatever the currency. The APIs write decimals, in strings. */
function readShopifyAmount(value: Json | undefined): Json | undefined {
  if (isObject(value)) return value.amount;
  return typeof value === 'number' && Number.isSafeInteger(value) && value > 0
    ? fromMinorUnits(String(value), 2)
    : value;
}

/** The theme's JSON, the analytics' and the Storefront API's. */
const readShopify: ReadPlatform = (data) => {
  const first = memberOf(data, 0);
  if (!isObject(first) || !['option1', 'public_title', 'selectedOptions'].some((key) => key in first))
    return undefined;
  return membersOf(data).map((variant) => {
    const { option1, option2, option3, selectedOptions, price = variant.priceV2 } = variant;
    const id = parseVariantText(variant.id)?.split('/').at(-1) ?? '';
    const options = option1
      ? [option1, option2, option3]
      : membersOf(selectedOptions).map(({ value }) => value);
    return {
      id,
      options: options.length > 0 ? options : (parseVariantText(variant.public_title)?.split(' / ') ?? []),
      amount: readShopifyAmount(price),
      currency: memberOf(price, 'currencyCode') ?? variant.price_currency,
      availability: variant.available ?? variant.availableForSale,
      listPrice: readShopifyAmount(variant.compare_at_price ?? variant.compareAtPrice),
      gtin: variant.barcode,
      sku: variant.sku,
      parameters: { variant: id },
    };
  });
};

const readWooCommerce: ReadPlatform = (data, { element }) => {
  if (!memberOf(memberOf(data, 0), 'variation_id')) return undefined;
  // Variations have their options as slugs, of which an empty one stands for any. Their form's menus have the words.
  const labels = new Map(
    element
      ?.select('select[name^=attribute_] option')
      .map((option) => [
        `${option.closest('select')!.attribute('name')}=${option.attribute('value')}`,
        option,
      ]),
  );
  return membersOf(data).map((variation) => {
    const slugs = textEntries(variation.attributes);
    const isOnBackorder = parseVariantText(variation.availability_html)?.includes('available-on-backorder');
    return {
      id: variation.variation_id,
      options: slugs.map(([name, slug]) =>
        cleanLabel(labels.get(`${name}=${slug}`)?.textContent.trim() ?? slug),
      ),
      amount: variation.display_price,
      availability: isOnBackorder ? 'PreOrder' : variation.is_in_stock,
      listPrice: variation.display_regular_price,
      sku: variation.sku,
      parameters: Object.fromEntries(slugs),
    };
  });
};

/** Each option lists the products that have it. Magento 2 prices those; Magento 1 adds surcharges to a base price. */
const readMagento: ReadPlatform = (data) => {
  if (!isObject(data) || !data.attributes || !(data.optionPrices ?? data.basePrice)) return undefined;
  const { attributes, optionPrices, childProducts, basePrice, salable, sku } = data;
  const choices = membersOf(attributes)
    .slice(0, MOST_OPTIONS)
    .flatMap((attribute) =>
      membersOf(attribute.options).flatMap((option) => {
        const code = parseVariantText(option.id) ?? '';
        const inStock = new Set(
          asList(valueAt(salable, [parseVariantText(attribute.id) ?? '', code])).map(parseVariantText),
        );
        const ids = asList(option.products).map((id) => parseVariantText(id) ?? '');
        return ids.map((id) => ({ id, attribute, option, code, isSalable: inStock.has(id) }));
      }),
    );
  const tellsStock = membersOf(salable).length > 0;
  return [...Map.groupBy(choices, ({ id }) => id)].slice(0, MOST_VARIANTS).map(([id, all]) => {
    const own = all.slice(0, MOST_OPTIONS);
    const summed = own.reduce(
      (sum, { option }) => sum + Number(parseVariantText(option.price) ?? 0),
      Number(parseVariantText(basePrice)),
    );
    const stated =
      valueAt(optionPrices, [id, 'finalPrice', 'amount']) ?? valueAt(childProducts, [id, 'finalPrice']);
    // An address may call an attribute by its id or by its code.
    const parameters = own.flatMap(({ attribute, code }) =>
      [attribute.id, attribute.code].map((name) => [parseVariantText(name), code]),
    );
    return {
      id,
      options: own.map(({ option }) => cleanLabel(parseVariantText(option.label) ?? '')),
      amount: (optionPrices ?? childProducts) ? stated : summed,
      availability: tellsStock ? own.every(({ isSalable }) => isSalable) : undefined,
      listPrice: valueAt(optionPrices, [id, 'oldPrice', 'amount']),
      sku: memberOf(sku, id),
      parameters: Object.fromEntries(parameters) as Record<string, string>,
    };
  });
};

/** Up to version 1.6; later ones price only the selected combination. The sum is that of the shop's own script. */
const readPrestaShop: ReadPlatform = (data, { element }) => {
  if (!isObject(data) || !memberOf(Object.values(data)[0], 'attributes_values')) return undefined;
  const variables = (element?.textContent ?? '').matchAll(/var (\w{1,40}) ?= ?'?(true|[\d.]{1,25})/g);
  const set = Object.fromEntries(
    variables.map(([, name, value]) => [name!, value === 'true' ? 1 : Number(value)]),
  );
  const { productPrice, productBasePriceTaxExcl: base, taxRate = 0, currencyRate = 1 } = set;
  const tax = set.displayPrice === 1 || set.noTaxForThisProduct ? 1 : 1 + taxRate / 100;
  return Object.entries(data)
    .slice(0, MOST_VARIANTS)
    .map(([id, combination]) => {
      const number = (...path: string[]): number => Number(parseVariantText(valueAt(combination, path)) ?? 0);
      const special = (key: string): number => number('specific_price', key);
      const full =
        ((special('price') > 0 ? special('price') : Number(base)) + number('price')) * tax * currencyRate;
      const reduced = full * (1 - special('reduction_percent') / 100) - special('reduction_price');
      return {
        id,
        options: textEntries(memberOf(combination, 'attributes_values')).map(([, label]) => label),
        amount: base === undefined && number('price') === 0 ? productPrice : Math.round(reduced * 100) / 100,
        availability: number('quantity') > 0,
        gtin: memberOf(combination, 'ean13'),
        sku: memberOf(combination, 'reference'),
        codes: asList(memberOf(combination, 'attributes')),
      };
    });
};

/** Commerce Cloud's Shopper Products API, and its older one in snake case. */
const readSalesforce: ReadPlatform = (data) => {
  const attributes = memberOf(data, 'variationAttributes') ?? memberOf(data, 'variation_attributes');
  if (!attributes || !isObject(data) || !data.variants) return undefined;
  const labels = new Map(
    membersOf(attributes).flatMap(({ id, values }) =>
      membersOf(values).map(({ value, name }) => [
        `${parseVariantText(id)}=${parseVariantText(value)}`,
        name,
      ]),
    ),
  );
  return membersOf(data.variants).map((variant) => {
    const codes = textEntries(variant.variationValues ?? variant.variation_values);
    return {
      id: variant.productId ?? variant.product_id,
      options: codes.map(([name, code]) => labels.get(`${name}=${code}`) ?? code),
      amount: variant.price,
      currency: data.currency,
      availability: variant.orderable,
      parameters: Object.fromEntries(codes),
    };
  });
};

/** Only the data that has one of a format's own words is parsed. */
const PLATFORMS: [name: string, sign: RegExp, read: ReadPlatform][] = [
  ['shopify', /option1|public_title|selectedOptions/, readShopify],
  ['woocommerce', /display_price/, readWooCommerce],
  ['magento', /optionPrices|chooseText/, readMagento],
  ['prestashop', /attributes_values/, readPrestaShop],
  ['salesforce', /variation(?:V|_v)alues/, readSalesforce],
];
const ANY_SIGN = new RegExp(PLATFORMS.map(([, { source }]) => source).join('|'));

export const findPlatformVariants: VariantFinder = (content, product, known) => {
  const found: VariantCandidate[] = [];
  const platforms = PLATFORMS.filter(([name]) => name === (known?.path[0] ?? name));
  const sign = known ? platforms[0]?.[1] : ANY_SIGN;
  for (const block of dataBlocks(content, (text) => !!sign?.test(text), known?.block)) {
    for (const [name, , read] of platforms.filter(([, own]) => own.test(block.text))) {
      const visit = (data: Json | undefined, parent: Json | undefined, depth: number): void => {
        if (typeof data !== 'object' || data === null || depth > DEEPEST || found.length >= MOST_FOUND)
          return;
        const written = read(data, block);
        if (!written) return Object.values(data).forEach((member) => visit(member, data, depth + 1));
        found.push({
          variants: written.map((variant) => parseVariant(variant, product)),
          locator: { source: 'platform', path: [name], block: block.source },
          span: block,
          owner: parseVariantText(
            memberOf(data, 'name') ?? memberOf(parent, 'title') ?? valueAt(data, [0, 'name']),
          ),
        });
      };
      visit(block.value, undefined, 0);
    }
  }
  return found;
};
