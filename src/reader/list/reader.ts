import { judgeList } from '../../drift/list/judge.ts';
import { learnList } from '../../extract/list/learn.ts';

export type { ListRecipe } from '../../extract/list/recipe.ts';

export const listReader = { learn: learnList, judge: judgeList };
