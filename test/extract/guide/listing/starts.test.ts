import { expect, test } from 'vitest';
import { UNSURE } from '../../../../src/extract/outcome.ts';
import { channels, each, items, learn, starts } from './pages.ts';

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
