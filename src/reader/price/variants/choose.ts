import { quoted } from '../../../text/phrases.ts';
import { parseMoney } from '../../../values/money.ts';
import type { Hints } from '../../hints/hints.ts';
import { findAddressed } from './address.ts';
import type { PricedVariant } from './candidate.ts';
import type { VariantSet } from './find.ts';
import { optionsKey, splitOption } from './labels.ts';

export type VariantChoice =
  | {
      status: 'chosen';
      variant: PricedVariant;
      by: 'hint' | 'address' | 'example';
      /** The probability that the amount is this variant's. */
      confidence: number;
    }
  | { status: 'refused'; reason: string };

const MOST_LISTED = 12;
/** A price that is shown for all choices alike is as likely to be only the selected one's. */
const CONFIDENCE_IF_ASSUMED = 0.5;

function listChoices(variants: PricedVariant[]): string {
  const names = variants.slice(0, MOST_LISTED).map(({ id, options }) => quoted(options.join(' / ') || id));
  const rest = variants.length - names.length;
  return names.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The variants with an id, or else with exactly some options, or else with those among theirs. */
export function findNamed(variants: PricedVariant[], wanted: string): PricedVariant[] {
  const [lowered, key, words] = [wanted.trim().toLowerCase(), optionsKey([wanted]), splitOption(wanted)];
  const tests: ((variant: PricedVariant) => boolean)[] = [
    ({ options }) => key !== '' && optionsKey(options) === key,
    ({ id, sku, gtin }) => [id, sku, gtin].some((each) => each?.toLowerCase() === lowered),
    ({ options }) => options.some((option) => optionsKey([option]) === key),
    ({ options }) => words.length > 0 && words.every((word) => options.flatMap(splitOption).includes(word)),
  ];
  return tests.map((test) => variants.filter(test)).find(({ length }) => length > 0) ?? [];
}

function choose(
  variant: PricedVariant,
  by: 'hint' | 'address' | 'example',
  { confidence }: VariantSet,
): VariantChoice {
  return {
    status: 'chosen',
    variant,
    by,
    confidence: Math.min(confidence, variant.isPriceAssumed ? CONFIDENCE_IF_ASSUMED : 1),
  };
}

function refuse(reason: string): VariantChoice {
  return { status: 'refused', reason };
}

function chooseByHint(set: VariantSet | undefined, wanted: string): VariantChoice {
  if (!set) return refuse(`The page prices no variants, so ${quoted(wanted)} cannot be chosen.`);
  const named = findNamed(set.variants, wanted);
  if (named.length === 0)
    return refuse(`No variant is called ${quoted(wanted)}. The page has ${listChoices(set.variants)}.`);
  if (named.length > 1) return refuse(`Several variants match ${quoted(wanted)}: ${listChoices(named)}.`);
  return choose(named[0]!, 'hint', set);
}

/**
 * The variant that a hint, an example of the amount or the address names, in that order.
 * Undefined if none of them does, and the page's own price is meant.
 */
export function chooseVariant(
  set: VariantSet | undefined,
  url: string,
  { variant, fields }: Hints,
): VariantChoice | undefined {
  if (variant !== undefined) return chooseByHint(set, variant);
  // Where the data has no prices of its own, the shop shows that of the address.
  if (
    !set ||
    (set.locator.source === 'choices' &&
      set.variants.every(({ amount }) => !amount || amount === set.variants[0]!.amount))
  )
    return undefined;
  const addressed = findAddressed(set.variants, url);
  if (fields?.amount) {
    const example = fields.amount.by === 'example' ? parseMoney(fields.amount.value)?.amount : undefined;
    const priced = set.variants.filter(({ amount }) => amount === example);
    const [only, another] = priced.length > 1 ? priced.filter((each) => addressed?.includes(each)) : priced;
    return only && !another ? choose(only, 'example', set) : undefined;
  }
  if (addressed?.length === 0)
    return refuse(
      `The address names a variant that the page does not have. It has ${listChoices(set.variants)}.`,
    );
  return addressed?.length === 1 && !addressed[0]!.isPriceAssumed
    ? choose(addressed[0]!, 'address', set)
    : undefined;
}
