import { describe, expect, test } from 'vitest';
import { learn, UNSURE } from '../../../src/index.ts';
import { card, served, learnt, productData, shopPage } from './pages.ts';

const PRICE = '<p class="price">$48.00</p>';
const SECOND = '<p class="price">Kestrel Circle price <b>$43.00</b></p>';
const LONE_CARD =
  '<div><a href="/p/mug"><img src="/mug.jpg"></a><a href="/p/mug">Matching mug</a><p class="price">$41.00</p></div>';

const stating = (price) => ({ head: productData({ '@type': 'Offer', price, priceCurrency: 'USD' }) });

describe('a lower amount with an unknown label', () => {
  test.each([
    ['before', SECOND + PRICE],
    ['after', PRICE + SECOND],
  ])('%s the price loses, and leaves a doubt', (_, box) => {
    const { offer, confidence, runnersUp } = learnt(shopPage(box));
    expect(offer.amount).toBe('48.00');
    expect(offer.listPrice).toBeUndefined();
    expect(confidence).toBeLessThan(UNSURE);
    expect(runnersUp[0].value).toBe('43.00');
  });

  test.each(['43.00', '48.00'])('is settled by data that says %s', (amount) => {
    const { offer, confidence } = learnt(shopPage(SECOND + PRICE, stating(amount)));
    expect(offer.amount).toBe(amount);
    expect(confidence).toBeGreaterThan(UNSURE);
  });

  test.each([
    ['is struck through', `${SECOND}<s>$48.00</s>`],
    ['is cut by the stated percentage', `${SECOND}<p>$48.00 <i>-10%</i></p>`],
  ])('wins when the other %s', (_, box) => {
    expect(learnt(shopPage(box)).offer.amount).toBe('43.00');
  });
});

describe('the price is 48.00 despite', () => {
  const tile = (name, price) =>
    `<div><img src="/${name}.jpg"><p>${name}</p><p class="price">${price}</p></div>`;
  const shelf = Array.from({ length: 40 }, (_, at) => card(`Mug ${at}`, `$${at + 5}.00`)).join('');

  test.each([
    ['a higher amount with an unknown label', '<p>High street: $60.00</p><p>Price: $48.00</p>'],
    ['an amount by an unknown period', '<p>$48.00</p><p>$12.00/luna</p>'],
    ['a conversion with an unknown label', '<p>$48.00</p><p class="price">Noin: <b>€44.00</b></p>'],
    ['a lone card', `${LONE_CARD}<p>$48.00</p>`],
    ['cards with no links', `<div>${tile('Mug', '$41.00')}${tile('Jug', '$39.00')}</div><p>$48.00</p>`],
    ['a long shelf before it', `<div>${shelf}</div><p>$48.00</p>`],
    [
      'standing under the seller’s picture',
      '<div><a href="/anna"><img src="/anna.jpg"></a><a href="/anna">Anna Makes</a><p>$48.00</p></div>',
    ],
  ])('%s', (_, box) => {
    expect(learnt(shopPage(box, { button: '' })).offer.amount).toBe('48.00');
  });

  test('a column of text between it and the name', () => {
    const page = `<title>Orla</title><div><div><b>$48.00</b>${'<p>Quiet</p>'.repeat(40)}</div><h1>Orla</h1></div>`;
    expect(learnt(`<meta property="og:type" content="product">${page}`).offer.amount).toBe('48.00');
  });

  test('a first heading that no price follows', () => {
    const first = `<div><h1>Orla</h1>${'<p>Quiet</p>'.repeat(25)}<p>Lid $9.00</p></div>`;
    expect(learnt(`<title>Orla</title>${first}<div><h1>Orla</h1><p>$48.00</p></div>`).offer.amount).toBe(
      '48.00',
    );
  });

  test('stale data that the text does not show', () => {
    const box = `${'<p>Quiet</p>'.repeat(20)}<p>$48.00</p>`;
    expect(learnt(shopPage(box, { ...stating(54), button: '' })).offer.amount).toBe('48.00');
  });

  test('being only in the data, beside a cheap addition', () => {
    const box = '<p>Filter <span class="price">$9.00</span></p>';
    expect(learnt(shopPage(box, stating(48))).offer.amount).toBe('48.00');
  });
});

test('a second price inside the heading keeps its label', () => {
  const name = 'Orla <span>Kestrel Circle <b>$43.00</b></span> <span class="price">$48.00</span>';
  expect(learnt(`<title>Orla</title><h1>${name}</h1>`).offer.amount).toBe('48.00');
});

test('a sold-out product keeps a bare price that stands before its name', () => {
  const box = `<div><b>$48.00</b><p>Sold out</p>${'<p>Quiet</p>'.repeat(20)}</div>`;
  expect(learnt(`<title>Orla</title><div>${box}<h1>Orla</h1><p>Out of stock</p></div>`).offer).toMatchObject({
    amount: '48.00',
    availability: 'out_of_stock',
  });
});

test('a percentage beside a struck price does not vouch for a second, labelled one', () => {
  const box = `<s>$53.50</s>${SECOND}<p class="price">$48.00 <i>-10%</i></p>`;
  expect(learnt(shopPage(box)).offer.amount).toBe('48.00');
});

test('a page that shows no price of its own takes none from its banner or a sidebar of suggestions', () => {
  const page = `<title>Reiher NAS</title><div>Versandkostenfrei ab 49,00 €</div>
    <main><h1>Reiher NAS</h1><p>Auf Lager</p><button>In den Warenkorb</button></main>
    <aside><h2>Kunden kauften auch</h2><a href="/kabel">Kabel</a> <span>9,99 €</span></aside>`;
  expect(() => learnt(page)).toThrow('no price for a product of its own');
});

test.each([
  [
    'Call for price',
    '',
    '<h2>Goes well with</h2><p><a href="/mug">Steel mug</a> <b class="price">$12.00</b></p>',
  ],
  ['Sold out', '<p>Blenders now <b class="price">$29.99</b></p>', ''],
  [
    'This item is discontinued.',
    '',
    '<p>Replacement: <a href="/new">Orla II</a> <b class="price">$59.00</b></p>',
  ],
])('beside "%s", the amount of another product is not the price', (notice, above, below) => {
  const page = `<title>Orla Kettle</title><header>${above}</header><main><h1>Orla Kettle</h1><p>${notice}</p>${below}</main>`;
  expect(learn(served(page), 'price').records[0]?.amount ?? null).toBeNull();
});

test('a price for students is not what any shopper pays', () => {
  const box = '<p>Student price <b>$39.00</b></p><p>Standard <b>$48.00</b></p>';
  expect(learnt(shopPage(box)).offer.amount).toBe('48.00');
});
