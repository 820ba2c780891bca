import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KINDS, learn, read } from '../../src/index.ts';
import { pageOf } from './hints/page.ts';

const NAMES = ['Kettle', 'Teapot', 'Toaster', 'Blender', 'Whisk', 'Ladle', 'Sieve', 'Grater', 'Peeler'];
const cards = (names) =>
  `<ul>${names.map((name, at) => `<li class="card"><a href="/p/${name}">Steel ${name}</a> <span class="price">£${11 + at}.50</span>`).join('')}</ul>`;
const PROSE =
  `<p>${'The harbour board met on Tuesday and talked for a long time about the state of the old sea wall. '.repeat(3)}</p>`.repeat(
    6,
  );

const PAGES = {
  price: `<title>Copper pan | Weather</title><h1>Copper pan</h1><p class="price">£40.00</p><button>Add to basket</button><h2>More</h2>${cards(NAMES)}`,
  list: `<title>Kitchen</title><h1>Kitchen</h1>${cards(NAMES)}`,
  guide: `<h1>Channel One</h1><ul>${NAMES.map((name, at) => `<li><time>${12 + at}:30</time> <b>The ${name} Show</b>`).join('')}</ul>`,
  table: `<h1>Rivers</h1><table><tr><th>River<th>Level (m)${NAMES.map((name, at) => `<tr><td>${name} Brook<td>${at}.25`).join('')}</table>`,
  value: '{"level": 4.2}',
};
const served = (text) => pageOf(text, { date: '2026-06-10', timezone: 'Europe/London' });
const RECIPES = KINDS.map((kind) => learn(served(PAGES[kind]), kind).recipe);

describe('telling kinds apart', () => {
  test.each(KINDS)('%s', (kind) => {
    const first = learn(served(PAGES[kind]));
    expect(first).toMatchObject({ status: 'ok', kind });
    expect(read(served(PAGES[kind]), JSON.parse(JSON.stringify(first.recipe)))).toMatchObject({
      status: 'ok',
      kind,
      records: first.records,
    });
  });

  test.each([
    ['Name,Price\nKettle,11.50\nTeapot,12.50', 'list'],
    ['River,Level\nAsh,1.5\nElm,2.5', 'table'],
    ['[{"name": "Kettle", "price": 11.5}, {"name": "Teapot", "price": 12.5}]', 'list'],
    [
      '[{"time": "2026-06-10T12:00", "wind": 3, "rain": 0}, {"time": "2026-06-10T13:00", "wind": 4, "rain": 1}]',
      'table',
    ],
    [
      '[{"start": "2026-06-10T12:00Z", "title": "News"}, {"start": "2026-06-10T13:00Z", "title": "Harbour Lights"}]',
      'guide',
    ],
  ])('%s is a %s', (text, kind) => {
    expect(learn(served(text))).toMatchObject({ status: 'ok', kind });
  });

  test('hints tell the kind', () => {
    expect(
      learn(served(PAGES.table), undefined, { fields: { value: { by: 'label', label: 'Whisk Brook' } } })
        .records,
    ).toEqual([{ 'Whisk Brook': 4.25 }]);
  });
});

test('a reading names the page and its site', () => {
  expect(learn(served(PAGES.price))).toMatchObject({ title: 'Copper pan | Weather', site: 'Weather' });
  expect(learn(served(`<meta property="og:site_name" content="Pans &amp; Co">${PAGES.price}`)).site).toBe(
    'Pans & Co',
  );
});

test('table rows that come without their table are read', () => {
  const rows = NAMES.map(
    (name, at) => `<tr><td>${12 + at}:30</td><td>${at + 2}4 Hours of ${name}</td></tr>`,
  ).join('');
  expect(learn(served(rows), 'guide').records[0].title).toBe('24 Hours of Kettle');
});

describe('a page that cannot be read', () => {
  test.each([
    ['%PDF-1.7\n', 'This is a PDF'],
    ['GIF89a\0\0', 'This is an image'],
    [' \n', 'The page is empty.'],
    ['{"items": [{"price": 1', 'cut off'],
    ['<title>Shop</title><div id="app"></div><script src="/app.js"></script>', 'JavaScript'],
  ])('%j gets one sentence', (text, reason) => {
    const unread = { records: [], reason: expect.stringContaining(reason) };
    expect(learn(served(text))).toMatchObject({ status: 'empty', ...unread });
    for (const recipe of RECIPES) expect(read(served(text), recipe)).toMatchObject(unread);
  });

  test('an article has nothing to track, though a box beside it has prices', () => {
    expect(learn(served(`<h1>Sea wall</h1>${PROSE}<div>${cards(NAMES.slice(0, 4))}</div>`))).toMatchObject({
      status: 'empty',
      reason: expect.stringContaining('no price, list, TV guide or table'),
    });
  });

  test('a page past a limit names it', () => {
    const huge = `<table>${'<tr><td colspan="1000">1'.repeat(5001)}</table>`;
    expect(learn(served(huge), 'table')).toMatchObject({
      status: 'empty',
      reason: expect.stringContaining('5 million'),
    });
  });

  test('never throws, however it is damaged', async () => {
    const damaged = fc
      .tuple(
        fc.constantFrom(...Object.values(PAGES)),
        fc.nat(600),
        fc.nat(200),
        fc.constantFrom('', '<', '"', '</table>', '<td>', '\0', '{'),
      )
      .map(([text, at, length, junk]) => text.slice(0, at) + junk + text.slice(at + length));
    await fc.assert(
      fc.property(damaged, (text) => {
        const readings = [
          learn(served(text)),
          ...RECIPES.flatMap((recipe) => [learn(served(text), recipe.kind), read(served(text), recipe)]),
        ];
        for (const { status, reason } of readings) expect(status === 'ok' || Boolean(reason)).toBe(true);
      }),
      { seed: 2, numRuns: 60 },
    );
  });
});

test.each([
  [() => learn(served(''), 'prices'), 'the kinds are price, list'],
  [() => learn(pageOf('', { timezone: 'Mars/Base' })), 'is not a time zone'],
  [() => learn(pageOf('', { date: '2026-02-30' })), 'YYYY-MM-DD'],
  [() => learn({ body: [60], url: 'https://a.example/' }), 'Uint8Array'],
  [() => read(served(PAGES.price), null), 'not a whole recipe'],
  ...KINDS.map((kind) => [() => read(served(PAGES[kind]), { kind }), 'not a whole recipe']),
])('wrong argument %# is an error', (call, message) => {
  expect(call).toThrow(
    expect.objectContaining({
      name: 'TidemarkError',
      code: 'invalid',
      message: expect.stringContaining(message),
    }),
  );
});
