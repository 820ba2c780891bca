// A recipe that holds no variant may have followed one all the same. Recipes without a version never held one.
import type { Offer } from '../../kinds.ts';
import { bestOf } from '../../statistics.ts';
import type { PageEvidence } from '../evidence/evidence.ts';
import { findHintedPrices } from '../hints.ts';
import type { PriceRecipe } from '../recipe.ts';
import type { PricedVariant, VariantSet } from './candidate.ts';
import { chooseByAddress } from './choose.ts';
import { type HeldVariant, holdVariant } from './held.ts';

const ANOTHER = { reason: 'The price that was followed now seems to be another variant’s.' };
/** A price that was followed by its position may have moved by this share, and still be the same variant's. */
const SMALL_MOVE = 0.2;

function listIds({ data, isUpgraded }: PriceRecipe): string[] {
  // The key has the variant's id, and then its words and its barcode.
  const words = isUpgraded ? (data[0]?.key.match(/\S+/g) ?? []) : [];
  return words.filter((word, at) => at === 0 || /\d{5}/.test(word));
}

/** The id of a recipe's variant; empty if it may have one whose id is unknown. */
export function findWanted(recipe: PriceRecipe): string | undefined {
  return recipe.variant?.id ?? listIds(recipe)[0] ?? (recipe.isUpgraded && recipe.isChosen ? '' : undefined);
}

/** The user chose an amount, which was then followed by its position. Only the last amount tells whose it was. */
function findChosen(
  variants: PricedVariant[],
  evidence: PageEvidence,
  { fields, profile }: PriceRecipe,
): PricedVariant | typeof ANOTHER | undefined {
  const hinted = fields?.amount && findHintedPrices(evidence, fields.amount)[0]?.amount;
  const priced = variants.filter(({ amount, isPriceAssumed }) => amount && !isPriceAssumed);
  const moveOf = ({ amount }: PricedVariant): number => Math.abs(Number(amount) / Number(profile.amount) - 1);
  const [same, another] = priced.filter((each) => moveOf(each) === 0);
  if (same) return another && hinted && hinted !== same.amount ? ANOTHER : same;
  if (!priced.some(({ amount }) => amount === hinted)) return undefined;
  const nearest = bestOf(priced, (each) => -moveOf(each), -SMALL_MOVE);
  const isMoved =
    nearest && nearest.amount === hinted && !profile.others.some(({ amount }) => amount === hinted);
  return isMoved ? nearest : ANOTHER;
}

/** Shops show the first variant that is in stock, so a new price with a new barcode is another variant's. */
function findShownBefore(
  variants: PricedVariant[],
  shown: Offer,
  { product: { gtin }, profile }: PriceRecipe,
): PricedVariant | typeof ANOTHER | undefined {
  if (!gtin || !shown.gtin || shown.gtin === gtin || shown.amount === profile.amount) return undefined;
  const [now, before] = [shown.gtin, gtin].map((code) => variants.find((each) => each.gtin === code));
  return now && (before ?? ANOTHER);
}

/** The variant to hold from now on, or why it cannot be told. Undefined if the recipe follows the page's own price. */
export function findFollowed(
  set: VariantSet,
  evidence: PageEvidence,
  shown: Offer,
  recipe: PriceRecipe,
): HeldVariant | typeof ANOTHER | undefined {
  const { variants } = set;
  const { isUpgraded, isChosen } = recipe;
  const ids = listIds(recipe);
  const choice = isUpgraded && !isChosen ? chooseByAddress(set, evidence.content.page.url) : undefined;
  const [known, another] = variants.filter(({ id, sku = id }) => ids.includes(id) || ids.includes(sku));
  if (choice && 'reason' in choice && !known) return ids[0] ? { id: ids[0], options: [] } : choice;
  const found =
    (choice && 'variant' in choice ? choice.variant : undefined) ??
    (another || variants.length === 1 ? undefined : known) ??
    (isChosen
      ? isUpgraded && findChosen(variants, evidence, recipe)
      : findShownBefore(variants, shown, recipe));
  return !found || 'reason' in found ? found : holdVariant(found, set);
}
