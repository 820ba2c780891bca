import { EVEN_ODDS } from '../../outcome.ts';
import type { Content } from '../../page/content.ts';
import { Ranker } from '../../ranking/ranker.ts';
import weights from '../../ranking/weights/variant-set.json' with { type: 'json' };
import { bestOf, sample, sum } from '../../statistics.ts';
import { findStateVariants } from './app-state.ts';
import {
  MOST_VARIANTS,
  type PricedVariant,
  type ProductEvidence,
  type VariantCandidate,
  type VariantFinder,
  type VariantLocator,
  type VariantSet,
} from './candidate.ts';
import { findChoiceVariants } from './choices.ts';
import { codeOf, findChoiceGroups } from './controls.ts';
import { optionsKey } from './labels.ts';
import { findPlatformVariants } from './platforms.ts';
import { isAskedFor, variantSetFeatures } from './set-features.ts';
import { addStatedDetails, findStatedVariants } from './stated.ts';

/** Which candidate is the product's variants. "None" is a candidate too, with no features. */
export const setRanker = new Ranker('variant-set', weights);

const FINDERS: Record<VariantLocator['source'], VariantFinder> = {
  platform: findPlatformVariants,
  'schema-org': findStatedVariants,
  'app-state': findStateVariants,
  choices: findChoiceVariants,
};
/** These sources have no format, so their options and prices are guessed. */
export const GUESSED = ['app-state', 'choices'];
const MOST_CANDIDATES = 14;
const MOST_MARKS = 12;
/** Training takes a page with no labelled variants to have none, so it overrates that answer. */
const MOST_FOR_NONE = 0.65;

/** Data may know variants only by their codes. The controls that send those codes have the words. */
function labelByChoices(
  variants: PricedVariant[],
  content: Content,
  product: ProductEvidence,
): PricedVariant[] {
  if (variants.some(({ options }) => options.some((option) => !/^(?:0\d|\d{4})/.test(option))))
    return variants;
  const choices = findChoiceGroups(content, product).flatMap((group) => group.choices);
  const labels = new Map(choices.reverse().map((choice) => [codeOf(choice), choice.label]));
  return variants.map((variant) => {
    const label = [variant.id, variant.sku, ...variant.options]
      .map((code) => code && labels.get(code))
      .find(Boolean);
    return label ? { ...variant, options: [label] } : variant;
  });
}

/** Gives the variants words, and keeps one of each: pages repeat them, as for a phone's layout and a desk's. */
function complete(candidate: VariantCandidate, content: Content, product: ProductEvidence): VariantCandidate {
  const groups = Map.groupBy(
    labelByChoices(candidate.variants, content, product),
    ({ id, options, amount }) => `${optionsKey(options) || id} ${amount}`,
  );
  const variants = [...groups.values()].map(
    (same) => same.find(({ availability }) => availability === 'in_stock') ?? same[0]!,
  );
  return { ...candidate, variants: variants.filter(({ id }) => id !== '').slice(0, MOST_VARIANTS) };
}

export function findVariantCandidates(
  content: Content,
  product: ProductEvidence,
  sources: string[] = Object.keys(FINDERS),
): VariantCandidate[] {
  const hasPrice = ({ variants }: VariantCandidate): boolean =>
    variants.some(({ amount, options }) => amount === product.amount && options.length > 0);
  const candidates = new Map<string, VariantCandidate>();
  let isSettled = false;
  for (const [source, find] of Object.entries(FINDERS).filter(([name]) => sources.includes(name))) {
    // Guessing takes long, and finds nothing more where a known format has the price.
    if (isSettled && GUESSED.includes(source)) break;
    const all = find(content, product).map((candidate) => complete(candidate, content, product));
    const found = all
      .filter(
        ({ variants }) =>
          variants.filter(({ amount }) => amount).length >
          (product.wanted === undefined || GUESSED.includes(source) ? 1 : 0),
      )
      .sort((one, other) => Number(hasPrice(other)) - Number(hasPrice(one)));
    isSettled ||= !GUESSED.includes(source) && (source === 'schema-org' ? found : all).some(hasPrice);
    for (const candidate of found.slice(0, MOST_CANDIDATES)) {
      const key = JSON.stringify([
        source,
        candidate.owner,
        candidate.variants.map(({ id, amount, availability }) => [id, amount, availability]),
      ]);
      if (!candidates.has(key)) candidates.set(key, candidate);
    }
  }
  // A list with no words adds nothing to an equally long one that has them, unless one of its ids is asked for.
  const hasWords = ({ variants }: VariantCandidate): boolean => variants[0]!.options.length > 0;
  const worded = new Set(
    candidates
      .values()
      .filter(hasWords)
      .map(({ variants }) => variants.length),
  );
  return [...candidates.values()].filter(
    (each) => hasWords(each) || !worded.has(each.variants.length) || isAskedFor(each, content, product),
  );
}

/** A barcode that a shop gives to several variants tells none of them. */
function withOwnBarcodes(variants: PricedVariant[]): PricedVariant[] {
  const sharing = Map.groupBy(variants, ({ gtin }) => gtin);
  return variants.map((variant) =>
    variant.gtin && sharing.get(variant.gtin)!.length > 1 ? { ...variant, gtin: undefined } : variant,
  );
}

function toSet(
  content: Content,
  { variants, locator, span }: VariantCandidate,
  product: ProductEvidence,
  confidence: number,
): VariantSet {
  const marks = sample(variants, MOST_MARKS).map(({ id }) => id);
  const hasPrice = variants.some(({ amount }) => amount === product.amount);
  return {
    variants: withOwnBarcodes(addStatedDetails(content, variants)),
    locator: { ...locator, marks, hasPrice, ...(confidence < EVEN_ODDS && { isUnlikely: true }) },
    span: span && { start: span.start, end: span.end },
    confidence,
  };
}

function haveSameAmounts(one: VariantCandidate, other: VariantCandidate): boolean {
  const [first, second] = [one, other].map(({ variants }) => new Set(variants.map(({ amount }) => amount)));
  return first!.symmetricDifference(second!).size === 0;
}

/** Every size, colour or edition that a page prices. Undefined if it has none. */
export function findVariants(content: Content, product: ProductEvidence): VariantSet | undefined {
  const candidates = findVariantCandidates(content, product);
  const [none = 1, ...probabilities] = setRanker.rank([
    {},
    ...variantSetFeatures(candidates, content, product),
  ]);
  const best = bestOf(candidates, (candidate) => probabilities[candidates.indexOf(candidate)]!);
  if (!best || none > MOST_FOR_NONE) return undefined;
  const agreeing = probabilities.filter((_, at) => haveSameAmounts(best, candidates[at]!));
  return toSet(content, best, product, sum(agreeing));
}

/** The variants where an earlier reading found them, even if only one is left. */
export function readVariants(
  content: Content,
  locator: VariantLocator,
  product: ProductEvidence,
): VariantSet | undefined {
  const marks = new Set(locator.marks);
  const candidates = FINDERS[locator.source](content, product, locator).map((candidate) =>
    complete(candidate, content, product),
  );
  // Of those with equally many known variants, the one with the fewest others.
  const best = bestOf(
    candidates,
    ({ variants }) =>
      variants.filter(({ id, amount }) => amount && marks.has(id)).length -
      variants.length / (MOST_VARIANTS + 1),
    0,
  );
  return best && toSet(content, best, product, 1);
}
