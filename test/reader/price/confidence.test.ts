import { describe, expect, test } from 'vitest';
import { read, UNSURE } from '../../../src/index.ts';
import { learnt, NAME, productData, served, shopPage } from './pages.ts';

const stating = (price, priceCurrency = 'GBP') => productData({ '@type': 'Offer', price, priceCurrency });

describe('a whole number that only data gives', () => {
  test.each([
    ['a JSON page', JSON.stringify({ name: NAME, price: 18_999, currency: 'GBP' })],
    ['JSON-LD', shopPage(stating(18_999))],
    ['app state', shopPage(`<script type="application/json">{"name":"${NAME}","price":18999}</script>`)],
  ])('may be cents in %s', (_, page) => {
    const { offer, confidence } = learnt(page);
    expect(offer.amount).toBe('18999.00');
    expect(confidence).toBeLessThan(UNSURE);
  });

  test.each([
    ['the currency has none', shopPage(stating(18_999, 'JPY'))],
    ['the text shows it too', shopPage(`${stating(18_999)}<p>£18,999</p>`)],
    ['it does not end like them', shopPage(stating(184))],
  ])('is not cents when %s', (_, page) => {
    expect(learnt(page).confidence).toBeGreaterThan(UNSURE);
  });
});

test.each([
  '<p class="a">£189.99</p><p class="b">£174.50</p>',
  '<p class="a">£174.50</p><p class="b">£189.99</p>',
])('nothing decides between two bare prices: %s', (box) => {
  expect(learnt(shopPage(box)).confidence).toBeLessThan(UNSURE);
});

test('a guessed currency lowers the confidence, in later checks too', () => {
  const page = (price) => shopPage(`<p class="price">${price} kr</p>`).replaceAll('$', 'kr ');
  const guessed = learnt(page(449));
  const known = learnt(page(449), { url: 'https://larkspur.dk/p/orla' });
  expect(guessed.confidence).toBeLessThan(UNSURE);
  expect(known.confidence).toBeGreaterThan(UNSURE);
  expect(read(served(page(399)), guessed.recipe)).toMatchObject({
    status: 'ok',
    confidence: guessed.confidence,
  });
});
