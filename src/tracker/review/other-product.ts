import { TidemarkError } from '../../error.ts';
import { describeOtherProduct } from '../../reader/price/identity.ts';
import type { Recipe } from '../../reader/reading.ts';
import { quoted } from '../../text/phrases.ts';
import { coverage, numbersConflict } from '../../text/similarity.ts';

/** Shops word one product's name in their own ways, and still share this much of it. */
const SAME_NAME = 0.75;

/** The one product that a recipe follows, if it follows one and knows its name. */
function productOf(recipe: Recipe): { name?: string; gtin?: string } {
  if (!Object.hasOwn(recipe, 'version')) return {};
  if (recipe.kind === 'price') return recipe.product;
  return recipe.kind === 'list' && recipe.fields.name.length === 0 ? { name: recipe.profile.subject } : {};
}

function isOtherProduct(before: Recipe, after: Recipe, isSamePage: boolean): boolean {
  const [known, found] = [productOf(before), productOf(after)];
  if (!known.name || !found.name) return false;
  // One shop keeps to its own names and numbers, so a small difference there tells more.
  if (isSamePage && before.kind === 'price' && after.kind === 'price') {
    return describeOtherProduct(before, after, true) !== undefined;
  }
  if (known.gtin && found.gtin) return Number(known.gtin) !== Number(found.gtin);
  const shared = Math.max(coverage(known.name, found.name), coverage(found.name, known.name));
  return shared < SAME_NAME || numbersConflict(known.name, found.name);
}

/** Keeps one product's prices out of another's history. */
export function refuseOtherProduct(before: Recipe, after: Recipe, isSamePage: boolean): void {
  if (!isOtherProduct(before, after, isSamePage)) return;
  const [was, is] = [before, after].map((recipe) => quoted(productOf(recipe).name!));
  throw new TidemarkError(
    'other_product',
    `The page shows ${is}, which seems to be another product than ${was}.`,
  );
}
