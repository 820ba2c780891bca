import { describe, expect, it } from 'vitest';
import { type Hints, learn, type Offer, read, type Recipe, UNSURE } from '../../../../src/index.ts';
import { ADDRESS, served } from '../pages.ts';
import {
  type Form,
  FORMS,
  LARGE,
  MEDIUM,
  NAME,
  productPage,
  SAMPLE,
  script,
  type Size,
  SIZES,
  SMALL,
  teaPage,
} from './shops.ts';

const forms = Object.keys(FORMS) as Form[];
const byExample: Hints = { fields: { amount: { by: 'example', value: '15.25' } } };

function track(page: string, hints: Hints = {}, query = '') {
  const first = learn(served(page, ADDRESS + query), 'price', hints);
  let recipe = first.recipe as Recipe;
  const check = (later: string) => {
    const reading = read(served(later, ADDRESS + query), JSON.parse(JSON.stringify(recipe)));
    recipe = reading.recipe ?? recipe;
    return { status: reading.status, ...(reading.records[0] as Offer | undefined) };
  };
  return { first, check };
}

describe.each(forms)('in %s', (form) => {
  const page = (...sizes: Size[]): string => teaPage(form, sizes);

  it('every variant is listed', () => {
    const { first } = track(teaPage(form));
    expect(first.records).toMatchObject([{ amount: '8.50' }]);
    expect(first.variants).toMatchObject(
      SIZES.map(({ label, price }) => ({ options: [label], amount: price.toFixed(2) })),
    );
    expect(read(served(teaPage(form)), first.recipe!).variants).toEqual(first.variants);
  });

  it.each([
    ['name', { variant: '500G' }],
    ['price', byExample],
  ])('one that is chosen by its %s is held', (_, hints) => {
    const { first, check } = track(teaPage(form), hints);
    const held = { name: `${NAME} – 500 g`, amount: '15.25', currency: 'GBP', availability: 'in_stock' };
    expect(first.records).toMatchObject([held]);
    expect(first.confidence).toBeGreaterThan(UNSURE);
    expect(check(page(SMALL, SAMPLE, MEDIUM, LARGE))).toMatchObject({ status: 'ok', ...held });
    expect(check(page(LARGE, SMALL, MEDIUM))).toMatchObject({ status: 'ok', ...held });
    expect(check(page(SMALL, { ...MEDIUM, price: 14 }, LARGE))).toMatchObject({
      status: 'ok',
      amount: '14.00',
    });
    expect(check(page(SMALL, { ...MEDIUM, isSoldOut: true }, LARGE))).toMatchObject({
      ...held,
      availability: 'out_of_stock',
    });
    expect(check(page(SMALL, LARGE))).toMatchObject({ status: 'ok', name: held.name, amount: null });
    expect(check(page(LARGE))).toMatchObject({ status: 'ok', amount: null });
    expect(check(page(...SIZES))).toMatchObject({ status: 'ok', ...held });
    expect(check(page(MEDIUM))).toMatchObject({ status: 'ok', ...held });
  });

  it('a page that has lost all its variants is broken', () => {
    expect(track(teaPage(form), { variant: '500 g' }).check(productPage('£8.50', ''))).toEqual({
      status: 'broken',
    });
  });

  it('an id that has passed to another size is not followed', () => {
    const { check } = track(teaPage(form), { variant: '500 g' });
    expect(check(page(SMALL, { ...LARGE, id: MEDIUM.id }))).toMatchObject({ amount: null });
  });
});

it.each<[Form, string]>([
  ['hasVariant', '?sku=T70102'],
  ['Shopify', '?variant=70102&utm_source=mail'],
  ['WooCommerce', '?attribute_pa_weight=500g'],
  ['Magento', '#140=2'],
  ['Magento', '?weight=2'],
  ['PrestaShop', '#/2-weight-500_g'],
  ['Salesforce', '?weight=W70102'],
  ['app state', '?size=500+g'],
])('in %s the address %s names a variant', (form, query) => {
  const { first, check } = track(teaPage(form), {}, query);
  expect(first.records).toMatchObject([{ amount: '15.25' }]);
  expect(check(teaPage(form, [SMALL, LARGE]))).toMatchObject({ status: 'ok', amount: null });
});

it.each<Form>(['hasVariant', 'Shopify', 'PrestaShop', 'app state'])(
  'in %s a variant has its own barcode',
  (form) => {
    const { first, check } = track(teaPage(form), {
      variant: '500 g',
    });
    expect(first.records).toMatchObject([{ gtin: MEDIUM.gtin }]);
    expect(check(teaPage(form, [SMALL, { ...MEDIUM, id: 70200 }]))).toMatchObject({ amount: '15.25' });
    expect(check(teaPage(form, [SMALL, { ...MEDIUM, id: 70300, gtin: SAMPLE.gtin }]))).toMatchObject({
      amount: null,
    });
  },
);

it('a variant is chosen by its id', () => {
  expect(track(teaPage('Shopify'), { variant: '70103' }).first.records).toMatchObject([{ amount: '27.75' }]);
});

it('a variant has its own shipping', () => {
  expect(track(teaPage('hasVariant')).first.records).toMatchObject([{ shipping: '2.00' }]);
  expect(track(teaPage('hasVariant'), byExample).first.records).toMatchObject([{ shipping: '4.00' }]);
});

it('a variant is found again after the shop changes its platform', () => {
  const { check } = track(teaPage('WooCommerce'), byExample);
  expect(check(teaPage('Shopify', [LARGE, { ...MEDIUM, id: 9001, price: 16 }]))).toMatchObject({
    amount: '16.00',
  });
});

it('a path that leads into a list of variants holds the variant, not its place', () => {
  const amount = { by: 'jsonpath', path: '$.product.variants[1].price.value' } as const;
  const { check } = track(teaPage('app state'), { fields: { amount } });
  expect(check(teaPage('app state', [SMALL, SAMPLE, MEDIUM]))).toMatchObject({
    status: 'ok',
    amount: '15.25',
  });
});

it('a sale of the held variant alone is seen', () => {
  const page = (salePrice: number | null): string => {
    const variants = SIZES.map(({ id, label, price }) => ({
      id,
      size: label,
      price,
      salePrice: id === MEDIUM.id ? salePrice : null,
    }));
    return productPage('£8.50', script({ variants }));
  };
  expect(track(page(null), byExample).check(page(12))).toMatchObject({ amount: '12.00', listPrice: '15.25' });
});

it('data that no longer has the price that is shown is not believed', () => {
  const { check } = track(teaPage('Shopify'), byExample);
  expect(check(productPage('€9.90', FORMS.Shopify(SIZES)))).toEqual({ status: 'broken' });
});

describe('with nothing chosen, when the page comes to show another barcode at another price', () => {
  it('the variant that it showed before is followed', () => {
    const { check } = track(teaPage('hasVariant'));
    const later = teaPage('hasVariant', [MEDIUM, { ...SMALL, isSoldOut: true }]);
    expect(check(later)).toMatchObject({
      name: `${NAME} – 250 g`,
      amount: '8.50',
      availability: 'out_of_stock',
    });
  });

  it('there is no price if that variant has gone', () => {
    expect(track(teaPage('hasVariant')).check(teaPage('hasVariant', [MEDIUM, LARGE]))).toEqual({
      status: 'broken',
    });
  });
});

it.each([
  [{ variant: '2 kg' }, '', 'No variant is called “2 kg”. The page has “250 g”, “500 g”, “1 kg”.'],
  [{ variant: 'g' }, '', 'Several variants match “g”: “250 g”, “500 g”.'],
  [
    {},
    '?variant=99999',
    'The address names a variant that the page does not have. It has “250 g”, “500 g”, “1 kg”.',
  ],
])('%j at "%s" is refused', (hints, query, reason) => {
  expect(track(teaPage('Shopify'), hints, query).first).toMatchObject({ status: 'empty', reason });
});

it('a variant is held on a page that shows no price', () => {
  const page = (...sizes: Size[]): string => productPage('', FORMS.Magento(sizes));
  const { check } = track(page(...SIZES), { variant: '1 kg' });
  expect(check(page({ ...LARGE, price: 25 }, SMALL))).toMatchObject({ amount: '25.00' });
  expect(check(page(SMALL, MEDIUM))).toMatchObject({ amount: null });
});
