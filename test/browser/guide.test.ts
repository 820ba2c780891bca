import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVENING, eveningPage, importShows, manyShows, type Show, xmltv } from '../support/guides.ts';
import { openWorld, startSite } from '../support/world.ts';
import {
  choose,
  eventually,
  expectAccessible,
  expectText,
  goTo,
  launchBrowser,
  PHONE,
  press,
  rowsOf,
} from './harness.ts';

const open = launchBrowser();

const SHOWS: Show[] = [
  ['North', '10 08:30', 60, 'Morning News'],
  [
    'North',
    '10 09:30',
    90,
    'The Salt Road',
    { desc: 'A &lt;b&gt;caravan&lt;/b&gt; is lost.', category: 'Film' },
  ],
  ['South', '10 09:00', 120, 'Slow Trains'],
  ['South', '13 19:00', 30, 'Évening News'],
];

async function openGuide(world, options = {}) {
  const page = await open(await world.serve(), options);
  await goTo(page, 'Guide');
  return page;
}

const view = (page, name: string) => page.getByRole('radio', { name }).click();

test('the grid opens at now, draws only what is near, and goes to any day and channel', async () => {
  const world = await openWorld();
  await importShows(world, [...SHOWS, ...manyShows(60)]);
  const page = await openGuide(world);
  const news = page.getByRole('button', { name: /^Morning News/ });
  const [slot, line] = [await news.boundingBox(), await page.locator('.guide-now').boundingBox()];
  expect(Math.abs(line.x - slot.x - slot.width / 2)).toBeLessThanOrEqual(1);
  expect(await page.getByRole('group', { name: /^Channel/ }).count()).toBeLessThan(25);
  await expectAccessible(page);

  await news.focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expectText(page.locator(':focus'), 'Slow Trains');

  await choose(page, 'Go to day', 'Sat, Jun 13');
  await expectText(page.getByRole('group', { name: 'South' }), 'Évening News');
  await page
    .getByRole('region', { name: /by channel/ })
    .evaluate((grid) => (grid.scrollTop = grid.scrollHeight));
  await expectText(page.getByRole('group', { name: 'Channel 59' }), 'Filler 91');
});

test('searches as one types, filters, follows, and saves the search', async () => {
  const world = await openWorld();
  await importShows(world, SHOWS);
  const page = await openGuide(world, { ...PHONE, colorScheme: 'dark' });
  const rows = rowsOf(page, 'Matching programmes');
  await page.getByRole('searchbox').pressSequentially('ne');
  await expectText(rows, /On now .*Morning News.*Évening News/);
  await press(page, 'Filters');
  await choose(page, 'Time of day', 'Evening, 18 to 23');
  await eventually(() => rows.count()).toBe(1);
  await expectAccessible(page);

  await press(page, 'Follow Évening News');
  await press(page, 'Save search');
  await choose(page, 'Reminder', 'Remind 30 min before');
  await press(page.getByRole('dialog'), 'Save');
  await view(page, 'Saved');
  await expectText(page.getByRole('main'), /Évening News Sat, Jun 13, 7:00 PM · South/, /ne 1 filter/);
  expect(world.store.guide.savedSearches.all()).toMatchObject([
    { query: { after: '18:00' }, remindMinutes: 30 },
  ]);
  await expectAccessible(page);
});

test('shows a programme’s text as text, and gives it to a calendar', async () => {
  const world = await openWorld();
  await importShows(world, SHOWS);
  const page = await openGuide(world);
  await press(page, /^The Salt Road/);
  await expectText(page.getByRole('dialog'), 'A <b>caravan</b> is lost.', '1 h 30 min');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Add to calendar' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('SUMMARY:The Salt Road');
});

test('imports files, orders them, and gives the feed’s address', async () => {
  const page = await openGuide(await openWorld());
  const upload = (name: string, shows: Show[]) =>
    page
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(xmltv(shows)) });
  await expectText(page.getByRole('main'), 'No programmes yet');
  await upload('first.xml', SHOWS);
  await expectText(page.getByRole('main'), 'Morning News');
  await view(page, 'Sources');
  await upload('second.xml', [['North', '10 08:30', 60, 'Breakfast Bulletin']]);
  await press(page, 'Move second.xml up');
  await expectText(page.getByRole('main'), /second.xml.*first.xml/);

  await press(page, 'Feed address');
  const feed = await (
    await fetch(await page.getByRole('textbox', { name: 'Feed address' }).inputValue())
  ).text();
  expect([feed.includes('Breakfast Bulletin'), feed.includes('Morning News')]).toEqual([true, false]);
});

test('offers to fetch more days when a pasted address holds a date', async () => {
  const [world, site] = await Promise.all([openWorld(), startSite()]);
  for (const day of [10, 11, 12])
    site.put(`/tv/2026-06-${day}`, eveningPage(EVENING.with(0, `Opening ${day}`)));
  const page = await open(await world.serve());
  await goTo(page, 'Add');
  await page.getByRole('textbox', { name: 'Addresses' }).fill(site.address('/tv/2026-06-10'));
  await page.keyboard.press('Enter');
  await choose(page, 'Days to fetch', '2 days');
  await press(page, /^Track( anyway)?$/);
  await expectText(page.getByRole('main'), '1 channel, until');
  expect(world.store.sources.all()).toMatchObject([{ recordCount: 12, options: { guide: { days: 2 } } }]);
});

test('favourites come first in now and next, and a hidden channel leaves it and the search', async () => {
  const world = await openWorld();
  await importShows(world, SHOWS);
  const page = await openGuide(world);
  await view(page, 'Channels');
  await press(page, 'Favourite South');
  await page.getByRole('button', { name: 'Favourite South', pressed: true }).waitFor();
  await expectAccessible(page);
  await view(page, 'Now and next');
  await expectText(
    rowsOf(page, 'Now and next'),
    /South Slow Trains until 11:00 AM Nothing in the next hours North Morning News until 9:30 AM The Salt Road/,
  );
  await expectAccessible(page);

  await view(page, 'Channels');
  await press(page, 'Hide North');
  await expectText(rowsOf(page, 'Channels'), 'North (hidden)');
  await view(page, 'Listings');
  await page.getByRole('group', { name: 'South' }).waitFor();
  expect(await page.getByRole('group', { name: 'North' }).count()).toBe(0);
  await page.getByRole('searchbox').fill('news -weather');
  await expectText(rowsOf(page, 'Matching programmes'), 'Évening News');
  expect(await rowsOf(page, 'Matching programmes').count()).toBe(1);
  await press(page, 'Filters');
  await page.getByRole('combobox', { name: 'Channel' }).fill('North');
  await page.getByRole('option', { name: 'North' }).click();
  await expectText(rowsOf(page, 'Matching programmes'), 'Morning News');
});
