import { quoted } from '../../../text/phrases.ts';
import { parseMoney } from '../../../values/money.ts';
import type { FieldHint } from '../../hints/hints.ts';
import type { Offer, Variant } from '../../kinds.ts';
import { EVEN_ODDS, UNSURE } from '../../outcome.ts';
import type { PageEvidence } from '../evidence/evidence.ts';
import { findHintedPrices } from '../hints.ts';
import { findAddressed } from './address.ts';
import type { PricedVariant, ProductEvidence, VariantSet } from './candidate.ts';
import { optionsKey, splitOption } from './labels.ts';

/** A variant with the probability that its amount is right, or why none can be chosen. */
type ChosenVariant = { variant: PricedVariant; confidence: number } | { reason: string };

const MOST_LISTED = 12;

export function listChoices(variants: Variant[]): string {
  const names = variants.slice(0, MOST_LISTED).map(({ id, options }) => quoted(options.join(' / ') || id));
  const rest = variants.length - names.length;
  return names.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** The variants with an id, or else with exactly some options, or else with those among theirs. */
export function findVariantsNamed(variants: PricedVariant[], wanted: string): PricedVariant[] {
  const [lowered, key, words] = [wanted.trim().toLowerCase(), optionsKey([wanted]), splitOption(wanted)];
  const tests: ((variant: PricedVariant) => boolean)[] = [
    ({ options }) => key !== '' && optionsKey(options) === key,
    ({ id, sku, gtin }) => [id, sku, gtin].some((each) => each?.toLowerCase() === lowered),
    ({ options }) => options.some((option) => optionsKey([option]) === key),
    ({ options }) => words.length > 0 && words.every((word) => options.flatMap(splitOption).includes(word)),
  ];
  return tests.map((test) => variants.filter(test)).find(({ length }) => length > 0) ?? [];
}

export function chooseByName(set: VariantSet | undefined, wanted: string): ChosenVariant {
  if (!set) return { reason: `The page prices no variants, so ${quoted(wanted)} cannot be chosen.` };
  const named = findVariantsNamed(set.variants, wanted);
  const [variant, another] = named;
  if (!variant)
    return { reason: `No variant is called ${quoted(wanted)}. The page has ${listChoices(set.variants)}.` };
  if (another) return { reason: `Several variants match ${quoted(wanted)}: ${listChoices(named)}.` };
  return {
    variant,
    confidence: Math.min(set.confidence, variant.isPriceAssumed ? EVEN_ODDS : 1),
  };
}

/** The variant that costs what a hint leads to. Undefined if none does, or the hint means the page's own price. */
export function chooseByAmount(
  { variants, confidence }: VariantSet,
  url: string,
  hint: FieldHint,
  evidence: PageEvidence,
  product: ProductEvidence,
): ChosenVariant | undefined {
  const isExample = hint.by === 'example';
  // A selector or a pattern is replaced by a variant only if the variants are sure.
  if (!isExample && confidence < UNSURE) return undefined;
  const meant = isExample ? parseMoney(hint.value)?.amount : findHintedPrices(evidence, hint)[0]?.amount;
  const priced = variants.filter(({ amount, isPriceAssumed }) => amount === meant && !isPriceAssumed);
  const addressed = findAddressed(variants, url)?.filter((each) => priced.includes(each)) ?? [];
  const [variant, another] = addressed.length > 0 ? addressed : priced;
  return variant && (meant !== product.amount || (isExample && !another))
    ? { variant, confidence: 1 }
    : undefined;
}

/** Undefined if the address names no one variant, or the page has no other price for it than the one that it shows. */
export function chooseByAddress(
  { variants, locator, confidence }: VariantSet,
  url: string,
): ChosenVariant | undefined {
  const isOnePrice =
    locator.source === 'choices' && new Set(variants.flatMap(({ amount }) => amount ?? [])).size === 1;
  const addressed = isOnePrice ? undefined : findAddressed(variants, url);
  if (addressed?.length === 0)
    return {
      reason: `The address names a variant that the page does not have. It has ${listChoices(variants)}.`,
    };
  const [variant, another] = addressed ?? [];
  return variant && !another && !variant.isPriceAssumed ? { variant, confidence } : undefined;
}

/** A page that is not sold out may leave its price to a script, which shows that of the first variant on sale. */
export function chooseForUnpriced(
  { variants, confidence }: VariantSet,
  shown: Offer,
): ChosenVariant | undefined {
  const variant = variants.find(({ amount, availability }) => amount && availability !== 'out_of_stock');
  const isUnpriced = shown.amount === null && shown.availability !== 'out_of_stock';
  return variant && isUnpriced ? { variant, confidence: Math.min(confidence, EVEN_ODDS) } : undefined;
}
