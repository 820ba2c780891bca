import { expect, test } from 'vitest';
import { UNSURE } from '../../../../src/index.ts';
import { each, items, learn, starts } from './pages.ts';

const lines = (times) => times.split(' ').map((time, at) => `${time}|Tide Tables ${'ABCDEFGHIJKL'[at]}a`);
const TO_MORNING = '23:30 00:15 01:00 03:00 05:00 07:00 09:00';
const TO_EVENING = `${TO_MORNING} 12:00 15:00 18:00 21:00`;
const DATED = { url: 'https://harbour.example/guide/2026-06-10' };
const HEADING = '<h2>Wednesday 10 June</h2>';
const NOW = '<h2>On now</h2>';

test.each([
  ['a whole day under its address', '', TO_EVENING, DATED, '09', true],
  ['a whole day under its date', HEADING, TO_EVENING, {}, '09', true],
  ['an undated day', '', TO_EVENING, {}, '09', false],
  ['a night under its address', '', TO_MORNING, DATED, '09', false],
  ['a night under its date', HEADING, TO_MORNING, {}, '09', false],
  ['an undated night', '', TO_MORNING, {}, '10', false],
  ['a day from now on', NOW, TO_EVENING, {}, '10', false],
  ['a night from now on', NOW, `22:45 ${TO_MORNING}`, DATED, '10', true],
])('%s opens on the likelier day, and says if it is unsure', (_, above, times, page, day, isSure) => {
  const learned = learn(above + items(lines(times)), page);
  expect([starts(learned)[0].slice(0, 2), learned.confidence >= UNSURE]).toEqual([day, isSure]);
});

test("beside a channel that opens at midnight, the late programme is last night's", () => {
  const lists = `<h2>Harbour One</h2>${items(lines(TO_MORNING))}<h2>Harbour Two</h2>${items(lines('00:00 02:00 05:00 08:00'))}`;
  expect(starts(learn(lists))[0]).toBe('09 23:30 Tide Tables Aa');
});

test("a box of tonight's picks does not push a whole day into tomorrow", () => {
  const picks = each(
    ['20:15|Gulls', '22:30|Foghorn'],
    (time, title) => `<div><i>${time}</i><h4>${title}</h4></div>`,
  );
  const day = starts(
    learn(`<div>${picks}</div>${items(lines('00:00 04:00 08:00 12:00 16:00 20:00 23:00'))}`),
  );
  expect([day.length, day[0]]).toEqual([7, '10 00:00 Tide Tables Aa']);
});

test('minutes may lack their zero', () => {
  expect(starts(learn(items(['6:0|Gulls', '6:30|Foghorn', '7:5|Derby 2:1', '12:0|Slipway'])))).toEqual([
    '10 06:00 Gulls',
    '10 06:30 Foghorn',
    '10 07:05 Derby 2:1',
    '10 12:00 Slipway',
  ]);
});
