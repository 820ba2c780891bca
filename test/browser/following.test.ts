import { describe, expect, test } from 'vitest';
import { importShows, type Show, xmltv } from '../support/guides.ts';
import { openWorld, startSite } from '../support/world.ts';
import { choose, eventually, expectAccessible, expectText, goTo, launchBrowser, press } from './harness.ts';

const open = launchBrowser();

const DETAILS = {
  desc: 'A letter comes forty years late.',
  credits: '<director>A. Director</director><actor>First Actor</actor><actor>Second Actor</actor>',
  date: '2026',
  category: 'Drama</category><category>Mystery',
  new: '',
  rating: '<value>12</value>',
};
const episode = (start: string, name: string, channel = 'North'): Show => [
  channel,
  start,
  60,
  'Harbour Lights',
  { 'sub-title': name, ...(name === 'The Letter' && DETAILS) },
];
const NEWS: Show = ['North', '10 08:30', 60, 'Morning News'];
const LATER = [episode('11 20:00', 'The Letter', 'South'), episode('12 20:00', 'The Wreck')];
const SHOWS = [NEWS, episode('10 09:30', 'The Letter'), episode('10 10:30', 'The Storm'), ...LATER];

describe.each([390, 1280])('at %i px', (width) => {
  async function openLetter() {
    const world = await openWorld();
    await importShows(world, SHOWS);
    const page = await open(await world.serve(), { viewport: { width, height: 800 } });
    await goTo(page, 'Guide');
    await page
      .getByRole('button', { name: /Harbour Lights/ })
      .first()
      .click();
    return { world, page, dialog: page.getByRole('dialog', { name: 'Harbour Lights' }) };
  }

  test('one click follows a series, which Saved and the overview then show', async () => {
    const { world, page, dialog } = await openLetter();
    await expectText(
      dialog,
      /The Letter .* New Drama Mystery 2026 Rated 12/i,
      'Director A. Director Cast First Actor, Second Actor',
    );
    await press(dialog, 'Follow series');
    await expectText(dialog, 'Follow this showing');
    await expectText(dialog, /Following the series .* Daily digest/);
    await dialog.getByText('New episodes only').click();
    await eventually(async () => world.store.guide.savedSearches.all()).toMatchObject([{ newOnly: true }]);
    await expectAccessible(page);
    await press(dialog, 'Close');

    await page.getByRole('radio', { name: 'Saved' }).click();
    await expectText(page.getByRole('main'), 'Today, 9:30 AM · North · The Letter · 2 more');
    await choose(page, 'Time of the digest', '18:00');
    await eventually(async () => world.store.settings.get('digestTime')).toBe('18:00');
    await expectAccessible(page);
    await press(page, 'Stop following the series Harbour Lights');
    await expectText(page.getByRole('main'), 'Open a programme and follow its series');
    await press(page, 'Undo');
    await eventually(async () => world.store.guide.savedSearches.all().at(-1)).toMatchObject({
      series: 'Harbour Lights',
      newOnly: true,
      digest: true,
    });
    // The overview greets a newcomer until there is a source.
    await world.tracker.sources.add({ url: (await startSite()).put('/guide', xmltv([NEWS])) });
    await page.goto(page.url().replace(/#.*/, '#/'));
    await expectText(page.getByRole('main'), /Coming up .*Harbour Lights/);
  });

  test('an open programme keeps up with the guide, and stays followed with no reminder', async () => {
    const { world, page, dialog } = await openLetter();
    await press(dialog, 'Follow');
    await choose(page, 'Reminder', 'No reminder');
    await eventually(async () => world.store.guide.follows.since(0)).toMatchObject([{ remindMinutes: null }]);

    world.clock.time += 60_000;
    await importShows(world, [
      NEWS,
      episode('10 09:30', 'The Storm'),
      episode('10 10:30', 'The Letter'),
      ...LATER,
    ]);
    await expectText(
      dialog,
      'Moved from North · Today, 9:30 AM',
      /The Letter North · Today, 10:30 AM/,
      /Following this showing .* No reminder/,
    );
    await press(dialog, 'Unfollow this showing');
    await eventually(async () => world.store.guide.follows.since(0)).toEqual([]);

    await importShows(world, [
      NEWS,
      episode('10 09:30', 'The Storm'),
      episode('11 20:00', 'The Wreck', 'South'),
    ]);
    await expectText(dialog, 'This showing is no longer in the guide');
    expect(await dialog.getByRole('button', { name: 'Follow', exact: true }).count()).toBe(0);
    await expectAccessible(page);
  });
});

test('Saved begins with ten of each kind, and shows the rest when asked', async () => {
  const world = await openWorld();
  await importShows(world, SHOWS);
  for (let count = 1; count <= 11; count++)
    await world.tracker.guide.followSeries({ title: `Saga ${count}` });
  const page = await open(await world.serve());
  await goTo(page, 'Guide');
  await page.getByRole('radio', { name: 'Saved' }).click();
  const count = () => page.getByRole('button', { name: /^Stop following the series/ }).count();
  await eventually(count).toBe(10);
  await press(page, 'Show all 11');
  await eventually(count).toBe(11);
});
