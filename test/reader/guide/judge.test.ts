import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { open, site } from './listing/pages.ts';
import { learnGuide, readGuide } from './reader.ts';

const FIRST_WORDS = 'Harbour Salt Northern Midnight Little Lost Copper Winter Island Secret'.split(' ');
const LAST_WORDS = 'Kitchen Detectives Rescue Railways Gardens Auction Choir Patrol Diaries Quiz'.split(' ');
const GENRES = ['Drama', 'News', 'Comedy', 'Documentary', 'Sport', 'Film'];

const clock = (minutes) => new Date(minutes * 60_000).toISOString().slice(11, 16);

/** A day's programmes, from six in the morning. Days draw on titles of their own, so that none comes round again. */
const dayOf = (suffix) =>
  fc
    .uniqueArray(
      fc.record({
        name: fc.nat(99),
        genre: fc.constantFrom(...GENRES),
        length: fc.constantFrom(25, 30, 45, 60, 90),
      }),
      {
        minLength: 6,
        maxLength: 15,
        selector: ({ name }) => name,
      },
    )
    .map((shows) => {
      let minute = 6 * 60;
      return shows.map(({ name, genre, length }) => {
        const title = `${FIRST_WORDS[name % 10]} ${LAST_WORDS[Math.floor(name / 10)]}${suffix}`;
        const about = `The team behind ${title} travels the length of the coast to meet the people who keep it going.`;
        return { minute, start: clock(minute), stop: clock((minute += length)), title, genre, about };
      });
    });

const rows = (shows, template) => shows.map(template).join('\n');
const tableOf = (fields, headers) => (shows) =>
  `<table>${headers ? `<tr>${fields.map((field) => `<th>${headers[field]}`).join('')}` : ''}${rows(shows, (show) => `<tr>${fields.map((field) => `<td>${show[field]}`).join('')}`)}</table>`;
const twelveHour = (time) =>
  new Date(`2026-01-01T${time}Z`).toLocaleTimeString('en-US', { timeStyle: 'short', timeZone: 'UTC' });
const ENGLISH = { start: 'Time', stop: 'Ends', title: 'Programme', genre: 'Genre', about: 'Synopsis' };
const RENAMED = { start: 'On at', stop: 'Off at', title: 'What', genre: 'Sort', about: 'Notes' };

const LAYOUTS = {
  table: tableOf(['start', 'title', 'genre'], ENGLISH),
  'table, columns swapped': tableOf(['start', 'genre', 'title'], ENGLISH),
  'table, labels renamed': tableOf(['start', 'title', 'genre'], RENAMED),
  'bare table': tableOf(['start', 'title', 'about']),
  'bare table, columns swapped': tableOf(['start', 'about', 'title']),
  'table with stops': tableOf(['start', 'stop', 'title']),
  'table, stop first': tableOf(['stop', 'start', 'title']),
  'table, time last': tableOf(['title', 'genre', 'start']),
  cards: (shows) =>
    rows(
      shows,
      (s) =>
        `<div class="card"><span class="when">${s.start}</span><h3 class="name">${s.title}</h3><p class="text">${s.about}</p></div>`,
    ),
  'cards, classes reused': (shows) =>
    rows(
      shows,
      (s) =>
        `<div class="card"><span class="when">${s.start}</span><h3 class="name">${s.genre}</h3><p class="text"><a href="/p">${s.title}</a></p></div>`,
    ),
  'cards, twelve-hour': (shows) =>
    rows(
      shows,
      (s) =>
        `<div class="card"><h3 class="name">${s.title}</h3><span class="when">${twelveHour(s.start)}</span></div>`,
    ),
  'plain divs': (shows) =>
    rows(shows, (s) => `<div><div>${s.start}</div><div>${s.title}</div><div>${s.genre}</div></div>`),
  'plain divs, genre first': (shows) =>
    rows(shows, (s) => `<div><div>${s.start}</div><div>${s.genre}</div><div>${s.title}</div></div>`),
  'definition list': (shows) => `<dl>${rows(shows, (s) => `<dt>${s.start}–${s.stop}<dd>${s.title}`)}</dl>`,
  lines: (shows) => `<p>${rows(shows, (s) => `${s.start} ${s.title}<br>`)}</p>`,
  'half table, half cards': (shows) => LAYOUTS.table(shows.slice(0, 3)) + LAYOUTS.cards(shows.slice(3)),
};

const page = (main, date = '2026-06-10', channel = 'Harbour One') =>
  open(site(`<h1>${channel}</h1>${main}`, `${channel} TV guide`), { date });
const stored = (recipe) => JSON.parse(JSON.stringify(recipe));
const airings = ({ records }) => records.map(({ start, title }) => `${Date.parse(start)} ${title}`);
const truth = (shows, date) =>
  shows.map(({ minute, title }) => `${Date.parse(date) + minute * 60_000} ${title}`);
const layout = fc.constantFrom(...Object.keys(LAYOUTS));
const [SHOWS] = await fc.sample(
  dayOf('').filter(({ length }) => length > 11),
  { seed: 1, numRuns: 1 },
);
const judgeAfter = (before, after) => readGuide(page(after), stored(learnGuide(page(before)).recipe));

describe('ordinary life raises no alarm', () => {
  test("with another day's programmes on another channel", async () => {
    const property = fc.property(
      layout.filter((name) => !name.startsWith('half')),
      dayOf(''),
      dayOf(' Abroad'),
      (name, today, later) => {
        const { recipe } = learnGuide(page(LAYOUTS[name](today)));
        const verdict = readGuide(page(LAYOUTS[name](later), '2026-06-13', 'Quay 2'), stored(recipe));
        expect(verdict.status).toBe('ok');
        expect(airings(verdict)).toEqual(truth(later, '2026-06-13'));
        expect(verdict.records[0].channel).toBe('Quay 2');
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 120 });
  });

  test.each(
    Object.entries({
      'a list that has nearly run out': LAYOUTS.cards(SHOWS.slice(-1)),

      'generated class names': LAYOUTS.cards(SHOWS).replace(
        /class="(\w+)"/g,
        (_, name) => `class="css-1${name.length}x${name[0]}9"`,
      ),
      'a new box of times': `${LAYOUTS.cards(SHOWS)}<aside>${LAYOUTS.lines(SHOWS.slice(0, 4).map((show) => ({ ...show, title: `Radio ${show.genre}` })))}</aside>`,
    }),
  )('with %s', (_, after) => {
    expect(judgeAfter(LAYOUTS.cards(SHOWS), after).status).toBe('ok');
  });

  test('and the recipe does not grow', () => {
    const first = learnGuide(page(LAYOUTS.cards(SHOWS))).recipe;
    const last = [1, 2, 3].reduce((recipe) => readGuide(page(LAYOUTS.cards(SHOWS)), recipe).recipe, first);
    expect(last).toEqual(first);
  });
});

describe('a redesign', () => {
  test.each([
    ['the same programmes', (today) => today],
    ['programmes never seen before', (_, later) => later],
  ])('with %s is never read wrongly, and nearly always healed', async (_, choose) => {
    const trials = await fc.sample(fc.tuple(layout, layout, dayOf(''), dayOf(' Abroad')), {
      seed: 6,
      numRuns: 200,
    });
    const outcomes = trials.map(([before, after, today, later]) => {
      const shows = choose(today, later);
      const verdict = judgeAfter(LAYOUTS[before](today), LAYOUTS[after](shows));
      const isRight = verdict.records && airings(verdict).join() === truth(shows, '2026-06-10').join();
      return `${verdict.records ? (isRight ? 'healed' : 'wrong') : 'held'}: ${before} to ${after}, ${verdict.reason}`;
    });
    expect(outcomes.filter((outcome) => outcome.startsWith('wrong'))).toEqual([]);
    expect(outcomes.filter((outcome) => outcome.startsWith('held')).slice(0.05 * trials.length)).toEqual([]);
  });

  test.each([
    ['table', 'table, columns swapped', 'The title column moved from 2nd to 3rd.'],
    ['table', 'cards', 'The guide changed from a table to a list.'],
  ])('from %s to %s is explained', (before, after, reason) => {
    const verdict = judgeAfter(LAYOUTS[before](SHOWS), LAYOUTS[after](SHOWS));
    expect(verdict).toMatchObject({ status: 'repaired', reason });
    expect(readGuide(page(LAYOUTS[after](SHOWS)), stored(verdict.recipe)).status).toBe('ok');
  });

  test('that puts a greeting in some rows keeps to the titles', () => {
    const cards = (shows, greeting) =>
      rows(shows, (s) => `<div><i>${s.start}</i>${greeting}<p class="x">${s.title}</p></div>`);
    const again = SHOWS.map((show) => ({ ...show, minute: show.minute + 1, start: clock(show.minute + 1) }));
    const after = SHOWS.map((show, at) => cards([show], '<p>Hello</p>') + cards([again[at]], '')).join('');
    expect(judgeAfter(LAYOUTS.table(SHOWS), after).records.map(({ title }) => title)).not.toContain('Hello');
  });

  const asData = (shows) => {
    const programmes = shows.map(({ title, start, stop }) => ({
      title,
      startTime: `2026-06-10T${start}:00Z`,
      endTime: `2026-06-10T${stop}:00Z`,
    }));
    return `<script id="state" type="application/json">${JSON.stringify({ programmes })}</script>`;
  };

  test.each([
    ['into data', LAYOUTS.cards, asData],
    ['out of data', asData, LAYOUTS.cards],
  ])('that moves the guide %s is followed', (_, before, after) => {
    const verdict = judgeAfter(before(SHOWS), after(SHOWS));
    expect(verdict.status).toBe('repaired');
    expect(airings(verdict)).toEqual(truth(SHOWS, '2026-06-10'));
  });

  test('that leaves stale data behind is read from what the page shows', () => {
    const later = SHOWS.map((show) => ({ ...show, title: `${show.title} Abroad` }));
    const { recipe } = learnGuide(page(LAYOUTS.cards(SHOWS) + asData(SHOWS)));
    expect(airings(readGuide(page(LAYOUTS.cards(later) + asData(SHOWS)), recipe))).toEqual(
      truth(later, '2026-06-10'),
    );
  });
});

describe('nothing is recorded when', () => {
  const two = (first, second) =>
    `${first}${LAYOUTS.table(SHOWS)}${second}${LAYOUTS.table(SHOWS.map((show) => ({ ...show, title: `${show.title} Abroad` })))}`;

  test.each([
    ['the titles are gone', LAYOUTS['bare table'](SHOWS), tableOf(['start', 'about'])(SHOWS), /descriptions/],
    ['only genres are left', LAYOUTS.table(SHOWS), tableOf(['start', 'genre'])(SHOWS), /genres/],
    [
      'only placeholders are left',
      LAYOUTS.cards(SHOWS),
      LAYOUTS.cards(SHOWS.map((show) => ({ ...show, title: 'Loading…', about: '' }))),
      /placeholders/,
    ],
    [
      'the titles all become one text',
      LAYOUTS.cards(SHOWS),
      LAYOUTS.cards(SHOWS.map((show) => ({ ...show, title: 'Watch now' }))),
      /same title/,
    ],
    [
      'only highlights are left',
      LAYOUTS.table(SHOWS),
      LAYOUTS.cards(SHOWS.slice(3, 5)),
      /had about \d+ programmes and now has 2/,
    ],
    [
      'the channels lose their names',
      two('<h2>Harbour One</h2>', '<h2>Quay 2</h2>'),
      two('', ''),
      /which channel/,
    ],
    [
      'the page is about something else',
      LAYOUTS.table(SHOWS),
      '<p>Meet our presenters.</p>',
      /none can be found/,
    ],
  ])('%s', (_, before, after, reason) => {
    expect(judgeAfter(before, after)).toMatchObject({
      status: 'broken',
      reason: expect.stringMatching(reason),
    });
  });

  test('the page says that it has no programmes', () => {
    expect(judgeAfter(LAYOUTS.table(SHOWS), '<p>No programmes are listed for this day.</p>').status).toBe(
      'empty',
    );
  });
});

test('a taught title is kept, though another text looks more like one', () => {
  const cards = (shows) =>
    rows(shows, (s) => `<div><i>${s.start}</i><h3>With ${s.title} Jones</h3><p>${s.title}</p></div>`);
  const { recipe } = learnGuide(page(cards(SHOWS)), { fields: { title: { by: 'css', selector: 'main p' } } });
  const later = SHOWS.map((show) => ({ ...show, title: `${show.title} Abroad` }));
  const verdict = readGuide(page(cards(later)), stored(recipe));
  expect(verdict.status).toBe('ok');
  expect(airings(verdict)).toEqual(truth(later, '2026-06-10'));
});

describe('no other text takes the place of titles that are not recognised', () => {
  const NOTES = ['Aus aller Welt', 'Rund ums Haus', 'Leute von heute'];
  const later = SHOWS.map((show) => ({ ...show, title: `${show.title} Abroad` }));
  const cards = (shows, texts) => rows(shows, (s, at) => `<div><i>${s.start}</i>${texts(s, at)}</div>`);

  test.each([
    [
      'a label that recurs',
      (s, at) => `<p>${s.title}</p><p>${NOTES[at % 3]}</p>`,
      (_, at) => `<p>${NOTES[at % 3]}</p>`,
    ],
    [
      'a text under another class',
      (s) => `<h3>${s.title}</h3><p class="x">Inside ${s.title}</p>`,
      (s) => `<p class="x">Inside ${s.title}</p>`,
    ],
    [
      'a new text that is marked up alike',
      (s) => `<p>${s.title}</p>`,
      (s) => `<p>Inside ${s.title}</p><p>${s.title}</p>`,
    ],
  ])('%s', (_, before, after) => {
    expect(judgeAfter(cards(SHOWS, before), cards(later, after)).status).toBe('broken');
  });
});

test('a list that now runs backwards may be of another day', () => {
  expect(judgeAfter(LAYOUTS.table(SHOWS), LAYOUTS.table(SHOWS.toReversed())).status).toBe('broken');
});
