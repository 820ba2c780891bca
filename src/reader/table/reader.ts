import { judgeTable } from '../../drift/table/judge.ts';
import { learnTable } from './learn.ts';

export type { TableRecipe } from './recipe.ts';

export const tableReader = { learn: learnTable, judge: judgeTable };
