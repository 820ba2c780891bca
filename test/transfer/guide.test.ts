import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportCalendar } from '../../src/transfer/icalendar.ts';
import { exportXmltv } from '../../src/transfer/xmltv.ts';
import { calendarEntries } from '../../src/tracker/guide/calendar.ts';
import { parseXmltv } from '../../src/xmltv/index.ts';
import { importInto } from '../support/files.ts';
import { EVENING, eveningPage, hits, importShows, type Show, xmltv } from '../support/guides.ts';
import { openWorld, startSite } from '../support/world.ts';
import { canValidate, VALID, validation } from '../support/xmltv.ts';

const SHOWS: Show[] = [
  [
    'north.example=North',
    '10 20:00',
    60,
    'Tom &amp; Jerry &lt;3',
    { 'sub-title': 'S2E5 The Letter', category: 'Kids' },
  ],
  [
    'north.example=North',
    '10 21:00',
    null,
    'Quiz; Night',
    { desc: 'One, two.', url: 'https://north.example/q?a=1&amp;b=2' },
  ],
  ['2.example=東京', '10 20:00', 30, 'ニュース'],
  ['3.example=東京', '10 20:00', 30, '天気'],
];

const exported = (world, ids?: number[]) => [...exportXmltv(world.store, ids)].join('');

describe('XMLTV', () => {
  test('gives the same guide when it is imported again', async () => {
    const [world, copy] = await Promise.all([openWorld(), openWorld()]);
    await importShows(world, SHOWS);
    const path = join(copy.folder, 'out.xml');
    writeFileSync(path, exported(world));
    await copy.tracker.guide.importGuide({ path });
    expect(hits(copy)).toEqual(hits(world).map((hit) => ({ ...hit, stop: hit.ends })));
    expect(exported(world)).toContain('<channel id="north.example">');
  });

  test('keeps a channel’s id when its priority changes, and can be of chosen sources', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    await importShows(world, SHOWS.slice(0, 3));
    const { id } = await world.tracker.sources.add({
      url: site.put('/tv', xmltv([['9=NORTH HD', '10 20:00', 60, 'Other']])),
    });
    expect(parseXmltv(exported(world, [id]))).toMatchObject([{ channelId: 'north.example', title: 'Other' }]);
    await world.tracker.guide.prioritiseLineups([2]);
    expect(parseXmltv(exported(world))[0]).toMatchObject({ channelId: 'north.example', channel: 'NORTH HD' });
    expect(() => exported(world, [7])).toThrow('There is no guide source 7.');
  });

  test.runIf(canValidate())('passes tv_validate_file', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    await importShows(world, SHOWS);
    await world.tracker.sources.add({
      url: site.put('/tv', eveningPage(EVENING, { heading: '' })),
      timezone: 'Asia/Tokyo',
    });
    expect(validation(exported(world))).toBe(VALID);
    expect(validation(exported(world).replaceAll('title>', 'name>'))).not.toBe(VALID);
  });
});

describe('iCalendar', () => {
  const calendar = (world, choice = {}) =>
    exportCalendar(calendarEntries(world.store, choice, world.now()), world.now()).replaceAll('\r\n ', '');

  test('has the matches of a saved search, with its reminder', async () => {
    const world = await openWorld();
    await importShows(world, SHOWS);
    const { id } = await world.tracker.guide.saveSearch({ query: { text: 'quiz' }, remindMinutes: 15 });
    const text = calendar(world, { searchId: id });
    expect(text.match(/BEGIN:VEVENT/g)).toHaveLength(1);
    expect(text.split('\r\n')).toEqual(
      expect.arrayContaining([
        'SUMMARY:Quiz\\; Night',
        'DESCRIPTION:One\\, two.',
        'LOCATION:North',
        'DTSTART:20260610T210000Z',
        'TRIGGER:-PT15M',
      ]),
    );
  });

  test('keeps the event of a followed programme that moves', async () => {
    const world = await openWorld();
    await importShows(world, [['North', '10 20:00', 60, 'Quiz']]);
    await world.tracker.guide.followProgramme({ programmeId: hits(world)[0].id });
    const [uid] = /UID:.*/.exec(calendar(world));
    await importShows(world, [['North', '10 20:30', 60, 'Quiz']]);
    expect(calendar(world)).toContain(uid);
    expect(calendar(world)).toContain('DTSTART:20260610T203000Z');
  });
});

test('an import of everything names its guides, and keeps the app’s playlists and searches on their channels', async () => {
  const [theirs, world] = await Promise.all([openWorld(), openWorld()]);
  const quizOn = (...channels: string[]) => channels.map((name): Show => [name, '10 20:00', 60, 'Quiz']);
  await importShows(theirs, quizOn('North', 'South'));
  await theirs.tracker.guide.followSeries({ title: 'Quiz' });
  const file = join(theirs.folder, 'all');
  theirs.store.transfers.copyWithoutSecrets(file);

  await importShows(world, quizOn('South', 'West'), 'old.xml');
  await world.tracker.guide.saveSearch({ query: { text: 'quiz', channelIds: [1, 2] } });
  await world.tracker.guide.followSeries({ title: 'QUIZ' });
  await importInto(world, '#EXTM3U\n#EXTINF:-1 tvg-id="sud.fr",Sud\nhttp://tv.example/1\n');
  await world.tracker.channels.matchEntry(1, 1);
  await world.tracker.guide.setGuideFileDeleted(1, true);

  const { rows } = await importInto(world, readFileSync(file));
  expect(rows).toMatchObject([{ subject: 'guide.xml', outcome: 'added' }]);
  await importShows(world, quizOn('East', 'West'), 'new.xml');
  const { savedSearches, playlists } = world.store.guide;
  expect(savedSearches.all().map(({ name }) => name)).toEqual(['Quiz', 'quiz']);
  expect(hits(world, savedSearches.all()[1].query).map(({ channel }) => channel)).toEqual(['South', 'West']);
  expect(playlists.entries()).toMatchObject([{ tvgId: 'sud.fr', channel: 'South' }]);
});
