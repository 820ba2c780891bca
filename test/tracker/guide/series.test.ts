import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '../../../src/time-units.ts';
import { calendarEntries } from '../../../src/tracker/guide/calendar.ts';
import { seriesList } from '../../../src/tracker/guide/views.ts';
import { alertsOf, at, importShows, type Show } from '../../support/guides.ts';
import { openWorld } from '../../support/world.ts';

beforeEach(() => void vi.stubEnv('TZ', 'UTC'));
afterEach(() => void vi.unstubAllEnvs());

const TITLE = 'Harbour Lights';
const episode = (start: string, name: string, channel = 'North', extras = {}): Show => [
  channel,
  start,
  30,
  TITLE,
  { 'sub-title': name, ...extras },
];
const programmeAlerts = (world) => world.store.alerts.latest().filter(({ topic }) => topic === 'programmes');
const coming = (world) =>
  calendarEntries(world.store, {}, world.now()).map((entry) => entry.episode ?? entry.title);
const until = (world, time: string) => world.advance(at(time) - world.now());

async function following(shows: Show[], choices = {}) {
  const world = await openWorld();
  await importShows(world, shows);
  await world.tracker.guide.followSeries({ title: TITLE, ...choices });
  return world;
}

describe.each([
  ['that names its episodes', (day: number) => ({ 'sub-title': `Day ${day}` })],
  ['that names none', () => ({})],
])('a daily series %s, on 20 channels for four days', (_, extras) => {
  /** From 18:00, each channel a quarter of an hour after the one before. */
  const evening = (day: number): Show[] =>
    Array.from({ length: 20 }, (_each, index) => {
      const start = `${day} ${18 + Math.floor(index / 4)}:${String((index % 4) * 15).padStart(2, '0')}`;
      return [`Channel ${index}`, start, 30, TITLE, extras(day)];
    });

  test.each([
    [{}, { programme_digest: 4 }],
    [{ digest: false }, { programme_match: 4 }],
    [
      { digest: false, remindMinutes: 10 },
      { programme_match: 4, programme_reminder: 4 },
    ],
  ])('with %j sends %j', async (choices, counts) => {
    const world = await openWorld({ start: at('10 06:00') });
    await world.tracker.guide.followSeries({ title: TITLE, ...choices });
    for (const day of [10, 11, 12, 13]) {
      await until(world, `${day} 06:00`);
      await importShows(world, evening(day));
      await until(world, `${day} 08:00`);
      for (const [, start] of evening(day)) await until(world, start);
    }
    const byType = Map.groupBy(programmeAlerts(world), ({ type }) => type);
    expect(Object.fromEntries([...byType].map(([type, alerts]) => [type, alerts.length]))).toEqual(counts);
  });
});

describe('a followed series', () => {
  test('has its title in any spelling, and no other title', async () => {
    const titles = [
      'Harbour Lights',
      'New: HARBOUR-LIGHTS',
      'The Harbourlights (S2 E5) [HD]',
      'Harbour Lights Extra',
    ];
    const world = await following([
      ...titles.map((title, index): Show => ['North', `1${index} 20:00`, 30, title]),
      ['North', '15 20:00', 30, 'Review', { desc: 'Harbour Lights' }],
    ]);
    expect(coming(world)).toEqual(titles.slice(0, 3));
    await world.tracker.guide.followSeries({ title: titles[1], remindMinutes: 5 });
    expect(seriesList(world.store, world.now())).toMatchObject([
      { name: TITLE, digest: true, remindMinutes: 5 },
    ]);
  });

  test('is in the calendar once for each episode, on a favourite channel where there is a choice', async () => {
    const world = await openWorld();
    await importShows(world, [
      episode('10 20:00', 'One'),
      episode('10 20:00', 'One', 'South'),
      episode('12 20:00', 'One'),
      episode('13 20:00', 'Two'),
    ]);
    await world.tracker.channels.change(2, { mark: 'favourite' });
    await world.tracker.guide.followSeries({ title: TITLE });
    expect(calendarEntries(world.store, {}, world.now())).toMatchObject([
      { channel: 'South' },
      { episode: 'Two' },
    ]);
    await world.advance(DAY);
    expect(coming(world)).toEqual(['Two']);
  });

  test('can leave out what is marked as a repeat, and what has aired', async () => {
    const shows = [
      episode('08 20:00', 'Aired'),
      episode('10 20:00', 'Aired'),
      episode('11 20:00', 'Old', 'North', { 'previously-shown': '' }),
      episode('12 20:00', 'Fresh'),
    ];
    const world = await following(shows, { remindMinutes: 0 });
    expect(coming(world)).toEqual(['Aired', 'Old', 'Fresh']);
    await world.tracker.guide.changeSearch(1, { newOnly: true });
    expect(coming(world)).toEqual(['Fresh']);
    for (const [, start] of shows.slice(1)) await until(world, start);
    expect(alertsOf(world, 'programme_reminder')).toEqual([expect.stringContaining('(Fresh)')]);
  });

  test('is not told again of an episode that is repeated after the guide has let it go', async () => {
    const world = await following([episode('10 20:00', 'One')], { digest: false });
    await world.advance(10 * DAY);
    await importShows(world, [episode('21 20:00', 'One', 'South'), episode('22 20:00', 'Two')]);
    expect(alertsOf(world, 'programme_match')).toEqual([
      expect.stringMatching(/^The series “Harbour Lights” has another episode: .*\(Two\) on North/),
    ]);
  });
});

describe('the digest', () => {
  test('waits for its hour, and names what is on that day and what was found, once', async () => {
    const world = await following([episode('11 20:00', 'One')]);
    await importShows(world, [
      episode('11 20:00', 'One'),
      episode('14 20:00', 'Two'),
      episode('15 20:00', 'Two'),
    ]);
    await world.restart();
    await until(world, '11 07:59');
    expect(programmeAlerts(world)).toEqual([]);
    for (const time of ['11 08:00', '11 09:00', '12 08:00', '13 08:00']) await until(world, time);
    expect(programmeAlerts(world).map(({ message }) => message)).toEqual([
      expect.stringMatching(/^Coming up: [^;]*\(One\) on North[^;]* New in the guide: [^;]*\(Two\)[^;]*$/),
    ]);
  });

  test('does not hold back an episode that starts before it', async () => {
    const world = await following([episode('11 20:00', 'One')]);
    await importShows(world, [episode('10 21:00', 'Special'), episode('11 20:00', 'One')]);
    expect(alertsOf(world, 'programme_match')).toEqual([expect.stringContaining('(Special)')]);
  });

  test('goes on after a clock that was years ahead is put right', async () => {
    const world = await following([episode('11 20:00', 'One')]);
    world.store.settings.set('digestAt', world.now() + 1000 * DAY);
    for (const time of ['10 10:00', '11 08:00']) await until(world, time);
    expect(alertsOf(world, 'programme_digest')).toHaveLength(1);
  });

  test('comes at the chosen time, and once after days of sleep', async () => {
    const world = await following([episode('10 20:00', 'One'), episode('14 15:00', 'Two')]);
    await world.tracker.guide.setDigestTime({ time: '5pm' });
    await until(world, '10 17:00');
    await until(world, '14 10:00');
    await world.advance(HOUR);
    expect(alertsOf(world, 'programme_digest')).toEqual([
      expect.stringContaining('(Two)'),
      expect.stringContaining('(One)'),
    ]);
  });
});
