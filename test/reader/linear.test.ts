import { describe, expect, test } from 'vitest';
import { learn, read } from '../../src/index.ts';
import { parse } from '../../src/markup/index.ts';
import { diffStructure } from '../../src/reader/diff/diff.ts';
import { outlineOf } from '../../src/reader/outline/outline.ts';
import { inertPage } from '../../src/tracker/workbench/inert-page.ts';
import { pageOf } from './hints/page.ts';
import { findGrowth, unitsOf } from './linear/growth.ts';
import { PAGES, PLACES } from './linear/pages.ts';

const UNITS = await unitsOf(12);
const SETTINGS = { date: '2026-06-03', timezone: 'Europe/London' };

function pageWith(write, place, run) {
  const at = (each) => (each === place ? run : '');
  return pageOf(write(at), { ...SETTINGS, url: `https://harbour.example/p/1?v=${at('markup')}` });
}

function firstGrowth(work) {
  return UNITS.values()
    .map((unit) => findGrowth(work, unit))
    .find(Boolean);
}

test('the check tells a quadratic pattern from a linear one, and names it', () => {
  expect(firstGrowth((run) => / +$/.test(run))).toBe('a run of " " in / +$/');
  expect(firstGrowth((run) => /(?<! ) +$/.test(run))).toBeUndefined();
});

describe.each(Object.entries(PAGES))('%s', (_, { kind, hints, write }) => {
  const plain = pageWith(write);
  const { recipe } = learn(plain, kind, hints);
  const places = PLACES.filter((place) => write((each) => (each === place ? '¬' : '')).includes('¬'));

  test.each(places)('is learned and read in linear time with a long run in its %s', (place) => {
    const work = (run) => {
      const page = pageWith(write, place, run);
      if (hints || learn(page).kind !== kind) learn(page, kind, hints);
      read(page, recipe);
    };
    expect(firstGrowth(work)).toBeUndefined();
  });
});

test.each(PLACES)('a page is shown and compared in linear time with a long run in its %s', (place) => {
  const { write } = PAGES['a table'];
  const work = (run) => {
    const page = pageWith(write, place, run);
    outlineOf(page);
    diffStructure(pageWith(write), page);
    inertPage(parse(page.body));
  };
  expect(firstGrowth(work)).toBeUndefined();
});
