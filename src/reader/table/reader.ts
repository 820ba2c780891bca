import type { Row } from '../kinds.ts';
import type { KindReader } from '../recipe/judge.ts';
import { describeTableChange, findTableFault } from './changes.ts';
import { applyTable, relearnTable } from './follow.ts';
import { learnTable } from './learn.ts';
import { type TableRecipe, tableRecipeSchema, upgradeTableRecipe } from './recipe.ts';

export type { TableRecipe } from './recipe.ts';

export const tableReader: KindReader<Row, TableRecipe> = {
  schema: tableRecipeSchema,
  upgrade: upgradeTableRecipe,
  subjectOf: ({ occurrence }) => occurrence.caption,
  learn: learnTable,
  apply: applyTable,
  relearn: relearnTable,
  findFault: (findings, recipe) => findTableFault(recipe, findings.recipe),
  describeChange: describeTableChange,
};
