import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/time-units.ts';
import { EVENING, eveningPage, hits, lines } from '../../support/guides.ts';
import { openWorld, startSite } from '../../support/world.ts';

const timezone = 'UTC';
const html = (text: string) => new Response(text, { headers: { 'content-type': 'text/html' } });
const eveningOf = (label: string, options = {}) => eveningPage(EVENING.with(2, `Quiz ${label}`), options);
const quizzes = (world) => lines(world, { text: 'quiz' });

function setUp() {
  return Promise.all([openWorld(), startSite()]);
}

describe('an address template', () => {
  test('covers its days and channels, and moves on with the clock', async () => {
    const [world, site] = await setUp();
    for (const day of [10, 11, 12]) {
      for (const channel of ['n', 's']) site.put(`/${channel}/${day}.06.2026`, eveningOf(`${channel}${day}`));
    }
    const guide = { days: 2, lists: [{ name: 'channel', values: ['n=North', 's=South'] }] };
    const added = await world.tracker.sources.add({
      url: `${site.address('/')}{channel}/{date:DD.MM.YYYY}`,
      guide,
      timezone,
    });
    expect(added).toMatchObject({ status: 'ok', kind: 'guide', recordCount: 24 });
    await world.advance(DAY);
    expect(quizzes(world)).toEqual([
      'North 11 19:00 Quiz n11',
      'South 11 19:00 Quiz s11',
      'North 12 19:00 Quiz n12',
      'South 12 19:00 Quiz s12',
      'South 10 19:00 Quiz s10',
      'North 10 19:00 Quiz n10',
    ]);
  });

  test('keeps channels apart whose pages have the same heading', async () => {
    const [world, site] = await setUp();
    for (const channel of ['east', 'west']) site.put(`/tv?c=${channel}`, eveningOf(channel));
    const guide = { lists: [{ name: 'channel', values: ['east', 'west'] }] };
    await world.tracker.sources.add({ url: site.address('/tv?c={channel}'), guide, timezone });
    expect(quizzes(world)).toEqual(['east 10 19:00 Quiz east', 'west 10 19:00 Quiz west']);
  });

  test('keeps the day whose page fails, and says so; a day not yet published is no fault', async () => {
    const [world, site] = await setUp();
    for (const day of [0, 1, 2]) site.put(`/tv?day=${day}`, eveningOf(`day ${day}`));
    const added = await world.tracker.sources.add({ url: site.address('/tv?day={day}'), timezone });
    expect([added.recordCount, added.reason]).toEqual([18, undefined]);
    site.put('/tv?day=1', () => new Response('', { status: 500 }));
    expect((await world.tracker.checks.checkNow())[0].reason).toMatch(/page for 2026-06-11 is missing.*500/);
    expect(hits(world)).toHaveLength(18);
  });

  test('does not spread one page over every day when the site ignores the date', async () => {
    const [world, site] = await setUp();
    site.put('/tv', eveningOf('Night'));
    const added = await world.tracker.sources.add({ url: site.address('/tv?date={date}'), timezone });
    expect(added.reason).toMatch(/same programmes as an earlier day/);
    expect(quizzes(world)).toEqual(['North 10 19:00 Quiz Night']);
  });

  test('is offered for an address with a date, which is read as that day', async () => {
    const [world, site] = await setUp();
    const url = site.put('/tv/2026-06-12', eveningOf('Night'));
    expect((await world.tracker.sources.preview({ url, timezone })).template).toBe(
      `${site.address('/tv/')}{date}`,
    );
    await world.tracker.sources.add({ url, timezone });
    await world.advance(DAY);
    expect(quizzes(world)).toEqual(['North 12 19:00 Quiz Night']);
  });

  test.each([
    ['/tv', { lists: [{ name: 'zone', values: ['a'] }] }, /no \{zone\}/],
    ['/{channel}/{date}', {}, /needs a list/],
    [
      '/{a}/{date}',
      { lists: [{ name: 'a', values: Array.from({ length: 99 }, (_, n) => `${n}`) }] },
      /693 pages/,
    ],
  ])('%s is refused when its options do not fit it', async (path, guide, reason) => {
    const [world, site] = await setUp();
    expect((await world.tracker.sources.add({ url: site.address(path), guide })).reason).toMatch(reason);
    expect(site.requests).toEqual([]);
  });
});

test('a given date holds while the page’s programmes stay the same', async () => {
  const [world, site] = await setUp();
  await world.tracker.sources.add({ url: site.put('/tv', eveningOf('One')), date: '2026-06-08', timezone });
  site.put('/tv', `${eveningOf('One')}<p>Another advert</p>`);
  await world.advance(DAY);
  expect(quizzes(world)).toEqual(['North 08 19:00 Quiz One']);
  site.put('/tv', eveningOf('Two'));
  await world.advance(DAY);
  expect(quizzes(world)).toEqual(['North 12 19:00 Quiz Two', 'North 08 19:00 Quiz One']);
});

describe('a form', () => {
  const fields = [
    { name: 'zone', value: 'Pacific time' },
    { name: 'q', value: 'a&b {date:D}' },
  ];

  test.each(['get', 'post'])('is read from its page, filled in and sent by %s', async (method) => {
    const [world, site] = await setUp();
    const sent = [];
    site.put('/results', async (request) => {
      sent.push([request.method, new URL(request.url).search.slice(1) || (await request.text())]);
      return html(eveningOf(String(sent.length)));
    });
    const url = site.put(
      '/search',
      `<form action="/login"><input name="user"></form>
       <form action="results" method="${method}"><input type="hidden" name="view" value="list"><input name="q">
       <input type="checkbox" name="adult"><select name="zone"><option value="e">Eastern<option value="p">Pacific Time</select>
       <button name="go" value="1">Go</button><button name="clear">Clear</button></form>`,
    );
    await world.tracker.sources.add({ url, guide: { days: 2, form: { fields } }, timezone });
    expect(sent).toEqual(
      [10, 11].map((day) => [method.toUpperCase(), `view=list&go=1&zone=p&q=a%26b%20${day}`]),
    );
    expect(quizzes(world)).toEqual(['North 10 19:00 Quiz 1', 'North 11 19:00 Quiz 2']);
  });

  test('can be sent straight to its address', async () => {
    const [world, site] = await setUp();
    const url = site.put('/results', async (request) => html(eveningOf((await request.formData()).get('q'))));
    await world.tracker.sources.add({ url, guide: { days: 1, form: { method: 'post', fields } }, timezone });
    expect(quizzes(world)).toEqual(['North 10 19:00 Quiz a&b 10']);
  });

  test('that lacks a field says which it has', async () => {
    const [world, site] = await setUp();
    const url = site.put('/search', '<form><input name="text"></form>');
    expect((await world.tracker.sources.add({ url, guide: { form: { fields } } })).reason).toMatch(
      /its fields are text/,
    );
  });
});

describe('programmes’ own pages', () => {
  const story = (index: number) =>
    `Story number ${index} is about a lighthouse keeper and the winter that she remembers.`;

  function putStories(site, text = story) {
    for (const [index, title] of EVENING.entries()) {
      site.put(`/show/${index}`, `<h1>${title}</h1><p class="description">${text(index)}</p>`);
    }
  }

  test('are fetched once, where robots.txt allows', async () => {
    const [world, site] = await setUp();
    putStories(site);
    site.remove('/show/1');
    site.put('/robots.txt', 'User-agent: *\nDisallow: /show/0', 'text/plain');
    await world.tracker.sources.add({
      url: site.put('/tv', eveningPage(EVENING, { link: (n) => `/show/${n}` })),
      timezone,
    });
    await world.tracker.checks.checkNow();
    expect(hits(world).map(({ description }) => description)).toEqual([
      null,
      null,
      ...[2, 3, 4, 5].map(story),
    ]);
    expect(site.requests).toEqual(['/tv', '/robots.txt', ...[1, 2, 3, 4, 5].map((n) => `/show/${n}`), '/tv']);
  });

  test('are found behind script links by the user’s pattern', async () => {
    const [world, site] = await setUp();
    putStories(site);
    const url = site.put('/tv', eveningPage(EVENING, { link: (n) => `javascript:show('x', ${n})` }));
    const { id } = await world.tracker.sources.add({ url, timezone });
    expect(hits(world, { text: 'quiz' })).toMatchObject([{ url: null, description: null }]);
    await world.tracker.sources.updateSource(id, { guide: { detailPattern: '/show/{2}' } });
    await world.tracker.checks.checkNow();
    expect(hits(world, { text: 'quiz' })).toMatchObject([
      { url: site.address('/show/2'), description: story(2) },
    ]);
  });

  test('give no description when they all say the same', async () => {
    const [world, site] = await setUp();
    putStories(site, () => story(0));
    await world.tracker.sources.add({
      url: site.put('/tv', eveningPage(EVENING, { link: (n) => `/show/${n}` })),
      timezone,
    });
    expect([hits(world).length, hits(world, { text: 'lighthouse' }).length]).toEqual([6, 0]);
  });

  test('are left alone after a few failures, which do not fail the check', async () => {
    const [world, site] = await setUp();
    site.put('/show', () => new Response('', { status: 500 }));
    const url = site.put('/tv', eveningPage(EVENING, { link: (n) => `/show?id=${n}` }));
    expect(await world.tracker.sources.add({ url, timezone })).toMatchObject({
      status: 'ok',
      recordCount: 6,
    });
    expect(site.requests.filter((path) => path.startsWith('/show'))).toHaveLength(3);
  });
});

test('a programme’s own page fills it in, but a series’ page gives no episode', async () => {
  const [world, site] = await setUp();
  for (const index of [0, 1, 2, 3, 4]) {
    const facts = `<p>S2 E${index + 1}</p><p>Cast: Ada Marsh</p><p>Year: 1999</p>`;
    site.put(
      `/show/${index}`,
      `<meta property="og:image" content="/site.jpg"><h1>${EVENING[index]}</h1>${facts}`,
    );
  }
  const page = eveningPage(EVENING.with(5, EVENING[0]), { link: (n) => `/show/${n % 5}` });
  await world.tracker.sources.add({ url: site.put('/tv', page), timezone });
  const told = { people: [{ role: 'actor', name: 'Ada Marsh' }], year: 1999, picture: null };
  expect(hits(world).slice(0, 2)).toMatchObject([
    { ...told, episodeNumber: null },
    { ...told, season: 2, episodeNumber: 2 },
  ]);
});
