import { amountOfNumber } from '../../../values/money-digits.ts';
import { findMoney } from '../../../values/money.ts';
import { parseStock } from '../../../values/stock.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { Content } from '../../page/content.ts';
import { MarkupTree } from '../../page/markup-tree.ts';
import { regionsAround } from '../../page/regions.ts';
import { joinPieces, shownPieces } from '../../page/text.ts';
import { type Features, logScale, nearness } from '../../ranking/ranker.ts';
import { distinctShare, share } from '../../statistics.ts';
import { parsePrice } from '../schema-org/prices.ts';
import {
  type Candidate,
  type FindCandidates,
  MOST_OPTIONS,
  MOST_VARIANTS,
  type PricedVariant,
  type ProductEvidence,
} from './candidate.ts';
import { type Choice, type ChoiceGroup, findChoiceGroups, readNamings } from './controls.ts';
import { isMeasure, LONGEST_LABEL, optionsKey } from './labels.ts';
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
    'group: near': nearness(distance, 200),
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
  const money = /\d/.test(text) ? findMoney(text, { ...content.money, currency: currency ?? undefined }) : [];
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

function toVariant(
  choices: PricedChoice[],
  groups: PricedChoice[][],
  { amount, currency }: ProductEvidence,
): PricedVariant {
  const options = choices.map(({ label }) => label);
  const hasOwnPrices = groups.map((group) => group.some((choice) => choice.amount ?? choice.surcharge));
  const priced = groups.findIndex((group) => group.some((choice) => choice.amount));
  // The price that is shown includes the surcharges of what is selected.
  const added = choices.reduce(
    (sum, { surcharge = 0 }, at) =>
      sum + surcharge - (groups[at]!.find((each) => each.isSelected)?.surcharge ?? 0),
    0,
  );
  const base = priced === -1 ? amount : choices[priced]!.amount;
  const unpriced = choices.filter((choice, at) => !hasOwnPrices[at] && !choice.isSelected);
  const codes = choices.map(
    ({ control }) => control.attribute('data-attr-value') ?? control.attribute('value') ?? '',
  );
  return {
    id: choices.length === 1 && /^\d{4,20}$/.test(codes[0]!) ? codes[0]! : options.join(' / '),
    options,
    amount:
      (base && !unpriced.some(({ label }) => isMeasure(label)) && amountOfNumber(Number(base) + added)) ||
      null,
    currency,
    availability: choices.some(({ isSoldOut }) => isSoldOut) ? 'out_of_stock' : null,
    codes: codes.filter((code) => code && code.length < LONGEST_LABEL),
    isPriceAssumed: unpriced.length > 0,
  };
}

function combine(groups: ChoiceGroup[], content: Content, product: ProductEvidence): Candidate {
  const priced = groups.map(({ choices }) => choices.map((choice) => priceChoice(choice, content, product)));
  let combinations: PricedChoice[][] = [[]];
  for (const group of priced) {
    combinations = combinations
      .flatMap((chosen) => group.map((choice) => [...chosen, choice]))
      .slice(0, MOST_VARIANTS);
  }
  const variants = combinations.map((choices) => toVariant(choices, priced, product));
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

/** The page's own choices: each likely group alone, and all that are likely together. */
export const findChoiceVariants: FindCandidates = (content, product, known) => {
  if (!(content.tree instanceof MarkupTree)) return [];
  const groups = findChoiceGroups(content.tree, product.node);
  if (known) {
    const named = known.path.map((name) => groups.filter((group) => group.name === name));
    if (named.some(({ length }) => length === 0)) return [];
    return named.length === 1
      ? named[0]!.map((group) => combine([group], content, product))
      : [
          combine(
            named.map(([group]) => group!),
            content,
            product,
          ),
        ];
  }
  const ranked = groups
    .filter(({ choices }) => choices.length > 1)
    .map((group) => ({ group, probability: optionRanker.probability(describeGroup(group, product)) }))
    .filter(({ probability }) => probability > LEAST_PROBABILITY)
    .sort((one, other) => other.probability - one.probability)
    .slice(0, MOST_OPTIONS);
  const together: typeof ranked = [];
  for (const each of ranked) {
    if (
      each.probability > 0.5 &&
      !together.some(({ group }) => overlap(group, each.group) || overlap(each.group, group))
    )
      together.push(each);
  }
  return [...ranked.map((each) => [each]), ...(together.length > 1 ? [together] : [])].map((chosen) => ({
    ...combine(
      groups.filter((group) => chosen.some((each) => each.group === group)),
      content,
      product,
    ),
    optionProbability: chosen.at(-1)!.probability,
  }));
};
