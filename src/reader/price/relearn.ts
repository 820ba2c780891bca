import type { Offer } from '../kinds.ts';
import type { Content } from '../page/content.ts';
import { pathSimilarity } from '../recipe/element-path.ts';
import type { Relearned } from '../recipe/judge.ts';
import { estimateConfidence } from './confidence.ts';
import {
  describeNewLowerAmount,
  findMovedDoubt,
  findNewAmounts,
  findNewLowerAmount,
  findStatedDoubt,
  findTermsDoubt,
} from './doubts.ts';
import { isIndependent } from './evidence/data-offers.ts';
import { findMentions, gatherPageEvidence, type Mentions, type PageEvidence } from './evidence/evidence.ts';
import { readTitles } from './evidence/names.ts';
import type { ShownAmount } from './evidence/placement.ts';
import { buildPriceFindings, withOwnPlaces } from './findings.ts';
import { findHintedPrices } from './hints.ts';
import { describeOtherProduct } from './identity.ts';
import { findLikeliest } from './learn.ts';
import { locateData, locateHeading } from './locators.ts';
import {
  describeConflict,
  findAgreeing,
  isKnownAsOther,
  locateLoosely,
  measureMove,
  scoreMove,
} from './memory.ts';
import { likeliestAmount, rankAmounts } from './rank.ts';
import { type PriceRecipe, sourcesOf } from './recipe.ts';
import { listVariantsAnew, relearnVariant } from './variants/reading.ts';

/** The amount that is taken for the price, and whether it matches what the recipe remembers. */
interface ChosenPrice {
  price: Mentions;
  isRecognised: boolean;
  doubt?: string | undefined;
}

/** A page's evidence, with its likeliest and its new amounts among those that the recipe does not know as others. */
interface RelearnEvidence {
  evidence: PageEvidence;
  recipe: PriceRecipe;
  likeliest: Mentions | undefined;
  newAmounts: ShownAmount[];
}

const PRICE_GONE = 'The price is gone from the page, and nothing says that the product is sold out.';
/** The layout is as it was while the path to the heading is this like the known one. */
const SAME_LAYOUT = 0.7;

/** The amount that the locators in the text lead to. */
function chooseLocated({
  evidence,
  recipe,
  likeliest,
  newAmounts,
}: RelearnEvidence): ChosenPrice | undefined {
  const located = locateLoosely(evidence, recipe);
  if (!located) return undefined;
  const { shown, byPath, isAmbiguous } = located;
  const price = findMentions(evidence, shown.amount, shown);
  const isConfirmed =
    findAgreeing({ ...price, stated: price.stated.filter(isIndependent) }, recipe).length > 0;
  if (isConfirmed || (recipe.isChosen && !isAmbiguous)) return { price, isRecognised: true };
  const isContested = isAmbiguous || (!byPath && newAmounts.some(({ amount }) => amount !== shown.amount));
  if (isContested && likeliest?.amount !== shown.amount) return undefined;
  const lower = findNewLowerAmount(shown, newAmounts, recipe);
  if (!lower)
    return {
      price,
      isRecognised: true,
      doubt: byPath ? undefined : findMovedDoubt(price, newAmounts, recipe),
    };
  const isSale = !lower.label.isUnknown && likeliest?.amount === lower.amount;
  return isSale ? undefined : { price, isRecognised: false, doubt: describeNewLowerAmount(lower) };
}

/** The amount that the locators in the data lead to, or else the likeliest of those that are not ruled out. */
function chooseAnew(
  { evidence, recipe, likeliest, newAmounts }: RelearnEvidence,
  isSoldOut: boolean,
): ChosenPrice | undefined {
  const stated = recipe.shown ? undefined : locateData(evidence, recipe.data[0]);
  const best = recipe.isChosen ? undefined : likeliest;
  const price =
    stated && stated !== best?.amount
      ? { ...findMentions(evidence, stated), shown: [] }
      : best && withOwnPlaces({ ...best, stated: findMentions(evidence, best.amount).stated });
  if (!price) return undefined;
  const isAgreed = findAgreeing(price, recipe).length > 0;
  const isAsBefore = price.amount === recipe.profile.amount && price.shown.some(({ isOwn }) => isOwn);
  const doubt =
    isAgreed && !price.shown[0]
      ? findStatedDoubt(price, newAmounts, recipe, isSoldOut)
      : findMovedDoubt(price, newAmounts, recipe);
  return { price, isRecognised: isAgreed || isAsBefore, doubt };
}

/** Whether a sold-out page has dropped its price, and the price was not merely missed. */
function hasDroppedPrice(
  { evidence: { stated }, recipe, newAmounts }: RelearnEvidence,
  found: PriceRecipe,
): boolean {
  const isStated = stated.some(
    ({ source, offer }) => offer.amount && recipe.data.some((known) => known.source === source),
  );
  if (isStated || newAmounts.some(({ amount, label }) => measureMove(amount, recipe) < 1 || !label.isUnknown))
    return false;
  // A redesign can bring to light words that were hidden, so then only the data can say "sold out".
  const isSameLayout =
    !recipe.heading || pathSimilarity(recipe.heading.path, found.heading?.path ?? []) >= SAME_LAYOUT;
  return isSameLayout || stated.some(({ offer }) => offer.availability === 'out_of_stock');
}

export function relearnPrice(content: Content, recipe: PriceRecipe): Relearned<Offer, PriceRecipe> {
  // Under another title, the known name may be that of one card in a category page.
  const heading = locateHeading(content, recipe);
  const isOwnHeading = heading?.node.tag === 'h1' || readTitles(content).at(-1) === recipe.product.title;
  // An earlier release may have taken a link in a list of other products for the heading.
  const isLink = recipe.isUpgraded && heading?.node.link?.parent?.tag === 'li';
  const evidence = gatherPageEvidence(
    content,
    isOwnHeading && !isLink ? heading : undefined,
    sourcesOf(recipe),
  );
  const mayFollowVariant = recipe.variant ?? recipe.variants ?? recipe.isUpgraded;
  const variant = mayFollowVariant && relearnVariant(evidence, findLikeliest(rankAmounts(evidence)), recipe);
  if (variant) return variant;

  const remaining = {
    ...evidence,
    shown: evidence.shown.filter((each) => !isKnownAsOther(each, recipe)),
    stated: evidence.stated.filter(
      ({ source }) => !recipe.profile.amount || !recipe.otherData.includes(source),
    ),
  };
  const ranking = rankAmounts(remaining, ({ amount }) => scoreMove(amount, remaining, recipe));
  const rivals = ranking.amounts;
  const narrowed = {
    evidence,
    recipe,
    likeliest: likeliestAmount(ranking),
    newAmounts: findNewAmounts(remaining, recipe),
  };
  const priceless = buildPriceFindings(evidence, undefined, { rivals, confidence: ranking.noPrice });
  const isSoldOut = priceless.records[0]!.availability === 'out_of_stock';
  const choice = chooseLocated(narrowed) ?? chooseAnew(narrowed, isSoldOut);
  if (!choice) {
    const other = describeOtherProduct(recipe, priceless.recipe, false);
    // The locators are kept for the price's return.
    return !other && isSoldOut && hasDroppedPrice(narrowed, priceless.recipe)
      ? { status: 'found', isRecognised: true, ...priceless, recipe }
      : { status: 'lost', reason: other ?? (recipe.fields?.amount ? undefined : PRICE_GONE) };
  }

  const { price, isRecognised, doubt = findTermsDoubt(price, recipe) } = choice;
  const findings = buildPriceFindings(evidence, price, {
    rivals,
    confidence: estimateConfidence(ranking, price),
  });
  // The user's hint is kept while a sale strikes its amount through, as it leads to the price again afterwards.
  const { fields, isChosen } = recipe;
  const isStruck = fields?.amount && findHintedPrices(evidence, fields.amount)[0]?.shown[0]?.node.isStruck;
  Object.assign(findings.recipe, {
    isChosen,
    fields: !fields || isStruck ? fields : { ...fields, amount: undefined },
  });
  const conflict = describeConflict(evidence, price, recipe);
  const found = listVariantsAnew(evidence, findings);
  return { status: 'found', isRecognised, doubt: conflict ? `The page shows ${conflict}` : doubt, ...found };
}
