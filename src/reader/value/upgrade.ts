import { UPGRADED } from '../recipe/base.ts';
import { type ValueRecipe, valueRecipeSchema } from './recipe.ts';

export function upgradeValueRecipe(unversioned: object): ValueRecipe | undefined {
  const { way, naming, last, neighbours, decimal, ...rest } = unversioned as Record<
    string,
    Record<string, unknown>
  >;
  return valueRecipeSchema.safeParse({
    ...rest,
    ...UPGRADED,
    hint: way,
    naming: naming && { ...naming, occurrence: naming.standing },
    profile: { last, neighbours, decimal },
  }).data;
}
