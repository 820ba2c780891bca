import { describe, expect, test } from 'vitest';
import { learn } from '../../../src/index.ts';
import { card, served, learnt, NAME, productData, shopPage } from './pages.ts';

const FEATURES = '<li>Quiet</li>'.repeat(50);

function offer(price, more = {}) {
  return { '@type': 'Offer', price, priceCurrency: 'USD', ...more };
}

describe('the price is 48.00 despite', () => {
  test.each([
    [
      'headers over the amounts',
      '<table><tr><th>List price<th>You save<th>Our price<tr><td>$60.00<td>$12.00<td>$48.00</table>',
    ],
    ['quantities across', '<table><tr><th>100+<th>10-99<th>1-9<tr><td>$40.00<td>$44.00<td>$48.00</table>'],
    ['quantities down', '<table><tr><td>1+<td>$48.00<tr><td>10+<td>$44.00<tr><td>100+<td>$40.00</table>'],
    ['a taxed price in brackets', '<span class="price">$40.00</span> <span>($48.00 inc VAT)</span>'],
    [
      'a note on delivery',
      '<p><b>$48.00</b> <span>Delivery in 2 days</span></p><p>Next day <b>$4.95</b></p>',
    ],
    ['a note on the warranty', '<p><span>2 year warranty</span><span>$48.00</span></p>'],
    ['a count of reviews', '<p><a href="#reviews">(27)</a><span>$48.00</span></p>'],
    ['a model that ends in X', '<p><span>Series 5600X</span><span>$48.00</span></p>'],
    [
      'an addition to tick',
      '<label><input type="checkbox"> Spare lid <b class="price">$9.00</b></label><p class="price">$48.00</p>',
    ],
    [
      'a size that is not chosen',
      '<label><input type="radio"> Small <b>$30.00</b></label><label><input type="radio" checked> Large <b>$48.00</b></label>',
    ],
    [
      'a subscription',
      '<div><label>Subscribe & save 15%</label><p>$40.80</p><p>Delivered every thirty days</p></div><p>$48.00</p>',
    ],
    ['a remark', '<p>Get $20 when you tell a friend</p><p>$48.00</p>'],
    ['a price for each piece', '<p><span>$48.00</span> <span>($8.00 / piece)</span></p>'],
    ['being called regular', '<p class="original-price">$48.00</p><p>Ribbon <b>$4.00</b></p>'],
    [
      'a misnamed block',
      '<div class="js-recently-viewed"><p>Colour: red</p><p class="price">$48.00</p></div>',
    ],
    ['a sample', '<p>$48.00 per metre</p><p>Swatch <b>$1.00</b></p>'],
    ['an offer of three', '<p>3 for $120</p><p>$48.00</p>'],
    ['a link to a picture', '<div><a href="/big.jpg"><img src="/small.jpg">Enlarge</a><b>$48.00</b></div>'],
    ['standing only in a drop-down list', '<select><option>Small - $48.00<option>Large - $60.00</select>'],
  ])('%s', (_, box) => {
    expect(learnt(shopPage(box)).offer.amount).toBe('48.00');
  });

  test('an amount in the name', () => {
    expect(learnt(shopPage('<p>$48.00</p>', { name: 'Orla $50 Gift Box' })).offer.amount).toBe('48.00');
  });

  test('a number at the end of the name', () => {
    const page = '<title>Orla 400</title><div><h1>Orla 400</h1><span class="price">48 €</span></div>';
    expect(learnt(page).offer.amount).toBe('48.00');
  });

  test('a page with no name', () => {
    const page = `<p>Special <b>$9.99</b></p><ul>${FEATURES}</ul><p>$48.00</p><button>Add to cart</button>`;
    expect(learnt(page).offer.amount).toBe('48.00');
  });

  test.each([
    ['in cents', 4800],
    ['without tax', 40],
    ['unrounded', '47.9960'],
  ])('data %s and a distant text', (_, stated) => {
    const page = shopPage(`<ul>${FEATURES}</ul><p>$48.00</p>`, { head: productData(offer(stated)) });
    expect(learnt(page).offer.amount).toBe('48.00');
  });

  test('data whose first variant is hidden', () => {
    const head = productData([offer(40), offer(48)]);
    const box = '<p hidden class="price">$40.00</p><p class="price">$48.00</p>';
    expect(learnt(shopPage(box, { head })).offer.amount).toBe('48.00');
  });
});

describe('a sold-out page has no price', () => {
  test('when its only data is about a suggested product', () => {
    const head = productData(offer(31), { name: 'Brack Toaster' });
    expect(learnt(shopPage('<p>Sold out</p>', { head, button: '' })).offer.amount).toBeNull();
  });

  test('when a drop-down list offers a warranty', () => {
    const box = '<p>Sold out</p><select><option>None<option>Extended warranty - $9.99</select>';
    expect(learnt(shopPage(box, { button: '' })).offer.amount).toBeNull();
  });

  test('when it names a replacement', () => {
    const box =
      '<p>Discontinued</p><p><a href="/p/new">Orla Kettle Mark Two</a> <b class="price">$55.00</b></p>';
    expect(learnt(shopPage(box, { button: '' })).offer.amount).toBeNull();
  });
});

test.each([
  ['<p>Availability: <b>Out of stock</b></p><button>Add to cart</button>', 'out_of_stock'],
  ['<button disabled>Sold out</button><button>Buy it now</button>', 'out_of_stock'],
  [`<p>Sorry, this item is out of stock. ${'Leave us your address. '.repeat(4)}</p>`, 'out_of_stock'],
  ['<input type="image" alt="Add to cart">', 'in_stock'],
  ['<ul><li><b>S</b> <i>Sold out</i><li><b>M</b></ul>', null],
  ['<div><b>Pickup</b><p>Not available</p></div>', null],
  ['<p>Express shipping unavailable</p>', null],
  ['<p>Almost sold out!</p>', null],
])('%s gives the stock state %s', (button, availability) => {
  expect(learnt(shopPage('<p class="price">$48.00</p>', { button })).offer.availability).toBe(availability);
});

test('pence are hundredths of a pound', () => {
  const { offer: found } = learnt(shopPage('<p>85p</p><p>£1.70/kg</p>', { language: 'en-GB' }));
  expect(found).toMatchObject({ amount: '0.85', currency: 'GBP' });
});

test.each([
  ['<meta property="og:price:currency" content="AUD">'],
  ['<meta property="og:locale" content="en_AU">'],
])('%s tells which dollar is meant', (head) => {
  expect(learnt(shopPage('<p>$48.00</p>', { head })).offer.currency).toBe('AUD');
});

test('an advert beside an article is no product', () => {
  const page = `<meta property="og:type" content="article"><h1>${NAME}</h1>
    <aside><p>Price: <b class="price">$599.99</b></p></aside><p>We boiled some water.</p>${card('Mug', '$4.00')}`;
  expect(learn(served(page), 'price').status).toBe('empty');
});
