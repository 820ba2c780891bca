import { expect, test } from 'vitest';
import { clockInput, timeOfDayInput } from '../../src/values/time-inputs.ts';
import { nextTimeOfDay } from '../../src/values/time-of-day.ts';

test.each([
  ['08:30', '08:30'],
  [' 8:30', '08:30'],
  ['8pm', '20:00'],
  ['24:00', '00:00'],
  ['25:00', undefined],
  ['8', undefined],
  ['08:61', undefined],
])('the time of day %j', (typed, stored) => {
  expect(timeOfDayInput.safeParse(typed).data).toBe(stored);
});

test('a search can end with its day', () => {
  expect(clockInput.parse('24:00')).toBe('24:00');
});

test('the next time of day follows the clocks when they change', () => {
  const next = (after: string) =>
    new Date(nextTimeOfDay(['20:00', '08:00'], 'Europe/London', Date.parse(after))).toISOString();
  expect(next('2026-03-28T08:00Z')).toBe('2026-03-28T20:00:00.000Z');
  expect(next('2026-03-28T20:00Z')).toBe('2026-03-29T07:00:00.000Z');
});
