import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportXmltv } from '../../../src/transfer/xmltv.ts';
import { EVENING, importShows, lines, type Show, titles, xmltv } from '../../support/guides.ts';
import { openWorld, startSite } from '../../support/world.ts';

/** Twelve programmes from 10:00, with titles that no other `label` has. */
function day(channel: string, label = channel.split('=').at(-1), { date = 10, desc = '' } = {}): Show[] {
  return Array.from({ length: 12 }, (_, hour) => [
    channel,
    `${date} ${10 + hour}:00`,
    60,
    `${label} show ${hour}`,
    { desc },
  ]);
}

const oneEach = (...channels: string[]) => channels.flatMap((channel) => day(channel));
const channels = (world) => world.store.guide.channels.all();
const names = (world) => channels(world).map(({ name }) => name);
const exportedIds = (world) =>
  [...[...exportXmltv(world.store)].join('').matchAll(/<channel id="(.*?)"/g)].map(([, id]) => id);

function importFile(world, shows: Show[], name = 'guide.xml', { maker = '', ...choices } = {}) {
  const path = join(world.folder, name);
  writeFileSync(path, xmltv(shows).replace('<tv>', `<tv ${maker}>`));
  return world.tracker.guide.importGuide({ path, ...choices });
}

describe('a channel', () => {
  test('keeps the name, number and place that the user gave it, until they are taken back', async () => {
    const world = await openWorld();
    await importShows(world, oneEach('n=North', 's=South', 'e=East'));
    await world.tracker.channels.change(3, { name: ' Sunrise ', number: '5.1', position: 1 });
    await world.restart();
    await importShows(world, oneEach('w=West', 'n=North', 's=South', 'e=East'));
    expect(names(world)).toEqual(['Sunrise', 'North', 'South', 'West']);
    expect(lines(world, { text: '"east show 0"' })).toEqual(['Sunrise 10 10:00 East show 0']);
    expect([...exportXmltv(world.store)].join('')).toMatch(
      /id="e">\s*<display-name>Sunrise<\/display-name>\s*<display-name>5\.1</,
    );
    expect(world.store.guide.channels.named('east')).toMatchObject([{ id: 3 }]);
    await world.tracker.channels.change(3, { name: '', number: '' });
    expect(channels(world)[0]).toMatchObject({ name: 'East', number: null });
  });

  test('is sorted by number, by name or as its sources have it', async () => {
    const world = await openWorld();
    await importShows(world, oneEach('West', 'North', 'South', 'East'));
    for (const [id, number] of [
      [2, '10'],
      [3, '5.10'],
      [4, '5.2'],
    ])
      await world.tracker.channels.change(id, { number });
    const sorted = (order) => world.tracker.channels.order(order).then(() => names(world).join(' '));
    expect(await sorted({ by: 'number' })).toBe('East South North West');
    expect(await sorted({ by: 'name', ids: [3] })).toBe('South East North West');
    expect(await sorted({ by: 'source' })).toBe('West North South East');
  });

  test.each([
    [{ number: 'five' }, /written like 101/],
    [{ feedId: ' ' }, /needs an id/],
    [{ feedId: 'S' }, /South already has the id s/],
    [{ position: 0 }, /from 1/],
  ])('refuses %o, and is left as it was', async (changes, message) => {
    const world = await openWorld();
    await importShows(world, oneEach('n=North', 's=South'));
    const before = channels(world);
    await expect(world.tracker.channels.change(1, { name: 'Polar', ...changes })).rejects.toThrow(message);
    expect(channels(world)).toEqual(before);
  });

  test('is exported under its source’s id, which no other has in any case', async () => {
    const world = await openWorld();
    await importShows(
      world,
      oneEach('One.uk@London=One', 'Das Erste.de=Erste', '12=Twelve', 'Sky.uk=Sky A', 'sky.uk=Sky B'),
    );
    await importShows(world, oneEach('12=Dozen'), 'other.xml');
    expect(exportedIds(world)).toEqual(['One.uk@London', 'Das Erste.de', '12', 'Sky.uk', 'sky.uk.2', '12.2']);
    await world.tracker.channels.change(6, { feedId: 'dozen' });
    await world.tracker.guide.setGuideFileDeleted(1, true);
    await importShows(world, oneEach('12=Noon'), 'third.xml');
    expect(exportedIds(world)).toEqual(['dozen', '12']);
  });
});

describe('two channels that are matched', () => {
  async function apart() {
    const world = await openWorld();
    await importShows(world, day('n=North'));
    await importShows(world, day('p=Polar', 'North'), 'other.xml');
    return world;
  }

  test.each([
    [null, 'favourite', 'favourite'],
    ['hidden', 'favourite', 'favourite'],
    [null, 'hidden', null],
    ['hidden', null, null],
    ['hidden', 'hidden', 'hidden'],
  ])('and were marked %s and %s are marked %s', async (first, second, mark) => {
    const world = await apart();
    await world.tracker.channels.change(1, { mark: first });
    await world.tracker.channels.change(2, { mark: second });
    await world.tracker.guide.moveStation(2, 1);
    expect(channels(world)).toMatchObject([{ mark }]);
  });

  test.each([1, 2])('are as they were when station %i is split off', async (stationId) => {
    const world = await apart();
    await world.tracker.channels.change(2, { name: 'Arctic', number: '7', mark: 'favourite' });
    await world.tracker.guide.moveStation(2, 1);
    expect(channels(world)).toMatchObject([{ name: 'Arctic', number: '7', feedId: 'n' }]);
    await world.tracker.guide.moveStation(stationId, null);
    expect(channels(world)).toMatchObject([
      { id: 1, name: 'North', number: null, feedId: 'n' },
      { id: 2, name: 'Arctic', number: '7', feedId: 'p', mark: 'favourite' },
    ]);
  });

  test('are joined by a third source under either name', async () => {
    const world = await apart();
    await world.tracker.guide.moveStation(2, 1);
    await importShows(world, day('3=Polar HD'), 'third.xml');
    expect(names(world)).toEqual(['North']);
  });
});

describe('a channel that its source renames', () => {
  test.each([
    ['a new name', day('n=Polar', 'North'), 'Polar'],
    ['a new id', day('p=North'), 'North'],
    ['a new name and id', day('p=Polar', 'North'), 'Polar'],
    ['both, on another day', day('p=Polar', 'North', { date: 11 }), 'Polar'],
  ])('stays one channel, with its star and its exported id, after %s', async (_, renamed, name) => {
    const world = await openWorld();
    await importFile(world, oneEach('n=North', 's=South', 'e=East'));
    await world.tracker.channels.change(1, { mark: 'favourite' });
    await importFile(world, [...renamed, ...oneEach('s=South', 'e=East')]);
    expect(channels(world)).toMatchObject([{ id: 1, name, feedId: 'n', mark: 'favourite' }, {}, {}]);
    await importShows(world, day(`x=${name}`), 'other.xml');
    expect(channels(world)).toHaveLength(3);
  });

  test('stays one channel on a page too', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    const publish = (name: string) =>
      site.put(
        '/tv.json',
        JSON.stringify(
          EVENING.map((title, index) => ({ channel: name, title, start: `2026-06-10T${17 + index}:00:00Z` })),
        ),
      );
    publish('North');
    await world.tracker.sources.add({ url: site.address('/tv.json') });
    expect(names(world)).toEqual(['North']);
    publish('Polar');
    await world.advance(13 * 3600_000);
    expect(names(world)).toEqual(['Polar']);
    expect(titles(world)).toHaveLength(EVENING.length);
  });

  test('is not taken for another that shows only the same placeholder', async () => {
    const world = await openWorld();
    const blank = (channel: string) => day(channel).map((show) => show.with(3, 'No information') as Show);
    await importShows(world, blank('n=North'));
    await importShows(world, blank('s=South'));
    expect(names(world)).toEqual(['North', 'South']);
  });

  test('keeps its own past when the source deals its ids out again', async () => {
    const world = await openWorld();
    await importShows(world, oneEach('1=North', '2=South', '3=East'));
    const later = (channel: string) => day(channel).slice(6);
    await importShows(world, ['1=Sport', '2=North', '3=South'].flatMap(later));
    expect(lines(world, { text: '"show 0"' }).toSorted()).toEqual([
      'East 10 10:00 East show 0',
      'North 10 10:00 North show 0',
      'South 10 10:00 South show 0',
    ]);
    expect(channels(world).map(({ name, feedId }) => `${feedId} ${name}`)).toEqual([
      '1 North',
      '2 South',
      '3 East',
      '1.2 Sport',
    ]);
  });
});

describe('a file', () => {
  const both = (options = {}) =>
    ['1=North', '2=South'].flatMap((channel) => day(channel, undefined, { desc: 'Ours.', ...options }));
  const maker = 'generator-info-name="Grabber 1.2"';

  test.each([
    ['the same again', both(), 'guide.xml', maker],
    ['a copy under another name', both(), 'guide (1).xml', maker],
    [
      'the next day’s, from a later version',
      both({ date: 11 }),
      'guide-0611.xml',
      'generator-info-name="Grabber 1.10"',
    ],
    ['one with more channels', [...both(), ...oneEach('3=East', '4=West', '5=Sport')], 'guide.xml', maker],
    ['one with a channel renamed', [...day('1=North'), ...day('2=Austral', 'South')], 'guide.xml', maker],
  ])('is an update if it is %s', async (_, shows, name, later) => {
    const world = await openWorld();
    await importFile(world, both(), 'guide.xml', { maker });
    const result = await importFile(world, shows, name, { maker: later });
    expect(result).toMatchObject({
      isUpdate: true,
      guide: 'guide.xml',
      summary: expect.stringContaining('It updated'),
    });
    expect(world.store.guide.lineups.all()).toHaveLength(1);
  });

  test.each([
    ['other channels under the same ids', oneEach('1=Sport', '2=Films'), maker],
    [
      'those on another day',
      [...day('1=Sport', 'Sport', { date: 11 }), ...day('2=Films', 'Films', { date: 11 })],
      maker,
    ],
    ['the same channels under other ids', oneEach('n=North', 's=South'), maker],
    ['one channel in common', oneEach('1=North', '7=Sport'), maker],
    ['descriptions of its own', both({ desc: 'Theirs.' }), maker],
    ['another maker', both(), 'generator-info-name="Fetcher"'],
  ])(
    'of the same name is another guide if it has %s, and each is then updated by its own',
    async (_, shows, other) => {
      const world = await openWorld();
      await importFile(world, both(), 'guide.xml', { maker });
      const first = lines(world, { channelIds: [1, 2], day: '2026-06-10' });
      const second = () => importFile(world, shows, 'guide.xml', { maker: other });
      expect(await second()).toMatchObject({ isUpdate: false, guide: 'guide.xml (2)' });
      expect(lines(world, { channelIds: [1, 2] })).toEqual(first);
      expect(await second()).toMatchObject({ isUpdate: true, guide: 'guide.xml (2)' });
      expect(await importFile(world, both(), 'guide.xml', { maker })).toMatchObject({ guide: 'guide.xml' });
    },
  );

  test.each(['Europe/Amsterdam', 'America/New_York'])(
    'that is read again in %s leaves no copies',
    async (timezone) => {
      const world = await openWorld();
      const path = join(world.folder, 'guide.xml');
      writeFileSync(path, xmltv(both()).replaceAll(' +0000', ''));
      await world.tracker.guide.importGuide({ path });
      expect(await world.tracker.guide.importGuide({ path, timezone })).toMatchObject({ isUpdate: true });
      expect(titles(world)).toHaveLength(24);
    },
  );

  test('is what the user says it is', async () => {
    const world = await openWorld();
    await importFile(world, both());
    expect(await importFile(world, both(), 'guide.xml', { as: 'new' })).toMatchObject({
      guide: 'guide.xml (2)',
    });
    expect(await importFile(world, day('x=Other'), 'x.xml', { update: 'guide.xml' })).toMatchObject({
      isUpdate: true,
    });
    await expect(importFile(world, both(), 'x.xml', { update: 'y.xml' })).rejects.toThrow(
      'no imported guide called y.xml',
    );
  });
});
