import { expect, test } from 'vitest';
import { parseDuration } from '../../src/values/duration.ts';

test.each([
  ['45 mins', 45],
  ["90'", 90],
  ['1 hour', 60],
  ['1 hr 30 mins', 90],
  ['1h30', 90],
  ['1,5 Std.', 90],
  ['1時間30分', 90],
  ['PT1H30M', 90],
  ['The 30 Minute Supper', undefined],
  ['45', undefined],
])('%s lasts %s minutes', (text, minutes) => {
  expect(parseDuration(text)).toBe(minutes);
});
