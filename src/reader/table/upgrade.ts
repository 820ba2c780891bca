import { UPGRADED } from '../recipe/base.ts';
import { type TableRecipe, tableRecipeSchema } from './recipe.ts';

export function upgradeTableRecipe(unversioned: object): TableRecipe | undefined {
  const { standing, rowCount, decimal, ...rest } = unversioned as Record<string, unknown>;
  const recipe = { ...rest, ...UPGRADED, occurrence: standing, profile: { rowCount, decimal } };
  return tableRecipeSchema.safeParse(recipe).data;
}
