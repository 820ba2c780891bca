import type { Offer } from '../kinds.ts';
import type { KindReader } from '../recipe/judge.ts';
import { applyList } from './apply.ts';
import { describeListChange } from './changes.ts';
import { learnList } from './learn.ts';
import { type ListRecipe, listRecipeSchema } from './recipe.ts';
import { relearnList } from './relearn.ts';
import { upgradeList } from './upgrade.ts';

export type { ListRecipe };

export const listReader: KindReader<Offer, ListRecipe> = {
  schema: listRecipeSchema,
  upgrade: upgradeList,
  subjectOf: ({ profile }) => profile.subject,
  learn: learnList,
  apply: applyList,
  relearn: relearnList,
  describeChange: describeListChange,
};
