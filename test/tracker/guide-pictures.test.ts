import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import Vips from 'wasm-vips';
import { DAY } from '../../src/time-units.ts';
import { GuidePictureFiles, MOST_GUIDE_FILES } from '../../src/tracker/pictures/files.ts';
import { makeThumbnail } from '../../src/tracker/pictures/thumbnail.ts';
import { hits } from '../support/guides.ts';
import { picturedGuide, range, startPictureSite, trackPicturedGuide } from '../support/pictured-guide.ts';
import { describePicture } from '../support/pictures.ts';
import { openWorld, passDays, START, temporaryFolder, type World } from '../support/world.ts';

function subjectsOf(world: World, title = 'Show 0.12') {
  const { id, channelId } = hits(world, { text: `"${title}"` })[0]!;
  return [
    { of: 'channel', id: channelId },
    { of: 'programme', id },
  ] as const;
}

const statesOf = async ({ tracker }: World, subjects) =>
  (await tracker.pictures.showPictures(subjects)).map(({ state }) => state);

test('a logo and a picture are fetched when asked for, once, and served as small copies', async () => {
  const { world, site } = await trackPicturedGuide(3);
  expect([...site.asked('logo'), ...site.asked('still')]).toEqual([]);
  const [logo, still] = subjectsOf(world);
  expect(await describePicture(readFileSync(await world.tracker.pictures.fetchPicture(logo)))).toMatch(
    '192x134',
  );
  await world.tracker.pictures.fetchPicture(still);
  await world.restart();

  const shown = await world.tracker.pictures.showPictures([logo, still, { of: 'programme', id: 1 }]);
  expect(shown.map(({ state }) => state)).toEqual(['kept', 'kept', 'none']);
  const served = await fetch(`${await world.serve()}api/pictures/${shown[1]!.file}`);
  expect(await describePicture(await served.bytes())).toMatch('192x108');
  expect([...site.asked('logo'), ...site.asked('still')]).toEqual(['/logo?0', '/still?0.12']);
});

test('a file’s addresses do not lead to the local network, even on a channel that a source there carries', async () => {
  const { world, site } = await trackPicturedGuide(1, () => range(0, 11));
  const path = join(world.folder, 'guide.xml');
  writeFileSync(path, picturedGuide(site.address('/'), 2).replace('logo?0', 'logo?file'));
  await world.tracker.guide.importGuide({ path });
  await world.tracker.guide.prioritiseLineups([world.store.guide.lineups.all().at(-1)!.id]);
  for (const subject of [...subjectsOf(world), ...subjectsOf(world, 'Show 1.12')]) {
    await expect(world.tracker.pictures.fetchPicture(subject)).rejects.toThrow('could not be fetched');
    expect(await statesOf(world, [subject])).toEqual(['none']);
  }
  expect([...site.asked('logo'), ...site.asked('still')]).toEqual([]);
});

test('a source’s pictures do not lead to another local host', async () => {
  const [world, site] = [await openWorld(), await startPictureSite()];
  const otherName = site.address('/').replace('127.0.0.1', 'localhost');
  await world.tracker.sources.add({ url: site.put('/tv.xml', picturedGuide(otherName, 1), 'text/xml') });
  for (const subject of subjectsOf(world))
    await expect(world.tracker.pictures.fetchPicture(subject)).rejects.toThrow('could not be fetched');
  expect([...site.asked('logo'), ...site.asked('still')]).toEqual([]);
});

test('the upkeep keeps what was shown in the last 30 days', async () => {
  const { world } = await trackPicturedGuide(1);
  const subjects = subjectsOf(world);
  const [logo] = await Promise.all(subjects.map((subject) => world.tracker.pictures.fetchPicture(subject)));
  const kept = () =>
    readdirSync(join(world.folder, 'pictures')).map((name) => join(world.folder, 'pictures', name));
  await passDays(world, 3);
  expect(await statesOf(world, [subjects[0]])).toEqual(['kept']);
  await passDays(world, 26);
  expect(kept()).toHaveLength(2);
  await passDays(world, 3);
  expect(kept()).toEqual([logo]);
});

test('past the limit, the pictures that were shown longest ago make room', () => {
  const folder = temporaryFolder();
  const files = new GuidePictureFiles(folder, () => START + DAY);
  mkdirSync(join(folder, 'pictures'));
  writeFileSync(files.pathOf('0123.webp'), 'of a product');
  for (const index of range(0, MOST_GUIDE_FILES)) {
    const path = files.pathOf(files.nameOf(`old ${index}`));
    writeFileSync(path, '');
    utimesSync(path, START / 1000 + index, START / 1000 + index);
  }
  files.has('old 0');
  for (const index of range(0, 150)) files.keep(`new ${index}`, new Uint8Array());
  expect(files.names().length).toBeLessThanOrEqual(MOST_GUIDE_FILES);
  expect(['old 0', 'old 1', 'old 400', 'new 0'].map((url) => files.has(url))).toEqual([
    true,
    false,
    true,
    true,
  ]);
  expect(readFileSync(files.pathOf('0123.webp'), 'utf8')).toBe('of a product');
});

test.each([
  ['a white logo gets a dark ground', [255, 255, 255], true, false],
  ['a grey-scale white logo does too', [255], true, false],
  ['a dark logo stays transparent', [20, 20, 90], true, true],
  ['a white product stays transparent', [255, 255, 255], false, true],
])('%s', async (_, colour, isLogo, isTransparent) => {
  const vips = await Vips();
  const square = vips.Image.black(40, 40)
    .newFromImage([...colour, 255])
    .embed(30, 30, 100, 100);
  const file = square.copy({ interpretation: colour.length > 1 ? 'srgb' : 'b-w' }).writeToBuffer('.png');
  const shown = vips.Image.newFromBuffer((await makeThumbnail(file, isLogo))!);
  expect(shown.hasAlpha()).toBe(isTransparent);
  expect(Math.abs(shown.getpoint(50, 50)[0]! - colour[0]!)).toBeLessThan(10);
});
