import { expect, test } from 'vitest';
import { UNSURE } from '../../src/index.ts';
import { learn } from '../../src/index.ts';

const PROSE = `<p>${'The harbour board talked for a long time about the old sea wall. '.repeat(40)}</p>`;

const times = (count, render) => Array.from({ length: count }, (_, at) => render(at)).join('');
const shelf = (count) =>
  `<ul>${times(count, (at) => `<li><a href="/p/${at}"><img src="/${at}.jpg">Steel pan no ${at}</a> <b>$${20 + at}.50</b>`)}</ul>`;
const table = (header, name) =>
  `<table><tr><th>Name<th>${header}${times(10, (at) => `<tr><td>${name} ${'abcdefghij'[at]}<td>$${300 + at}`)}</table>`;

const learnt = (text) => learn({ body: Buffer.from(text), url: 'https://site.example/x' });

test('a price that follows the heading outweighs a long shelf', () => {
  expect(learnt(`<title>Orla</title><h1>Orla</h1><p>$48.00</p><div>${shelf(18)}</div>`).kind).toBe('price');
});

test('the bands of a price filter are no product’s price', () => {
  const filter = '<p><b>$10 - $50</b> (4)</p><p><b>$50 - $100</b> (6)</p>';
  expect(learnt(`<title>Pans</title><h1>Pans</h1>${filter}${shelf(10)}`).kind).toBe('list');
});

test('a small table of prices beside an article is no list, and a shelf is', () => {
  expect(learnt(`<h1>Sea wall</h1>${PROSE}${table('Price', 'Tablet')}`).status).toBe('empty');
  expect(learnt(`<h1>Pans</h1>${shelf(10)}${PROSE}`)).toMatchObject({ status: 'ok', kind: 'list' });
});

test('amounts in a declared article are a sure list only if they are called prices', () => {
  const confidenceUnder = (header) => {
    const text = `<meta property="og:type" content="article"><h1>Figures</h1>${table(header, 'Harbour pilot')}`;
    return learn({ body: Buffer.from(text), url: 'https://site.example/x' }, 'list').confidence;
  };
  expect(confidenceUnder('Salary')).toBeLessThan(UNSURE);
  expect(confidenceUnder('Price')).toBeGreaterThan(UNSURE);
});

test('an hourly forecast is a table, and no guide', () => {
  const rows = times(
    10,
    (at) => `\n${10 + at}:00,${['Showers', 'Clear', 'Mist'][at % 3]},${12 + at}.5,${40 + at}`,
  );
  expect(learnt(`Time,Conditions,Temperature,Humidity${rows}`).kind).toBe('table');
});

test('two prices in a sentence are no sure list', () => {
  const { kind, confidence } = learnt(
    '<h1>Wren Keyboard</h1><p>Ours go for <b>$74.00</b> boxed, or <b>$59.00</b> without.',
  );
  expect(kind === 'list' && confidence >= UNSURE).toBe(false);
});

test.each([30, 5000])('a timetable of %d trains is a table, and no guide', (count) => {
  const towns = [
    'Ashford',
    'Brighton',
    'Crewe',
    'Derby',
    'Exeter',
    'Frome',
    'Goole',
    'Hull',
    'Kendal',
    'Leeds',
    'Luton',
  ];
  const clock = (at) => new Date(at * 300_000).toISOString().slice(11, 16);
  const rows = times(count, (at) => `\n${clock(at)},${towns[at % 11]},Train ${1000 + at},${(at % 9) + 1}`);
  const body = Buffer.from(`Departs,Destination,Service,Platform${rows}`);
  const page = { body, url: 'https://rail.example/x', date: '2026-06-10', timezone: 'UTC' };
  expect(learn(page).kind).toBe('table');
});
