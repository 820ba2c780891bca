import { expect, test } from 'vitest';
import { read, UNSURE } from '../../../src/index.ts';
import { machineZone } from '../../../src/values/zone.ts';
import { each, open, starts } from './listing/pages.ts';

const KNOWN = [
  '18:00|Gulls|Ann Lee',
  '19:00|Foghorn|Bo Dahl',
  '20:00|Tide Tables|Cy Moor',
  '21:30|Slipway|Di Ness',
];
const NEW = [
  '18:00|Driftwood|Ed Lowe',
  '19:15|Moorings|Flo Kay',
  '20:00|Low Water|Gus Orr',
  '21:30|Ballast|Hal Ure',
];
const knownTitles = KNOWN.map((line) => line.split('|')[1]);

/** In each, the recipe has the title where a reader without it would not look first. */
const SOURCES = {
  markup: {
    recipe: {
      kind: 'guide',
      layout: 'list',
      title: ['path p 1', 'name .what 1', 'order 2'],
      taught: true,
      knownTitles,
    },
    write: (lines) =>
      each(
        lines,
        (time, title, host) => `<div><i>${time}</i><h3>${host}</h3><p class="what">${title}</p></div>`,
      ),
  },
  data: {
    recipe: {
      kind: 'guide',
      layout: 'feed',
      fields: { start: { path: ['start'] }, title: { path: ['x'] } },
      knownTitles,
    },
    write: (lines) =>
      JSON.stringify(lines.map((line) => line.split('|')).map(([start, x, name]) => ({ start, name, x }))),
  },
};

test.each(
  Object.keys(SOURCES).flatMap((form) => [
    [form, 'the same', KNOWN],
    [form, 'other', NEW],
  ]),
)('a recipe with no version for %s keeps its titles on a page with %s programmes', (form, _, lines) => {
  const { recipe, write } = SOURCES[form];
  const { page } = open(write(lines));
  const first = read(page, recipe);
  for (const reading of [first, read(page, first.recipe)]) {
    expect(reading).toMatchObject({ status: 'ok', recipe: { version: 2 } });
    expect(reading.confidence).toBeGreaterThan(UNSURE);
    expect(starts(reading)).toEqual(lines.map((line) => `10 ${line.split('|', 2).join(' ')}`));
  }
});

test("a source that was read in the machine's zone stays in it", () => {
  const { recipe, write } = SOURCES.markup;
  const { page } = open(write(KNOWN), { url: 'https://harbour.example.jp/', timezone: undefined });
  expect(read(page, recipe).timezone).toEqual({ name: machineZone(), from: 'machine' });
});
