import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { EVENING, eveningPage, hits, importShows } from '../support/guides.ts';
import { range, trackPicturedGuide } from '../support/pictured-guide.ts';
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
import { main } from './pages.ts';

const open = launchBrowser();

const view = (page: Page, name: string) => page.getByRole('radio', { name }).click();
const grid = (page: Page) => page.getByRole('region', { name: /by channel/ });
const scrollOf = (page: Page) => grid(page).evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);

async function expectPictures(place: Locator, ...kinds: string[]) {
  for (const kind of kinds) {
    const image = place.locator(`.picture[data-of="${kind}"] img`).first();
    await eventually(() => image.evaluate((shown) => shown.naturalWidth)).toBe(192);
  }
}

/** The title of the programme in the grid's top left corner. */
function cornerOf(page: Page) {
  return grid(page).evaluate((element) => {
    const { right, bottom } = element.querySelector('.guide-ruler .guide-channel').getBoundingClientRect();
    const slot = element.ownerDocument.elementFromPoint(right + 20, bottom + 20)?.closest('.guide-slot');
    return slot?.querySelector('bdi').textContent;
  });
}

describe.each([
  [390, 'dark'],
  [800, 'light'],
  [1280, 'dark'],
] as const)('at %i px, %s', (width, colorScheme) => {
  const options = { viewport: { width, height: 740 }, colorScheme };

  test('every view has logos, numbers, pictures, genres and marks, and fetches only what is seen', async () => {
    const { world, site } = await trackPicturedGuide(20);
    for (const text of ['"Show 0.10"', '"Show 0.19"'])
      await world.tracker.guide.followProgramme({ programmeId: hits(world, { text })[0]!.id });
    const page = await open(`${await world.serve()}#/guide`, options);
    const expectMarks = async (place: Locator, genre: string, ...texts: (string | RegExp)[]) => {
      await expectText(place, 'Station 0', ...texts);
      await expectPictures(place, 'programme');
      await place.getByRole('img', { name: 'Followed' }).first().waitFor();
      await place.getByRole('img', { name: genre }).first().waitFor();
      await expectAccessible(page);
    };

    const row = page.getByRole('group', { name: 'Station 0' });
    await expectMarks(
      row,
      'Spielfilm',
      '101',
      /Show 0.9 9:00 AM New Spielfilm Show 0.10 10:00 AM Repeat Sport/,
    );
    await expectPictures(row, 'channel');
    const tabs = await page.getByRole('radiogroup', { name: 'View' }).boundingBox();
    expect((await page.getByRole('searchbox').boundingBox())!.y).toBeGreaterThanOrEqual(
      tabs!.y + tabs!.height,
    );
    expect(site.asked('logo')).not.toContain('/logo?19');
    expect(site.asked('still').filter((path) => !/\?1?\d\.(8|9|1[012])$/.test(path))).toEqual([]);

    await view(page, 'Now and next');
    const now = rowsOf(page, 'Now and next').first();
    await expectMarks(now, 'Sport', /101 Show 0.9 New until 10:00 AM.* Show 0.10 Repeat 10:00 AM/);
    await expectPictures(now, 'channel');

    await view(page, 'Tonight');
    const tonight = rowsOf(page, 'Tonight').first();
    await expectMarks(tonight, 'Nieuws', /101 Show 0.19 Repeat 7:00 PM.* Show 0.23 11:00 PM · Musica$/);
    await press(tonight, 'Show 0.21');
    await expectText(page.getByRole('dialog'), 'Show 0.21');
    await page.keyboard.press('Escape');

    await view(page, 'Listings');
    await page.getByRole('searchbox').fill('"show 0.10"');
    await expectMarks(rowsOf(page, 'Matching programmes').first(), 'Sport', 'Repeat');
    expect(new Set(site.asked('still')).size).toBe(site.asked('still').length);
  });

  test('the grid keeps its place, and each day opens on programmes', async () => {
    // The 11th has only a morning, the 12th only a late evening, and the 13th a night on one channel.
    const { world } = await trackPicturedGuide(40, (channel) => [
      ...range(0, 33),
      ...range(71, channel === 25 ? 74 : 72),
    ]);
    const page = await open(`${await world.serve()}#/guide`, options);
    await eventually(() => cornerOf(page)).toBe('Show 0.8');
    await grid(page).evaluate((element) => element.scrollBy(5.5 * 264, 6 * 52));
    await eventually(() => cornerOf(page)).toBe('Show 6.14');
    const place = await scrollOf(page);

    await page.getByRole('searchbox').fill('show');
    await rowsOf(page, 'Matching programmes').first().waitFor();
    await page.getByRole('searchbox').fill('');
    await eventually(() => scrollOf(page)).toEqual(place);
    await view(page, 'Tonight');
    await view(page, 'Listings');
    await eventually(() => scrollOf(page)).toEqual(place);
    await press(page, /^Show 6.14/);
    await press(page, 'All showings');
    await rowsOf(page, 'Matching programmes').first().waitFor();
    await page.getByRole('searchbox').fill('');
    await eventually(() => scrollOf(page)).toEqual(place);
    await goTo(page, 'Alerts');
    await page.goBack();
    await eventually(() => scrollOf(page)).toEqual(place);

    await choose(page, 'Go to day', 'Tomorrow');
    await eventually(() => cornerOf(page)).toBe('Show 6.30');
    await choose(page, 'Go to day', 'Fri, Jun 12');
    await eventually(() => cornerOf(page)).toBe('Show 6.71');
    await choose(page, 'Go to day', 'Sat, Jun 13');
    await eventually(() => cornerOf(page)).toBe('Show 25.72');
    await expectText(page.getByRole('group', { name: 'Station 26' }), /Station 26/);
    await press(page, 'Now');
    await eventually(() => cornerOf(page)).toBe('Show 25.8');
  });
});

test.each(['light', 'dark'] as const)(
  'axe finds each genre readable in the %s theme',
  async (colorScheme) => {
    const { world } = await trackPicturedGuide(9);
    const page = await open(`${await world.serve()}#/guide`, { colorScheme });
    await eventually(() => cornerOf(page)).toBe('Show 0.8');
    await expectAccessible(page);
    // Axe passes over text whose background it cannot work out, so see that it judged every pairing.
    const judged =
      await page.evaluate(`axe.run('.guide-grid', { runOnly: 'color-contrast', elementRef: true })
    .then(({ passes }) => passes[0].nodes.map(({ element }) => element.closest('.guide-slot .muted')?.closest('.guide-slot')))
    .then((slots) => new Set(slots.filter(Boolean).map(({ dataset }) => dataset.genre + dataset.tense)).size)`);
    expect(judged).toBe(9 * 3);
  },
);

test('in a low window with the filters open, nothing is covered and the grid can be reached', async () => {
  const { world } = await trackPicturedGuide(20);
  const page = await open(`${await world.serve()}#/guide`, { viewport: { width: 390, height: 420 } });
  await press(page, 'Filters');
  await grid(page).evaluate((element) => element.scrollIntoView());
  const [shown, bar] = [await grid(page).boundingBox(), await page.getByRole('navigation').boundingBox()];
  expect(shown!.y + shown!.height).toBeLessThanOrEqual(bar!.y);
  await view(page, 'Tonight');
  await expectText(main(page), 'Tonight, 7:00 PM');
});

test('Tonight moves on with the evening, and past midnight is still that night', async () => {
  const { world } = await trackPicturedGuide(2);
  const page = await open(`${await world.serve()}#/guide`);
  await view(page, 'Tonight');
  await expectText(main(page), 'Tonight, 7:00 PM to 12:00 AM');
  world.clock.time += 14.5 * HOUR;
  await expectText(
    rowsOf(page, 'Tonight').first(),
    /101 Show 0.23 until 12:00 AM.* Show 0.25 Repeat 1:00 AM[^.]*$/,
  );
  world.clock.time += 2 * HOUR;
  await expectText(main(page), 'Tonight, 1:30 AM to 4:00 AM');
});

test('after Track the guide opens on programmes, and Back returns to the search', async () => {
  const { world, site } = await trackPicturedGuide(2);
  const page = await open(`${await world.serve()}#/guide`);
  await page.getByRole('searchbox').fill('zebra');
  await view(page, 'Channels');
  await goTo(page, 'Add');
  await page.getByRole('textbox', { name: 'Addresses' }).fill(site.put('/north', eveningPage(EVENING)));
  await page.keyboard.press('Enter');
  await press(page, /^Track( anyway)?$/);
  await page.getByRole('group', { name: 'North' }).waitFor();
  expect(await page.getByRole('searchbox').inputValue()).toBe('');

  await page.getByRole('searchbox').fill('quiz');
  await goTo(page, 'Alerts');
  await page.goBack();
  await expectText(rowsOf(page, 'Matching programmes'), 'Quiz Night');
});

test('the palette finds channels and saved searches, and an early Enter waits for the answer', async () => {
  const { world } = await trackPicturedGuide(13);
  await world.tracker.guide.saveSearch({ name: 'Late ones', query: { text: '"show 3.23"' } });
  const page = await open(await world.serve());
  await expectText(page.getByRole('heading', { level: 1 }), 'Overview');
  const enterEarly = async (text: string) => {
    const { promise: entered, resolve } = Promise.withResolvers<void>();
    await page.route('**/api/guide/search', (route) => entered.then(() => route.continue()));
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('dialog', { name: 'Command palette' }).waitFor();
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
    resolve();
    await page.getByRole('dialog', { name: 'Command palette' }).waitFor({ state: 'detached' });
  };
  const first = rowsOf(page, 'Matching programmes').first();

  await enterEarly('station 1');
  await expectText(first, 'Show 1.9');
  await enterEarly('late');
  await expectText(first, 'Show 3.23');
  await enterEarly('112');
  await expectText(first, 'Show 11.9');
  await enterEarly('settings');
  await expectText(page.getByRole('heading', { level: 1 }), 'Settings');
  await enterEarly('"show 5.30"');
  await expectText(page.getByRole('dialog'), 'Show 5.30');
});

test('a followed series is marked, and is on the overview though its guide is only a file', async () => {
  const world = await openWorld();
  await importShows(world, [
    ['North', '10 09:30', 60, 'Slow Trains'],
    ['North', '10 10:30', 60, 'Quiz Night'],
  ]);
  await world.tracker.guide.followSeries({ title: 'Slow Trains' });
  const page = await open(await world.serve());
  await expectText(page.getByRole('region', { name: 'Coming up' }), 'Slow Trains');
  await goTo(page, 'Guide');
  await page.getByRole('button', { name: /^Followed Slow Trains/ }).waitFor();
  expect(await grid(page).getByRole('img', { name: 'Followed' }).count()).toBe(1);
});
