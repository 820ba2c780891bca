import { judgePrice } from '../../drift/price/judge.ts';
import { learnPrice } from '../../extract/price/learn.ts';

export type { PriceRecipe } from '../../extract/price/recipe.ts';

export const priceReader = { learn: learnPrice, judge: judgePrice };
