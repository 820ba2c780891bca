import { amountOfNumber, fromMinorUnits } from '../../../values/money-digits.ts';
import { parseStock } from '../../../values/stock.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { Content } from '../../page/content.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { regionsAround } from '../../page/regions.ts';
import { joinPieces, shownPieces } from '../../page/text.ts';
import { type Features, logScale, nearness } from '../../ranking/ranker.ts';
import { bestOf, distinctShare, share } from '../../statistics.ts';
import { parsePrice } from '../schema-org/prices.ts';
import { readStatedOffers } from '../schema-org/read.ts';
import {
  type Candidate,
  type FindCandidates,
  MOST_OPTIONS,
  MOST_VARIANTS,
  type PricedVariant,
  type ProductEvidence,
} from './candidate.ts';
import { type Choice, type ChoiceGroup, codeOf, findChoiceGroups, readNamings } from './controls.ts';
import { findPrices, hasOwnPrice, LONGEST_LABEL, optionsKey } from './labels.ts';
import { labelFeatures, namingFeatures, optionRanker } from './options.ts';

/** What one choice says of itself. */
interface PricedChoice extends Choice {
  amount?: string;
  surcharge?: number;
  isSoldOut: boolean;
  isSelected: boolean;
}

/** A caption stands within this many nodes before its choices. */
const CAPTION_REACH = 14;
const PRICE_IN_ATTRIBUTE = /(?<!(?:old|compare|at|regular|list|unit)[-_]?)price[^\d ]{1,16}(\d[\d.,]{0,14})/i;
const LEAST_PROBABILITY = 0.1;

function isSelected({ control }: Choice): boolean {
  const isSet = ['selected', 'checked'].some((name) => control.attribute(name) !== undefined);
  return (
    isSet ||
    control.attribute('aria-checked') === 'true' ||
    /(?<!not )\b(?:selected|active|current)\b/.test(control.naming)
  );
}

export function describeGroup(
  { kind, choices, holder }: ChoiceGroup,
  { node: origin }: ProductEvidence,
): Features {
  const { tree } = holder;
  const [{ control }] = choices as [Choice];
  const labels = choices.map(({ label }) => label);
  const before = tree.piecesBetween(
    Math.max(0, Math.min(holder.index, control.index) - CAPTION_REACH),
    control.index,
  );
  const caption = before
    .slice(-3)
    .map(({ text }) => text.slice(0, 40))
    .join(' ');
  const [own = '', parent = '', ...outer] = readNamings(control);
  const regions = regionsAround(kind === 'menu' ? holder.parent! : holder);
  const distance = control.index - (origin?.index ?? 0);
  return {
    ...labelFeatures(labels, tree),
    ...namingFeatures('control', `${own} ${parent}`, tree),
    ...namingFeatures('around', outer.join(' '), tree),
    ...namingFeatures('caption', caption, tree),
    [`group: ${kind}`]: true,
    'group: size': logScale(choices.length),
    'group: distinct': distinctShare(labels),
    'group: far': 1 - nearness(distance, 200),
    'group: aside': regions.some((region) => region !== 'sidebar'),
    'group: links': share(choices, ({ node }) =>
      /^[^#j]/.test((node.link ?? tree.byTag('a', node)[0])?.attribute('href') ?? ''),
    ),
  };
}

function priceChoice(choice: Choice, content: Content, { currency }: ProductEvidence): PricedChoice {
  const { node, control } = choice;
  const text = joinPieces(shownPieces(node).filter((piece) => !piece.node.isStruck)).slice(
    0,
    2 * LONGEST_LABEL,
  );
  const money = /\d/.test(text)
    ? findPrices(text, { ...content.money, currency: currency ?? undefined })
    : [];
  const written = money.find(({ end }) => !/^ ?(?:\/|per\b)/.test(text.slice(end)));
  const sign = written && /(?:\+|[([][-−]) ?$/.exec(text.slice(0, written.start))?.[0];
  const said = shownPieces(node)
    .filter((piece) => !piece.node.isSpoken)
    .map((piece) => piece.text.slice(0, LONGEST_LABEL));
  return {
    ...choice,
    amount: sign ? undefined : parsePrice(written?.amount, undefined),
    surcharge: sign ? Number(written.amount) * (sign.startsWith('+') ? 1 : -1) : undefined,
    isSoldOut:
      control.attribute('disabled') !== undefined ||
      [node, control].some(
        (each) => each.namedAs(VARIANT_WORDS).has('soldOut') || each.classes.includes('disabled'),
      ) ||
      said.some((each) => parseStock(each) === 'out_of_stock'),
    isSelected: isSelected(choice),
  };
}

/** Controls may keep their prices in an attribute. Those are believed if the page's price is among them. */
function addHiddenPrices(choices: PricedChoice[], { amount, currency }: ProductEvidence): PricedChoice[] {
  const written = choices.map(({ control }) => {
    const attributes = (control as MarkupNode).element.attributes.map(
      ({ name, value }) => `${name}=${value}`,
    );
    return parsePrice(PRICE_IN_ATTRIBUTE.exec(attributes.join(' '))?.[1], currency ?? undefined);
  });
  const amounts = [written, written.map((each) => each && fromMinorUnits(each, 2))].find((each) =>
    each.includes(amount ?? ''),
  );
  return amounts
    ? choices.map((choice, at) => ({ ...choice, amount: choice.amount ?? amounts[at] }))
    : choices;
}

function toVariant(
  choices: PricedChoice[],
  groups: PricedChoice[][],
  { amount, currency }: ProductEvidence,
  isRange: boolean,
): PricedVariant {
  const options = choices.map(({ label }) => label);
  const isPriced = groups.map((group) => group.some((choice) => choice.amount ?? choice.surcharge));
  const priced = groups.findIndex((group) => group.some((choice) => choice.amount));
  // The price that is shown includes the surcharges of what is selected.
  const added = choices.reduce(
    (sum, { surcharge = 0 }, at) =>
      sum + surcharge - (groups[at]!.find((each) => each.isSelected)?.surcharge ?? 0),
    0,
  );
  const base = priced === -1 ? amount : choices[priced]!.amount;
  const unpriced = choices.filter((choice, at) => !isPriced[at] && !choice.isSelected);
  const codes = choices.map(codeOf);
  return {
    id: choices.length === 1 && /^\d{4,20}$/.test(codes[0]!) ? codes[0]! : options.join(' / '),
    options,
    amount:
      (base &&
        !unpriced.some(({ label }) => hasOwnPrice(label) || (isRange && priced === -1)) &&
        amountOfNumber(Number(base) + added)) ||
      null,
    currency,
    availability: choices.some(({ isSoldOut }) => isSoldOut) ? 'out_of_stock' : null,
    codes: codes.filter((code) => code && code.length < LONGEST_LABEL),
    isPriceAssumed: unpriced.length > 0,
  };
}

function combine(groups: ChoiceGroup[], content: Content, product: ProductEvidence): Candidate {
  const priced = groups.map(({ choices }) =>
    addHiddenPrices(
      choices.map((choice) => priceChoice(choice, content, product)),
      product,
    ),
  );
  let combinations: PricedChoice[][] = [[]];
  for (const group of priced) {
    combinations = combinations
      .flatMap((chosen) => group.map((choice) => [...chosen, choice]))
      .slice(0, MOST_VARIANTS);
  }
  const isRange = readStatedOffers(content, product.names).some(
    ({ bound, offer }) => bound && offer.amount !== product.amount,
  );
  const variants = combinations.map((choices) => toVariant(choices, priced, product, isRange));
  return {
    variants,
    locator: { source: 'choices', path: groups.map(({ name }) => name) },
    node: groups[0]!.holder,
  };
}

/** Whether two groups offer the same choice, as swatches and the hidden menu behind them do. */
function overlap(one: ChoiceGroup, other: ChoiceGroup): boolean {
  const said = new Set(one.choices.flatMap(({ label }) => optionsKey([label]).split(' ')));
  return (
    one.name === other.name ||
    share(other.choices, ({ label }) =>
      optionsKey([label])
        .split(' ')
        .some((word) => said.has(word)),
    ) >= 0.5
  );
}

/** The page's own choices: each likely group alone, and all the likely ones together. */
export const findChoiceVariants: FindCandidates = (content, product, known) => {
  const groups = findChoiceGroups(content, product);
  if (known) {
    const marks = new Set(known.marks?.flatMap((id) => id.split(' / ')));
    const countKnown = ({ choices }: ChoiceGroup): number =>
      choices.filter((each) => marks.has(each.label) || marks.has(codeOf(each))).length;
    const found = known.path.map((name) =>
      bestOf(
        groups.filter((group) => group.name === name),
        countKnown,
      ),
    );
    return found.every((group) => group !== undefined) ? [combine(found, content, product)] : [];
  }
  const ranked = groups
    .filter(({ choices }) => choices.some(({ label }) => label !== choices[0]!.label))
    // Swatches that show their prices are read as boxes.
    .filter(
      ({ kind, choices }) =>
        kind !== 'swatch' ||
        findPrices(joinPieces(choices[0]!.node.pieces).slice(0, LONGEST_LABEL)).length === 0,
    )
    .map((group) => ({ group, probability: optionRanker.probability(describeGroup(group, product)) }))
    .filter(({ probability }) => probability > LEAST_PROBABILITY)
    .sort((one, other) => other.probability - one.probability)
    .slice(0, MOST_OPTIONS);
  const alone = ranked.map(({ group, probability }) => ({
    ...combine([group], content, product),
    optionProbability: probability,
  }));
  // Where one group has prices of its own, the page says nothing of what the others add to them.
  if (alone.some(({ variants }) => variants.every(({ isPriceAssumed }) => !isPriceAssumed))) return alone;
  const together: ChoiceGroup[] = [];
  for (const { group, probability } of ranked) {
    if (probability > 0.5 && !together.some((other) => overlap(other, group) || overlap(group, other)))
      together.push(group);
  }
  if (together.length < 2) return alone;
  const combined = combine(
    groups.filter((group) => together.includes(group)),
    content,
    product,
  );
  return [...alone, { ...combined, optionProbability: ranked[0]!.probability }];
};
