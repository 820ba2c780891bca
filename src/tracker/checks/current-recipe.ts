import { read } from '../../reader/read.ts';
import type { RecipeVersion } from '../../store/recipes.ts';
import type { Store } from '../../store/store.ts';

/**
 * A source's recipe. One that has no version is first learned again on the last page that it read well,
 * so that a redesign since then is seen, and judged, as any other.
 */
export function currentRecipe(store: Store, sourceId: number): RecipeVersion {
  const current = store.recipes.current(sourceId);
  if (Object.hasOwn(current.recipe, 'version')) return current;
  const lastGood = store.checks.lastGood(sourceId);
  const page = lastGood && store.snapshots.firstPageOf(lastGood.id);
  return { ...current, recipe: (page && read(page, current.recipe).recipe) ?? current.recipe };
}
