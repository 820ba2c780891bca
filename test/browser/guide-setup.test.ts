import { expect, test } from 'vitest';
import { CHANNELS, DAY_STYLES, startTvSite } from '../support/tv-site.ts';
import { openWorld, startSite } from '../support/world.ts';
import { choose, eventually, expectAccessible, expectText, goTo, launchBrowser, press } from './harness.ts';

const open = launchBrowser();

async function paste(world, address: string, width = 1280) {
  const page = await open(await world.serve(), { viewport: { width, height: 800 } });
  await goTo(page, 'Add');
  await page.getByRole('textbox', { name: 'Addresses' }).fill(address);
  await page.keyboard.press('Enter');
  return page;
}

test.each([390, 1280])('at %i px: paste, tick, Track, and change the choice later', async (width) => {
  const world = await openWorld();
  const site = await startTvSite(world.now, DAY_STYLES.offsets, [...CHANNELS, 'Kids Cove', 'Sport Reef']);
  const page = await paste(world, site.address('Isle TV'), width);
  const picker = page.getByRole('group', { name: 'Which channels?' });
  await expectText(picker, '1 of 6 ticked');
  await expectText(page.getByRole('main'), /Its time zone, \S+, is a guess/);
  await press(picker, 'None');
  expect(await page.getByRole('button', { name: /^Track/ }).isDisabled()).toBe(true);
  await picker.getByRole('searchbox').fill('north');
  await press(picker, 'All');
  await picker.getByRole('searchbox').fill('');
  await picker.getByText('Film Dock').click();
  await choose(page, 'Days to fetch', '2 days');
  expect(await page.getByRole('main').innerText()).not.toContain('{');
  expect(site.requests).toEqual(['/tv/isle-tv']);
  await expectAccessible(page);
  await press(page, /^Track 3 channels/);
  await expectText(
    page.getByRole('main'),
    '3 channels, until',
    'North One',
    'North Two',
    'Film Dock',
    'Breakfast',
  );
  expect(world.store.sources.all()).toMatchObject([{ status: 'ok', recordCount: 36 }]);

  await page.goto(page.url().replace(/#.*/, '#/sources/1'));
  await expectText(page.getByRole('main'), 'Fetches 2 days of North One, North Two, Film Dock.');
  await press(page, 'Choose channels and days…');
  await picker.getByText('North Two').click();
  await picker.getByText('Kids Cove').click();
  await expectAccessible(page);
  await press(page, 'Save');
  await expectText(page.getByRole('main'), 'Fetches 2 days of North One, Film Dock, Kids Cove.');
  await world.advance(1000);
  await goTo(page, 'Guide');
  await expectText(page.getByRole('main'), 'Kids Cove');
  await eventually(() => page.getByRole('main').innerText()).not.toContain('North Two');
});

test('a page that is not recognised has no kind, until one is chosen', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const page = await paste(
    world,
    site.put('/about', '<title>About</title><p>We are a small firm by the sea.</p>'),
  );
  await page.getByRole('button', { name: 'Not recognised Kind' }).waitFor();
  await choose(page, 'Kind', 'TV guide');
  await expectText(page.getByRole('main'), 'No TV guide was found', 'For experts');
});
