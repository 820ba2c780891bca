import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDate } from '../../src/values/date.ts';
import { formatDay, parseDay } from '../../src/values/day.ts';

const NEAR = parseDay('2026-06-10');

test.each([
  ['2026-06-11', '2026-06-11'],
  ['20260611', '2026-06-11'],
  ['11/06/26', '2026-06-11'],
  ['06/11/2026', '2026-06-11'],
  ['Do. 11.06.', '2026-06-11'],
  ['June 11th', '2026-06-11'],
  ['ΠΕΜΠΤΗ 11 ΙΟΥΝΙΟΥ', '2026-06-11'],
  ['11 มิถุนายน 2569', '2026-06-11'],
  ['Thu 11', '2026-06-11'],
  ['Monday', '2026-06-15'],
  ['demain', '2026-06-11'],
])('%s is %s', (text, day) => {
  expect(formatDay(findDate(text, NEAR).day)).toBe(day);
});

test('a date with no year is in the nearest', () => {
  expect(formatDay(findDate('1 January', parseDay('2026-12-30')).day)).toBe('2027-01-01');
});

test.each(['31 February 2026', 'The Long Pier', '20:15'])('%s is no date', (text) => {
  expect(findDate(text, NEAR)).toBeUndefined();
});

test('only a full date is found without a day to be near', () => {
  expect(findDate('11 June')).toBeUndefined();
  expect(findDate('11 June 2026').precision).toBe('full');
});

test('every date that Intl writes is read back', async () => {
  const locale = fc.constantFrom(
    ...'en en-GB de fr es pt it nl sv fi pl cs hu ro hr tr ru uk el ar he ja ko zh id th'.split(' '),
  );
  const property = fc.property(
    fc.integer({ min: 20_454, max: 20_818 }),
    fc.integer({ min: -6, max: 6 }),
    locale,
    (day, away, name) => {
      const options = { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' };
      const text = new Date(day * 86_400_000).toLocaleDateString(name, options);
      expect(findDate(text, day + away)?.day, text).toBe(day);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
