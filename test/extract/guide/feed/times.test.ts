import { expect, test } from 'vitest';
import { learnFeedGuide } from '../../../../src/extract/guide/feed/index.ts';
import { UNSURE } from '../../../../src/extract/outcome.ts';
import { essentials, evening, feed } from './schedule.ts';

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
  const learned = learnFeedGuide(feed(evening().map((show) => ({ title: show.title, ...timesOf(show) }))));
  expect(essentials(learned.records)).toEqual(essentials(evening()));
  expect(learned.confidence >= UNSURE).toBe(isSure);
});
