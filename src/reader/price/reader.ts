import type { Offer } from '../kinds.ts';
import type { KindReader } from '../recipe/judge.ts';
import { applyPrice } from './apply.ts';
import { describePriceChange } from './changes.ts';
import { withHintedFields } from './hints.ts';
import { describeOtherProduct } from './identity.ts';
import { learnPrice } from './learn.ts';
import { type PriceRecipe, priceRecipeSchema } from './recipe.ts';
import { relearnPrice } from './relearn.ts';
import { upgradePrice } from './upgrade.ts';

export type { PriceRecipe } from './recipe.ts';

export const priceReader: KindReader<Offer, PriceRecipe> = {
  schema: priceRecipeSchema,
  upgrade: upgradePrice,
  subjectOf: ({ product }) => product.name,
  learn: learnPrice,
  apply(content, recipe) {
    const applied = applyPrice(content, recipe);
    return applied.status === 'read' ? withHintedFields(content, applied) : applied;
  },
  relearn(content, recipe) {
    const relearned = relearnPrice(content, recipe);
    return relearned.status === 'found' ? withHintedFields(content, relearned) : relearned;
  },
  findFault: (findings, recipe) => describeOtherProduct(recipe, findings.recipe, true),
  describeChange: describePriceChange,
};
