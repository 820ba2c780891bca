import type { Content } from '../../page/content.ts';
import { Ranker } from '../../ranking/ranker.ts';
import weights from '../../ranking/weights/variant-set.json' with { type: 'json' };
import { bestOf, sample } from '../../statistics.ts';
import { findStateVariants } from './app-state.ts';
import { findBoxVariants } from './boxes.ts';
import {
  type Candidate,
  type FindCandidates,
  MOST_VARIANTS,
  type PricedVariant,
  type ProductEvidence,
  type Source,
  type VariantLocator,
} from './candidate.ts';
import { findChoiceVariants } from './choices.ts';
import { labelByChoices } from './controls.ts';
import { optionsKey } from './labels.ts';
import { findMagentoVariants } from './platforms/magento.ts';
import { findPrestaShopVariants } from './platforms/prestashop.ts';
import { findSalesforceVariants } from './platforms/salesforce.ts';
import { findShopifyVariants } from './platforms/shopify.ts';
import { findWooCommerceVariants } from './platforms/woocommerce.ts';
import { describeSets } from './set-features.ts';
import { addStatedDetails, findStatedVariants } from './stated.ts';

/** Which candidate is the product's variants. "None" is a candidate too, with no features. */
export const setRanker = new Ranker('variant-set', weights);

export interface VariantSet {
  variants: PricedVariant[];
  locator: VariantLocator;
  /** The probability that these are the product's variants, at their prices. */
  confidence: number;
}

const FINDERS: Record<Source, FindCandidates> = {
  shopify: findShopifyVariants,
  woocommerce: findWooCommerceVariants,
  magento: findMagentoVariants,
  prestashop: findPrestaShopVariants,
  salesforce: findSalesforceVariants,
  'schema-org': findStatedVariants,
  'app-state': findStateVariants,
  choices: findChoiceVariants,
  boxes: findBoxVariants,
};
const GUESSED = new Set(['app-state', 'choices', 'boxes']);
const MOST_CANDIDATES = 12;
const MOST_MARKS = 12;
const MOST_FOR_NONE = 0.5;

/** Gives the variants words, and keeps one of each: pages repeat them, as for a phone's layout and a desk's. */
function complete(candidate: Candidate, content: Content, product: ProductEvidence): Candidate {
  const groups = Map.groupBy(
    labelByChoices(candidate.variants, content, product),
    ({ id, options, amount }) => `${optionsKey(options) || id} ${amount}`,
  );
  const variants = [...groups.values()].map(
    (same) => same.find(({ availability }) => availability === 'in_stock') ?? same[0]!,
  );
  return { ...candidate, variants: variants.filter(({ id }) => id !== '').slice(0, MOST_VARIANTS) };
}

export function findCandidates(content: Content, product: ProductEvidence): Candidate[] {
  const hasPrice = ({ variants }: Candidate): boolean =>
    variants.some(({ amount, options }) => amount === product.amount && options.length > 0);
  const candidates = new Map<string, Candidate>();
  let isSettled = false;
  for (const [source, find] of Object.entries(FINDERS)) {
    // Guessing takes long, and finds nothing more where a known format has the price.
    if (isSettled && GUESSED.has(source)) break;
    const all = find(content, product).map((candidate) => complete(candidate, content, product));
    const found = all
      .filter(
        ({ variants }) =>
          variants.filter(({ amount }) => amount).length >
          (product.wanted === undefined || GUESSED.has(source) ? 1 : 0),
      )
      .sort((one, other) => Number(hasPrice(other)) - Number(hasPrice(one)));
    isSettled ||= !GUESSED.has(source) && (source === 'schema-org' ? found : all).some(hasPrice);
    for (const candidate of found.slice(0, MOST_CANDIDATES)) {
      const key = JSON.stringify([
        source,
        candidate.owner,
        candidate.variants.map(({ id, amount, availability }) => [id, amount, availability]),
      ]);
      if (!candidates.has(key)) candidates.set(key, candidate);
    }
  }
  return [...candidates.values()];
}

function toSet(
  content: Content,
  { variants, locator }: Candidate,
  product: ProductEvidence,
  confidence: number,
): VariantSet {
  const marks = sample(variants, MOST_MARKS).map(({ id }) => id);
  const hasPrice = variants.some(({ amount }) => amount === product.amount);
  return {
    variants: addStatedDetails(content, variants),
    locator: { ...locator, marks, hasPrice },
    confidence,
  };
}

function haveSameAmounts(one: Candidate, other: Candidate): boolean {
  const [first, second] = [one, other].map(({ variants }) => new Set(variants.map(({ amount }) => amount)));
  return first!.symmetricDifference(second!).size === 0;
}

/** Every size, colour or edition that a page prices. Undefined if it has none. */
export function findVariants(content: Content, product: ProductEvidence): VariantSet | undefined {
  const candidates = findCandidates(content, product);
  const [none = 1, ...probabilities] = setRanker.rank([{}, ...describeSets(candidates, content, product)]);
  const best = bestOf(candidates, (candidate) => probabilities[candidates.indexOf(candidate)]!);
  if (!best || none > MOST_FOR_NONE) return undefined;
  const agreeing = probabilities.filter((_, at) => haveSameAmounts(best, candidates[at]!));
  return toSet(
    content,
    best,
    product,
    agreeing.reduce((sum, probability) => sum + probability, 0),
  );
}

/** The variants where an earlier reading found them, even if only one is left. */
export function readVariants(
  content: Content,
  locator: VariantLocator,
  product: ProductEvidence,
): VariantSet | undefined {
  const marks = new Set(locator.marks);
  const candidates = FINDERS[locator.source](content, product, locator)
    .filter((candidate) => candidate.locator.path.join() === locator.path.join())
    .map((candidate) => complete(candidate, content, product));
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
