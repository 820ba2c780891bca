import { expect, it } from 'vitest';
import { parseDataStock, parseStock, saysBuy } from '../../src/values/stock.ts';

it.each([
  [
    'out_of_stock',
    [
      'Not in stock',
      '0 in stock',
      'Nicht auf Lager',
      'Rupture de stock',
      'No disponible',
      'Niet op voorraad',
      'Нет в наличии',
      'Není skladem',
      '在庫切れ',
      '품절',
    ],
  ],
  [
    'in_stock',
    [
      '10 in stock',
      'Only 3 left',
      'Sofort lieferbar',
      'En stock',
      'Disponible',
      'Op voorraad',
      'В наличии',
      'Skladem',
      '在庫あり',
    ],
  ],
  ['preorder', ['Pre-order now', 'Jetzt vorbestellen', 'Précommande', 'Предзаказ']],
  [undefined, ['Available in three colours', 'Chicken stockpot', 'Made in Stockholm']],
])('wording that means %s', (stock, texts) => {
  expect(texts.map(parseStock)).toEqual(texts.map(() => stock));
});

it.each([
  ['http://schema.org/InStock', 'in_stock'],
  ['OUT_OF_STOCK', 'out_of_stock'],
  ['schema:PreSale', 'preorder'],
  [false, 'out_of_stock'],
  ['constructor', undefined],
])('data that says %s', (value, stock) => {
  expect(parseDataStock(value)).toBe(stock);
});

it('knows a button for buying', () => {
  expect(['ADD TO  BASKET', 'In den Warenkorb', 'カートに入れる', 'Best Buy', 'Cart'].map(saysBuy)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});
