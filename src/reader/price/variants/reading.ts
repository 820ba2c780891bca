import type { Hints } from '../../hints/hints.ts';
import type { Offer } from '../../kinds.ts';
import type { Empty } from '../../outcome.ts';
import type { Span } from '../../page/tree.ts';
import type { Applied, Relearned } from '../../recipe/judge.ts';
import { listProductNames, type PageEvidence } from '../evidence/evidence.ts';
import type { PriceFindings } from '../findings.ts';
import type { PriceRecipe } from '../recipe.ts';
import { linkTo } from './address.ts';
import { MOST_VARIANTS, type PricedVariant, type ProductEvidence, type VariantSet } from './candidate.ts';
import { chooseByAddress, chooseByAmount, chooseByName, chooseForUnpriced } from './choose.ts';
import { findVariants, readVariants } from './find.ts';
import { findFollowed, findWanted } from './followed.ts';
import { findHeldVariant, type HeldVariant, holdVariant } from './held.ts';
import { assembleVariantOffer } from './offer.ts';

const NO_VARIANTS = 'The page no longer lists the product’s variants, so the chosen one has no price.';

function toProductEvidence(
  evidence: PageEvidence,
  { records: [offer], recipe }: PriceFindings,
  wanted?: string,
): ProductEvidence {
  const { amount, currency } = offer!;
  const shown = evidence.shown.filter((each) => each.amount === amount);
  const node =
    (shown.find(({ offset }) => offset === recipe.shown?.offset) ?? shown[0])?.node ?? evidence.heading?.node;
  const isRange = evidence.stated.some((each) => each.bound && each.offer.amount !== amount);
  return {
    names: listProductNames(evidence),
    amount,
    currency,
    money: evidence.money,
    node,
    isRange,
    wanted,
  };
}

function withList(findings: PriceFindings, set: VariantSet | undefined): PriceFindings {
  if (!set) return findings;
  const priced = set.variants.filter(({ amount }) => amount);
  const variants = priced.map(({ id, options, amount, availability, gtin, mpn, isPriceAssumed }) => ({
    id,
    options,
    amount,
    availability,
    ...(gtin && { gtin }),
    ...(mpn && { mpn }),
    ...(isPriceAssumed && { isPriceAssumed }),
  }));
  return { ...findings, variants, recipe: { ...findings.recipe, variants: set.locator } };
}

/** Why the held variant's amount in a later page may not be its price. */
function findVariantDoubt(
  set: VariantSet,
  variant: PricedVariant | undefined,
  recipe: PriceRecipe,
  { amount }: ProductEvidence,
): string | undefined {
  if (!variant && set.variants.length >= MOST_VARIANTS)
    return `The page has more variants than the limit of ${MOST_VARIANTS}, and the chosen one is not among those.`;
  if (variant?.isPriceAssumed && !recipe.variant?.isPriceAssumed)
    return 'The page no longer shows the chosen variant’s own price.';
  const isContradicted = variant && amount !== null && recipe.variants?.hasPrice && !set.locator.hasPrice;
  return isContradicted ? `The page shows ${amount}, which is the price of none of its variants.` : undefined;
}

/** Where the variants' data writes an amount, as 15.50, 15.5 or 1550; or all of that data, if the amount is worked out. */
function locateAmountInData(text: string, span: Span, amount: string): Span {
  const [whole, fraction = ''] = amount.split('.');
  const spelling = new RegExp(`(?<![\\w.])(?:${whole}[.,]?${fraction}0*|${Number(amount)})(?![\\w.])`);
  const found = spelling.exec(text.slice(span.start, span.end));
  return found ? { start: span.start + found.index, end: span.start + found.index + found[0].length } : span;
}

/** The findings about one variant, from those about the page's ordinary price. */
function withHeld(
  { content }: PageEvidence,
  findings: PriceFindings,
  set: VariantSet,
  variant: PricedVariant | undefined,
  held: HeldVariant,
  confidence: number,
): PriceFindings {
  const { recipe, records, variants, places = [] } = withList(findings, set);
  const offer = assembleVariantOffer(variant, held, set, records[0]!, recipe.heading?.text);
  const url = variant && linkTo(variant, set.locator, content.page.url);
  const isShown = offer.amount === records[0]!.amount;
  const own = places.filter(({ field }) => field === 'name' || isShown);
  // The page's numbers are those of whichever variant it shows first.
  const product = { ...recipe.product, sku: undefined, gtin: undefined, mpn: undefined };
  return {
    ...findings,
    records: [url ? { ...offer, url } : offer],
    variants,
    recipe: { ...recipe, product, variant: held },
    confidence,
    support: isShown ? findings.support : 1,
    places:
      variant?.amount && set.span && !isShown
        ? [{ field: 'amount', ...locateAmountInData(content.text, set.span, variant.amount) }, ...own]
        : own,
  };
}

/** Lists the variants of a page that is being learned, and holds the one that the hints or the address name. */
export function learnVariants(
  evidence: PageEvidence,
  findings: PriceFindings,
  { variant: wanted, fields }: Hints,
): PriceFindings | Empty {
  const product = toProductEvidence(evidence, findings, wanted);
  const set = findVariants(evidence.content, product);
  const { url } = evidence.content.page;
  const choice =
    wanted !== undefined
      ? chooseByName(set, wanted)
      : fields?.amount
        ? set && chooseByAmount(set, url, fields.amount, evidence, product)
        : set && (chooseByAddress(set, url) ?? chooseForUnpriced(set, findings.records[0]!));
  if (choice && 'reason' in choice) return { status: 'empty', reason: choice.reason };
  if (!choice || !set) return withList(findings, set);
  const { variant, confidence } = choice;
  const chosen = withHeld(evidence, findings, set, variant, holdVariant(variant, set), confidence);
  return { ...chosen, recipe: { ...chosen.recipe, confidence } };
}

/** Lists the variants where a recipe found them. With a variant that is held, the findings are about that one. */
export function applyVariants(
  evidence: PageEvidence,
  findings: PriceFindings,
  recipe: PriceRecipe = findings.recipe,
): Applied<Offer, PriceRecipe> {
  const { variants: locator, variant: held } = recipe;
  const lost = { status: 'lost', reason: NO_VARIANTS } as const;
  if (!locator && !recipe.isUpgraded) return { status: 'read', ...findings };
  const product = toProductEvidence(evidence, findings, findWanted(recipe));
  const { content } = evidence;
  product.currency ??= recipe.profile.currency;
  const set = locator ? readVariants(content, locator, product) : findVariants(content, product);
  if (!held) {
    const isFollowed = set && findFollowed(set, evidence, findings.records[0]!, recipe);
    return isFollowed ? lost : { status: 'read', ...withList(findings, set) };
  }
  // Without the ordinary price that it had, nothing confirms the variants' unit and currency.
  if (!set || (product.amount === null && locator?.hasPrice)) return lost;
  const variant = findHeldVariant(set.variants, held);
  const reason = findVariantDoubt(set, variant, recipe, product);
  return reason
    ? { ...lost, reason }
    : { status: 'read', ...withHeld(evidence, findings, set, variant, held, 1) };
}

/** Lists the variants of a page that is being learned again. */
export function listVariantsAnew(evidence: PageEvidence, findings: PriceFindings): PriceFindings {
  return withList(findings, findVariants(evidence.content, toProductEvidence(evidence, findings)));
}

/** Finds the variant that a recipe follows again. Undefined if it follows none. */
export function relearnVariant(
  evidence: PageEvidence,
  findings: PriceFindings,
  recipe: PriceRecipe,
): Relearned<Offer, PriceRecipe> | undefined {
  const { content } = evidence;
  const product = toProductEvidence(evidence, findings, findWanted(recipe));
  product.currency ??= recipe.profile.currency;
  const located = recipe.variants && readVariants(content, recipe.variants, product);
  const isLocated =
    located && (located.locator.hasPrice || !recipe.variants?.hasPrice || product.amount === null);
  const set = isLocated ? located : (findVariants(content, product) ?? located);
  if (!set) return recipe.variant && { status: 'lost', reason: NO_VARIANTS };
  const held = recipe.variant ?? findFollowed(set, evidence, findings.records[0]!, recipe);
  if (!held || 'reason' in held) return held && { status: 'lost', reason: held.reason };
  const variant = findHeldVariant(set.variants, held);
  const found = withHeld(
    evidence,
    findings,
    set,
    variant,
    variant ? holdVariant(variant, set) : held,
    set.confidence,
  );
  const doubt =
    variant || isLocated || !recipe.variant
      ? findVariantDoubt(set, variant, { ...recipe, variant: held }, product)
      : 'The page lists its variants in another way now, and the chosen one is not among them.';
  const fields = recipe.fields && { ...recipe.fields, amount: undefined };
  return { status: 'found', isRecognised: true, doubt, ...found, recipe: { ...found.recipe, fields } };
}
