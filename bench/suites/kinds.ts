import { learn } from '../../src/reader/learn.ts';
import { race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

const MOST_COST = 1.5;

/** What it costs to leave the kind out, on the pages that have one. */
export const suite: Suite = async ({ folders }) => {
  const known = folders.flatMap(pagesIn).flatMap(({ body }) => {
    const page = { body, url: 'https://site.example/', date: '2026-06-10' };
    const { status, kind } = learn(page);
    return status === 'ok' ? [{ page, kind }] : [];
  });
  if (known.length === 0) return [];
  const { detected, told } = await race(
    {
      detected: () => known.map(({ page }) => learn(page)),
      told: () => known.map(({ page, kind }) => learn(page, kind)),
    },
    3,
  );
  return [
    {
      work: `learn without a kind, ${known.length} pages`,
      measured: `${(detected / told).toFixed(2)}× the time with one (${detected.toFixed(0)} ms, ${told.toFixed(0)} ms)`,
      target: `at most ${MOST_COST}×`,
      met: detected <= MOST_COST * told,
    },
  ];
};
