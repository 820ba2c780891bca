import { expect, test } from 'vitest';
import { learn, read } from '../../../src/index.ts';
import { learnt, NAME, productData, served, shopPage } from './pages.ts';

test('the price is the one with tax, though a switch hides it', () => {
  const page = (net) =>
    shopPage(`<p><button>Ex VAT</button><button>Inc VAT</button></p><div class="price"><span>£${net}.00 ex VAT</span>
      <span style="display: none">£${net * 1.2}.00 inc VAT</span></div>`);
  const { offer, recipe } = learnt(page(50));
  expect(offer.amount).toBe('60.00');
  expect(read(served(page(40)), recipe)).toMatchObject({ status: 'ok', records: [{ amount: '48.00' }] });
});

test('a page in an undeclared Cyrillic encoding gives its name and price', () => {
  const text =
    '<title>Самовар Волга</title><h1>Самовар Волга</h1><p>Цена: 3 150 руб.</p><button>В корзину</button>' +
    '<p>Электрический самовар из нержавеющей стали быстро нагревает воду и долго хранит тепло.</p>';
  // In Windows-1251 the letters А to я run from 0xC0.
  const body = Uint8Array.from(text, (letter) => letter.charCodeAt(0) - (letter >= 'А' ? 0x350 : 0));
  expect(learn({ body, url: 'https://larkspur.example/samovar' }, 'price').records).toMatchObject([
    { name: 'Самовар Волга', amount: '3150.00', currency: 'RUB' },
  ]);
});

test.each([
  ['CSV of one row', `Name,Price,Currency\n${NAME},12.50,GBP\n`],
  [
    'JSON with many variants',
    JSON.stringify({
      name: NAME,
      price: '12.50',
      currency: 'GBP',
      variants: [1, 2, 3, 4, 5, 6, 7].map((size) => ({ size: `${size} l`, price: `${11 + size}.50` })),
    }),
  ],
])('%s is one product', (_, body) => {
  expect(learnt(body).offer).toMatchObject({ name: NAME, amount: '12.50', currency: 'GBP' });
});

test.each([
  ['price', 'in_stock'],
  ['price price--sold-out', 'out_of_stock'],
])('the badge of a Shopify theme in a block of class "%s" leaves it %s', (classes, availability) => {
  const box = `<div class="${classes}"><b>$48.00</b> <span class="price__badge-sold-out">Sold out</span></div>`;
  const head = productData({ '@type': 'Offer', price: 48, availability: 'InStock' });
  expect(learnt(shopPage(box, { head, button: '' })).offer.availability).toBe(availability);
});
