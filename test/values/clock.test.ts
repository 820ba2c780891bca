import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findClocks, minutesOf, parseClock } from '../../src/values/clock.ts';

test.each([
  ['20:15', 20, 15],
  ['20:15:30', 20, 15],
  ['8:15 PM', 20, 15],
  ['8.15p.m.', 20, 15],
  ['8p', 20, 0],
  ['12:05 am', 0, 5],
  ['12 noon', 12, 0],
  ['Midnight', 0, 0],
  ['20h15', 20, 15],
  ['20 h', 20, 0],
  ['20.15 Uhr', 20, 15],
  ['kl. 20.15', 20, 15],
  ['25:30', 25, 30],
  ['午後8時15分', 20, 15],
  ['05時00分00秒', 5, 0],
  ['오후 8:15', 20, 15],
  ['２０：１５', 20, 15],
  ['٨:١٥ م', 20, 15],
])('%s is a time', (text, hour, minute) => {
  expect(minutesOf(parseClock(text))).toBe(hour * 60 + minute);
});

test.each(['20', '31:00', '20:75', '10.06.2026', '$15.55', '19.50 €', '12.50%', '1時間', 'v1.20.15'])(
  '%s holds no time',
  (text) => {
    expect(findClocks(text)).toEqual([]);
  },
);

test.each(['6:00 Am Meer', '12:00 Midnight Run', '7:00 Amazing Race', '9:00 A Place'])(
  'the time in "%s" ends before the title',
  (text) => {
    expect(findClocks(text)).toMatchObject([{ start: 0, end: text.indexOf(' ') }]);
  },
);

test('every time that Intl writes is read back', async () => {
  const locale = fc.constantFrom('en-US', 'en-GB', 'de', 'fr-CA', 'fi', 'es', 'el', 'ko', 'ja', 'ar-EG');
  const property = fc.property(fc.nat(1439), locale, (minutes, name) => {
    const text = new Date(minutes * 60_000).toLocaleTimeString(name, { timeStyle: 'short', timeZone: 'UTC' });
    expect(minutesOf(parseClock(text))).toBe(minutes);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
