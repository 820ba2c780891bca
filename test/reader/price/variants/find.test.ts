import { expect, it } from 'vitest';
import { learn, UNSURE } from '../../../../src/index.ts';
import { chooseForUnpriced } from '../../../../src/reader/price/variants/choose.ts';
import { findVariants } from '../../../../src/reader/price/variants/find.ts';
import { open } from '../../page/data/open.ts';
import { card, jsonLd, served } from '../pages.ts';
import { FORMS, MEDIUM, NAME, productPage, script, SMALL } from './shops.ts';

function menu(caption: string, ...options: string[]): string {
  return `<div><label>${caption}</label><select name="${caption}"><option value="">Please choose</option>${options.map((text) => `<option>${text}</option>`).join('')}</select></div>`;
}

function list(choices: string): string[] | undefined {
  return learn(served(productPage('£20.00', choices)), 'price').variants?.map(
    ({ options, amount }) => `${options.join('/')} ${amount}`,
  );
}

it('combines choices that share the price that is shown', () => {
  expect(list(menu('Colour', 'Red', 'Blue') + menu('Size', 'S', 'M') + menu('Quantity', '1', '2'))).toEqual([
    'Red/S 20.00',
    'Red/M 20.00',
    'Blue/S 20.00',
    'Blue/M 20.00',
  ]);
});

it('is unsure of a price that the page does not give for the chosen size', () => {
  const page = served(productPage('£20.00', menu('Size', 'S', 'M', 'L')));
  expect(learn(page, 'price', { variant: 'L' }).confidence).toBeLessThan(UNSURE);
});

it('adds surcharges', () => {
  expect(list(menu('Size', 'Small', 'Medium (+£2.50)', 'Large +£5'))).toEqual([
    'Small 20.00',
    'Medium 22.50',
    'Large 25.00',
  ]);
});

it('reads swatches by their captions', () => {
  const swatches = ['Moss', 'Black', 'Plum'].map(
    (colour) => `<li><button aria-label="${colour}"></button></li>`,
  );
  expect(list(`<p>Colour</p><ul class="swatches">${swatches.join('')}</ul>`)).toEqual([
    'Moss 20.00',
    'Black 20.00',
    'Plum 20.00',
  ]);
});

it('reads sizes inside colours, in cents', () => {
  const sizes = (first: number) => ['S', 'M'].map((size, at) => ({ sku: `A${first + at}`, size }));
  const colors = [
    { colorName: 'Black', price: 2000, sizes: sizes(100) },
    { colorName: 'Navy', price: 2400, sizes: sizes(200) },
  ];
  expect(list(script({ colors }))).toEqual([
    'Black/S 20.00',
    'Black/M 20.00',
    'Navy/S 24.00',
    'Navy/M 24.00',
  ]);
});

it.each([
  ['weights with no prices of their own', menu('Size', '250 g', '500 g', '1 kg')],
  [
    'sizes at one price where the data gives a range',
    jsonLd({ '@type': 'Product', offers: { lowPrice: 20, highPrice: 26 } }) + menu('Size', 'S', 'M'),
  ],
  ['a quantity', menu('Quantity', '1', '2', '3')],
  ['ways of delivery', menu('Delivery', 'Standard £20.00', 'Express £25.00')],
  [
    'other products',
    `<div class="related">${card('Tea Caddy', '£20.00')}${card('Milk Jug', '£12.75')}</div>`,
  ],
  [
    'the variants of another product',
    script({
      title: 'Milk Jug',
      variants: [
        { id: 1, option1: 'Red', price: 1275 },
        { id: 2, option1: 'Blue', price: 1275 },
      ],
    }),
  ],
])('does not list %s', (_, choices) => {
  expect(list(choices)).toBeUndefined();
});

it('does not take a shoe size for a price', () => {
  const page = productPage('£420.00', menu('Size', 'EUR 38 / 5 UK', 'EUR 39 / 6 UK', 'EUR 40 / 7 UK'));
  expect(learn(served(page), 'price').variants?.map(({ amount }) => amount)).toEqual([
    '420.00',
    '420.00',
    '420.00',
  ]);
});

it('takes the first variant on sale, unsurely, where no price was found and the page is not sold out', () => {
  const content = open(productPage('', FORMS.Shopify([{ ...SMALL, isSoldOut: true }, MEDIUM])));
  const shown = { name: NAME, amount: null, currency: null, availability: null };
  const set = findVariants(content, { ...shown, names: [NAME], money: {} })!;
  expect(chooseForUnpriced(set, shown)).toMatchObject({ variant: { amount: '15.25' }, confidence: 0.5 });
  expect(chooseForUnpriced(set, { ...shown, availability: 'out_of_stock' })).toBeUndefined();
});
