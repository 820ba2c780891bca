import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/time-units.ts';
import { hits } from '../../support/guides.ts';
import { CHANNELS, DAY_STYLES, html, isoOf, listing, startTvSite } from '../../support/tv-site.ts';
import { openWorld, START, startSite } from '../../support/world.ts';

const timezone = 'UTC';

async function setUp(style = DAY_STYLES.dates, start = START) {
  const world = await openWorld({ start });
  return { world, site: await startTvSite(world.now, style), sources: world.tracker.sources };
}

/** The quizzes to come, each as the channel and day that it is stored under, and as those that its title names. */
function quizzes(world) {
  return hits(world, { text: 'quiz' })
    .filter(({ start }) => start > world.now())
    .map(({ channel, start, title }) =>
      [`Quiz ${channel} ${isoOf(Math.floor(start / DAY))}`, title].join(' = '),
    )
    .sort();
}

function expected(world, channels: string[], days: number) {
  const today = Math.floor(world.now() / DAY);
  return channels
    .flatMap((channel) => Array.from({ length: days }, (_, at) => `Quiz ${channel} ${isoOf(today + at)}`))
    .map((name) => `${name} = ${name}`)
    .sort();
}

describe.each(Object.entries(DAY_STYLES))('a site whose days are %s', (_, style) => {
  test.each([undefined, 2])(
    'gives the ticked channels from the page of day %s, and rolls on for years',
    async (ahead) => {
      const { world, site, sources } = await setUp(style);
      const url = site.address('North Two', ahead);
      const { guide } = await sources.preview({ url, timezone });
      expect(guide).toMatchObject({
        shown: 'North Two',
        hasDays: true,
        channels: CHANNELS.map((each) => ({ name: each })),
      });
      const channels = ['North Two', 'Isle TV'];
      const added = await sources.add({ url, timezone, guide: { channels, days: 4 } });
      expect([added.status, added.reason]).toEqual(['ok', undefined]);
      expect(quizzes(world)).toEqual(expected(world, channels, 4));
      for (const days of [203, 368]) {
        await world.restart();
        expect(await world.advance(days * DAY)).toMatchObject([{ status: 'ok', reason: undefined }]);
        expect(quizzes(world)).toEqual(expected(world, channels, 4));
      }
    },
  );
});

test.each(['dates', 'offsets', 'next day'])('at 00:35, a site of %s gives what is on', async (name) => {
  const { world, site, sources } = await setUp(DAY_STYLES[name], Date.parse('2026-06-10T00:35:00Z'));
  await sources.add({
    url: site.address('Isle TV', name === 'dates' ? 0 : undefined),
    timezone,
    guide: { days: 2 },
  });
  const onNow = hits(world).filter(({ start, stop }) => start <= world.now() && stop > world.now());
  expect(onNow).toMatchObject([{ title: 'Harbour Lights', start: Date.parse('2026-06-09T23:00:00Z') }]);
});

test('a pasted page alone gives a week of its channel, and pasting it again adds to the same source', async () => {
  const { world, site, sources } = await setUp();
  const url = site.address('North One');
  expect(await sources.add({ url, timezone })).toMatchObject({ guide: { channels: ['North One'], days: 7 } });
  expect(quizzes(world)).toEqual(expected(world, ['North One'], 7));
  const again = await sources.add({ url, timezone, guide: { channels: ['film dock'] } });
  expect(again).toMatchObject({ id: 1, alreadyTracked: true });
  expect(quizzes(world)).toEqual(expected(world, ['North One', 'Film Dock'], 7));
  expect(
    world.store.guide.channels
      .all()
      .map(({ name, logo }) => `${name} ${logo?.split('/').at(-1)}`)
      .sort(),
  ).toEqual(['Film Dock film-dock.png', 'North One north-one.png']);
});

test('the choice can be changed later, and a wrong one changes nothing', async () => {
  const { world, site, sources } = await setUp();
  await sources.add({ url: site.address('North One'), timezone, guide: { days: 2 } });
  await expect(sources.updateSource(1, { guide: { channels: ['North'] } })).rejects.toThrow(
    'The site has no channel “North”. It has “North One”, “North Two”.',
  );
  await sources.updateSource(1, { guide: { channels: 'all', days: 2 } });
  await world.advance(1000);
  expect(quizzes(world)).toEqual(expected(world, CHANNELS, 2));
  site.requests.length = 0;
  await sources.updateSource(1, { guide: { channels: ['Isle TV'] } });
  expect(site.requests).toEqual([]);
  await world.advance(1000);
  expect(quizzes(world)).toEqual(expected(world, ['Isle TV'], 2));
});

test('a title that is pointed at on the pasted page holds for the other channels', async () => {
  const { world, site, sources } = await setUp();
  const hints = { fields: { title: { by: 'example', value: 'Quiz North One 2026-06-12' } } };
  await sources.add({
    url: site.address('North One', 2),
    timezone,
    hints,
    guide: { channels: ['Isle TV'], days: 2 },
  });
  expect(quizzes(world)).toEqual(expected(world, ['Isle TV'], 2));
});

test('a new address leaves the old one’s channels behind', async () => {
  const { world, site, sources } = await setUp();
  const other = await startTvSite(world.now, DAY_STYLES.offsets, ['Quay One', 'Quay Two']);
  await sources.add({ url: site.address('North One'), timezone, guide: { channels: 'all', days: 2 } });
  site.requests.length = 0;
  await sources.updateSource(1, { url: other.address('Quay Two') });
  expect(site.requests).toEqual([]);
  expect(quizzes(world)).toEqual(expect.arrayContaining(expected(world, ['Quay Two'], 2)));
});

test('undoing a change of address brings the old one’s channels back', async () => {
  const { world, site, sources } = await setUp();
  const other = await startTvSite(world.now, DAY_STYLES.offsets, ['Quay One', 'Quay Two']);
  await sources.add({ url: site.address('North One'), timezone, guide: { channels: 'all', days: 2 } });
  await sources.updateSource(1, { url: other.address('Quay Two'), guide: { channels: 'all', days: 2 } });
  expect(world.store.sources.get(1).options.guide!.pages!.map(({ name }) => name)).toEqual([
    'Quay One',
    'Quay Two',
  ]);
  await world.tracker.review.undoRepair(1);
  other.requests.length = 0;
  expect(await world.advance(3 * DAY)).toMatchObject([{ status: 'ok' }]);
  expect([quizzes(world), other.requests]).toEqual([expected(world, CHANNELS, 2), []]);
});

test.each([
  ['is gone', () => new Response('', { status: 404 }), /Isle TV is missing.*404/],
  [
    'now leads to another',
    () => new Response('', { status: 302, headers: { location: '/tv/north-one' } }),
    /shows North One in its place/,
  ],
])('a channel that %s is reported, and the others go on', async (_, answer, reason) => {
  const { world, site, sources } = await setUp();
  await sources.add({ url: site.address('North One'), timezone, guide: { channels: 'all', days: 2 } });
  site.answers.set('/tv/isle-tv', answer);
  expect((await world.advance(3 * DAY))[0].reason).toMatch(reason);
  expect(quizzes(world)).toEqual(expected(world, ['North One', 'North Two', 'Film Dock'], 2));
});

test('a site that stops linking to its days is reported', async () => {
  const { world, site, sources } = await setUp();
  await sources.add({ url: site.address('North One'), timezone });
  site.answers.set('/tv/north-one', () =>
    html('TV guide', listing('North One', Math.floor(world.now() / DAY))),
  );
  expect((await world.advance(DAY))[0].reason).toMatch(/no link to other days/);
});

test('too many pages are refused, and the usual week shrinks to fit', async () => {
  const world = await openWorld();
  const site = await startTvSite(
    world.now,
    DAY_STYLES.dates,
    Array.from({ length: 200 }, (_, at) => `Quay TV ${at}`),
  );
  await world.tracker.sources.add({ url: site.address('Quay TV 0'), timezone, guide: { days: 2 } });
  await expect(
    world.tracker.sources.updateSource(1, { guide: { channels: 'all', days: 7 } }),
  ).rejects.toThrow(/1400 pages/);
  expect(
    (await world.tracker.sources.updateSource(1, { guide: { channels: 'all' } })).options.guide.days,
  ).toBe(2);
});

describe.each(['get', 'post'])('a form sent by %s', (method) => {
  test.each([
    ['a menu of days', true],
    ['a date field', true],
    ['a menu of days', false],
  ])(
    'with %s gives channels and days (shown again with the results: %s)',
    async (dayControl, isShownAgain) => {
      const [world, site] = [await openWorld(), await startSite()];
      const today = () => Math.floor(world.now() / DAY);
      const form =
        () => `<form action="/results" method="${method}"><input type="hidden" name="key" value="${today()}">
      <select name="station"><option value="">Choose a channel${CHANNELS.map((name, at) => `<option value="${at}">${name}`).join('')}</select>
      ${
        dayControl === 'a date field'
          ? `<input type="date" name="when" value="${isoOf(today())}">`
          : `<select name="when">${[0, 1, 2].map((at) => `<option value="${isoOf(today() + at)}">${isoOf(today() + at)}`).join('')}</select>`
      }<button>Show</button></form>`;
      site.put('/results', async (request) => {
        const sent = new URLSearchParams(new URL(request.url).search || (await request.text()));
        if (sent.get('key') !== String(today())) return new Response('', { status: 400 });
        const shown = listing(CHANNELS[sent.get('station')], Date.parse(sent.get('when')) / DAY);
        return html('TV guide', (isShownAgain ? form() : '') + shown);
      });
      const url = site.put('/tv', () => html('TV guide', form()));
      expect(await world.tracker.sources.preview({ url, timezone })).toMatchObject({
        recordCount: 6,
        guide: { hasDays: true },
      });
      const channels = ['North Two', 'Film Dock'];
      await world.tracker.sources.add({ url, timezone, guide: { channels, days: 3 } });
      expect(await world.advance(40 * DAY)).toMatchObject([{ status: 'ok', reason: undefined }]);
      expect(quizzes(world)).toEqual(expected(world, channels, 3));
    },
  );
});

test('“today” is the site’s, where its page names a zone in which it is tomorrow already', async () => {
  const [world, site] = [await openWorld({ start: Date.parse('2026-06-10T22:00:00Z') }), await startSite()];
  const pageFor = (ahead: number) => () => {
    const strip =
      '<a href="/tv?day=0">Today</a> <a href="/tv?day=1">Tomorrow</a><p>All times are in Asia/Tokyo.</p>';
    return html('TV guide', strip + listing('Alto', Math.floor(world.now() / DAY) + 1 + ahead));
  };
  site.put('/tv?day=1', pageFor(1));
  await world.tracker.sources.add({ url: site.put('/tv', pageFor(0)) });
  expect(quizzes(world)).toEqual(expected({ now: () => world.now() + DAY }, ['Alto'], 2));
});
