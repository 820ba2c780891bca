import { judgeGuide } from '../../src/drift/guide/judge.ts';
import { openContent } from '../../src/reader/page/content.ts';
import { applyListing } from '../../src/extract/guide/listing/apply.ts';
import { learnListing } from '../../src/extract/guide/listing/learn.ts';
import { scanPage } from '../../src/extract/guide/listing/page/scan.ts';
import { race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

const MOST_JUDGING_SHARE = 0.3;

/** What judging adds to reading a guide's page, on the guides among the pages. */
export const suite: Suite = async ({ folders }) => {
  const guides = folders.flatMap(pagesIn).flatMap(({ body }) => {
    const page = { body, url: 'https://guide.example/', date: '2026-06-10', timezone: 'UTC' };
    const learned = learnListing(openContent(page));
    return learned.status === 'ok' ? [{ page, recipe: learned.recipe }] : [];
  });
  if (guides.length === 0) return [];

  const { read, judged } = await race({
    read: () =>
      guides.map(({ page, recipe }) => applyListing(scanPage(openContent(page)), recipe)?.programmes),
    judged: () => guides.map(({ page, recipe }) => judgeGuide(openContent(page), recipe)),
  });
  const added = judged / read - 1;
  return [
    {
      work: `Judge ${guides.length} guide pages`,
      measured: `${(judged / guides.length).toFixed(1)} ms a page, ${Math.round(added * 100)}% more than reading alone`,
      target: 'at most 30% more',
      met: added <= MOST_JUDGING_SHARE,
    },
  ];
};
