import { TidemarkError } from '../../error.ts';
import { UNSURE } from '../../reader/outcome.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading, Recipe } from '../../reader/reading.ts';
import { isGood } from '../../store/check-status.ts';
import type { RecipeVersion, SettledRecipe } from '../../store/recipes.ts';
import type { Context } from '../runtime/context.ts';

/** A doubt that a person has settled may grow by this much before they are asked again. */
const LEEWAY = 0.1;

/** Whether a reading may be recorded with nobody looking. */
export function isSure(
  { status, confidence = 0 }: Reading,
  { leastConfidence }: { leastConfidence: number },
): boolean {
  return isGood(status) && confidence >= leastConfidence;
}

function settledBy({ recipe, confidence = 0 }: Reading): SettledRecipe {
  return {
    recipe: recipe!,
    leastConfidence: confidence >= UNSURE ? UNSURE : Math.max(0, confidence - LEEWAY),
  };
}

/**
 * The recipe of a reading that a person has confirmed on a page. Its locators are then certain, and a doubt
 * that every such page raises, as of its currency, holds no later reading.
 */
export async function settleRecipe({ pool }: Context, page: Page, recipe: Recipe): Promise<SettledRecipe> {
  const reading = await pool.run('read', page, { ...recipe, confidence: 1 });
  if (!reading.recipe)
    throw new TidemarkError('failed', `The snapshot cannot be read in this way. ${reading.reason}`);
  return settledBy(reading);
}

/**
 * A source's recipe. One that has no version is first learned again on the last page that it read well,
 * so that a redesign since then is seen, and judged, as any other.
 */
export async function currentRecipe({ store, pool }: Context, sourceId: number): Promise<RecipeVersion> {
  const current = store.recipes.current(sourceId);
  if (Object.hasOwn(current.recipe, 'version')) return current;
  const lastGood = store.checks.lastGood(sourceId);
  const page = lastGood && store.snapshots.firstPageOf(lastGood.id);
  const reading = page && (await pool.run('read', page, current.recipe));
  return reading?.recipe ? { ...current, ...settledBy(reading) } : current;
}

/** Whether a list is known to have no items, as a search with no results is. That is a good check, and no trouble. */
export function isEmptyList({ status, recipe, needsScripts }: Reading): boolean {
  return status === 'empty' && recipe !== undefined && !needsScripts;
}
