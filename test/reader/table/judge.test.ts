import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { learn, read } from '../../../src/index.ts';
import { pageOf } from '../hints/page.ts';

const SEEDED = { seed: 6, numRuns: 40 };
const TOWNS = ['Ash', 'Elm', 'Oak', 'Yew', 'Fir', 'Box'];
const HEADERS = ['Town', 'Rain', 'Wind', 'Temp'];

const weather = fc
  .uniqueArray(fc.integer({ min: 1, max: 999 }), { minLength: 18, maxLength: 18 })
  .map((numbers) =>
    TOWNS.map((Town, at) => ({ Town, Rain: numbers[at], Wind: numbers[at + 6], Temp: numbers[at + 12] })),
  );
const anyOrder = fc.shuffledSubarray(HEADERS, { minLength: 4 });
const [MONDAY, TUESDAY] = await fc.sample(weather, { seed: 1, numRuns: 2 });

function table(rows, { order = HEADERS, headers = order, heading = 'Weather' } = {}) {
  const body = rows.map((row) => `<tr><td>${order.map((name) => row[name]).join('<td>')}`);
  return `<h2>${heading}</h2><table><tr><th>${headers.join('<th>')}${body.join('')}</table>`;
}

function cards(rows) {
  const card = (row) =>
    `<li><h3>${row.Town}</h3><dl>${HEADERS.slice(1)
      .map((name) => `<dt>${name}<dd>${row[name]}`)
      .join('')}</dl>`;
  return `<h2>Weather</h2><ul>${rows.map(card).join('')}</ul>`;
}

const recipeOf = (html, hints) => JSON.parse(JSON.stringify(learn(pageOf(html), 'table', hints).recipe));
const reread = (before, after, hints) => read(pageOf(after), recipeOf(before, hints));

describe('ordinary life is ok', () => {
  test('new values, and rows that come, go and change places', async () => {
    const someTowns = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 1 });
    await fc.assert(
      fc.property(weather, weather, someTowns, (before, after, picks) => {
        const rows = picks.map((at) => after[at]);
        expect(reread(table(before.slice(1)), table(rows))).toMatchObject({ status: 'ok', records: rows });
      }),
      SEEDED,
    );
  });

  test('another table or a promotion above it', () => {
    const other = '<table><tr><th>Day<th>Open<tr><td>Monday<td>9</table>';
    const after = other + table(TUESDAY).replace('<table>', '<h3>Try our app</h3><table>');
    const reading = reread(table(MONDAY), after);
    expect(reading).toMatchObject({ status: 'ok', records: TUESDAY });
    expect(read(pageOf(table(MONDAY)), reading.recipe).status).toBe('ok');
  });

  test('dates in the heading and the headers that move on', () => {
    const forecast = (rows, first) =>
      table(rows, {
        heading: `From ${first} June`,
        headers: ['Town', ...[0, 1, 2].map((day) => `${first + day} June`)],
      });
    const reading = reread(forecast(MONDAY, 3), forecast(TUESDAY, 4));
    expect([reading.status, reading.records[0]['6 June']]).toEqual(['ok', TUESDAY[0].Temp]);
  });

  test('a table without rows is empty', () => {
    expect(reread(table(MONDAY), table([])).status).toBe('empty');
  });
});

describe('repairs', () => {
  test('columns in any order give the right values, and the next check is ok', async () => {
    await fc.assert(
      fc.property(weather, weather, anyOrder, (before, after, order) => {
        const reading = reread(table(before), table(after, { order }));
        expect(reading).toMatchObject({
          status: String(order) === String(HEADERS) ? 'ok' : 'repaired',
          records: after,
        });
        expect(read(pageOf(table(before, { order })), reading.recipe)).toMatchObject({
          status: 'ok',
          records: before,
        });
      }),
      SEEDED,
    );
  });

  test('says where a column went', () => {
    const { reason } = reread(table(MONDAY), table(TUESDAY, { order: ['Town', 'Rain', 'Temp', 'Wind'] }));
    expect(reason).toContain('The “Wind” column moved from 3rd to 4th.');
  });

  test('columns that are renamed and moved are known by their cells, and keep their names', async () => {
    const GERMAN = { Town: 'Ort', Rain: 'Regen', Wind: 'Böen', Temp: 'Wärme' };
    await fc.assert(
      fc.property(weather, anyOrder, (rows, order) => {
        const after = table(rows, { order, headers: order.map((name) => GERMAN[name]) });
        expect(reread(table(rows), after)).toMatchObject({ status: 'repaired', records: rows });
      }),
      SEEDED,
    );
  });

  test('a reworded header', () => {
    expect(
      reread(table(MONDAY), table(TUESDAY, { headers: ['Town', 'Rain', 'Wind', 'Current temperature'] })),
    ).toMatchObject({
      status: 'repaired',
      reason: 'The “Temp” column is now called “Current temperature”.',
      records: TUESDAY,
    });
  });

  test('a table that becomes cards, stays so, and comes back', async () => {
    await fc.assert(
      fc.property(weather, weather, (before, after) => {
        const reading = reread(table(before), cards(after));
        expect(reading).toMatchObject({ status: 'repaired', records: after });
        expect(read(pageOf(cards(before)), reading.recipe)).toMatchObject({ status: 'ok', records: before });
        expect(read(pageOf(table(after)), reading.recipe)).toMatchObject({
          status: 'repaired',
          records: after,
        });
      }),
      { ...SEEDED, numRuns: 10 },
    );
  });

  test('follows one of two like tables by its heading', () => {
    const [today, tomorrow] = [table(MONDAY, { heading: 'Coast' }), table(TUESDAY, { heading: 'Hills' })];
    expect(reread(today + tomorrow, tomorrow + today, { table: 1 }).records).toEqual(TUESDAY);
  });
});

describe('never a wrong value', () => {
  test('renamed columns with new values are left to a person', async () => {
    await fc.assert(
      fc.property(weather, anyOrder, (after, order) => {
        const headers = order.map((name, at) => (name === 'Town' ? name : `Measure ${at}`));
        expect(reread(table(MONDAY), table(after, { order, headers }))).toMatchObject({
          status: 'broken',
          records: [],
        });
      }),
      SEEDED,
    );
  });

  const inUnit = (rows, unit) => rows.map((row) => ({ ...row, Temp: `${row.Temp} ${unit}` }));
  const many = Array.from({ length: 48 }, (_, at) => ({ ...MONDAY[0], Town: `Town ${at}` }));
  const coast = table(MONDAY, { heading: 'Coast' });
  test.each([
    [
      table(MONDAY),
      table(MONDAY, { order: ['Town', 'Wind', 'Rain', 'Temp'], headers: HEADERS }),
      'now stand under “Wind”',
    ],
    [table(MONDAY), table(TUESDAY, { order: ['Town', 'Rain', 'Temp'] }), 'no longer has the “Wind” column'],
    [
      table(MONDAY),
      table(TUESDAY, { headers: ['Town', 'Rain', 'Wind', 'Max temp'] }),
      'no longer has the “Temp” column',
    ],
    [
      table(MONDAY),
      table(TUESDAY.map((row) => ({ ...row, Rain: 'Subscribe' }))),
      'held numbers and now holds text',
    ],
    [table(MONDAY), table(TUESDAY.map((row) => ({ ...row, Rain: '' }))), 'is now empty'],
    [table(inUnit(MONDAY, '°C')), table(inUnit(TUESDAY, '°F')), 'was in °C and is now in °F'],
    [table(many), table(many.slice(0, 3)), 'had about 48 rows and now has 3'],
    [coast, table(TUESDAY, { heading: 'Hills' }), 'is now headed “Hills”'],
    [
      coast + table(TUESDAY, { heading: 'Hills' }),
      table(TUESDAY, { heading: 'Hills' }),
      'cannot be told from others',
    ],
    [
      '<table><tr><td>Ash<td>1<tr><td>Elm<td>2</table>',
      '<table><tr><td>Visits<td>5<tr><td>Likes<td>6</table>',
      'none of its known rows',
    ],
    [table(MONDAY), '<h2>Weather</h2><p>See our app.</p>', 'is no longer on the page'],
  ])('case %# is broken, and says why', (before, after, reason) => {
    expect(reread(before, after)).toMatchObject({
      status: 'broken',
      records: [],
      reason: expect.stringContaining(reason),
    });
  });
});
