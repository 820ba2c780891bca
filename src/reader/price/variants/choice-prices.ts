import { amountOfNumber, fromMinorUnits } from '../../../values/money-digits.ts';
import { parseStock } from '../../../values/stock.ts';
import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import { type AmountConcept, readAmountLabels, readLabelConcepts } from '../../page/amount-labels.ts';
import { type AmountCandidate, findAmountCandidates } from '../../page/amounts.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { shownPieces } from '../../page/text.ts';
import { parsePrice } from '../schema-org/prices.ts';
import { MOST_VARIANTS, type PricedVariant, type ProductEvidence } from './candidate.ts';
import { type ChoiceGroup, codeOf, type ControlChoice } from './controls.ts';
import { hasOwnPrice, nameRemover } from './labels.ts';

/** What one choice says of itself. */
interface PricedChoice extends ControlChoice {
  amount?: string;
  surcharge?: number;
  availability: PricedVariant['availability'];
  isSelected: boolean;
}

const PRICE_IN_ATTRIBUTE = /(?<!(?:old|compare|at|regular|list|unit)[-_]?)price[^\d ]{1,16}(\d[\d.,]{0,14})/i;
const NOT_THE_PRICE = new Set<AmountConcept>(['former', 'saving', 'instalment', 'measure', 'conditional']);
/** Amounts that are all so many times less than the page's price are not its variants'. */
const FARTHEST = 2;
const LONGEST_REMARK = 40;

/** Whether an amount is what its choice costs, and not a former price, a saving or a price by weight. "RS452" is a shade. */
function isAsked(amount: AmountCandidate, isBox: boolean): boolean {
  if (amount.digits.isStruck || (!isBox && (!amount.mark || /^[A-Z\d]+$/.test(amount.written)))) return false;
  const { before, after } = readLabelConcepts(amount);
  return !before.includes('shipping') && ![...before, ...after].some((concept) => NOT_THE_PRICE.has(concept));
}

function priceChoice(choice: ControlChoice, isBox: boolean, { money }: ProductEvidence): PricedChoice {
  const { node, control } = choice;
  const asked = findAmountCandidates(node.pieces, money).filter((amount) => isAsked(amount, isBox));
  const found =
    asked.find((each) => !each.node.hiddenBy && !each.node.namedAs(AMOUNT_WORDS).has('former')) ?? asked[0];
  const sign = found && !isBox ? /(?:\+|[([] ?[-−])$/.exec(readAmountLabels(found).before)?.[0] : undefined;
  const remarks = shownPieces(node).filter(
    (piece) => !piece.node.isSpoken && (!isBox || piece.text.length < LONGEST_REMARK),
  );
  const isDisabled =
    control.attribute('disabled') !== undefined ||
    [node, control].some(
      (each) => each.namedAs(VARIANT_WORDS).has('soldOut') || each.classes.includes('disabled'),
    );
  return {
    ...choice,
    amount: sign ? undefined : found?.amount,
    surcharge: sign ? found!.value * (sign === '+' ? 1 : -1) : undefined,
    availability: isDisabled
      ? 'out_of_stock'
      : (remarks.map(({ text }) => parseStock(text)).find(Boolean) ?? null),
    isSelected:
      (control.attribute('selected') ?? control.attribute('checked')) !== undefined ||
      control.attribute('aria-checked') === 'true' ||
      /(?<!not )\b(?:selected|active|current)\b/.test(control.naming),
  };
}

function priceGroup({ kind, choices }: ChoiceGroup, product: ProductEvidence): PricedChoice[] {
  const priced = choices.map((choice) => priceChoice(choice, kind === 'box', product));
  if (kind === 'box') {
    const removeName = nameRemover(product.names);
    return priced.flatMap((choice) => (choice.amount ? { ...choice, label: removeName(choice.label) } : []));
  }
  // Controls may keep their prices in an attribute. Those are believed if the page's price is among them.
  const written = choices.map(({ control }) => {
    const attributes = (control as MarkupNode).element.attributes.map(
      ({ name, value }) => `${name}=${value}`,
    );
    return parsePrice(PRICE_IN_ATTRIBUTE.exec(attributes.join(' '))?.[1], product.currency ?? undefined);
  });
  const hidden = [written, written.map((each) => each && fromMinorUnits(each, 2))].find((each) =>
    each.includes(product.amount ?? ''),
  );
  // "EUR 38" is also a shoe size.
  const arePrices = priced.some(
    ({ amount }) => amount && Number(amount) * FARTHEST >= Number(product.amount),
  );
  return priced.map((choice, at) => ({
    ...choice,
    amount: (arePrices ? choice.amount : undefined) ?? hidden?.[at],
  }));
}

/** A variant for each way of choosing one from every group. */
export function combineChoices(chosen: ChoiceGroup[], product: ProductEvidence): PricedVariant[] {
  const groups = chosen.map((group) => priceGroup(group, product));
  const isPriced = groups.map((group) => group.some(({ amount, surcharge }) => amount ?? surcharge));
  const pricing = groups.findIndex((group) => group.some(({ amount }) => amount));
  // The price that is shown includes the surcharges of what is selected.
  const included = groups
    .flat()
    .reduce((sum, { isSelected, surcharge = 0 }) => sum + (isSelected ? surcharge : 0), 0);
  const combinations = groups.reduce<PricedChoice[][]>(
    (some, group) =>
      some.flatMap((choices) => group.map((choice) => [...choices, choice])).slice(0, MOST_VARIANTS),
    [[]],
  );
  return combinations.map((choices) => {
    const [options, codes] = [choices.map(({ label }) => label), choices.map(codeOf)];
    const assumed = choices.filter(({ isSelected }, at) => !isPriced[at] && !isSelected);
    const isUnknown = assumed.some(({ label }) => (product.isRange && pricing === -1) || hasOwnPrice(label));
    const base = Number((pricing === -1 ? product : choices[pricing]!).amount ?? NaN);
    const amount = choices.reduce((sum, { surcharge = 0 }) => sum + surcharge, base - included);
    const stock = choices.map(({ availability }) => availability);
    return {
      id: /^\d{4,20}$/.test(codes.join()) ? codes[0]! : options.join(' / '),
      options,
      amount: (isUnknown ? undefined : amountOfNumber(amount)) ?? null,
      currency: product.currency,
      availability: stock.includes('out_of_stock') ? 'out_of_stock' : (stock.find(Boolean) ?? null),
      codes,
      isPriceAssumed: assumed.length > 0,
    };
  });
}
