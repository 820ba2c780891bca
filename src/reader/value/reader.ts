import type { Row } from '../kinds.ts';
import type { KindReader } from '../recipe/judge.ts';
import { describeChange, findFault } from './changes.ts';
import { applyValue, relearnValue } from './follow.ts';
import { learnValue } from './learn.ts';
import { type ValueRecipe, valueRecipeSchema } from './recipe.ts';
import { upgradeValueRecipe } from './upgrade.ts';

export type { ValueRecipe } from './recipe.ts';

export const valueReader: KindReader<Row, ValueRecipe> = {
  schema: valueRecipeSchema,
  upgrade: upgradeValueRecipe,
  subjectOf: ({ name }) => name,
  isBlind: ({ naming, profile }) => !naming && !/\d/.test(profile.last),
  learn: learnValue,
  apply: applyValue,
  relearn: relearnValue,
  findFault: (findings, recipe) => findFault(findings.recipe.profile.last, recipe),
  describeChange,
};
