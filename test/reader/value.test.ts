import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { learn, read, UNSURE } from '../../src/index.ts';
import { pageOf } from './hints/page.ts';

const SEEDED = { seed: 4, numRuns: 80 };
const each = (pairs, write) => pairs.map(([label, value]) => write(label, value)).join('');
const LAYOUTS = [
  (pairs) => each(pairs, (label, value) => `<p>${label}: ${value}</p>`),
  (pairs) => `<dl>${each(pairs, (label, value) => `<dt>${label}<dd>${value}`)}</dl>`,
  (pairs) => `<table>${each(pairs, (label, value) => `<tr><th>${label}<td>${value}`)}</table>`,
  (pairs) =>
    `<table><tr>${each(pairs, (label) => `<th>${label}`)}<tr>${each(pairs, (_, value) => `<td>${value}`)}</table>`,
  (pairs) =>
    each(pairs, (label, value) => `<div class="card"><p class="figure">${value}</p><p>${label}</p></div>`),
  (pairs) =>
    `<ul>${each(pairs, (label, value) => `<li>${label} <b class="${label.toLowerCase()}">${value}</b>`)}</ul>`,
];
const layout = fc.constantFrom(...LAYOUTS);
/** The same unit for all, so that only the labels tell them apart. */
const measures = fc
  .tuple(
    fc.shuffledSubarray(['Humidity', 'Cloud', 'Battery'], { minLength: 3 }),
    fc.uniqueArray(fc.integer({ min: 10, max: 99 }), { minLength: 3, maxLength: 3 }),
  )
  .map(([labels, numbers]) => labels.map((label, at) => [label, `${numbers[at]}%`]));
const humidityOf = (pairs) => new Map(pairs).get('Humidity');

const BY_LABEL = { by: 'label', label: 'Humidity' };
const learnt = (text, hint) => learn(pageOf(text), 'value', hint && { fields: { value: hint } });
const reread = (before, after, hint = BY_LABEL) =>
  read(pageOf(after), JSON.parse(JSON.stringify(learnt(before, hint).recipe)));

describe('learning', () => {
  test('without a hint, takes the first measure, is unsure, and offers the others', () => {
    const page = '<p>Phone: 5550100</p><p>Sky: clear</p><p>Humidity: 64%</p><p>Wind: 3 km/h</p>';
    const { records, confidence, runnersUp } = learnt(page);
    expect(records).toEqual([{ Humidity: 64 }]);
    expect(confidence).toBeLessThan(UNSURE);
    expect(runnersUp.map(({ hint }) => learnt(page, hint).records[0])).toEqual([
      { Wind: 3 },
      { Sky: 'clear' },
      { Phone: 5550100 },
    ]);
  });

  test('an example in a sentence becomes a pattern', () => {
    const sentence = (level) => `<p>At 9:00 the river stood at ${level} m and was rising over 2 weirs.</p>`;
    expect(reread(sentence(4.2), sentence(3.85), { by: 'example', value: '4.2' })).toMatchObject({
      status: 'ok',
      records: [{ Value: 3.85 }],
    });
  });

  test('remembers the decimal mark for a later, ambiguous number', () => {
    expect(reread('<p>Humidity: 1,5</p>', '<p>Humidity: 1,250</p>').records).toEqual([{ Humidity: 1.25 }]);
  });
});

describe('any layout', () => {
  const hintsFor = (pairs) => [BY_LABEL, { by: 'example', value: humidityOf(pairs) }];
  const expected = (pairs) => [{ Humidity: Number.parseInt(humidityOf(pairs)) }];

  test('is ok with new values in a new order', async () => {
    await fc.assert(
      fc.property(layout, measures, measures, (write, before, after) => {
        for (const hint of hintsFor(before))
          expect(reread(write(before), write(after), hint)).toMatchObject({
            status: 'ok',
            records: expected(after),
          });
      }),
      SEEDED,
    );
  });

  test('may become any other', async () => {
    await fc.assert(
      fc.property(layout, layout, measures, measures, (write, rewrite, before, after) => {
        for (const hint of hintsFor(before))
          expect(reread(write(before), rewrite(after), hint).records).toEqual(expected(after));
      }),
      SEEDED,
    );
  });

  test('never gives a neighbour when the value goes', async () => {
    await fc.assert(
      fc.property(
        layout,
        layout,
        measures,
        measures,
        fc.boolean(),
        (write, rewrite, before, after, keepsLabel) => {
          const left = after.flatMap(([label, value]) =>
            label !== 'Humidity' ? [[label, value]] : keepsLabel ? [[label, '']] : [],
          );
          expect(reread(write(before), rewrite(left))).toMatchObject({ status: 'broken', records: [] });
        },
      ),
      SEEDED,
    );
  });

  test('follows a reworded label, and keeps the name', async () => {
    await fc.assert(
      fc.property(layout, measures, measures, (write, before, after) => {
        const reworded = after.map(([label, value]) => [
          label.replace('Humidity', 'Current humidity'),
          value,
        ]);
        expect(reread(write(before), write(reworded))).toMatchObject({
          status: 'repaired',
          reason: '“Humidity” is now labelled “Current humidity”.',
          records: expected(after),
        });
      }),
      SEEDED,
    );
  });
});

const section = (heading, value) => `<h2>${heading}</h2><p>Humidity: ${value}</p>`;
const grid = (...rows) =>
  `<table><tr><th>${rows.map((row) => row.replaceAll('|', row === rows[0] ? '<th>' : '<td>')).join('<tr><td>')}</table>`;
const SECOND_ROW = { by: 'css', selector: 'li:nth-child(2) b' };
const list = (...labels) =>
  `<ul>${labels.map((label) => `<li>${label}: <b>${label.length}%</b>`).join('')}</ul>`;

test.each([
  [
    'sections change places',
    section('Ash', '64%') + section('Elm', '70%'),
    section('Elm', '71%') + section('Ash', '65%'),
    BY_LABEL,
    65,
  ],
  [
    'a column is put in',
    grid('Measure|Today|Usual', 'Humidity|64%|60%', 'Cloud|5%|9%'),
    grid('Measure|Yesterday|Today|Usual', 'Humidity|64%|65%|60%', 'Cloud|5%|6%|9%'),
    BY_LABEL,
    65,
  ],
  ['a selector meets another row', list('Cloud', 'Humidity'), list('Humidity', 'Cloud'), SECOND_ROW, 8],
  [
    'the label becomes an icon',
    '<p>Humidity <b id="humidity">64%</b></p>',
    '<p><img src="drop.png"> <b id="humidity">65%</b></p>',
    BY_LABEL,
    65,
  ],
  [
    'a key moves in JSON',
    '{"humidity": 64}',
    '{"now": {"humidity": 65}}',
    { by: 'jsonpath', path: '$.humidity' },
    65,
  ],
  ['there is no reading now', '<p>Humidity: 64%</p>', '<p>Humidity: –</p>', BY_LABEL, null],
])('finds the value when %s', (_, before, after, hint, value) => {
  expect(reread(before, after, hint).records.flatMap(Object.values)).toEqual([value]);
});

test.each([
  ['<p>Humidity: 64%</p>', '<p>Humidity: members only</p>', BY_LABEL, 'was a number'],
  ['<p>Humidity: 64%</p>', '<p>Humidity: 11 g/m³</p>', BY_LABEL, 'in another unit'],
  ['<p>Humidity: 64%</p>', '<p>Indoor humidity: 40%</p>', BY_LABEL, 'no longer has the label'],
  [
    section('Ash', '64%') + section('Elm', '70%'),
    section('Elm', '71%'),
    BY_LABEL,
    'cannot be told from others',
  ],
  [
    '<p>Humidity <b class="now">64%</b></p>',
    '<dl><dt>Humidity<dd>50%</dl><p><b class="now">65%</b></p>',
    BY_LABEL,
    'could now be “50%” or “65%”',
  ],
  [
    '{"towns": [{"name": "Ash", "rain": 7}]}',
    '{"towns": [{"name": "Elm", "rain": 8}]}',
    { by: 'example', value: '7' },
    'leads to no text or number',
  ],
])('is broken by %s → %s', (before, after, hint, reason) => {
  expect(reread(before, after, hint)).toMatchObject({
    status: 'broken',
    records: [],
    reason: expect.stringContaining(reason),
  });
});

test('an unlabelled value whose selector fails is proposed where its last value stands', () => {
  const reading = reread('<p class="level">4.25</p>', '<p class="gauge">4.25</p>', {
    by: 'css',
    selector: '.level',
  });
  expect(reading).toMatchObject({
    status: 'broken',
    proposal: { records: [{ Value: 4.25 }], recipe: { hint: { selector: 'p.gauge' } } },
  });
});

test('a sentence that is held by its position is not exchanged for the one that takes its place', () => {
  const second = { by: 'css', selector: 'p:nth-child(2)' };
  const page = (...lines) => lines.map((line) => `<p>${line}</p>`).join('');
  const [rain, river] = ['Rain: 3 mm', (level) => `The river stood at ${level} m.`];
  const before = page(rain, river(4.2));
  expect(reread(before, page('Flood warning', rain, river(3.85)), second).status).toBe('broken');
  expect(reread(before, page(rain, river(3.85)), second).records).toEqual([{ Value: river(3.85) }]);
  expect(reread(before, page(rain, 'The gauge is down.'), second).status).toBe('ok');

  const [old, fresh] = ['<a href=/1>Ten years of route 66</a>', '<a href=/2>The bridge reopens</a>'];
  expect(reread(page(rain, old), page(rain, fresh, old), second).records).toEqual([
    { Value: 'The bridge reopens' },
  ]);
});
