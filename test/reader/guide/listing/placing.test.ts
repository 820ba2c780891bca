import { describe, expect, test } from 'vitest';
import { UNSURE } from '../../../../src/index.ts';
import { channels, each, items, learn, open, site, spans, starts, table } from './pages.ts';
import { learnGuide } from '../reader.ts';

const ONE = ['19:00|Tide Tables', '20:00|Net Menders', '22:00|The Long Pier'];
const TWO = ['19:00|Gulls', '21:00|Foghorn', '22:00|Slipway'];
const named = (name, lines) => lines.map((line) => `${name}|${line}`);
const inCell = (lines) => each(lines, (time, title) => `<p><b>${time}</b> ${title}</p>`);
const columnsOf = (first, second) => `<table><tr><th>Time<th>${first}<th>${second}
  <tr><th>19:00<td>Tide Tables<td rowspan="2">Gulls<tr><th>20:00<td rowspan="2">Net Menders
  <tr><th>21:00<td>Foghorn<tr><th>22:00<td>The Long Pier<td>Slipway</table>`;
const rowsOf = (first, second) => `<table><tr><td></td><th>7pm<th>8pm<th>9pm<th>10pm
  <tr><th>${first}<td>Tide Tables<td colspan="2">Net Menders<td>The Long Pier
  <tr><th>${second}<td colspan="2">Gulls<td>Foghorn<td>Slipway</table>`;

/** Ways to set two lists apart that serve for channels and for days alike. */
const pairs = (first, second) => ({
  headings: `<h2>${first}</h2>${items(ONE)}<h2>${second}</h2>${items(TWO)}`,
  'rows of one table': `<table><tr><th colspan="2">${first}${table(ONE).slice(7, -8)}<tr><th colspan="2">${second}${table(TWO).slice(7)}`,
  captions:
    table(ONE).replace('>', `><caption>${first}</caption>`) +
    table(TWO).replace('>', `><caption>${second}</caption>`),
  'lines of text': `<p><b>${first}</b><br>${each(ONE, (time, title) => `${time} ${title}<br>`)}<br><b>${second}</b><br>${each(TWO, (time, title) => `${time} ${title}<br>`)}</p>`,
  'a column': table([...named(first, ONE), ...named(second, TWO)]),
  'the first row of each group': table([
    `${first}|${ONE[0]}`,
    ...named('', ONE.slice(1)),
    `${second}|${TWO[0]}`,
    ...named('', TWO.slice(1)),
  ]),
  'row spans': `<table>${[
    [first, ONE],
    [second, TWO],
  ]
    .map(([name, lines]) => table(lines).slice(7, -8).replace('<tr>', `<tr><td rowspan="3">${name}</td>`))
    .join('')}</table>`,
  'the headers of a grid': columnsOf(first, second),
  'the row headers of a grid': rowsOf(first, second),
  'the headers of side-by-side lists': `<table><tr><th>${first}<th>${second}<tr><td>${inCell(ONE)}<td>${inCell(TWO)}</table>`,
  'the headers of cells that tell their times': table(
    ONE.map((line, at) => [line, TWO[at]].map((cell) => inCell([cell])).join('|')),
    `${first}|${second}`,
  ),
  'row headers beside cells that tell their times': table(
    [
      [first, ONE],
      [second, TWO],
    ].map(([name, lines]) => [name, ...lines.map((cell) => inCell([cell]))].join('|')),
  ),
  tabs: `<div><a href="#a">${first}</a><a href="#b">${second}</a></div><div id="a">${items(ONE)}</div><div id="b" hidden>${items(TWO)}</div>`,
});

describe('channels are told by', () => {
  const logo = (name) => `<img src="logo.png" alt="${name} logo">`;
  test.each(
    Object.entries({
      ...pairs('Harbour One', 'Quay 2'),
      logos: `<div>${logo('Harbour One')}${items(ONE)}</div><div>${logo('Quay 2')}${items(TWO)}</div>`,
      'logos in a strip of their own': `<div>${logo('Harbour One')}${logo('Quay 2')}</div><div>${items(ONE)}${items(TWO)}</div>`,
      'a column after their numbers': table([...named('101|Harbour One', ONE), ...named('102|Quay 2', TWO)]),
      'headings under as many day tabs': `<p><a href="?d=10">10 June</a><a href="?d=11">11 June</a></p>${pairs('Harbour One', 'Quay 2').headings}`,
      'logos in a column': table([...named(logo('Harbour One'), ONE), ...named(logo('Quay 2'), TWO)]),
      'a column of a table in time order': table(
        [...ONE.map((line) => `${line}|Harbour One`), ...TWO.map((line) => `${line}|Quay 2`)].sort((a, b) =>
          a.slice(0, 5).localeCompare(b.slice(0, 5)),
        ),
        'Time|Programme|Channel',
      ),
    }),
  )('%s', (_, main) => {
    expect(channels(learn(main))).toEqual([
      'Harbour One: 10 19:00 Tide Tables',
      'Harbour One: 10 20:00 Net Menders',
      'Harbour One: 10 22:00 The Long Pier',
      'Quay 2: 10 19:00 Gulls',
      'Quay 2: 10 21:00 Foghorn',
      'Quay 2: 10 22:00 Slipway',
    ]);
  });

  test('headings, even when the clock carries on', () => {
    const main = `<h2>Harbour One</h2>${items(['17:00|Gulls', '18:00|Foghorn'])}<h2>Quay 2</h2>${items(ONE)}`;
    expect(channels(learn(main)).at(-1)).toBe('Quay 2: 10 22:00 The Long Pier');
  });

  test('a column, when each has one programme', () => {
    const main = table(
      [
        'Harbour One|20:15|Gulls',
        'Quay 2|20:00|Foghorn',
        'Dock TV|20:15|Slipway',
        'Marina|19:45|Tide Tables',
      ].map((line) => line.replace(/[^|]+$/, '<a href="/p">$&</a>')),
    );
    expect(channels(learn(main))).toEqual([
      'Harbour One: 10 20:15 Gulls',
      'Quay 2: 10 20:00 Foghorn',
      'Dock TV: 10 20:15 Slipway',
      'Marina: 10 19:45 Tide Tables',
    ]);
  });

  test('a column after the date, in the results of a search', () => {
    const main = table([
      'Wed 10 Jun|20:00|Quay|Gulls: The Nest',
      'Wed 10 Jun|20:00|Dock|Gulls at Sea',
      'Sat 13 Jun|09:00|Quay|Gulls Live',
    ]);
    expect(channels(learn(main))).toEqual([
      'Quay: 10 20:00 Gulls: The Nest',
      'Quay: 13 09:00 Gulls Live',
      'Dock: 10 20:00 Gulls at Sea',
    ]);
  });

  test('nothing, which makes the reading unsure', () => {
    const learned = learn(items(ONE) + items(TWO));
    expect(starts(learned)).toHaveLength(6);
    expect(learned.confidence).toBeLessThan(UNSURE);
  });

  test.each([
    'Harbour One TV guide',
    'Harbour One – Wednesday 10 June',
    'Schedule for Harbour One',
    'Harbour One today',
  ])('the heading "%s"', (heading) =>
    expect(learn(`<h1>${heading}</h1>${items(ONE)}`).records[0].channel).toBe('Harbour One'),
  );
});

describe('days are told by', () => {
  const twoDays = (first) => [
    ...['19:00 Tide Tables', '20:00 Net Menders', '22:00 The Long Pier'].map((show) => `${first} ${show}`),
    ...['19:00 Gulls', '21:00 Foghorn', '22:00 Slipway'].map((show) => `${first + 1} ${show}`),
  ];

  test.each(Object.entries(pairs('Thursday 11 June', 'Friday 12 June')))('%s', (_, main) => {
    const learned = learn(main);
    expect(starts(learned)).toEqual(twoDays(11));
    expect(new Set(learned.records.map(({ channel }) => channel)).size).toBe(1);
  });

  test.each([
    ['jeudi 11 juin', 'vendredi 12 juin', 11],
    ['Czwartek, 11 czerwca', 'Piątek, 12 czerwca', 11],
    ['11 июня, четверг', '12 июня, пятница', 11],
    ['6月11日(木)', '6月12日(金)', 11],
    ['Do. 11.06.', 'Fr. 12.06.', 11],
    ['06/11/2026', '06/12/2026', 11],
    ['<b>Thu</b> <i>11</i>', '<b>Fri</b> <i>12</i>', 11],
    ['Today', 'Tomorrow', 10],
    ['Hoy', 'Jueves', 10],
    ['Wednesday', 'Thursday', 10],
    ['Saturday', 'Sunday', 13],
  ])('headings such as %s', (first, second, day) => {
    expect(starts(learn(pairs(first, second).headings))).toEqual(twoDays(day));
  });

  test.each([
    ['id="tab-thursday"', 'id="tab-friday"'],
    ['data-date="2026-06-11"', 'data-date="2026-06-12"'],
  ])('attributes such as %s', (first, second) => {
    expect(starts(learn(`<div ${first}>${items(ONE)}</div><div ${second}>${items(TWO)}</div>`))).toEqual(
      twoDays(11),
    );
  });

  test('the caller, when a headline far above has a date in it', () => {
    const main = `<h2>Regatta final moves to 14 June</h2>${'<p>More news</p>'.repeat(20)}${items(ONE)}`;
    expect(starts(learn(main))[0]).toBe('10 19:00 Tide Tables');
  });

  test('"tomorrow" alone, which makes the reading unsure', () => {
    expect(learn(`<h2>Tomorrow</h2>${items(ONE)}`).confidence).toBeLessThan(UNSURE);
  });

  test('headings above several channels', () => {
    const both = pairs('Harbour One', 'Quay 2').headings;
    const found = channels(learn(`<h1>10 June</h1>${both}<h1>11 June</h1>${both}`));
    expect(found.filter((line) => line.endsWith('Gulls'))).toEqual([
      'Quay 2: 10 19:00 Gulls',
      'Quay 2: 11 19:00 Gulls',
    ]);
    expect(found).toHaveLength(12);
  });

  test('the heading and not the masthead or the links to other days', () => {
    const main = `<p>Monday 8 June</p><a href="?d=10">10 June</a><h2>Thursday 11 June</h2><a href="?d=12">12 June</a>${items(ONE)}`;
    expect(starts(learn(main))[0]).toBe('11 19:00 Tide Tables');
  });

  test('the caller, when the page only says when it was updated', () => {
    expect(starts(learn(`<p>Last updated Monday 8 June 2026</p>${items(ONE)}`))[0]).toBe(
      '10 19:00 Tide Tables',
    );
  });

  test('the nearest year', () => {
    const { records } = learn(pairs('Thursday 31 December', 'Friday 1 January').headings, {
      date: '2026-12-31',
    });
    expect(records.at(-1).start).toBe('2027-01-01T22:00:00Z');
  });

  test('the address, when the caller gives none', () => {
    expect(starts(learn(items(ONE), { date: undefined, url: 'https://harbour.example/2026/06/14' }))[0]).toBe(
      '14 19:00 Tide Tables',
    );
  });

  test('nothing, which is said', () => {
    expect(learn(items(ONE), { date: undefined })).toMatchObject({
      status: 'empty',
      reason: expect.stringContaining('which day'),
    });
  });
});

describe('a grid', () => {
  test('gives a cell to each day that it spans', () => {
    const main =
      '<table><tr><th><th>Wed<th>Thu<tr><th>20:00<td>Gulls<td>Slipway<tr><th>21:00<td colspan="2">Foghorn</table>';
    expect(starts(learn(main))).toEqual([
      '10 20:00 Gulls',
      '10 21:00 Foghorn',
      '11 20:00 Slipway',
      '11 21:00 Foghorn',
    ]);
  });

  test('is told from a table by columns that are alike', () => {
    expect(
      channels(learn(table(['20:00|Gulls|Slipway', '21:00|Foghorn|Tide Tables'], '|Quay|Dock'))).at(-1),
    ).toBe('Dock: 10 21:00 Tide Tables');
    expect(starts(learn(table(['20:00|Gulls|Drama', '21:00|Foghorn|Comedy'], '|Mikä|Laji')))).toHaveLength(2);
  });

  test('spreads an hour over the columns that it spans, and leaves a stop beyond its edge open', () => {
    const main = `<table><tr><td><th colspan="2">11:00 PM<th colspan="2">12:00 AM
      <tr><th>Harbour One<td>Gulls<td colspan="2">Foghorn<td>Slipway ►
      <tr><th>Quay 2<td colspan="3">Tide Tables<td>Net Menders</table>`;
    expect(spans(learn(main))).toEqual([
      '10 23:00 to 10 23:30 Gulls',
      '10 23:30 to 11 00:30 Foghorn',
      '11 00:30 to ? Slipway',
      '10 23:00 to 11 00:30 Tide Tables',
      '11 00:30 to 11 01:00 Net Menders',
    ]);
  });

  test('may tell its times by the widths of boxes', () => {
    const ruler = each(
      ['19:00', '20:00', '21:00', '22:00'],
      (time) => `<div style="width:200px">${time}</div>`,
    );
    const lane = (name, shows) =>
      `<div><h3>${name}</h3><div>${each(shows, (width, title) => `<a style="width: ${width}px">${title}</a>`)}</div></div>`;
    const main = `<div>${ruler}</div>${lane('Harbour One', ['100|Gulls', '400|Foghorn', '300|Slipway'])}${lane('Quay 2', ['600|Tide Tables', '200|Net Menders'])}`;
    expect(spans(learn(main))).toEqual([
      '10 19:00 to 10 19:30 Gulls',
      '10 19:30 to 10 21:30 Foghorn',
      '10 21:30 to 10 23:00 Slipway',
      '10 19:00 to 10 22:00 Tide Tables',
      '10 22:00 to 10 23:00 Net Menders',
    ]);
  });
});

describe('the zone', () => {
  const main = `${items(ONE)}<p>All times are <b>Eastern</b>.</p>`;

  test("is the user's first", () => {
    expect(learn(main, { timezone: 'Asia/Tokyo' }).timezone).toEqual({ name: 'Asia/Tokyo', from: 'user' });
  });

  test.each([
    [main, 'America/New_York', '10 23:00 Tide Tables'],
    [`<p>Uhrzeiten in MESZ</p>${items(ONE)}`, 'Europe/Berlin', '10 17:00 Tide Tables'],
    [`<p>(GMT+05:30)</p>${items(ONE)}`, '+05:30', '10 13:30 Tide Tables'],
    [items(ONE.map((line) => line.replace('|', ' PT|'))), 'America/Los_Angeles', '11 02:00 Tide Tables'],
  ])("is else the page's %#", (html, name, first) => {
    const learned = learn(html, { timezone: undefined });
    expect(learned.timezone).toEqual({ name, from: 'page' });
    expect(starts(learned)[0]).toBe(first);
  });

  test("is else the machine's", () => {
    expect(learnGuide(open(site(items(ONE)), { timezone: undefined })).timezone.from).toBe('machine');
  });

  test('gives way to an offset in a datetime attribute', () => {
    const html = each(
      ONE,
      (time, title) => `<p><time datetime="2026-06-10T${time}+02:00">${time}</time> ${title}</p>`,
    );
    expect(starts(learn(html))[0]).toBe('10 17:00 Tide Tables');
  });
});
