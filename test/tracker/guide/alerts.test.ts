import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/time-units.ts';
import { alertsOf, at, hits, importShows, type Show, xmltv } from '../../support/guides.ts';
import { openWorld, startSite } from '../../support/world.ts';

const NEWS: Show = ['North', '10 19:00', 60, 'Evening News'];
const QUIZ: Show = ['North', '10 20:00', 60, 'Quiz Night'];
const FILM: Show = ['North', '10 21:00', 60, 'Late Film'];
const REPEAT: Show = ['North', '10 23:00', 60, 'Quiz Night'];

async function following(shows: Show[]) {
  const world = await openWorld();
  await importShows(world, shows);
  await world.tracker.guide.followProgramme({ programmeId: hits(world, { text: 'quiz' })[0].id });
  world.clock.time += MINUTE;
  return world;
}

async function remindersAt(world, time: string) {
  await world.advance(at(time) - world.now());
  return alertsOf(world, 'programme_reminder');
}

describe('a saved search', () => {
  test('alerts once of what a check brings, and not of what was there', async () => {
    const world = await openWorld();
    await importShows(world, [QUIZ]);
    await world.tracker.guide.saveSearch({ query: { text: 'quiz' } });
    await world.tracker.guide.saveSearch({ query: { text: 'film' }, alerts: false });
    await importShows(world, [[...QUIZ.slice(0, 4), { desc: 'Now with a description.' }] as Show, FILM]);
    expect(alertsOf(world, 'programme_match')).toEqual([]);

    await importShows(world, [QUIZ, FILM, REPEAT]);
    await importShows(world, [QUIZ, FILM, REPEAT], 'other.xml');
    await world.tracker.guide.prioritiseLineups([2]);
    await importShows(world, [QUIZ, FILM, [...REPEAT.slice(0, 4), { desc: 'Again.' }] as Show], 'other.xml');
    expect(alertsOf(world, 'programme_match')).toEqual([
      expect.stringMatching(/a new match: “Quiz Night” on North/),
    ]);
  });

  test('gives one reminder, whatever else finds or lists the programme', async () => {
    const world = await following([QUIZ, FILM]);
    await importShows(world, [QUIZ, FILM], 'other.xml');
    await world.tracker.guide.saveSearch({ query: { text: 'quiz' }, remindMinutes: 30 });
    expect(await remindersAt(world, '10 19:29')).toEqual([]);
    expect(await remindersAt(world, '10 19:30')).toEqual([
      expect.stringMatching(/“Quiz Night” on North starts/),
    ]);
    expect(await remindersAt(world, '10 19:55')).toHaveLength(1);
  });
});

describe('a followed programme', () => {
  test('that moves is told, and its reminder moves with it', async () => {
    const world = await following([NEWS, QUIZ, FILM, REPEAT]);
    await importShows(world, [
      NEWS,
      ['North', '10 20:00', 60, 'Late Film'],
      ['North', '10 21:00', 60, 'Quiz Night'],
      REPEAT,
    ]);
    expect(alertsOf(world, 'programme_moved')).toEqual([
      expect.stringMatching(/“Quiz Night” on North has moved/),
    ]);
    expect(await remindersAt(world, '10 19:55')).toEqual([]);
    expect(await remindersAt(world, '10 20:50')).toHaveLength(1);
  });

  test('that is dropped is told once, and is not mistaken for its repeat', async () => {
    const world = await following([NEWS, QUIZ, FILM, REPEAT]);
    await importShows(world, [NEWS, FILM, REPEAT]);
    await importShows(world, [NEWS, FILM, REPEAT]);
    expect(alertsOf(world, 'programme_dropped')).toEqual([expect.stringMatching(/no longer in the guide/)]);
    expect(alertsOf(world, 'programme_moved')).toEqual([]);
    expect(await remindersAt(world, '10 19:55')).toEqual([]);
  });

  test('is followed to another day by its episode', async () => {
    const episode = (start: string, name: string): Show => [
      'North',
      start,
      60,
      'Quiz Night',
      { 'sub-title': name },
    ];
    const world = await following([NEWS, episode('10 20:00', 'The final')]);
    await importShows(world, [NEWS, episode('10 22:00', 'Highlights'), episode('13 20:00', 'The final')]);
    expect(world.store.guide.follows.since(0)).toMatchObject([{ start: at('13 20:00') }]);
  });

  test('that only gains a description is no news', async () => {
    const world = await following([QUIZ]);
    await importShows(world, [['North', '10 20:00', 55, 'Quiz Night!', { desc: 'Two villages.' }]]);
    expect(world.store.alerts.latest().filter(({ type }) => type.startsWith('programme'))).toEqual([]);
  });
});

describe('a guide that is running out', () => {
  test('is told once, a day ahead, and an idle tick writes nothing', async () => {
    const world = await openWorld();
    await importShows(world, [QUIZ, ['North', '13 20:00', 60, 'The End']]);
    await world.advance(2 * DAY);
    expect(alertsOf(world, 'guide_ending')).toEqual([]);
    await world.advance(13 * HOUR);
    const revision = world.store.revision();
    await world.advance(MINUTE);
    expect(alertsOf(world, 'guide_ending')).toEqual([expect.stringMatching(/“guide.xml” runs out/)]);
    expect(world.store.revision()).toBe(revision);
  });

  test('is not told of a source that shows a day at a time, until a check finds nothing left', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    await world.tracker.sources.add({ url: site.put('/today', xmltv([QUIZ, REPEAT])) });
    await world.advance(13 * HOUR);
    expect(alertsOf(world, 'guide_ending')).toEqual([]);
    await world.advance(13 * HOUR);
    expect(alertsOf(world, 'guide_ending')).toEqual([expect.stringMatching(/ran out/)]);
  });
});
