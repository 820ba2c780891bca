// What follows when a source's currency turns out to be another than was guessed.
import type { Recipe } from '../../reader/reading.ts';
import type { Store } from '../../store/store.ts';

export function lastCurrencyOf(recipe: Recipe): string | null {
  const isPriced = Object.hasOwn(recipe, 'version') && (recipe.kind === 'price' || recipe.kind === 'list');
  return isPriced ? recipe.profile.currency : null;
}

/** A list would otherwise take the currency that the user states for a change in the page. */
export function withoutLastCurrency(recipe: Recipe): Recipe {
  return recipe.kind === 'list' ? { ...recipe, profile: { ...recipe.profile, currency: null } } : recipe;
}

/** An amount in a rule for this source alone was meant in the page's currency, and got the guess. */
export function correctRules({ rules, recipes, offers }: Store, sourceId: number, currency: string): void {
  const guesses = recipes.versions(sourceId).map(({ recipe }) => lastCurrencyOf(recipe));
  for (const { id, condition, productId, sourceId: watched } of rules.coveringSource(sourceId)) {
    const isOwn = productId === null ? watched !== null : offers.ofProduct(productId).length === 1;
    if (isOwn && 'currency' in condition && guesses.includes(condition.currency!))
      rules.setCondition(id, { ...condition, currency });
  }
}
