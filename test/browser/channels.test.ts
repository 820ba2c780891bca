import { describe, expect, test } from 'vitest';
import { exportXmltv } from '../../src/transfer/xmltv.ts';
import { hits, importShows, lines, type Show, xmltv } from '../support/guides.ts';
import { openWorld } from '../support/world.ts';
import {
  choose,
  eventually,
  expectAccessible,
  expectText,
  goTo,
  launchBrowser,
  press,
  rowsOf,
} from './harness.ts';

const open = launchBrowser();

const SHOWS: Show[] = [
  ['north.example=North', '10 20:00', 60, 'Spider-Man', { category: 'Film</category><category>Heroes' }],
  ['south.example=South', '10 20:00', 60, 'Slow Trains', { desc: 'Spiderman takes the train.' }],
  ['east.example=East', '10 20:00', 60, 'Quiz Night'],
];
const PLAYLIST = `#EXTM3U
#EXTINF:-1 tvg-id="n1" group-title="UK, general",UK: North FHD
http://streams.example/live/ann/hunter2/1.ts
#EXTINF:-1 tvg-id="a-rather-long-id.of.the.railway.channel.example",Railway TV
http://streams.example/live/ann/hunter2/2.ts`;

const view = (page, name: string) => page.getByRole('radio', { name, exact: true }).click();

async function upload(page, button: string, name: string, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, button);
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function pick(page, label: string, option: string) {
  await page.getByRole('combobox', { name: label }).fill(option);
  await page.getByRole('option', { name: option, exact: true }).click();
}

describe.each([390, 1280])('at %i px', (width) => {
  async function openGuide(shows = SHOWS) {
    const world = await openWorld();
    if (shows.length > 0) await importShows(world, shows);
    const page = await open(await world.serve(), { viewport: { width, height: 800 } });
    await goTo(page, 'Guide');
    return { world, page };
  }

  test('a channel is renamed, numbered, placed and given an id, and sorting can be undone', async () => {
    const { world, page } = await openGuide();
    const names = async () => world.store.guide.channels.all().map(({ name }) => name);
    await view(page, 'Channels');
    await press(page, 'Edit East');
    await page.getByLabel('Name', { exact: true }).fill('Sunrise');
    await page.getByLabel('Number', { exact: true }).fill('5.1');
    await page.getByLabel('Place in the list').fill('1');
    await page.getByRole('textbox', { name: 'XMLTV id' }).fill('NORTH.example');
    await press(page, 'Save');
    await expectText(page.getByRole('dialog'), 'North already has the id north.example');
    await page.getByRole('textbox', { name: 'XMLTV id' }).fill('sunrise.example');
    await press(page, 'Save');
    await expectText(rowsOf(page, 'Channels'), /Sunrise 5\.1.*North.*South/);
    await expectAccessible(page);

    await press(page, 'Sort the channels');
    await page.getByRole('menuitem', { name: 'Sort by name' }).click();
    await expectText(rowsOf(page, 'Channels'), /North.*South.*Sunrise/);
    await press(page, 'Undo');
    await expectText(rowsOf(page, 'Channels'), /Sunrise.*North.*South/);
    if (width < 620) return;
    await press(page, 'Move North down');
    await eventually(names).toEqual(['Sunrise', 'South', 'North']);
  });

  test('a playlist shows its matches, takes a correction, and can be removed', async () => {
    const { world, page } = await openGuide();
    await view(page, 'Sources');
    await upload(page, 'Add a playlist', 'tv.m3u', PLAYLIST);
    await expectText(rowsOf(page, 'Entries'), /North FHD n1 North By its name.*Railway TV .* No channel/);
    await expectAccessible(page);
    await press(page, 'Match Railway TV');
    await pick(page, 'Channel', 'South');
    await press(page, 'Save');
    await expectText(rowsOf(page, 'Entries'), /Railway TV .* South Your choice/);
    expect([...exportXmltv(world.store)].join('')).toContain('channel="a-rather-long-id');
    await press(page, 'Close');
    await expectText(page.getByRole('main'), '2 of 2 matched');
    await press(page, 'Remove tv.m3u');
    await press(page, 'Remove');
    await eventually(async () => world.store.guide.playlists.all()).toEqual([]);
  });

  test('an import tells what it left out, asks for the zone, and says whether it was an update', async () => {
    const { world, page } = await openGuide([]);
    const local = xmltv([...SHOWS, ['east.example=East', '10 21:00', 60, '']]).replaceAll(' +0000', '');
    await upload(page, 'Import XMLTV', 'guide.xml', local);
    await expectText(page.getByRole('main'), 'Left out 1 programme with no title', 'read as UTC');
    await expectAccessible(page);
    await pick(page, 'Time zone', 'Europe/London');
    await expectText(page.getByRole('main'), 'It updated the guide guide.xml.');
    expect(lines(world, { text: 'quiz' })).toEqual(['East 10 19:00 Quiz Night']);

    await upload(page, 'Import XMLTV', 'guide.xml', xmltv([['1=Sport', '10 20:00', 60, 'Darts']]));
    await expectText(page.getByRole('main'), 'It is a new guide, guide.xml (2)');
    await press(page, 'More for guide.xml (2)');
    await page.getByRole('menuitem', { name: 'Update from a file' }).click();
    await upload(page, 'Choose a file', 'more.xml', xmltv([['2=Films', '10 20:00', 60, 'Western']]));
    await expectText(page.getByRole('main'), 'It updated the guide guide.xml (2).');
    expect(hits(world)).toHaveLength(5);
  });

  test('a file that is like an earlier one can be imported as a new guide', async () => {
    const { world, page } = await openGuide();
    await view(page, 'Sources');
    await press(page, 'More ways to import');
    await page.getByRole('menuitem', { name: 'Import as a new guide' }).click();
    await upload(page, 'Choose a file', 'guide.xml', xmltv(SHOWS));
    await expectText(page.getByRole('main'), 'It is a new guide, guide.xml (2)');
    expect(world.store.guide.lineups.files()).toHaveLength(2);
  });

  test('search keeps to titles, and filters by a second category', async () => {
    const { page } = await openGuide();
    const rows = rowsOf(page, 'Matching programmes');
    await page.getByRole('searchbox').fill('spiderman');
    await expectText(rows, 'Spider-Man', 'Slow Trains');
    await press(page, /^Filters/);
    await choose(page, 'Search in', 'Titles only');
    await eventually(() => rows.count()).toBe(1);
    await page.getByRole('searchbox').fill('');
    await pick(page, 'Category', 'Heroes');
    await eventually(() => rows.allInnerTexts()).toEqual([expect.stringContaining('Spider-Man')]);
    await expectAccessible(page);
  });
});

test('typing reaches the last of more channels than a list shows', async () => {
  const world = await openWorld();
  await importShows(
    world,
    Array.from({ length: 600 }, (_, index): Show => [`Local ${index + 1}`, '10 20:00', 60, 'Quiz']),
  );
  const page = await open(await world.serve());
  await goTo(page, 'Guide');
  await view(page, 'Sources');
  await upload(page, 'Add a playlist', 'tv.m3u', PLAYLIST);
  await press(page, 'Match Railway TV');
  const field = page.getByRole('combobox', { name: 'Channel' });
  await field.click();
  await eventually(() => page.getByRole('option').count()).toBe(500);
  await field.pressSequentially('Local 600');
  expect(await field.inputValue()).toBe('Local 600');
  await page.getByRole('option', { name: 'Local 600' }).click();
  await press(page, 'Save');
  await expectText(rowsOf(page, 'Entries'), /Railway TV .* Local 600 Your choice/);
});
