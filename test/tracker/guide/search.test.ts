import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, hits, importShows, lines, type Show, titles } from '../../support/guides.ts';
import { openWorld } from '../../support/world.ts';

const SHOWS: Show[] = [
  ['North', '09 20:00', 60, 'Old News'],
  ['North', '10 05:00', 300, 'Breakfast News Marathon'],
  ['North', '10 20:00', 30, 'Évening News', { category: 'News' }],
  ['North', '10 23:30', 120, 'The Salt Road', { category: 'Film drama', desc: 'Bad news for a caravan.' }],
  ['South', '10 08:00', 30, 'Early News'],
  ['South', '10 09:00', 30, 'Slow Trains', { 'sub-title': 'Newsworthy halts' }],
  ['South', '11 01:00', 45, '東京の朝ニュース'],
  ['South', '11 20:00', 30, 'Evening Prayer'],
];

describe('search', () => {
  test('gives what is on, then what is to come, then what has aired, from every field', async () => {
    const world = await openWorld();
    await importShows(world, SHOWS);
    const expected = [
      'Breakfast News Marathon',
      'Slow Trains',
      'Évening News',
      'The Salt Road',
      'Early News',
      'Old News',
    ];
    expect(titles(world, { text: 'news' })).toEqual(expected);
    expect(hits(world, { text: 'news' }, 5).map(({ title }) => title)).toEqual(expected.slice(0, 5));
  });

  test.each([
    [{ text: '"evening news"' }, ['Évening News']],
    [{ text: '"road film"' }, []],
    [{ text: 'ev -news' }, ['Evening Prayer']],
    [{ text: '-news -evening' }, ['Slow Trains', '東京の朝ニュース']],
    [{ text: 'ニュース' }, ['東京の朝ニュース']],
    [{ text: '§1 ¶1' }, []],
    [{ category: 'news' }, ['Évening News']],
    [{ category: 'Film', text: 'news' }, ['The Salt Road']],
    [{ channelIds: [2], text: 'evening' }, ['Evening Prayer']],
    [{ channelIds: [99] }, []],
    [{ day: '2026-06-11' }, ['東京の朝ニュース', 'Evening Prayer']],
    [{ day: '2026-06-11', timezone: 'Europe/Paris', before: '02:00' }, ['The Salt Road']],
    [{ after: '20:00', before: '21:00' }, ['Évening News', 'Evening Prayer', 'Old News']],
    [{ day: '2026-06-10', after: '23:00', before: '2:00' }, ['The Salt Road', '東京の朝ニュース']],
    [{ minMinutes: 45, maxMinutes: 120 }, ['The Salt Road', '東京の朝ニュース', 'Old News']],
  ])('%j', async (query, expected) => {
    const world = await openWorld();
    await importShows(world, SHOWS);
    expect(titles(world, query)).toEqual(expected);
  });

  test('finds each programme once, at any moment', async () => {
    const world = await openWorld();
    await importShows(world, SHOWS);
    await fc.assert(
      fc.property(fc.integer({ min: at('09 18:00'), max: at('11 22:00') }), (time) => {
        world.clock.time = time;
        const found = hits(world);
        const ended = found.map(({ ends }) => Number(ends <= time));
        expect(found.map(({ title }) => title).toSorted()).toEqual(SHOWS.map((show) => show[3]).toSorted());
        expect(ended).toEqual(ended.toSorted((a, b) => a - b));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each([2, 60, 118])('keeps to the channels that are shown or named: %i of 120', async (count) => {
    const world = await openWorld();
    const ids = Array.from({ length: 120 }, (_, index) => index + 1);
    await importShows(
      world,
      ids.map((id): Show => [`Channel ${id}`, '10 20:00', 60, 'Quiz']),
    );
    const [shown, hidden] = [ids.slice(0, count), ids.slice(count)];
    for (const id of hidden) await world.tracker.channels.change(id, { mark: 'hidden' });
    const channelsOf = (query: object) => hits(world, query, 200).map(({ channelId }) => channelId);
    for (const text of ['', 'quiz', '-film']) {
      expect(channelsOf({ text })).toEqual(shown);
      expect(channelsOf({ text, channelIds: hidden })).toEqual(hidden);
    }
    await world.tracker.guide.followSeries({ title: 'Quiz' });
    expect(world.store.guide.tracked.matchesOf(1).map(({ channelId }) => channelId)).toEqual(shown);
  });

  test('the grid has what overlaps its hours, and a missing stop is the next start', async () => {
    const world = await openWorld();
    await importShows(world, [...SHOWS, ['South', '10 06:00', null, 'Dawn']]);
    const grid = world.store.guide.schedule.during([2, 1], { from: at('10 07:00'), until: at('10 09:00') });
    expect(grid.map(({ title, stop }) => [title, stop])).toEqual([
      ['Dawn', at('10 08:00')],
      ['Early News', at('10 08:30')],
      ['Breakfast News Marathon', at('10 10:00')],
    ]);
  });
});

describe('a channel that several sources carry', () => {
  const first: Show[] = [
    ['North One', '10 20:00', 60, 'Quiz Night'],
    ['North One', '10 21:00', 60, 'Harbour Lights'],
  ];
  const second: Show[] = [
    ['NORTH 1 HD', '10 20:02', 56, 'Quiz Night (new)'],
    ['NORTH 1 HD', '10 20:58', 60, 'Harbour Lights'],
    ['NORTH 1 HD', '10 21:58', 60, 'Late Film'],
  ];

  async function merged() {
    const world = await openWorld();
    await importShows(world, first, 'first.xml');
    await importShows(world, second, 'second.xml');
    return world;
  }

  test('is one row, from the first source, which the second continues', async () => {
    const world = await merged();
    expect(world.store.guide.channels.all()).toMatchObject([{ name: 'North One', endsAt: at('10 22:58') }]);
    expect(lines(world)).toEqual([
      'North One 10 20:00 Quiz Night',
      'North One 10 21:00 Harbour Lights',
      'North One 10 21:58 Late Film',
    ]);
  });

  test('follows the priority that the user sets', async () => {
    const world = await merged();
    await world.tracker.guide.prioritiseLineups([2]);
    expect(lines(world, { text: 'quiz' })).toEqual(['NORTH 1 HD 10 20:02 Quiz Night (new)']);
  });

  test('falls to the other source while one is removed', async () => {
    const world = await merged();
    await world.tracker.guide.setGuideFileDeleted(1, true);
    expect(titles(world, { text: 'quiz' })).toEqual(['Quiz Night (new)']);
    await world.tracker.guide.setGuideFileDeleted(1, false);
    expect(titles(world, { text: 'quiz' })).toEqual(['Quiz Night']);
  });

  test('can be split and merged by hand', async () => {
    const world = await merged();
    await world.tracker.guide.moveStation(2, null);
    expect(titles(world, { text: 'harbour' })).toHaveLength(2);
    await world.tracker.guide.moveStation(2, 1);
    expect(titles(world, { text: 'harbour' })).toHaveLength(1);
  });

  test.each([
    ['North One', 'North One +1', 2],
    ['101', '101', 2],
    ['7=North', '7=South', 2],
    ['north.example=North', 'north.example=The North Channel', 1],
  ])('%s and %s make %i', async (one, other, count) => {
    const world = await openWorld();
    await importShows(world, [[one, '10 20:00', 60, 'Quiz']], 'first.xml');
    await importShows(world, [[other, '10 20:00', 60, 'Quiz']], 'second.xml');
    expect(hits(world)).toHaveLength(count);
  });

  test('is not made of two that one source lists apart', async () => {
    const world = await openWorld();
    await importShows(world, [
      ['east=North', '10 20:00', 60, 'East Tonight'],
      ['west=North', '10 20:00', 60, 'West Tonight'],
    ]);
    expect(new Set(world.store.guide.channels.all().map(({ feedId }) => feedId)).size).toBe(2);
    expect(titles(world)).toEqual(['East Tonight', 'West Tonight']);
  });
});
