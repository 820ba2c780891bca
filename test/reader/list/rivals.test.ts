import { expect, test } from 'vitest';
import { UNSURE } from '../../../src/index.ts';
import { card, EXPECTED, GOODS, grid, html, judge, learn, pairs } from './pages.ts';

const share = ({ amount }, factor) => (amount * factor).toFixed(2);
const price = ({ amount }) => `<span class="price">$${amount}</span>`;
const second = (good, factor) => `<p class="price">Kestrel Circle <b>$${share(good, factor)}</b></p>`;
const pageWith = (box) => html(grid(GOODS, (good) => card(good, box(good))));

test('a lower amount with an unknown label before the price loses, and leaves a doubt', () => {
  const learned = learn(pageWith((good) => second(good, 0.9) + price(good)));
  expect(pairs(learned)).toEqual(EXPECTED);
  expect(learned.confidence).toBeLessThan(UNSURE);
});

test.each([
  ['a much lower amount with an unknown label', (good) => second(good, 0.1) + price(good)],
  [
    'a former price before one for each piece',
    (good) => `<p>$${share(good, 1.2)}</p><p>$${good.amount}/ea</p>`,
  ],
])('%s leaves no doubt', (_, box) => {
  const learned = learn(pageWith(box));
  expect(pairs(learned)).toEqual(EXPECTED);
  expect(learned.confidence).toBeGreaterThan(UNSURE);
});

test('a second price that appears later is held for review, once', () => {
  const { recipe } = learn(pageWith(price));
  const later = pageWith((good) => second(good, 0.9) + price(good));
  const { status, proposal } = judge(later, recipe);
  expect(status).toBe('broken');
  expect(pairs(judge(later, proposal.recipe))).toEqual(EXPECTED);
});
