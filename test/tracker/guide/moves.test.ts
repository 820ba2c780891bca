import { describe, expect, test, vi } from 'vitest';
import { Draft } from '../../../src/store/guide/draft.ts';
import { DAY, HOUR, MINUTE } from '../../../src/time-units.ts';
import { calendarEntries } from '../../../src/tracker/guide/calendar.ts';
import { currentProgramme, followList } from '../../../src/tracker/guide/views.ts';
import {
  alertsOf,
  at,
  EVENING,
  eveningPage,
  hits,
  importShows,
  lines,
  type Show,
  xmltv,
} from '../../support/guides.ts';
import { openWorld, startSite } from '../../support/world.ts';

const show = (start: string, title: string, episode?: string, channel = 'North'): Show => [
  channel,
  start,
  60,
  title,
  episode ? { 'sub-title': episode } : {},
];
const quiz = (start: string, episode?: string, channel?: string) =>
  show(start, 'Quiz Night', episode, channel);
const [NEWS, FILM, OWLS] = [
  show('10 19:00', 'News'),
  show('10 21:00', 'Late Film'),
  show('10 23:00', 'Night Owls'),
];

const quizzes = (world) => lines(world, { text: 'quiz' });
const told = (world) =>
  world.store.alerts.latest().flatMap(({ type }) => (type.startsWith('programme') ? type.slice(10) : []));
const followed = (world) =>
  followList(world.store, world.now()).map(
    ({ programme }) =>
      programme &&
      `${programme.channel} ${new Date(programme.start).toISOString().slice(8, 16).replace('T', ' ')}`,
  );

/** Follows the first quiz, and saves a search for it. */
async function watchQuiz(world) {
  await world.tracker.guide.followProgramme({ programmeId: hits(world, { text: 'quiz' })[0].id });
  await world.tracker.guide.saveSearch({ query: { text: 'quiz' } });
  world.clock.time += MINUTE;
  return world;
}

async function watching(...guides: Show[][]) {
  const world = await openWorld();
  for (const [index, shows] of guides.entries())
    await importShows(world, shows, index ? `${index}.xml` : undefined);
  return watchQuiz(world);
}

/** A source with a page for each of two days. A null page fails. */
async function twoDays(...first: Show[][]) {
  const [world, site] = await Promise.all([openWorld(), startSite()]);
  const serve = (pages: (Show[] | null)[]) => {
    for (const [day, shows] of pages.entries())
      site.put(`/${day}`, shows ? xmltv(shows) : () => new Response('', { status: 500 }));
  };
  serve(first);
  await world.tracker.sources.add({
    url: `${site.address('/')}{day}`,
    guide: { days: first.length },
    timezone: 'UTC',
  });
  await watchQuiz(world);
  const check = (...pages: (Show[] | null)[]) => (serve(pages), world.tracker.checks.checkNow());
  return { world, check };
}

describe.each([undefined, 'The final'])(
  'a moved programme, with the episode %s, stands once and is told as a move',
  (episode) => {
    function expectMoved(world, place: string) {
      expect(quizzes(world)).toEqual([`${place} Quiz Night`]);
      expect(followed(world)).toEqual([place]);
      expect(told(world)).toEqual(['moved']);
    }

    test.each(['10 22:00', '11 02:00', '13 18:00'])('from the head of its listing to %s', async (start) => {
      const world = await watching([quiz('10 20:00', episode), FILM, OWLS]);
      await importShows(world, [FILM, OWLS, quiz(start, episode)]);
      expectMoved(world, `North ${start}`);
    });

    test('when it is all that is listed', async () => {
      const world = await watching([quiz('10 20:00', episode)]);
      await importShows(world, [quiz('10 22:00', episode)]);
      expectMoved(world, 'North 10 22:00');
    });

    test('from the end of a page, when the next page fails', async () => {
      const { world, check } = await twoDays(
        [NEWS, FILM, quiz('10 23:00', episode)],
        [show('11 19:00', 'News')],
      );
      await check([NEWS, quiz('10 20:00', episode), FILM], null);
      expectMoved(world, 'North 10 20:00');
      expect(lines(world, { text: 'news' })).toHaveLength(2);
    });

    test('when a second source still has the old time', async () => {
      const before = [NEWS, quiz('10 20:00', episode), FILM, OWLS];
      const world = await watching(before, before);
      await importShows(world, [NEWS, FILM, quiz('10 22:00', episode), OWLS]);
      await importShows(world, before, '1.xml');
      expectMoved(world, 'North 10 22:00');
    });

    test('when the sources are reordered while the move is being stored', async () => {
      const before = [NEWS, quiz('10 20:00', episode), FILM, OWLS];
      const world = await watching(before, before);
      await world.tracker.guide.prioritiseLineups([2]);
      vi.spyOn(Draft.prototype, 'publish').mockImplementationOnce(function (this: Draft) {
        void world.tracker.guide.prioritiseLineups([1]);
        this.publish();
      });
      await importShows(world, [NEWS, FILM, quiz('10 22:00', episode), OWLS]);
      expectMoved(world, 'North 10 22:00');
    });

    test('to another channel', async () => {
      const south = show('10 19:00', 'Slow Trains', undefined, 'South');
      const world = await watching([NEWS, quiz('10 20:00', episode), FILM, south]);
      await importShows(world, [NEWS, FILM, south, quiz('10 20:00', episode, 'South')]);
      expectMoved(world, 'South 10 20:00');
      expect(alertsOf(world, 'programme_moved')[0]).toMatch(/on North has moved from .* to South, /);
    });
  },
);

describe('a showing that leaves its page while another page fails', () => {
  const NEXT_DAY = [show('11 19:00', 'News'), show('11 23:00', 'Night Owls')];

  async function missing() {
    const source = await twoDays([NEWS, quiz('10 20:00', 'One'), FILM], NEXT_DAY);
    await source.check([NEWS, FILM], null);
    await source.check([NEWS, FILM], null);
    expect([followed(source.world), told(source.world)]).toEqual([[null], []]);
    return source;
  }

  test('is told as one move when it turns up there', async () => {
    const { world, check } = await missing();
    await check([NEWS, FILM], [...NEXT_DAY, quiz('11 20:00', 'One')]);
    expect([followed(world), told(world)]).toEqual([['North 11 20:00'], ['moved']]);
    expect(alertsOf(world, 'programme_moved')[0]).toContain('has moved from');
  });

  test('is told as dropped, once, when it is not there', async () => {
    const { world, check } = await missing();
    await check([NEWS, FILM], NEXT_DAY);
    expect(told(world)).toEqual(['dropped']);
    await world.advance(at('10 19:00') - world.now());
    expect(told(world)).toEqual(['dropped']);
  });

  test('is told as dropped before its time, if the page goes on failing', async () => {
    const { world } = await missing();
    await world.restart();
    await world.advance(at('10 17:00') - world.now());
    expect(told(world)).toEqual(['dropped']);
  });

  test('is not told of once its source is removed', async () => {
    const { world } = await missing();
    await world.tracker.sources.deleteSource(1);
    await world.advance(at('10 19:00') - world.now());
    expect(told(world)).toEqual([]);
  });
});

describe('what is no move', () => {
  test('is a repeat on a new day, while the first showing’s page fails', async () => {
    const { world, check } = await twoDays([quiz('10 20:00', 'One'), FILM], [show('11 19:00', 'News')], []);
    await check(null, [show('11 19:00', 'News')], [quiz('12 20:00', 'One')]);
    expect(quizzes(world)).toHaveLength(2);
    expect([followed(world), told(world)]).toEqual([['North 10 20:00'], []]);
  });

  test('is a repeat in next week’s file, or in a source that goes further', async () => {
    const week = [NEWS, quiz('10 20:00', 'One'), FILM];
    const world = await watching(week, [...week, OWLS, quiz('11 00:00', 'One')]);
    await importShows(world, [show('17 19:00', 'Other'), quiz('17 20:00', 'One')]);
    expect([quizzes(world).length, told(world)]).toEqual([3, []]);
  });

  test('is the next day of a daily programme, when today’s is dropped', async () => {
    const world = await watching([NEWS, quiz('10 20:00'), FILM, quiz('11 20:00')]);
    await importShows(world, [NEWS, show('10 20:00', 'Election'), FILM, quiz('11 20:00'), quiz('12 20:00')]);
    expect([followed(world), told(world)]).toEqual([[null], ['match', 'dropped']]);
    expect(alertsOf(world, 'programme_dropped')[0]).toMatch(/“Election” is on in its place/);
  });

  test('is a later edition’s own move', async () => {
    const world = await watching([NEWS, quiz('10 20:00'), FILM, quiz('10 23:00')]);
    await importShows(world, [NEWS, FILM, quiz('10 23:10')]);
    expect([followed(world), told(world)]).toEqual([[null], ['dropped']]);
  });
});

describe('a follow', () => {
  test('keeps to its episode when two swap', async () => {
    const world = await watching([quiz('10 20:00', 'Part One'), quiz('10 21:00', 'Part Two')]);
    await importShows(world, [quiz('10 20:00', 'Part Two'), quiz('10 21:00', 'Part One')]);
    expect([followed(world), told(world)]).toEqual([['North 10 21:00'], ['moved']]);
  });

  test('is told when another episode takes its place, and again when it is back', async () => {
    const world = await watching([quiz('10 20:00', 'One'), FILM]);
    await importShows(world, [quiz('10 20:00', 'Two'), FILM]);
    expect(followed(world)).toEqual([null]);
    await world.advance(2 * DAY);
    await importShows(world, [quiz('15 20:00', 'One')]);
    expect([followed(world), told(world)]).toEqual([['North 15 20:00'], ['moved', 'match', 'dropped']]);
  });

  test('is told when it is dropped from the head of the listing', async () => {
    const world = await watching([quiz('10 20:00'), FILM]);
    await importShows(world, [FILM]);
    expect([quizzes(world), told(world)]).toEqual([[], ['dropped']]);
  });

  test('goes to a repeat of its episode when its showing is dropped, and says so', async () => {
    const world = await watching([NEWS, quiz('10 20:00', 'One'), FILM, quiz('12 20:00', 'One')]);
    await importShows(world, [NEWS, FILM, quiz('12 20:00', 'One')]);
    expect(followed(world)).toEqual(['North 12 20:00']);
    expect(alertsOf(world, 'programme_moved')).toEqual([expect.stringMatching(/its other showing/)]);
  });

  test.each([
    ['another spelling', show('10 20:02', 'New: QUIZ NIGHT', 'Final, The'), 'North 10 20:02', []],
    ['another time', quiz('10 20:30'), 'North 10 20:30', ['moved', 'moved']],
    ['another name', show('10 20:00', 'Soirée jeux'), 'North 10 20:00', []],
  ])('outlasts putting first a source with %s', async (_, other, place, alerts) => {
    const world = await watching([NEWS, quiz('10 20:00', 'The final')], [NEWS, other]);
    await world.tracker.guide.prioritiseLineups([2]);
    expect(followed(world)).toEqual([place]);
    await world.tracker.guide.prioritiseLineups([1]);
    expect([followed(world), told(world)]).toEqual([['North 10 20:00'], alerts]);
  });

  test('goes along, with the saved searches, when its channel is matched with another and split off again', async () => {
    const world = await watching([NEWS, show('10 20:00', 'Film')], [quiz('10 22:00', 'One', 'Nord')]);
    const { id } = await world.tracker.guide.saveSearch({ query: { text: 'quiz', channelIds: [2] } });
    const found = () => lines(world, world.store.guide.savedSearches.get(id).query);
    await world.tracker.guide.moveStation(2, 1);
    expect([followed(world), found()]).toEqual([['North 10 22:00'], ['North 10 22:00 Quiz Night']]);
    await world.tracker.guide.moveStation(2, null);
    expect([followed(world), found(), told(world)]).toEqual([
      ['Nord 10 22:00'],
      ['Nord 10 22:00 Quiz Night'],
      [],
    ]);
  });

  test('waits while its source is removed, through a restart', async () => {
    const { world } = await twoDays([NEWS, quiz('10 20:00', 'One')]);
    await importShows(world, [quiz('12 20:00', 'One', 'South')]);
    await world.tracker.sources.deleteSource(1);
    expect(followed(world)).toEqual([null]);
    await world.restart();
    await world.tracker.sources.restoreSource(1);
    expect([followed(world), told(world)]).toEqual([['North 10 20:00'], []]);
  });

  test('with no reminder is still told of a move, in a named zone', async () => {
    const world = await watching([NEWS, quiz('10 20:00')]);
    await world.tracker.guide.changeFollow(1, { remindMinutes: null });
    await importShows(world, [NEWS, quiz('10 20:30')]);
    await world.advance(at('10 20:30') - world.now());
    const zone = new Date(at('10 20:00'))
      .toLocaleString(undefined, { timeZoneName: 'short' })
      .split(' ')
      .at(-1);
    expect(told(world)).toEqual(['moved']);
    expect(alertsOf(world, 'programme_moved')[0].split(zone)).toHaveLength(3);
  });

  test('is reminded again only if it is put back by more than a few minutes', async () => {
    const world = await watching([NEWS, quiz('10 20:00')]);
    await world.advance(at('10 19:56') - world.now());
    await importShows(world, [NEWS, quiz('10 20:05')]);
    expect(alertsOf(world, 'programme_reminder')).toHaveLength(1);
    await importShows(world, [NEWS, quiz('10 21:00')]);
    await world.advance(HOUR);
    expect(alertsOf(world, 'programme_reminder')).toHaveLength(2);
  });
});

test.each([
  ['America/New_York', '10 23:00'],
  ['America/Los_Angeles', '11 02:00'],
  ['Europe/Paris', '10 17:00'],
  ['Asia/Tokyo', '10 10:00'],
])('correcting a source’s zone to %s leaves no copies, and moves the follow', async (timezone, start) => {
  const [world, site] = await Promise.all([openWorld(), startSite()]);
  // The quiz has two editions, one of which comes to the other's old time.
  const url = site.put('/tv', eveningPage(EVENING.with(4, 'Quiz Night')));
  await world.tracker.sources.add({ url, timezone: 'UTC' });
  await watchQuiz(world);
  await world.tracker.sources.updateSource(1, { timezone });
  await world.tracker.checks.checkNow();
  expect(hits(world)).toHaveLength(EVENING.length);
  expect([followed(world), told(world)]).toEqual([[`North ${start}`], ['moved']]);
});

describe('a calendar event', () => {
  const events = (world, choice = {}) => calendarEntries(world.store, choice, world.now());
  const byId = (world) => events(world, { programmeIds: [hits(world, { text: 'quiz' })[0].id] });

  test('is the same in every export, and its sequence rises with each change', async () => {
    const world = await openWorld();
    await importShows(world, [NEWS, quiz('10 20:00', 'One')]);
    const [{ uid }] = byId(world);
    await importShows(world, [NEWS, quiz('11 21:00', 'One')]);
    expect(byId(world)).toMatchObject([{ uid, sequence: 1, remindMinutes: null }]);
    await watchQuiz(world);
    for (const exported of [events(world), byId(world), events(world, { searchId: 1 })])
      expect(exported).toMatchObject([{ uid, sequence: 2, remindMinutes: 10 }]);
    await importShows(world, [NEWS, show('11 21:00', 'Election')]);
    expect(events(world)).toMatchObject([{ uid, sequence: 3, isCancelled: true }]);
  });

  test('is not taken over by the episode that takes its slot', async () => {
    const world = await watching([quiz('10 20:00', 'One')]);
    await importShows(world, [quiz('10 20:00', 'Two'), quiz('10 21:00', 'One')]);
    expect(new Set(events(world, { searchId: 1 }).map(({ uid }) => uid)).size).toBe(2);
  });
});

test('a programme that is open is found again after a swap, and is null once dropped', async () => {
  const world = await openWorld();
  await importShows(world, [quiz('10 20:00', 'One'), quiz('10 21:00', 'Two')]);
  const [opened] = hits(world);
  const since = (world.clock.time += MINUTE);
  const current = () => currentProgramme(world.store, opened, since, world.now());
  expect(current()).toEqual(opened);
  await importShows(world, [quiz('10 20:00', 'Two'), quiz('10 21:00', 'One')]);
  expect(current()).toMatchObject({ episode: 'One', start: at('10 21:00') });
  await importShows(world, [quiz('10 20:00', 'Three'), quiz('10 21:00', 'Two')]);
  expect(current()).toBeNull();
});
