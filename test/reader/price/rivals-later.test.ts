import { describe, expect, it } from 'vitest';
import { learnt, NAME, productData, shopPage } from './pages.ts';
import { reread } from './shop.ts';

const FIRST = '<p class="price">$44.50</p>';
const LONE_CARD =
  '<div><a href="/p/mug"><img src="/mug.jpg"></a><a href="/p/mug">Matching mug</a><p>$41.00</p></div>';

function after(box, options) {
  return reread(shopPage(box, options), learnt(shopPage(FIRST, options)).recipe);
}

describe('a second price with an unknown label', () => {
  const second = (amount) => `<p class="price">Kestrel Circle <b>$${amount}</b></p>`;

  it('is held for review once, as it may be a sale', () => {
    const { status, proposal } = after(second('39.00') + FIRST);
    expect(status).toBe('broken');
    expect(reread(shopPage(second('38.00') + FIRST), proposal.recipe)).toMatchObject({
      status: 'ok',
      amount: '44.50',
    });
  });

  it('raises no alarm when the data confirms the first', () => {
    const head = productData({ '@type': 'Offer', price: 44.5 });
    expect(after(second('39.00') + FIRST, { head })).toMatchObject({ status: 'ok', amount: '44.50' });
  });
});

it('finds the price behind a card that a redesign puts before it', () => {
  expect(after(`${LONE_CARD}<b>$43.50</b>`)).toMatchObject({ status: 'repaired', amount: '43.50' });
});

it('does not take a lone card’s price when the product’s is gone', () => {
  expect(after(LONE_CARD).status).toBe('broken');
});

it('does not call a sold-out product priceless while an amount like its price is shown', () => {
  const { status } = after('<i>Kestrel Circle: $43.50</i>', { button: '<p>Sold out</p>' });
  expect(status).toBe('broken');
});

it('knows a heading that has lost its words for screen readers', () => {
  const head = '<link rel="canonical" href="/p/orla">';
  const page = shopPage(FIRST, { name: 'Orla', head });
  const { recipe } = learnt(page.replace('<h1>Orla', '<h1>Details about Orla - show the original title'));
  expect(reread(page, recipe).amount).toBe('44.50');
});

it('does not call a sold-out product priceless while its data has a price', () => {
  const stating = (price) => ({
    head: productData({ '@type': 'Offer', price, availability: 'OutOfStock' }),
    button: '',
  });
  const { recipe } = learnt(shopPage('', stating(44.5)));
  expect(reread(shopPage('<p class="price">$20.00</p>', stating(43.5)), recipe).status).toBe('broken');
});

describe('words about delivery', () => {
  it('make an amount that is left alone in the price’s place a charge', () => {
    expect(after('<p class="price">Delivery <b>$9.00</b></p>').status).toBe('broken');
  });

  it('raise no alarm beside a price that moves a little', () => {
    expect(after('<p>Delivery in 2 days</p><p class="price">$42.00</p>')).toMatchObject({
      status: 'ok',
      amount: '42.00',
    });
  });
});

describe('a recipe of an earlier release', () => {
  const box = (size, price) => `<p class="size">${size} <b class="price">$${price}</b></p>`;
  const unversioned = (more) => ({
    kind: 'price',
    product: { name: NAME },
    shown: { path: ['div.product', 'div.buy-box', 'p.size', 'b.price'], offset: 4, label: 'medium' },
    data: [],
    last: { amount: '15.25', currency: 'USD' },
    otherAmounts: { '8.50': 1 },
    ...more,
  });

  it('reads the page that it was made on', () => {
    const page = shopPage(box('Small', '8.50') + box('Medium', '15.25'));
    expect(reread(page, unversioned({ isChosen: true }))).toMatchObject({ status: 'ok', amount: '15.25' });
  });

  it.each([{ isChosen: true }, {}])('with %j never takes an amount that stood beside its price', (more) => {
    expect(reread(shopPage(box('Small', '8.50')), unversioned(more)).status).toBe('broken');
  });
});

it('holds a new amount that data gives, when a likelier one stands beside it in a new layout', () => {
  const stating = (price) => ({ head: productData({ '@type': 'Offer', price, priceCurrency: 'USD' }) });
  const { recipe } = learnt(shopPage(FIRST, stating(44.5)));
  const page = shopPage(
    '<section class="offers"><p>Steel</p><div class="promo">$36.00</div><div class="regular">$43.50</div></section>',
    stating(36),
  );
  expect(reread(page, recipe).status).toBe('broken');
});
