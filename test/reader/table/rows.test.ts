import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { learn, read } from '../../../src/index.ts';
import { pageOf } from '../hints/page.ts';

const SEEDED = { seed: 12, numRuns: 60 };
const REGIONS = ['North', 'South', 'East'];
const TOWNS = ['Ash', 'Elm', 'Oak', 'Yew'];

const groupsOf = (rows) => [...Map.groupBy(rows, ({ region }) => region).values()];
const html = (header, rows, write) =>
  `<h2>Rain</h2><table>${header}${groupsOf(rows)
    .flatMap((group) => group.map((row, at) => write(row, at === 0 && group.length)))
    .join('')}</table>`;
const spanned = ({ region, town, rain }, size) =>
  `<tr>${size ? `<td rowspan="${size}">${region}` : ''}<td>${town}<td>${rain}`;
const csv = (rows, isFilled) =>
  `Region,Town,Rain\n${groupsOf(rows)
    .flatMap((group) =>
      group.map((row, at) => `${at === 0 || isFilled ? row.region : ''},${row.town},${row.rain}`),
    )
    .join('\n')}`;

const FORMS = {
  'row spans': (rows) => html('<tr><th>Region<th>Town<th>Rain', rows, spanned),
  'row spans and no header': (rows) => html('', rows, spanned),
  'headings of groups': (rows) =>
    html(
      '<tr><th>Town<th>Wind<th>Rain',
      rows,
      ({ region, town, rain }, size) =>
        `${size ? `<tr><th colspan="3">${region}` : ''}<tr><td>${town}<td>3<td>${rain}`,
    ),
  'the value first': (rows) =>
    html(
      '<tr><th>Rain<th>Region<th>Town',
      rows,
      ({ region, town, rain }) => `<tr><td>${rain}<td>${region}<td>${town}`,
    ),
  CSV: (rows) => csv(rows, true),
  'CSV with empty cells for spans': (rows) => csv(rows, false),
  JSON: (rows) => JSON.stringify(rows),
  XML: (rows) =>
    `<?xml version="1.0"?><all>${rows.map(({ region, town, rain }) => `<row region="${region}"><town>${town}</town><rain>${rain}</rain></row>`).join('')}</all>`,
};

const PLACES = REGIONS.flatMap((region) => TOWNS.map((town) => ({ region, town })));
/** Two regions that each have the same two towns, so that no one label tells a row. */
const CORE = [0, 1, 4, 5];
const rowsAt = (indexes, base) => indexes.map((at) => ({ ...PLACES[at], rain: base + at }));
const withCore = fc
  .subarray([...PLACES.keys()].filter((at) => !CORE.includes(at)))
  .chain((others) => fc.shuffledSubarray([...CORE, ...others], { minLength: CORE.length + others.length }));
const anyRows = fc.shuffledSubarray([...PLACES.keys()], { minLength: 4 });

const learnCell = (text, value) =>
  learn(pageOf(text), 'value', { fields: { value: { by: 'example', value } } });
const valuesOf = ({ records }) => records.flatMap(Object.values);

describe.each(Object.entries(FORMS))('%s', (_, write) => {
  test('a tracked cell stays with its row, and gives nothing once that has gone', async () => {
    await fc.assert(
      fc.property(withCore, anyRows, fc.nat(), (before, after, pick) => {
        const tracked = before[pick % before.length];
        const { recipe } = learnCell(write(rowsAt(before, 100)), String(100 + tracked));
        const later = read(pageOf(write(rowsAt(after, 200))), recipe);
        expect(valuesOf(later)).toEqual(after.includes(tracked) ? [200 + tracked] : []);
      }),
      SEEDED,
    );
  });

  test('a key of the table always means the same row', async () => {
    await fc.assert(
      fc.property(withCore, anyRows, (before, after) => {
        const first = learn(pageOf(write(rowsAt(before, 100))), 'table');
        const later = read(pageOf(write(rowsAt(after, 200))), first.recipe);
        const placesByKey = ({ records, keyColumn }) =>
          new Map(
            records.map((row) => [row[keyColumn], Object.values(row).find((cell) => cell >= 100) % 100]),
          );
        const [known, now] = [placesByKey(first), placesByKey(later)];
        expect([known.size, now.size]).toEqual([before.length, after.length]);
        expect([...now.keys()].map((key) => known.get(key))).toEqual(
          [...now.values()].map((at) => (before.includes(at) ? at : undefined)),
        );
      }),
      SEEDED,
    );
  });
});

const table = (...rows) =>
  FORMS['row spans'](
    rows.map((row) => row.split(' ')).map(([region, town, rain]) => ({ region, town, rain })),
  );

test.each([
  { by: 'example', value: '12' },
  { by: 'cell', table: 0, column: 'Rain', row: 'North' },
  { by: 'cell', table: 0, column: 'Rain', row: 'North / Ash' },
  { by: 'css', selector: 'tr:nth-child(2) td:last-child' },
])('two towns change places under one region: %j', (value) => {
  const { recipe } = learn(pageOf(table('North Ash 12', 'North Elm 34', 'South Oak 56')), 'value', {
    fields: { value },
  });
  const later = read(pageOf(table('North Elm 35', 'North Ash 13', 'South Oak 57')), recipe);
  expect(later.records).toEqual([{ 'North / Ash Rain': 13 }]);
});

test('a key that comes to be repeated is qualified from then on, and the other keys stay', () => {
  const keysOf = ({ records }) => records.map(({ Town }) => Town);
  const first = learn(pageOf(table('North Ash 1', 'North Elm 2')), 'table');
  const second = read(pageOf(table('South Ash 3', 'North Ash 1', 'North Elm 2')), first.recipe);
  expect(keysOf(second)).toEqual(['Ash (South)', 'Ash (North)', 'Elm']);
  expect(keysOf(read(pageOf(table('South Ash 3', 'North Elm 2')), second.recipe))).toEqual([
    'Ash (South)',
    'Elm',
  ]);
});

test('a text beside the label may change, and a series of days moves on', () => {
  const forecast = (header, ...rows) =>
    `<table><tr><th>${header}<th>Sky<th>Rain${rows.map((row) => `<tr><td>${row.replaceAll(' ', '<td>')}`).join('')}</table>`;
  const reread = (before, after) => valuesOf(read(pageOf(after), learnCell(before, '12').recipe));
  expect(
    reread(forecast('Town', 'Ash wet 12', 'Elm dry 0'), forecast('Town', 'Elm wet 5', 'Ash dry 1')),
  ).toEqual([1]);
  expect(
    reread(
      forecast('Day', 'Monday wet 12', 'Tuesday dry 0'),
      forecast('Day', 'Tuesday dry 1', 'Wednesday wet 5'),
    ),
  ).toEqual([1]);
});

describe('records that differ in one thing', () => {
  const stations = (header) => (rows) =>
    `<table><tr><th>Region<th>${header}<th>Rain<tr><td rowspan="2">North${rows.map((row) => `<td>${row.join('<td>')}`).join('<tr>')}<tr><td>South<td>${rows[0][0]}<td>56</table>`;
  const cards = (rows) =>
    `<h2>North</h2>${rows.map(([name, rain]) => `<div><b>${name}</b><p>Rain: ${rain}</p></div>`).join('')}`;
  const json = (rows) => JSON.stringify(rows.map(([town, rain]) => ({ town, rain })));
  const EXAMPLE = { by: 'example', value: '12' };

  test.each([
    ['a year', stations('Year'), ['2025', '2026'], EXAMPLE, [13]],
    ['a serial number', stations('Station'), ['101', '102'], EXAMPLE, [13]],
    ['a number that may be a measure', stations('Pegel'), ['101', '102'], EXAMPLE, []],
    ['the first line of a card', cards, ['Ash', 'Elm'], EXAMPLE, [13]],
    ['a name in JSON', json, ['Ash', 'Elm'], { by: 'label', label: 'rain' }, [13]],
  ])('%s', (_, write, [own, other], value, afterSwap) => {
    const { recipe } = learn(
      pageOf(
        write([
          [own, 12],
          [other, 34],
        ]),
      ),
      'value',
      { fields: { value } },
    );
    const reread = (...rows) => valuesOf(read(pageOf(write(rows)), recipe));
    expect(reread([own, 13], [other, 35])).toEqual([13]);
    expect(reread([other, 35], [own, 13])).toEqual(afterSwap);
    expect(reread([other, 35], ['Yew', 77])).toEqual([]);
  });

  test('a table is keyed by a serial number under a row span', () => {
    const write = stations('Station');
    const { recipe } = learn(
      pageOf(
        write([
          [101, 12],
          [102, 34],
        ]),
      ),
      'table',
    );
    const { records } = read(
      pageOf(
        write([
          [102, 35],
          [101, 13],
        ]),
      ),
      recipe,
    );
    expect(records[1]).toMatchObject({ Region: 'North (101)', Rain: 13 });
  });
});

test('a cell stays under its headers when spanning ones change places', () => {
  const write = (groups, headers, cells) =>
    `<table><tr><th rowspan="2">Town<th colspan="2">${groups.join('<th colspan="2">')}<tr><th>${[...headers, ...headers].join('<th>')}<tr><td>Ash<td>${cells.join('<td>')}<tr><td>Elm<td>1<td>2<td>3<td>4</table>`;
  const { recipe } = learnCell(write(['Day', 'Night'], ['Low', 'High'], [12, 20, 5, 8]), '12');
  const later = read(pageOf(write(['Night', 'Day'], ['High', 'Low'], [9, 6, 21, 13])), recipe);
  expect(later.records).toEqual([{ 'Ash Day Low': 13 }]);
});

describe('a recipe with no version', () => {
  const standing = { caption: 'Rain', position: 0, count: 2, isCaptionShared: true };
  const naming = { label: 'North', column: 'Rain', standing };
  const OF_CELL = {
    kind: 'value',
    name: 'North Rain',
    naming,
    neighbours: ['Region', 'Town', 'Elm', 'Oak'],
    last: '12',
  };
  const USUAL = pageOf(table('North Ash 13', 'North Elm 35', 'South Oak 57'));
  const SWAPPED = pageOf(table('North Elm 36', 'North Ash 14', 'South Oak 58'));

  test('keeps its name, and holds the row by all of its labels from then on', () => {
    const upgraded = read(USUAL, OF_CELL);
    expect(upgraded).toMatchObject({ status: 'ok', records: [{ 'North Rain': 13 }], confidence: 1 });
    expect(read(SWAPPED, upgraded.recipe)).toMatchObject({ status: 'ok', records: [{ 'North Rain': 14 }] });
  });

  test('gives no neighbour’s value when the rows changed places before its first read', () => {
    expect(read(SWAPPED, OF_CELL)).toMatchObject({ status: 'broken', records: [] });
  });
});
