import { expect, test } from 'vitest';
import { UNSURE } from '../../../../src/index.ts';
import { essentials, evening, feed } from './schedule.ts';
import { learnGuide } from '../reader.ts';

const unpadded = (time) => time.replace(/\b0(\d)/g, '$1');

test.each([
  ['local time marked Z, beside an epoch', ({ wall, epoch }) => ({ start: `${wall}Z`, x: epoch }), true],
  ['local time marked Z, and called local', ({ wall }) => ({ start: `${wall}Z`, localTime: wall }), true],
  ['local time marked Z, and shown so', ({ wall, clock }) => ({ start: `${wall}Z`, time: clock }), false],
  ['true UTC beside the local time', ({ start, clock }) => ({ start, time: clock }), true],
  ['true UTC in three spellings', ({ start, epoch }) => ({ start, epoch, time: start.slice(11, 16) }), true],
  ['an unpadded clock', ({ clock }) => ({ start: unpadded(clock) }), true],
  ['an unpadded date and time', ({ wall }) => ({ start: unpadded(wall.replace('T', ' ')) }), true],
])('reads %s', (_, timesOf, isSure) => {
  const learned = learnGuide(feed(evening().map((show) => ({ title: show.title, ...timesOf(show) }))));
  expect(essentials(learned.records)).toEqual(essentials(evening()));
  expect(learned.confidence >= UNSURE).toBe(isSure);
});

const digits = (wall) => wall.replace(/\D/g, '');
const base64 = (text) => Buffer.from(text).toString('base64');

test.each([
  [
    'UTC that only the local time beside it shows',
    (show) => ({ start: show.start.slice(0, -1), local: show.wall }),
  ],
  ['a clock as a number with seconds', ({ wall }) => ({ start: Number(digits(wall).slice(8)) })],
  ['titles in Base64', ({ start, title }) => ({ start, title: base64(title) })],
  ['a headline beside the title', ({ start, about }) => ({ start, headline: about.slice(0, 50) })],
  [
    'timed clips inside each programme',
    ({ start, epoch }) => ({
      start,
      clips: [0, 1, 2].map((at) => ({ title: `Part ${at}`, start: epoch + at * 300, duration: 300 })),
    }),
  ],
])('finds starts and titles with %s', (_, fieldsOf) => {
  const learned = learnGuide(feed(evening().map((show) => ({ title: show.title, ...fieldsOf(show) }))));
  expect(essentials(learned.records)).toEqual(essentials(evening()));
});

test.each([
  ['titles under epoch keys', (shows) => Object.fromEntries(shows.map(({ epoch, title }) => [epoch, title]))],
])('reads %s', (_, shape) => {
  expect(essentials(learnGuide(feed(shape(evening()))).records)).toEqual(essentials(evening()));
});

test('a lone programme is not taken for the query around it', () => {
  const [{ start, stop, title }] = evening();
  const body = { start: '2026-06-10T00:00:00+02:00', channels: [{ programs: [{ start, stop, title }] }] };
  expect(essentials(learnGuide(feed(body)).records)).toEqual([{ start, title }]);
});

test('a reading is unsure when many records with a start have no title', () => {
  const shows = evening().map(({ start, title }, at) => ({ start, title: at < 4 ? title : '' }));
  expect(learnGuide(feed(shows)).confidence).toBeLessThan(UNSURE);
});

test('a programme is shown on each of its weekdays', () => {
  const shows = [
    { title: 'Gulls', start: '18:00', days: ['wed', 'thu'] },
    { title: 'Foghorn', start: '19:00', days: ['tue', 'wed'] },
  ];
  const { records } = learnGuide(feed(shows, { timezone: 'UTC' }));
  expect(records.map(({ start }) => start.slice(8, 13))).toEqual(['09T19', '10T18', '10T19', '11T18']);
});
