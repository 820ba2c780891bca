import { expect, test } from 'vitest';
import { parseDay } from '../../src/values/day.ts';
import { parseTimestamp } from '../../src/values/timestamp.ts';

const TIME = Date.parse('2026-06-10T20:15:00Z');

test.each([
  '2026-06-10T22:15:00.000+02:00',
  '20260610211500 BST',
  '202606101615 -0400',
  'Wed, 10 Jun 2026 20:15:00 GMT',
  `/Date(${TIME}+0200)/`,
  TIME,
  TIME / 1000,
])('%s is an instant', (value) => {
  expect(parseTimestamp(value)).toEqual({ instant: TIME });
});

test.each([
  '2026-06-10 20:15',
  '20260610201500',
  '06/10/2026 8:15 PM',
  '2026-06-10 08:15 PM',
  '2026年06月10日20時15分00秒',
])('%s still needs a zone', (text) => {
  expect(parseTimestamp(text, parseDay('2026-06-09'))).toEqual({ wall: TIME });
});

test.each(['2026-06-10', '20:15', '2026-02-30T10:00', 4_006_381_333, 'Sale ends on 10 June 2026 at 20:15'])(
  '%s is no timestamp',
  (value) => {
    expect(parseTimestamp(value)).toBeUndefined();
  },
);
