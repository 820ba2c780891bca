// Recipes as version 0.1.0 wrote them, which knew a variant only by its place or by a key.
import { describe, expect, it } from 'vitest';
import { read, type Recipe } from '../../../../src/index.ts';
import { ADDRESS, served } from '../pages.ts';
import { type Form, LARGE, MEDIUM, NAME, SAMPLE, type Size, SIZES, SMALL, teaPage } from './shops.ts';

const common = {
  kind: 'price',
  product: { name: NAME, heading: { tag: 'h1', text: NAME, path: ['main', 'h1'] }, title: NAME },
  last: { amount: '15.25', currency: 'GBP' },
  otherAmounts: { '8.50': 1 },
};
const byPath = {
  ...common,
  data: [],
  isChosen: true,
  fields: { amount: { by: 'jsonpath', path: '$.product.variants[1].price.value' } },
};

describe.each<[string, Form, string, object]>([
  ['a path', 'app state', '', byPath],
  [
    'a key',
    'hasVariant',
    '',
    { ...common, data: ['json-ld'], isChosen: true, variant: `T70102 500 g ${MEDIUM.gtin}` },
  ],
  ['the address', 'Shopify', '?variant=70102', { ...common, data: ['state'], variant: '70102 500 g' }],
])('a variant that was followed by %s', (_, form, query, old) => {
  const check = (sizes: Size[], recipe = old as Recipe) =>
    read(served(teaPage(form, sizes), ADDRESS + query), recipe);

  it.each([
    ['nothing has changed', SIZES, '15.25'],
    ['another stands in its place', [SMALL, SAMPLE, MEDIUM], '15.25'],
    ['its price has moved', [SMALL, { ...MEDIUM, price: 14 }, LARGE], '14.00'],
  ])('is held from then on, when %s', (_change, sizes, amount) => {
    const reading = check(sizes);
    expect(reading).toMatchObject({ status: 'ok', records: [{ name: `${NAME} – 500 g`, amount }] });
    expect(check([SMALL, LARGE], reading.recipe)).toMatchObject({
      status: 'ok',
      records: [{ amount: null }],
    });
  });

  it.each([[[SMALL, LARGE]], [[LARGE]]])('gives no price if it has already gone', (sizes) => {
    expect(check(sizes).records).not.toContainEqual(expect.objectContaining({ amount: expect.any(String) }));
  });
});
