import { expect, test } from 'vitest';
import { UNSURE } from '../../../../src/index.ts';
import { each, items, learn, spans, starts, table } from './pages.ts';

const SHOWS = [
  '17:00|Harbour News',
  '18:00|Tide Tables',
  '18:30|Net Menders',
  '19:00|Sea Dogs',
  '21:00|The Long Pier',
  '22:15|Night Owls',
];
const EVENING = SHOWS.map((show) => `10 ${show.replace('|', ' ')}`);

test('a line break in a heading does not cut the title', () => {
  const cards = each(
    SHOWS,
    (time, title) => `<div><time>${time}</time><h3>${title.replace(' ', '<br>')}</h3></div>`,
  );
  expect(starts(learn(cards))).toEqual(EVENING);
});

test.each([1, 2])('a block lists %i of its parts inside it', (count) => {
  const item = (time, title, parts = '') =>
    `<li><span class="at">${time}</span><h3>${title}</h3>${parts}</li>`;
  const block = item('18:00', 'Tide Tables', `<ul>${each(SHOWS.slice(2, 2 + count), item)}</ul>`);
  const list = `<ul>${each(SHOWS.slice(0, 1), item)}${block}${each(SHOWS.slice(2 + count), item)}</ul>`;
  expect(starts(learn(list))).toEqual(EVENING);
});

test('a guide lists the newest first', () => {
  const learned = learn(items([...SHOWS, '00:30|Foghorn'].toReversed()));
  expect(starts(learned)).toEqual([...EVENING, '11 00:30 Foghorn']);
  expect(learned.confidence).toBeLessThan(UNSURE);
});

test('a long box of catch-up does not outweigh the guide', () => {
  const past = Array.from(
    { length: 40 },
    (_, at) => `${23 - (at >> 1)}:${at % 2 ? '00' : '30'}|Old Tide ${at}`,
  );
  expect(starts(learn(`${items(SHOWS)}<h2>TV guide catch-up</h2>${table(past)}`))).toEqual(EVENING);
});

test('a cell says that its programme began before the axis', () => {
  const grid = `<table><tr><th>Channel<th>7:00 PM<th>7:30 PM<th>8:00 PM<th>8:30 PM
    <tr><th>One<td>&lt; Gulls (from 6:30 PM)<td colspan="2">Foghorn<td>Slipway
    <tr><th>Two<td colspan="2">Paws (1998)<td colspan="2">Lighthouse</table>`;
  expect(spans(learn(grid))).toEqual(
    expect.arrayContaining(['10 18:30 to 10 19:30 Gulls', '10 19:00 to 10 20:00 Paws (1998)']),
  );
});

test('the title is not sure beside one heading all day', () => {
  const cards = each(
    SHOWS,
    (time, title) => `<div><i>${time}</i><h3>Harbour Music</h3><p>${title}</p></div>`,
  );
  expect(learn(cards).confidence).toBeLessThan(UNSURE);
});

test('a description does not stand in for a title that is marked up in its own way', () => {
  const cards = each(SHOWS, (time, title) => {
    const name = time === '19:00' ? `<div><span>${title}</span></div>` : `<p>${title}</p>`;
    return `<div><i>${time}</i>${name}<p class="x">A look at what the day has in store for all at ${title}.</p></div>`;
  });
  expect(starts(learn(cards))).toEqual(EVENING);
});

test.each(['', '...'])('a narrow box shows %j and has its title in a tooltip', (rest) => {
  const boxes = each(
    SHOWS,
    (time, title) =>
      `<a title="${title}"><span>${time}</span><span>${time.startsWith('18') ? rest : title}</span></a>`,
  );
  expect(starts(learn(`<div>${boxes}</div>`))).toEqual(EVENING);
});

const slides = (lines) =>
  `<div class="carousel">${each(lines, (time, title) => `<div class="slide"><p class="name">${title}</p><p class="kind">Drama</p><p class="when">10/06 ${time}</p></div>`)}</div>`;

test('dated "now and next" boxes lead into each copy of a list, and name no channel', () => {
  const box = (date, time, title) =>
    `<div><img src="a.jpg" alt="${title}"><div><span>${title}</span><br><span>${date} ${time}</span></div></div>`;
  const series = (name, from) =>
    ['Ebb', 'Flow', 'Knots', 'Reefs', 'Sails'].map(
      (part, at) => `${String(from + at).padStart(2, '0')}:30|${name} ${part}`,
    );
  const day = [...series('Morning', 6), ...series('Midday', 11), ...SHOWS];
  const view = (count) =>
    `<div><div>${box('09-06', '22:00', 'Late Sail')}${each(day.slice(0, count), (...row) => box('10-06', ...row))}</div><div><p>Up next</p><div>${slides(day.slice(count))}</div></div></div>`;
  const learned = learn(view(2) + view(4));
  expect(starts(learned)).toEqual([
    '09 22:00 Late Sail',
    ...day.map((show) => `10 ${show.replace('|', ' ')}`),
  ]);
  expect(new Set(learned.records.map(({ channel }) => channel))).toEqual(new Set(['Harbour One']));
});

test('a name that looks like a time, far below the list, is no programme', () => {
  const names = Array.from({ length: 30 }, (_, at) => `Coast ${'ABCDEF'[at % 6]}${'uvwxy'[at % 5]}`);
  const menu = each(
    [...names, '24HS - Canal 24 HS'],
    (name) => `<div class="slide"><p class="name">${name}</p></div>`,
  );
  expect(starts(learn(`${slides(SHOWS)}<div class="carousel">${menu}</div>`))).toEqual(EVENING);
});
