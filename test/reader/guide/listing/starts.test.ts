import { expect, test } from 'vitest';
import { UNSURE } from '../../../../src/index.ts';
import { channels, each, items, learn, open, starts } from './pages.ts';
import { learnGuide } from '../reader.ts';

const SHOWS = ['18:00|Gulls', '19:00|Foghorn', '20:00|Tide Tables', '21:30|Slipway', '23:00|Net Menders'];
const EVENING = SHOWS.map((line) => `10 ${line.replace('|', ' ')}`);
const stamp = (time) => `2026-06-10T${time}:00Z`;

test.each([
  [
    '"Now" in place of one time',
    (time, title) =>
      `<li><time datetime="${stamp(time)}">${time === '20:00' ? 'Now' : time}</time> <b>${title}</b></li>`,
  ],
  [
    'times that a script writes',
    (time, title) =>
      `<li><i><script>document.write(local("${stamp(time)}"))</script></i><b>${title}</b></li>`,
  ],
  [
    'a "p" in an element of its own',
    (time, title) =>
      `<li><div>${`${time.slice(0, 2) - 12}${time.slice(2)}`.replace(':00', '')}<small>p</small></div><b>${title}</b></li>`,
  ],
  [
    'a labelled end',
    (time, title) =>
      `<li><h3>${title}</h3><dl><dt>Début<dd>${time}<dt>Fin<dd>${time.slice(0, 3)}55</dl></li>`,
  ],
  [
    'a featured programme whose time is in a phrase',
    (time, title) =>
      time === '20:00'
        ? `<section><h2>${title}</h2><p>Heute um ${time} Uhr</p></section>`
        : `<li><span>${time}</span><a>${title}</a></li>`,
  ],
])('reads rows with %s', (_, row) => {
  expect(starts(learn(`<div>${each(SHOWS, row)}</div>`))).toEqual(EVENING);
});

test("of three countries' times, that of the zone is read", () => {
  const earlier = (time, hours) => `${time.slice(0, 2) - hours}${time.slice(2)}`;
  const row = (time, title) =>
    `<div><h3>${title}</h3><i>${earlier(time, 3)} MEX</i><i>${earlier(time, 2)} COL</i><i>${time} ARG</i></div>`;
  expect(starts(learn(each(SHOWS, row), { timezone: 'America/Argentina/Buenos_Aires' }))[0]).toBe(
    '10 21:00 Gulls',
  );
});

test('a date far from the day asked for is followed, with doubt', () => {
  const learned = learn(`<h2>Monday 5 January 2026</h2>${items(SHOWS)}`);
  expect([starts(learned)[0], learned.confidence < UNSURE]).toEqual(['05 18:00 Gulls', true]);
});

test("a note under a channel's first programme does not leave it with the channel before", () => {
  const day = (name) =>
    `<div><b>${name}</b><br>${each(['06:00', '11:00', '16:00', '21:00', '01:00'], (time) => `${time} Gulls of ${name}<br>${time === '06:00' ? '<i>With subtitles</i><br>' : ''}`)}</div>`;
  expect(channels(learn(day('Harbour') + day('Cove')))[5]).toBe('Cove: 10 06:00 Gulls of Cove');
});

test("two programmes in a guide page's data are read", () => {
  const epg = [
    { start: stamp('18:00'), end: stamp('19:00'), title: 'Gulls' },
    { start: stamp('19:00'), end: stamp('20:00'), title: 'Foghorn' },
  ];
  const learned = learn(`<script type="application/json">${JSON.stringify({ epg })}</script>`);
  expect(starts(learned)).toEqual(EVENING.slice(0, 2));
});

test('lines may open with "Noon", and be cut into spans', () => {
  const span = (text) => `<span style="color:#000">${text}</span>`;
  expect(
    starts(learn('<p>10.00am Gulls<br>Noon Foghorn<br>1.30pm Slipway<br>6.00 Midnight Run</p>')),
  ).toEqual(['10 10:00 Gulls', '10 12:00 Foghorn', '10 13:30 Slipway', '10 18:00 Midnight Run']);
  expect(
    starts(
      learn(each(SHOWS, (time, title) => `<p><b>${time}</b> ${title.split(' ').map(span).join(' ')}</p>`)),
    ),
  ).toEqual(EVENING);
});

test('a channel may be named after the titles, in a cell that spans its rows', () => {
  const group = (name) =>
    each(
      SHOWS,
      (time, title) => `<tr><td>${time}<td>${title}${time === '18:00' ? `<td rowspan=5>${name}` : ''}`,
    );
  expect(channels(learn(`<table>${group('Harbour')}${group('Cove')}</table>`))[5]).toBe(
    'Cove: 10 18:00 Gulls',
  );
});

test('a list that runs on for days and names none is unsure', () => {
  const day = [
    '00:00|Gulls',
    '04:00|Foghorn',
    '08:00|Slipway',
    '12:00|Ballast',
    '16:00|Moorings',
    '20:00|Tide Tables',
  ];
  expect(learn(items(day)).confidence).toBeGreaterThan(UNSURE);
  expect(learn(items([...day, ...day])).confidence).toBeLessThan(UNSURE);
});

test('an attribute that is called UTC is so, whatever the page shows before its script runs', () => {
  const row = (time, title) => `<p><span data-utc="2026-06-10 ${time}:00">${time}</span> <b>${title}</b></p>`;
  expect(starts(learn(each(SHOWS, row), { timezone: 'Europe/Paris' }))).toEqual(EVENING);
});

test('the HTML in a reply is read, and not the time and title of the reply', () => {
  const reply = { title: 'Schedule', time: '2026-06-10 12:00:00', html: items(SHOWS) };
  expect(starts(learnGuide(open(JSON.stringify(reply))))).toEqual(EVENING);
});

test('a menu of days names the lists below it', () => {
  const menu = '<select><option>Tue 9 June<option>Wed 10 June</select>';
  const days = starts(learn(menu + items(SHOWS) + items(['06:00|Ballast', '09:00|Moorings'])));
  expect([days[0], days.at(-1)]).toEqual(['09 18:00 Gulls', '10 09:00 Moorings']);
});
