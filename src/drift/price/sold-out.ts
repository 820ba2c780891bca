import type { Appraisal } from '../../extract/price/appraise.ts';
import type { PriceRecipe } from '../../extract/price/recipe.ts';
import { isAtUsualDistance, isSmallMove, labelOf, whereaboutsOf } from '../../extract/price/shown-way.ts';
import { isCalledPrice } from '../../extract/price/shown/plain-label.ts';
import { isForeign, type Shown } from '../../extract/price/shown/weigh.ts';
import { pathOf, pathSimilarity } from '../../reader/recipe/element-path.ts';

/** The layout is as it was while the path to the heading is this like the known one. */
const SAME_LAYOUT = 0.7;

function mayBePrice(shown: Shown, { shown: way, last, otherAmounts }: PriceRecipe): boolean {
  if (isForeign(shown) || shown.isRoleCertain || otherAmounts[shown.amount] !== undefined) return false;
  if (isSmallMove(shown, last) && shown.score > 0) return true;
  if (!way || shown.role) return false;
  const isLabelledAlike = isCalledPrice(shown) || labelOf(shown) === way.label;
  return (isLabelledAlike && isAtUsualDistance(shown, way)) || whereaboutsOf(shown, way) === 'same';
}

/** Whether a page has no price because the product is sold out, and not because the price was missed. */
export function isSoldOut(
  { availability, heading, statements, shown }: Appraisal,
  recipe: PriceRecipe,
): boolean {
  if (availability !== 'out_of_stock' || shown.some((each) => mayBePrice(each, recipe))) return false;
  const isStillStated = statements.some(({ way, offer }) => offer.amount && recipe.data.includes(way));
  if (isStillStated) return false;
  if (statements.some(({ offer }) => offer.availability === 'out_of_stock')) return true;
  // A redesign can bring to light words that were hidden, so then only the data can say "sold out".
  const known = recipe.product.heading;
  return (
    !known || (heading !== undefined && pathSimilarity(known.path, pathOf(heading.element)) >= SAME_LAYOUT)
  );
}
