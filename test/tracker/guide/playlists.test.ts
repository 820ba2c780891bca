import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportXmltv } from '../../../src/transfer/xmltv.ts';
import { importShows, type Show } from '../../support/guides.ts';
import { openWorld, temporaryFolder } from '../../support/world.ts';

const CHANNELS = ['North.uk=North One', 'plus.uk=North One +1', '7=South', 'a=Local', 'b=Local', 'p=Первый'];
const shows = (channels: string[]) =>
  channels.map((channel): Show => [channel, '10 20:00', 60, `On ${channel.split('=')[1]}`]);

async function withGuide() {
  const world = await openWorld();
  await importShows(world, shows(CHANNELS));
  return world;
}

function playlistFile(lines: string[], name = 'tv.m3u') {
  const path = join(temporaryFolder(), name);
  const entries = lines.map((line) => `#EXTINF:-1 ${line}\nhttp://streams.example/ann/hunter2/1.ts\n`);
  writeFileSync(
    path,
    `#EXTM3U url-tvg="http://streams.example/xmltv.php?password=hunter2"\n${entries.join('')}`,
  );
  return { path, name };
}

const add = (world, lines: string[], name?: string) =>
  world.tracker.channels.importPlaylist(playlistFile(lines, name));

/** What a player finds under each id. */
function exported(world) {
  const found = [...exportXmltv(world.store)].join('').matchAll(/channel="(.*?)">\s*<title>On (.*?)</g);
  return [...found].map(([, id, channel]) => `${id}: ${channel}`);
}

test.each([
  [['tvg-id="north.UK",Anything'], ['North One by tvg-id']],
  [['tvg-id="North.uk@SD",Anything'], ['North One by tvg-id']],
  [['tvg-id="x" tvg-name="North_One",Anything'], ['North One by tvg-name']],
  [
    [',UK: NORTH 1 ᴴᴰ', ',|UK| North One FHD HEVC', ',North One (1080p) [Geo-blocked]'],
    Array(3).fill('North One by name'),
  ],
  [
    [',North One +1 HD', ',ПЕРВЫЙ'],
    ['North One +1 by name', 'Первый by name'],
  ],
  [
    [',North One Wales', ',North One [East]', ',Local'],
    ['none', 'none', 'none'],
  ],
  [
    [',US: North One', 'tvg-id="NorthOne.us",North One'],
    ['none', 'none'],
  ],
  [
    [',UK: South', ',US: South', ',South'],
    ['none', 'none', 'South by name'],
  ],
  [['tvg-id="7",North One'], ['North One by name']],
  [
    ['tvg-id="dummy",South', 'tvg-id="dummy",Fireplace', 'tvg-id="dummy",Aquarium'],
    ['none', 'none', 'none'],
  ],
])('%j matches %j', async (lines, matches) => {
  const { entries } = await add(await withGuide(), lines);
  expect(entries.map(({ channel, by }) => (channel ? `${channel} by ${by}` : 'none'))).toEqual(matches);
});

test('exports a channel once under each id that a playlist has for it, and still under its own', async () => {
  const world = await withGuide();
  const before = exported(world);
  const { id } = await add(world, [
    'tvg-id="s.sd",South',
    'tvg-id="s.hd",South HD',
    'tvg-id="S.HD",South FHD',
    ',South',
    ',UK: South',
    'tvg-id="NORTH.uk",North',
  ]);
  expect(exported(world)).toEqual([
    'NORTH.uk: North One',
    before[1],
    '7: South',
    's.sd: South',
    's.hd: South',
    'UK: South: South',
    ...before.slice(3),
  ]);
  await world.tracker.channels.removePlaylist(id);
  expect(exported(world)).toEqual(before);
});

test('a correction holds for the whole id, through an update, a restart, a merge and a split', async () => {
  const world = await withGuide();
  await importShows(world, shows(['w=West']), 'other.xml');
  const lines = ['tvg-id="7",Sunset', 'tvg-id="7",Sunset HD', 'tvg-id="n",North One', 'tvg-id="e",East'];
  const { entries } = await add(world, lines);
  expect(await world.tracker.channels.matchEntry(entries[0].id, 7)).toHaveLength(2);
  await world.tracker.channels.matchEntry(entries[2].id, null);
  await world.restart();
  expect(await add(world, [...lines, ',New'], 'tv (1).m3u')).toMatchObject({
    isUpdate: true,
    name: 'tv.m3u',
  });
  const under = (...ids: string[]) => exported(world).filter((line) => ids.includes(line.split(':')[0]));
  expect(under('7', '7.2', 'n', 'e')).toEqual(['7.2: South', '7: West']);

  await world.tracker.guide.moveStation(7, 1);
  expect(under('7')).toEqual(['7: North One']);
  await world.tracker.guide.moveStation(7, null);
  await importShows(world, shows(['x=East']), 'third.xml');
  expect(under('7', 'e')).toEqual(['7: West', 'e: East']);
  expect(await add(world, ['tvg-id="q",Quite Other'])).toMatchObject({ isUpdate: false, name: 'tv.m3u (2)' });
});

test('is known by import, which neither tracks, stores nor reports its addresses', async () => {
  const world = await withGuide();
  const { path, name } = playlistFile([',South'], 'get.php?username=ann&password=hunter2');
  const preview = await world.tracker.transfer.importFile(path, { name, dryRun: true });
  expect(world.store.guide.playlists.all()).toEqual([]);
  const report = await world.tracker.transfer.importFile(path, { name });
  expect([preview, report]).toMatchObject([
    { format: 'playlist', added: 1 },
    { rows: [{ notes: ['It matches South.'] }] },
  ]);
  expect(world.store.sources.all()).toEqual([]);
  const files = readdirSync(world.folder, { withFileTypes: true }).filter((file) => file.isFile());
  const stored = files.map(({ name }) => readFileSync(join(world.folder, name), 'latin1')).join('');
  expect(stored).toContain('get.php');
  expect(stored + JSON.stringify([preview, report])).not.toContain('hunter2');
});
