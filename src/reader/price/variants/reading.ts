import type { Hints } from '../../hints/hints.ts';
import type { Offer } from '../../kinds.ts';
import type { Empty } from '../../outcome.ts';
import type { Applied, Relearned } from '../../recipe/judge.ts';
import { namesOf, type PageEvidence } from '../evidence/evidence.ts';
import type { PriceFindings } from '../findings.ts';
import type { PriceRecipe } from '../recipe.ts';
import type { PricedVariant, ProductEvidence } from './candidate.ts';
import { chooseVariant } from './choose.ts';
import { findVariants, readVariants, type VariantSet } from './find.ts';
import { findHeldVariant, type HeldVariant, holdVariant, listVariants, offerOfVariant } from './held.ts';

const NO_VARIANTS = 'The page no longer lists the product’s variants, so the chosen one has no price.';

function describeProduct(
  evidence: PageEvidence,
  { records: [offer], recipe }: PriceFindings,
): ProductEvidence {
  const { amount, currency } = offer!;
  const shown = evidence.shown.filter((each) => each.amount === amount);
  const node =
    (shown.find(({ offset }) => offset === recipe.shown?.offset) ?? shown[0])?.node ?? evidence.heading?.node;
  return { names: namesOf(evidence), amount, currency, node };
}

function withList(findings: PriceFindings, set: VariantSet | undefined): PriceFindings {
  return set
    ? { ...findings, variants: listVariants(set), recipe: { ...findings.recipe, variants: set.locator } }
    : findings;
}

/** The findings about one variant, from those about the page's ordinary price. */
function withHeld(
  findings: PriceFindings,
  set: VariantSet,
  variant: PricedVariant | undefined,
  held: HeldVariant,
  confidence: number,
): PriceFindings {
  const { recipe, records, places = [] } = withList(findings, set);
  const offer = offerOfVariant(variant, held, records[0]!);
  const isShown = offer.amount === records[0]!.amount;
  const own = places.filter(({ field }) => field === 'name' || isShown);
  // The page's numbers are those of whichever variant it shows first.
  const product = { ...recipe.product, sku: undefined, gtin: undefined, mpn: undefined };
  return {
    ...findings,
    records: [offer],
    variants: listVariants(set),
    recipe: { ...recipe, product, variant: held },
    confidence,
    support: isShown ? findings.support : 1,
    places: variant?.span && !isShown ? [{ field: 'amount', ...variant.span }, ...own] : own,
  };
}

/** Lists the variants of a page that was surveyed whole, and holds the one that the hints or the address name. */
export function learnVariants(
  evidence: PageEvidence,
  findings: PriceFindings,
  hints: Hints,
): PriceFindings | Empty {
  const set = findVariants(evidence.content, describeProduct(evidence, findings));
  const choice = chooseVariant(set, evidence.content.page.url, hints);
  if (choice?.status === 'refused') return { status: 'empty', reason: choice.reason };
  if (!choice || !set) return withList(findings, set);
  const confidence = choice.by === 'example' ? 1 : choice.confidence;
  const chosen = withHeld(findings, set, choice.variant, holdVariant(choice.variant, set), confidence);
  return { ...chosen, recipe: { ...chosen.recipe, confidence } };
}

/** Lists the variants where a recipe found them. With a variant that is held, the findings are about that one. */
export function applyVariants(evidence: PageEvidence, findings: PriceFindings): Applied<Offer, PriceRecipe> {
  const { variants: locator, variant: held } = findings.recipe;
  const set = locator && readVariants(evidence.content, locator, describeProduct(evidence, findings));
  if (!held) return { status: 'read', ...withList(findings, set) };
  if (!set) return { status: 'lost', reason: NO_VARIANTS };
  return { status: 'read', ...withHeld(findings, set, findHeldVariant(set.variants, held), held, 1) };
}

/** Lists the variants of a page that was surveyed anew. */
export function listVariantsAnew(evidence: PageEvidence, findings: PriceFindings): PriceFindings {
  return withList(findings, findVariants(evidence.content, describeProduct(evidence, findings)));
}

/**
 * Finds a held variant again. An upgraded recipe holds none yet: it follows the one that the address names,
 * or whose id it kept. Undefined if the recipe follows no variant.
 */
export function relearnVariant(
  evidence: PageEvidence,
  findings: PriceFindings,
  recipe: PriceRecipe,
): Relearned<Offer, PriceRecipe> | undefined {
  const set = findVariants(evidence.content, describeProduct(evidence, findings));
  let held = recipe.variant;
  if (!held) {
    const ids = recipe.data.flatMap(({ key }) => key.split(' '));
    const [known, another] =
      set?.variants.filter(({ id, sku }) => ids.includes(id) || ids.includes(sku ?? id)) ?? [];
    const choice = recipe.isChosen ? undefined : chooseVariant(set, evidence.content.page.url, {});
    if (choice?.status === 'refused') return { status: 'lost', reason: choice.reason };
    const variant = choice?.variant ?? (another ? undefined : known);
    if (!variant || !set) return undefined;
    held = holdVariant(variant, set);
  }
  if (!set) return { status: 'lost', reason: NO_VARIANTS };
  const variant = findHeldVariant(set.variants, held);
  const found = withHeld(findings, set, variant, held, set.confidence);
  const doubt =
    variant && !variant.isPriceAssumed
      ? undefined
      : 'The page lists its variants in another way now, and not the chosen one’s price.';
  const fields = recipe.fields && { ...recipe.fields, amount: undefined };
  return { status: 'found', isRecognised: true, doubt, ...found, recipe: { ...found.recipe, fields } };
}
