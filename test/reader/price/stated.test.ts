import { describe, expect, it } from 'vitest';
import { learn } from '../../../src/index.ts';
import { ADDRESS, served, jsonLd, learnt, NAME, productData, shopPage } from './pages.ts';

const offer = (price, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'USD', ...more });
const state = (data) => `<script id="state" type="application/json">${JSON.stringify(data)}</script>`;

describe('a price that only the data gives', () => {
  it.each([
    ['an offer', productData(offer(44.5))],
    ['a price with its symbol', productData(offer('$44.50'))],
    ['a decimal comma', productData(offer('44,50'))],
    ['capitalised keys', productData({ Price: '44.50' })],
    ['a range', productData({ '@type': 'AggregateOffer', lowPrice: 44.5, highPrice: 60 })],
    ['offers inside a range', productData({ '@type': 'AggregateOffer', offers: [offer(44.5), offer(60)] })],
    ['a used offer first', productData([offer(20, { itemCondition: 'UsedCondition' }), offer(44.5)])],
    ['a sold-out offer first', productData([offer(20, { availability: 'OutOfStock' }), offer(44.5)])],
    ['a bulk offer first', productData([offer(20, { eligibleQuantity: { minValue: 10 } }), offer(44.5)])],
    [
      'price specifications',
      productData({
        priceSpecification: [
          { price: 59, priceType: 'https://schema.org/StrikethroughPrice' },
          { price: 39, validForMemberTier: { name: 'Gold' } },
          { price: 44.5 },
        ],
      }),
    ],
    [
      'references in a graph',
      jsonLd({
        '@graph': [
          offer(9, { '@id': '#filter' }),
          { '@type': 'Product', name: NAME, offers: { '@id': '#own' } },
          offer(44.5, { '@id': '#own' }),
        ],
      }),
    ],
    [
      'another product first',
      jsonLd({ '@type': 'Product', name: 'Spare filter', offers: offer(9) }) + productData(offer(44.5)),
    ],
    [
      'an accessory inside',
      productData(offer(44.5), {
        isRelatedTo: { '@type': 'Product', name: 'Orla Kettle filter', offers: offer(9) },
      }),
    ],
    [
      'OpenGraph',
      '<meta property="product:price:amount" content="59"><meta property="product:sale_price:amount" content="44.50">',
    ],
    [
      'microdata',
      `<div itemscope itemtype="https://schema.org/Product"><div itemprop="offers" itemscope itemtype="https://schema.org/Offer"><meta itemprop="price" content="44.50"></div></div>`,
    ],
    [
      'RDFa',
      `<div typeof='schema:Product'><div rel="schema:offers"><div typeof='schema:Offer'><meta property="schema:price" content="44.50"></div></div></div>`,
    ],
    [
      'app state',
      state({
        related: [{ name: 'Jug', price: 9 }],
        product: { name: NAME, price: { was: 59, current: 44.5 } },
      }),
    ],
    ['app state in cents', state({ product: { title: NAME, priceCents: 4450 } })],
    ['a Shopify product', state({ title: NAME, price: 4450, compare_at_price: 5900 })],
    [
      'a variable in a script',
      `<script>window.shop = {item: {name: '${NAME}', salePrice: '44.50', listPrice: '59.00'}};</script>`,
    ],
    ['an attribute', '<div class="price" data-price="44.50"></div>'],
  ])('%s', (_, data) => {
    expect(learnt(shopPage(data)).offer.amount).toBe('44.50');
  });
});

describe('data against the text', () => {
  it.each([
    ['stale', productData(offer(59)), '<p>$44.50</p>'],
    [
      'stale in two kinds',
      `${productData(offer(59))}<meta property="og:price:amount" content="59">`,
      '<p>$44.50</p>',
    ],
    ['the former price', productData(offer(59)), '<s>$59.00</s><p>$44.50</p>'],
    ['without tax', productData(offer(37.08)), '<p class="price">$37.08 excl. VAT</p><p>$44.50</p>'],
    [
      'without tax in a shop that shows none',
      productData(offer(44.5)),
      '<p class="price--withoutTax">$44.50</p><p>Spare lid:</p><p class="price">$9.00</p>',
    ],
    ['in cents', productData(offer(4450)), '<p>$44.50</p>'],
    ['zero', productData(offer(0)), '<p>$44.50</p>'],
    ['agreeing with the second amount', productData(offer(44.5)), '<p>Lid $9.00</p><p>Kettle $44.50</p>'],
  ])('%s', (_, head, box) => {
    expect(learnt(shopPage(box, { head })).offer.amount).toBe('44.50');
  });

  it('gives the details, and counts the ways that agree', () => {
    const details = {
      seller: { name: 'Larkspur' },
      itemCondition: 'NewCondition',
      shippingDetails: { shippingRate: { value: 4.95 } },
    };
    const product = {
      brand: { name: 'Orla' },
      gtin13: '4000000000013',
      mpn: 'OK-17',
      image: ['/kettle.jpg'],
    };
    const learned = learnt(
      shopPage('<s>$59.00</s> $44.50', { head: productData(offer(44.5, details), product) }),
    );
    expect(learned.support).toBe(2);
    expect(learned.offer).toEqual({
      name: NAME,
      amount: '44.50',
      currency: 'USD',
      availability: 'in_stock',
      listPrice: '59.00',
      shipping: '4.95',
      condition: 'new',
      seller: 'Larkspur',
      image: 'https://larkspur.example/kettle.jpg',
      brand: 'Orla',
      gtin: '4000000000013',
      mpn: 'OK-17',
    });
  });

  it('believes a page that says sold out over data that says in stock', () => {
    const head = productData(offer(44.5, { availability: 'InStock' }));
    expect(learnt(shopPage('<p>$44.50</p><p>Sold out</p>', { head, button: '' })).offer.availability).toBe(
      'out_of_stock',
    );
  });
});

it('takes no product from the data of a page of search results', () => {
  const results = ['Red', 'Blue', 'Grey', 'Steel', 'Glass', 'Mini'].map((kind) =>
    productData(offer(44.5), { name: `Orla Kettle ${kind}` }),
  );
  expect(learn(served(`<title>Kettle</title><h1>Kettle</h1>${results.join('')}`), 'price').status).toBe(
    'empty',
  );
});

describe('the variant that the address names', () => {
  const variant = (color, price) => ({ '@type': 'Product', sku: `K-${color}`, color, offers: offer(price) });
  it.each([
    ['?variant=2', productData([offer(44.5, { url: '?variant=1' }), offer(49, { url: '?variant=2' })])],
    ['?sku=K-2&utm_source=mail', productData([offer(44.5, { sku: 'K-1' }), offer(49, { sku: 'K-2' })])],
    [
      '?colour=Red',
      jsonLd({
        '@type': 'ProductGroup',
        name: NAME,
        hasVariant: [variant('Grey', 44.5), variant('Red', 49)],
      }),
    ],
    [
      '?variant=7002',
      state({
        title: NAME,
        variants: [
          { id: 7001, price: '44.50' },
          { id: 7002, price: '49.00' },
        ],
      }),
    ],
  ])('%s', (query, head) => {
    const page = shopPage('<p>$44.50</p>', { head });
    expect(learnt(page, { url: ADDRESS + query }).offer.amount).toBe('49.00');
    expect(learnt(page).offer.amount).toBe('44.50');
  });
});

describe('a JSON page', () => {
  it.each([
    [{ id: 7, title: NAME, price: 44.5, currency: 'EUR', inStock: false }, 'out_of_stock'],
    [
      {
        data: {
          name: NAME,
          prices: { price: '4450', regular_price: '5900', currency_code: 'EUR', currency_minor_unit: 2 },
          is_in_stock: true,
        },
      },
      'in_stock',
    ],
    [
      {
        product: {
          title: NAME,
          variants: [{ id: 1, price: '44.50', price_currency: 'EUR', available: true }],
        },
      },
      'in_stock',
    ],
    [
      {
        '@type': 'Product',
        name: NAME,
        offers: { price: 44.5, priceCurrency: 'EUR', availability: 'PreOrder' },
      },
      'preorder',
    ],
  ])('%j', (data, availability) => {
    expect(learnt(JSON.stringify(data)).offer).toMatchObject({
      name: NAME,
      amount: '44.50',
      currency: 'EUR',
      availability,
    });
  });

  it('is no product page when it lists many', () => {
    const list = JSON.stringify({
      results: [
        { name: 'Jug', price: 9 },
        { name: 'Mug', price: 4 },
      ],
    });
    expect(learn(served(list), 'price').status).toBe('empty');
  });
});
