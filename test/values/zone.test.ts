import * as fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { findZone } from '../../src/values/zone-name.ts';
import { isTimeZone, toInstant } from '../../src/values/zone.ts';

test('wall times around each change of the clocks agree with Temporal', async () => {
  const zones = fc.constantFrom(
    'Europe/London',
    'America/New_York',
    'America/Santiago',
    'Australia/Lord_Howe',
    'Africa/Casablanca',
  );
  const property = fc.property(
    zones,
    fc.integer({ min: 2020, max: 2025 }),
    fc.constantFrom(1, 6),
    fc.integer({ min: -16, max: 16 }),
    (zone, year, month, quarters) => {
      const change = Temporal.ZonedDateTime.from({
        timeZone: zone,
        year,
        month,
        day: 1,
      }).getTimeZoneTransition('next');
      const wall = change.toPlainDateTime().add({ minutes: 15 * quarters });
      expect(toInstant(wall.toZonedDateTime('UTC').epochMilliseconds, zone)).toBe(
        wall.toZonedDateTime(zone).epochMilliseconds,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a time that comes twice is the first that is late enough', () => {
  const wall = Date.parse('2026-10-25T01:10Z');
  expect(toInstant(wall, 'Europe/London', Date.parse('2026-10-25T00:40Z'))).toBe(wall);
});

test('an unknown zone is refused by name', () => {
  expect(isTimeZone('Mars/Olympus')).toBe(false);
  expect(() => toInstant(0, 'Mars/Olympus')).toThrow('"Mars/Olympus" is not a time zone');
});

test.each([
  ['All times Central.', 'America/Chicago'],
  ['Times are Central European', 'Europe/Paris'],
  ['Times in Asia/Kolkata', 'Asia/Kolkata'],
  ['Times: UTC-3', '-03:00'],
  ['Best of times', undefined],
])('"%s" names %s', (text, zone) => {
  expect(findZone(text)).toBe(zone);
});
