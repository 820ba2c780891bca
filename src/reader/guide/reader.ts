import { judgeGuide } from '../../drift/guide/judge.ts';
import { learnGuide } from '../../extract/guide/learn.ts';

export type { GuideRecipe } from '../../extract/guide/recipe.ts';

export const guideReader = { learn: learnGuide, judge: judgeGuide };
