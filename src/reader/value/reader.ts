import { judgeValue } from '../../drift/value/judge.ts';
import { learnValue } from './learn.ts';

export type { ValueRecipe } from './recipe.ts';

export const valueReader = { learn: learnValue, judge: judgeValue };
