import { expect, test } from 'vitest';
import { siteOf } from '../../../scripts/train/corpus.ts';
import { fitWeights, pack, yesOrNo } from '../../../scripts/train/fit.ts';
import { Ranker } from '../../../src/reader/ranking/ranker.ts';

function train(examples, options = {}) {
  const ids = new Map();
  const packed = examples.map((example) => pack(example, ids));
  return Object.fromEntries(fitWeights(packed, [...ids.keys()], { penalty: 0.01, ...options }));
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

test('a trained probability is the share of such examples that were right', () => {
  const weights = train(times(100, (at) => yesOrNo(`site ${at}`, { always: true }, at % 5 > 0)));
  expect(new Ranker('test', weights).probability({ always: true })).toBeCloseTo(0.8, 2);
});

test('a feature that few sites have gets no weight, nor does one against its stated sign', () => {
  const examples = times(20, (at) => ({
    site: `site ${at}`,
    candidates: [{ bold: true, struck: true, rare: at < 2 }, {}],
    gains: [1, 0],
  }));
  expect(Object.keys(train(examples, { sign: (name) => (name === 'struck' ? -1 : 0) }))).toEqual(['bold']);
});

test('a shop is one site in all its countries', () => {
  expect(siteOf('https://www.heron.co.uk/a')).toBe(siteOf('https://shop.heron.de/b'));
});
