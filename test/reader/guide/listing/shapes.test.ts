import { describe, expect, test } from 'vitest';
import { channels, each, items, learn, spans, starts, table } from './pages.ts';

const SHOWS = [
  '18:00|19:00|Gulls',
  '19:00|19:30|Foghorn',
  '19:30|21:00|Tide Tables',
  '21:00|22:00|Slipway',
  '22:00|23:00|Net Menders',
];
const EVENING = [
  '10 18:00 Gulls',
  '10 19:00 Foghorn',
  '10 19:30 Tide Tables',
  '10 21:00 Slipway',
  '10 22:00 Net Menders',
];
const LIST = each(SHOWS, (start, _, title) => `${start}|${title}`).split('\n');
const OTHER = ['18:00|Driftwood', '19:15|Moorings', '20:00|Low Water', '21:30|Ballast', '22:10|Anchor Watch'];
const about = (title) => `A long evening with the people behind ${title}, who have much to tell.`;
const daysOf = (learned) => [...new Set(starts(learned).map((line) => line.slice(0, 2)))];
const shifted = (time, hours) => `${Number(time.slice(0, 2)) + hours}${time.slice(2)}`;

describe('rows', () => {
  test.each([
    [
      'labelled starts and stops',
      (s, e, t) => `<div><h3>${t}</h3><div>Start: ${s}</div><div>End: ${e}</div></div>`,
    ],
    [
      'a time for each country',
      (s, _, t) => `<div><h3>${t}</h3><ul><li>${s} MEX<li>${shifted(s, 1)} COL</ul></div>`,
    ],
    ['a heading before each time', (s, _, t) => `<h4>${t}</h4><span>${s}</span><p>${about(t)}</p>`],
    [
      'a pop-up after each row',
      (s, e, t) =>
        `<div><div class="time">${s}</div><div>${t}</div></div><div hidden><div class="time">${s} - ${e}</div><p>${about(t)}</p></div>`,
    ],
    [
      'a button that unfolds',
      (s, _, t) => `<div><button><span>${s}</span><span>${t}</span></button><h5>Part ${t} again</h5></div>`,
    ],
    [
      'a dotted date before the time',
      (s, e, t) => `<div><h4>${t}</h4><span>Mi., 10.06. | ${s} - ${e} Uhr</span></div>`,
    ],
    ['dashes for colons', (s, _, t) => `${s.replace(':', '-')} ${t}<br>`],
    ['pm before the time', (s, _, t) => `<p><b>PM ${shifted(s, -12)}</b> <a>${t}</a></p>`],
    [
      'a word before one time',
      (s, _, t) => `<p><b>${t === 'Foghorn' ? 'On air ' : ''}${s}</b> <a>${t}</a></p>`,
    ],
    ['times in tooltips', (s, e, t) => `<div aria-label="${t}, ${s} to ${e}"><b>${t}</b></div>`],
    [
      'times in hidden fields',
      (s, _, t) => `<div><input type="hidden" name="start" value="2026-06-10 ${s}"><b>${t}</b></div>`,
    ],
    [
      'a placeholder for the date',
      (s, _, t) => `<p><time datetime="1970-01-01T${s}:00Z">${s}</time> <a>${t}</a></p>`,
    ],
    [
      'the dates of other showings',
      (s, _, t) => `<div><b>${s}</b><h3>${t}</h3><p><i>Thu 11 Jun</i> <i>09:15</i></p></div>`,
    ],
  ])('with %s', (_, template) => {
    expect(starts(learn(each(SHOWS, template)))).toEqual(EVENING);
  });

  test('in two halves of one table', () => {
    const halves = [0, 1, 2].map((at) => `${LIST[at]}|${[...LIST, '23:00|Lamps Out'][at + 3]}`);
    expect(starts(learn(table(halves)))).toEqual([...EVENING, '10 23:00 Lamps Out']);
  });

  test('that list their repeats', () => {
    const main = each(
      ['07:00, 21:00|Gulls', '08:00|Foghorn', '09:00, 01:00|Slipway', '10:00|Ballast'],
      (time, title) => `<p>${time} ${title}</p>`,
    );
    expect(starts(learn(main)).slice(-2)).toEqual(['10 21:00 Gulls', '11 01:00 Slipway']);
  });

  test('are not doubled by a copy with shortened titles', () => {
    const narrow = each(LIST, (time, title) => `<div><b>${time}</b><p>${title.slice(0, 4)}…</p></div>`);
    expect(starts(learn(table(LIST) + narrow))).toEqual(EVENING);
  });

  test('do not take in a box of news that is marked up alike', () => {
    const news = items(['23:50|Bridge opens', '23:31|Storm warning', '23:05|Ferry delayed']);
    expect(starts(learn(`${items(LIST)}${news}`))).toEqual(EVENING);
  });
});

describe('one time for several channels', () => {
  const slots = ['18:00|Gulls|Driftwood', '19:00|Foghorn|Moorings', '20:00|Slipway|Ballast'];
  test.each([
    [
      'as a heading',
      each(
        slots,
        (time, one, two) =>
          `<h3>${time}</h3><ul><li><i>Harbour</i> <a>${one}</a><li><i>Quay</i> <a>${two}</a></ul>`,
      ),
    ],
    [
      'as a row span',
      `<table>${each(slots, (time, one, two) => `<tr><td rowspan="2">${time}<td>Harbour<td>${one}<tr><td>Quay<td>${two}`)}</table>`,
    ],
  ])('%s', (_, main) => {
    expect(channels(learn(main))).toEqual([
      'Harbour: 10 18:00 Gulls',
      'Harbour: 10 19:00 Foghorn',
      'Harbour: 10 20:00 Slipway',
      'Quay: 10 18:00 Driftwood',
      'Quay: 10 19:00 Moorings',
      'Quay: 10 20:00 Ballast',
    ]);
  });
});

test.each([
  ['offsets', (from, length) => `left: ${from * 4}px; width: ${length * 4 - 2}px`],
  ['tracks', (from, length) => `grid-column: ${from / 5 + 1} / span ${length / 5}`],
])('a grid of boxes is read by its %s', (_, style) => {
  const axis = each(
    ['0|19:00', '60|20:00', '120|21:00'],
    (from, time) => `<i style="${style(Number(from), 60)}">${time}</i>`,
  );
  const lane = each(
    ['0|30|Gulls', '45|75|Foghorn', '120|60|Slipway'],
    (from, length, title) => `<a style="${style(Number(from), Number(length))}">${title}</a>`,
  );
  expect(spans(learn(`<div>${axis}</div><div>${lane}</div>`))).toEqual([
    '10 19:00 to 10 19:30 Gulls',
    '10 19:45 to 10 21:00 Foghorn',
    '10 21:00 to 10 22:00 Slipway',
  ]);
});

describe('zones', () => {
  const inParis = (main) => starts(learn(main, { timezone: 'Europe/Paris' }))[0];

  test('local time that is marked as UTC stays local', () => {
    const row = (start, _, title) =>
      `<p><time datetime="2026-06-10T${start}:00Z">${start}</time> <a>${title}</a></p>`;
    expect(inParis(each(SHOWS, row))).toBe('10 16:00 Gulls');
  });

  test('of two columns, that of the zone is read', () => {
    const rows = LIST.map((line) => `${shifted(line.slice(0, 5), -2)}|${line}`);
    expect(inParis(table(rows, 'GMT|CET|Programme'))).toBe('10 16:00 Gulls');
  });
});

describe('days', () => {
  const late = ['22:30|Gulls', '23:15|Foghorn', '01:00|Slipway', '06:00|Ballast', '10:00|Moorings'];

  test('what is on from now, late in the evening, begins today', () => {
    expect(starts(learn(items(late)))[0]).toBe('10 22:30 Gulls');
  });

  test("a day's own page begins with last night", () => {
    expect(starts(learn(items(late), { url: 'https://harbour.example/2026-06-10' }))[0]).toBe(
      '09 22:30 Gulls',
    );
  });

  test.each([
    ['a span of days', '<h2>Schedule 8 June - 14 June 2026</h2>'],
    ['a button to the next day', '<span>Thursday 11 June »</span>'],
    ["today's date above a picker", '<p>Monday, 8 June 2026</p><input value="10.06.2026">'],
  ])('%s does not date the list', (_, above) => {
    expect(daysOf(learn(above + items(LIST)))).toEqual(['10']);
  });

  test.each([
    ['Thứ Tư|Thứ Năm'],
    ['Ngày 10 tháng 6 năm 2026|Ngày 11 tháng 6 năm 2026'],
    ['10 VI 2026|11 VI 2026'],
    ['10日（水）|11日（木）'],
    ['10 มิ.ย. 69|11 มิ.ย. 69'],
    ['۲۰ خرداد|۲۱ خرداد'],
  ])('are headed %s', (headings) => {
    const main = each(
      [headings],
      (one, two) => `<h3>${one}</h3>${items(LIST)}<h3>${two}</h3>${items(OTHER)}`,
    );
    expect(daysOf(learn(main))).toEqual(['10', '11']);
  });

  test('"Monday to Friday" is each of those days', () => {
    const main = `<h3>Monday to Friday</h3>${items(LIST)}<h3>Saturday</h3>${items(OTHER)}`;
    expect(daysOf(learn(main, { date: '2026-06-13' }))).toEqual(['08', '09', '10', '11', '12', '13']);
  });

  test('may be in the attributes of each row', () => {
    const day = (date, lines) =>
      each(lines, (time, title) => `<p data-date="${date}"><b>${time}</b> <a>${title}</a></p>`);
    expect(daysOf(learn(day('2026-06-09', LIST) + day('2026-06-10', OTHER)))).toEqual(['09', '10']);
  });
});
