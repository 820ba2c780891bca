import { amountOfNumber } from '../../../../values/money-digits.ts';
import { asList, type Json, type JsonObject, memberOf } from '../../../page/data/json.ts';
import { valueAt } from '../../../page/data/path.ts';
import { parsePrice } from '../../schema-org/prices.ts';
import { type FindCandidates, MOST_OPTIONS, MOST_VARIANTS, type PricedVariant } from '../candidate.ts';
import { cleanLabel } from '../labels.ts';
import { findData, membersOf, textOf } from './data.ts';

interface Choice {
  attribute: JsonObject;
  option: JsonObject;
}

/** Each option lists the products that have it. */
function groupChoicesByProduct(config: JsonObject): Map<string, Choice[]> {
  const choices = new Map<string, Choice[]>();
  for (const attribute of membersOf(config.attributes).slice(0, MOST_OPTIONS)) {
    for (const option of membersOf(attribute.options)) {
      for (const id of asList(option.products).flatMap((each) => textOf(each) ?? [])) {
        const own = choices.get(id) ?? [];
        if (own.at(-1)?.attribute !== attribute) choices.set(id, [...own, { attribute, option }]);
      }
    }
  }
  return choices;
}

/** Magento 2 prices each product. Magento 1 adds each option's surcharge to a base price. */
function readAmount(config: JsonObject, id: string, choices: Choice[]): string | undefined {
  const own = config.optionPrices
    ? ['optionPrices', id, 'finalPrice', 'amount']
    : ['childProducts', id, 'finalPrice'];
  if (config.optionPrices ?? config.childProducts) return parsePrice(valueAt(config, own), undefined);
  return amountOfNumber(
    choices.reduce(
      (sum, { option }) => sum + Number(textOf(option.price) ?? 0),
      Number(textOf(config.basePrice)),
    ),
  );
}

function readStock({ salable }: JsonObject, id: string, choices: Choice[]): PricedVariant['availability'] {
  if (membersOf(salable).length === 0) return null;
  const isSalable = choices.every(({ attribute, option }) =>
    asList(valueAt(salable, [textOf(attribute.id) ?? '', textOf(option.id) ?? ''])).some(
      (each) => textOf(each) === id,
    ),
  );
  return isSalable ? 'in_stock' : 'out_of_stock';
}

function isConfig(value: JsonObject | Json[]): unknown {
  return memberOf(value, 'attributes') && (memberOf(value, 'optionPrices') ?? memberOf(value, 'basePrice'));
}

export const findMagentoVariants: FindCandidates = (content, { currency }) =>
  findData(content, ['optionPrices', 'chooseText'], isConfig).map(({ value, span }) => {
    const config = value as JsonObject;
    const variants = [...groupChoicesByProduct(config)].slice(0, MOST_VARIANTS).map(([id, choices]) => ({
      id,
      options: choices.map(({ option }) => cleanLabel(textOf(option.label) ?? '')),
      amount: readAmount(config, id, choices) ?? null,
      currency,
      availability: readStock(config, id, choices),
      listPrice: parsePrice(valueAt(config, ['optionPrices', id, 'oldPrice', 'amount']), undefined),
      sku: textOf(valueAt(config, ['sku', id])),
      // An address may call an attribute by its id or by its code.
      parameters: Object.fromEntries(
        choices.flatMap(({ attribute, option }) =>
          [attribute.id, attribute.code].map((name) => [textOf(name) ?? '', textOf(option.id) ?? '']),
        ),
      ),
      span,
    }));
    return { variants, locator: { source: 'magento', path: [] } };
  });
