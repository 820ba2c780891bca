import { expect, test } from 'vitest';
import { guideOverview } from '../../../src/tracker/guide/views.ts';
import { alertsOf, importShows, type Show, titles } from '../../support/guides.ts';
import { openWorld } from '../../support/world.ts';

const show = (title: string, extras = {}, hour = 10): Show => [
  'North',
  `10 ${hour}:00`,
  60,
  title.replaceAll('&', '&amp;'),
  extras,
];

/** Whether a search of everything finds it, and whether one of titles does. */
async function finds(text: string, title: string, extras = {}) {
  const world = await openWorld();
  await importShows(world, [show(title, extras)]);
  return [false, true].map((titlesOnly) => titles(world, { text, titlesOnly }).length === 1);
}

test.each([
  ['spiderman', 'The Amazing Spider-Man'],
  ['spiderm', 'Spider‑Man'],
  ['"amazing spiderman"', 'The Amazing Spider-Man'],
  ['spider-man', 'Spiderman'],
  ['spider man', 'Spiderman'],
  ['mash', 'M*A*S*H'],
  ['m*a*s*h', 'MASH'],
  ['swat', 'S.W.A.T.'],
  ['s.w.a.t.', 'SWAT'],
  ['911', '9-1-1: Lone Star'],
  ['9-1-1', '911'],
  ['law and order', 'Law & Order'],
  ['"law and order"', 'Law & Order: SVU'],
  ['law & order', 'Law and Order'],
  ['"law & order"', 'Law and Order'],
  ['law&order', 'Law and Order'],
  ['tom und jerry', 'Tom & Jerry'],
  ['romeo and juliet', 'Romeo + Juliet'],
  ['rock and roll', 'Rock ’n’ Roll Years'],
  ['rock n roll', 'Rock and Roll Years'],
  ['ニュース', '夜のニュース7'],
  ['eveni', 'Évening News'],
  ['walle', 'WALL·E'],
  ['obrien', "O'Brien"],
  ['starwars', 'Star Wars: Andor'],
  ['gameofthrones', 'Game of Thrones'],
])('%s finds %s', async (text, title) => {
  expect(await finds(text, title)).toEqual([true, true]);
});

test.each([
  ['theme', 'The Mentalist'],
  ['25', 'Level 2.5'],
  ['1-1', '112 Rescue'],
  ['"man the"', 'The Spider-Man'],
  ['amazing -spiderman', 'The Amazing Spider-Man'],
  ['amazing -spider-man', 'The Amazing Spiderman'],
])('%s does not find %s', async (text, title) => {
  expect(await finds(text, title)).toEqual([false, false]);
});

test.each(['spiderman', 'mash', '911', '"law and order"'])('%s is found in a description', async (text) => {
  expect(await finds(text, 'Quiz', { desc: 'On Spider-Man, M*A*S*H, 9-1-1 and Law &amp; Order.' })).toEqual([
    true,
    false,
  ]);
});

test('finds people, but not when it keeps to titles; a saved search does the same', async () => {
  const world = await openWorld();
  await importShows(world, [show('News')]);
  await world.tracker.guide.saveSearch({ query: { text: 'spiderman', titlesOnly: true } });
  const credits = '<actor>Anne-Marie Lake</actor><actor>Tom Hill</actor>';
  const others = [
    show('Quiz', { credits, desc: 'About Spider-Man.' }, 11),
    show('Lake Life', { desc: 'No quiz.' }, 12),
  ];
  await importShows(world, others);
  expect(titles(world, { text: 'annemarie lake' })).toEqual(['Quiz']);
  expect(titles(world, { text: '"lake tom"' })).toEqual([]);
  expect(titles(world, { text: 'lake -quiz', titlesOnly: true })).toEqual(['Lake Life']);
  expect(alertsOf(world, 'programme_match')).toEqual([]);
  await importShows(world, [...others, show('Spider-Man', {}, 13)]);
  expect(alertsOf(world, 'programme_match')).toHaveLength(1);
});

test('the category filter sees and lists every category, for as long as a programme has it', async () => {
  const world = await openWorld();
  const categories = () => guideOverview(world.store, world.now()).categories;
  const many = Array.from({ length: 100 }, (_, index) => `Genre ${index}`);
  await importShows(world, [
    show('Quiz', { category: ['Crime', 'Drama', ...many].join('</category><category>') }),
  ]);
  await importShows(world, [show('Film', { category: 'Crime drama' }, 20)]);
  expect(categories()).toHaveLength(103);
  expect(titles(world, { category: 'Genre 99' })).toEqual(['Quiz']);
  expect(titles(world, { category: 'drama' })).toEqual(['Quiz', 'Film']);
  expect(titles(world, { category: 'Crime drama' })).toEqual(['Film']);
  await importShows(world, [show('News', { category: 'News' }), show('Film', {}, 20)]);
  expect(categories()).toEqual(['News']);
});
