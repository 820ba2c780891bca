import { expect, test } from 'vitest';
import { UNSURE } from '../../../src/index.ts';
import { learnt, productData, shopPage } from './pages.ts';

function availabilityWith(markup, stated) {
  const head = stated ? productData({ '@type': 'Offer', price: 48, availability: stated }) : '';
  return learnt(shopPage(`<p class="price">$48.00</p>${markup}`, { head, button: '' })).offer.availability;
}

const tile = (name) =>
  `<div><img src="/${name}.jpg"><p>${name}</p><p>$8.00</p><button>Add to cart</button></div>`;

test.each([
  ['<img src="/i/7.gif" alt="Out of stock">', 'out_of_stock'],
  ['<img src="/i/btn_soldout.gif">', 'out_of_stock'],
  ['<img src="/i/icon-in-stock.png?v=2">', 'in_stock'],
  ['<a href="/cart?add=7"><img src="/i/7.gif" alt="Add to basket"></a>', 'in_stock'],
  ['<img src="/i/unavailable.png">', null],
  ['<img src="/i/7.jpg" alt="The kettle that sold out in a week last spring">', null],
])('the picture %s says %s', (picture, expected) => {
  expect(availabilityWith(picture)).toBe(expected);
});

test.each([
  '<p>Join the waitlist</p>',
  '<p>In stock: No</p>',
  "<p>Ce produit n'est plus en vente</p>",
  '<table><tr><td>Colour<td>Red<tr><td>Stock level<td>Out of stock</table>',
  '<p>Sold out</p><button class="btn btn--disabled">Add to cart</button>',
  '<p>We are sorry, but the item you are looking for is out of stock. Leave your address and we will write.</p>',
  `<button disabled>Sold out</button><div>${tile('Mug')}${tile('Jug')}</div>`,
])('%s is sold out', (markup) => {
  expect(availabilityWith(markup)).toBe('out_of_stock');
});

test.each([
  '<ul><li>S<li>M - sold out<li>L</ul>',
  '<p v-if="!stock">Out of stock</p>',
  '<p>Out of stock at Leeds</p>',
])('%s does not overrule the data', (markup) => {
  expect(availabilityWith(markup, 'InStock')).toBe('in_stock');
});

test('a count overrules the data, and a bare "In stock" does not', () => {
  expect(availabilityWith('<p>3 in stock</p>', 'OutOfStock')).toBe('in_stock');
  expect(availabilityWith('<p>In stock</p>', 'OutOfStock')).toBe('out_of_stock');
});

test('a notice under the price counts, though its row is named like a menu', () => {
  expect(availabilityWith('<div class="nav-col"><p>Sold out</p></div>')).toBe('out_of_stock');
  expect(availabilityWith('<nav><p>Sold out</p></nav>')).toBeNull();
});

test('a notice beside a repeat of the price counts', () => {
  const box = `${'<p>Quiet</p>'.repeat(70)}<p class="price">$48.00</p><p>Sold out</p>`;
  expect(availabilityWith(box)).toBe('out_of_stock');
});

test('a labelled amount that is left on a sold-out page is unsure', () => {
  const page = shopPage('<p class="price">Was $60.00</p>', { button: '<p>Sold out</p>' });
  expect(learnt(page).confidence).toBeLessThan(UNSURE);
});

test('a button is known by its names, unless its words say otherwise', () => {
  const button = (words) => `<button class="btn add-to-cart">${words}</button>`;
  expect(availabilityWith(`<p>Sold out</p>${button('Pick one')}`, 'InStock')).toBe('in_stock');
  expect(availabilityWith(button('Sold out'), 'InStock')).toBe('out_of_stock');
});
