import { TidemarkError } from '../../error.ts';
import { describeOtherProduct } from '../../reader/price/identity.ts';
import type { Recipe } from '../../reader/reading.ts';
import { isAlike } from '../../reader/recipe/jump.ts';
import { isSisterModel } from '../../reader/sister-models.ts';
import { contentsDiffer } from '../../text/measures.ts';
import { quoted } from '../../text/phrases.ts';
import { nameCoverage, numbersConflict } from '../../text/similarity.ts';
import { words } from '../../text/tidy.ts';

/** Shops word one product's name in their own ways, and still share this much of it. */
const SAME_NAME = 0.75;
/** A longer name may be that of a larger model or an accessory, which then costs this much more or less. */
const SAME_PRICE = 1.25;
const FILLER = /^(?:model|item|product|art|article|sku|\p{L}{1,2}|[\d.,]+)$/u;

/** "Model CV-8000" may be any product's number. */
function isOnlyNumber(name: string): boolean {
  return words(name).every((word) => FILLER.test(word));
}

function differInPrice(before: Recipe, after: Recipe): boolean {
  if (before.kind !== 'price' || after.kind !== 'price') return false;
  return (
    before.profile.currency === after.profile.currency && !isAlike(before.profile, after.profile, SAME_PRICE)
  );
}

/** The one product that a recipe follows, if it follows one and knows its name. */
function productOf(recipe: Recipe): { name?: string; gtin?: string } {
  if (!Object.hasOwn(recipe, 'version')) return {};
  if (recipe.kind === 'price') return recipe.product;
  return recipe.kind === 'list' && recipe.fields.name.length === 0 ? { name: recipe.profile.subject } : {};
}

function isOtherProduct(before: Recipe, after: Recipe, isSameShop: boolean): boolean {
  const [known, found] = [productOf(before), productOf(after)];
  if (!known.name || !found.name || isOnlyNumber(known.name) !== isOnlyNumber(found.name)) return false;
  // One shop keeps to its own names and numbers, so a small difference there tells more.
  if (isSameShop && before.kind === 'price' && after.kind === 'price') {
    return describeOtherProduct(before, after, true) !== undefined;
  }
  if (isSameShop && isSisterModel({ name: known.name }, { name: found.name })) return true;
  if (contentsDiffer(known.name, found.name)) return true;
  if (known.gtin && found.gtin) return Number(known.gtin) !== Number(found.gtin);
  const shares = [nameCoverage(known.name, found.name), nameCoverage(found.name, known.name)];
  if (Math.max(...shares) < SAME_NAME || numbersConflict(known.name, found.name)) return true;
  return Math.min(...shares) < 1 && differInPrice(before, after);
}

/** Keeps one product's prices out of another's history. */
export function refuseOtherProduct(before: Recipe, after: Recipe, isSameShop: boolean): void {
  if (!isOtherProduct(before, after, isSameShop)) return;
  const [was, is] = [before, after].map((recipe) => quoted(productOf(recipe).name!));
  throw new TidemarkError(
    'other_product',
    `The page shows ${is}, which seems to be another product than ${was}.`,
  );
}
