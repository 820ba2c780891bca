import { learn, read } from '../../src/index.ts';
import { readGuide } from '../../src/reader/guide/guide.ts';
import type { GuideRecipe } from '../../src/reader/guide/reader.ts';
import { followLayout } from '../../src/reader/guide/recipe/layout.ts';
import { openContent } from '../../src/reader/page/open.ts';
import { race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

const MOST_JUDGING_SHARE = 0.3;

/** What judging adds to reading a guide's page, on the guides among the pages. */
export const suite: Suite = async ({ folders }) => {
  const guides = folders.flatMap(pagesIn).flatMap(({ body }) => {
    const page = { body, url: 'https://guide.example/', date: '2026-06-10', timezone: 'UTC' };
    const recipe = learn(page, 'guide').recipe as GuideRecipe | undefined;
    return recipe?.layout ? [{ page, recipe, layout: recipe.layout }] : [];
  });
  if (guides.length === 0) return [];

  const { alone, judged } = await race({
    alone: () =>
      guides.map(({ page, layout }) => {
        const candidate = followLayout(openContent(page), layout);
        return candidate && readGuide(candidate, layout)?.programmes;
      }),
    judged: () => guides.map(({ page, recipe }) => read(page, recipe)),
  });
  const added = judged / alone - 1;
  return [
    {
      work: `Judge ${guides.length} guide pages`,
      measured: `${(judged / guides.length).toFixed(1)} ms a page, ${Math.round(added * 100)}% more than reading alone`,
      target: 'at most 30% more',
      met: added <= MOST_JUDGING_SHARE,
    },
  ];
};
