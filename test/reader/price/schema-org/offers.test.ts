import { describe, expect, it } from 'vitest';
import { readStatedOffers } from '../../../../src/reader/price/schema-org/read.ts';
import { open } from '../../page/data/open.ts';

const NAME = 'Wren Desk Fan';
const jsonLd = (data: object): string =>
  `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const typed = (type: string, price: number | string, more: object = {}) => ({
  priceType: `https://schema.org/${type}`,
  price,
  ...more,
});
const rate = (value: number, currency?: string, country?: string) => ({
  shippingRate: { value, currency },
  shippingDestination: country && { addressCountry: country },
});

function offersOf(offer: object, date?: string) {
  const page = jsonLd({ '@type': 'Product', name: NAME, offers: { priceCurrency: 'GBP', ...offer } });
  return readStatedOffers(open(page, { date }), [NAME]);
}

describe('the price among price specifications', () => {
  const orders = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
  ];
  it.each(orders)('is the one with no type, in the order %i %i %i', (...order) => {
    const prices = [typed('MSRP', 149), typed('StrikethroughPrice', 129), { price: 99 }];
    expect(offersOf({ priceSpecification: order.map((at) => prices[at]) })[0]!.offer).toMatchObject({
      amount: '99.00',
      listPrice: '129.00',
    });
  });

  it.each([
    ['an invoice price', typed('InvoicePrice', 60)],
    ['a lowest advertised price', typed('MinimumAdvertisedPrice', 60)],
    ['a price for members', { price: 60, validForMemberTier: { name: 'Gold' } }],
    ['a sale for members', typed('SalePrice', 60, { validForMemberTier: { name: 'Gold' } })],
    ['a price for ten', { price: 60, eligibleQuantity: { minValue: 10 } }],
    ['a price by weight', { price: 60, referenceQuantity: { value: 1, unitCode: 'KGM' } }],
    ['an instalment', { price: 60, priceComponentType: 'Installment' }],
    ['a delivery charge', { '@type': 'DeliveryChargeSpecification', price: 60 }],
    ['a price in another currency', { price: 60, priceCurrency: 'EUR' }],
  ])('is not %s', (_, other) => {
    expect(offersOf({ priceSpecification: [other, { price: 99 }] })[0]!.offer.amount).toBe('99.00');
  });

  it('is none where only a former price is stated', () => {
    expect(offersOf({ priceSpecification: typed('ListPrice', 129) })[0]!.offer.amount).toBeUndefined();
  });

  it("is the offer's own before a specification with no type", () => {
    expect(offersOf({ price: 99, priceSpecification: { price: 80 } })[0]!.offer.amount).toBe('99.00');
  });
});

describe('a sale', () => {
  const sale = typed('SalePrice', 79, { validFrom: '2027-03-10', validThrough: '2027-03-20T23:59:59+01:00' });
  it.each([
    ['2027-03-09', '99.00', undefined],
    ['2027-03-10', '79.00', '99.00'],
    ['2027-03-20', '79.00', '99.00'],
    ['2027-03-21', '99.00', undefined],
  ])('on %s gives %s', (date, amount, listPrice) => {
    for (const offer of [
      { price: 99, priceSpecification: sale },
      { priceSpecification: [{ price: 99 }, sale] },
    ]) {
      expect(offersOf(offer, date).map((each) => [each.offer.amount, each.offer.listPrice])).toEqual([
        [amount, listPrice],
      ]);
    }
  });

  it.each([
    ['2001-01-01', ['99.00', '79.00']],
    ['2999-01-01', ['79.00']],
  ])('until %s is judged by today on a page with no day, which may be older', (validThrough, amounts) => {
    const offers = offersOf({ price: 99, priceSpecification: typed('SalePrice', 79, { validThrough }) });
    expect(offers.map(({ offer }) => offer.amount)).toEqual(amounts);
  });

  it('that has run out yields to an offer that holds', () => {
    const offers = [{ price: 79, priceValidUntil: '2027-03-01' }, { price: 99 }];
    const stated = readStatedOffers(open(jsonLd({ '@type': 'Product', offers }), { date: '2027-03-02' }), []);
    expect(stated.map(({ offer, isOutOfDate }) => [offer.amount, isOutOfDate])).toEqual([
      ['99.00', false],
      ['79.00', true],
    ]);
  });

  it.each([
    ['2027-03-20', '79.00'],
    ['2027-03-21', '99.00'],
  ])('in OpenGraph on %s gives %s', (date, amount) => {
    const tags = Object.entries({
      'price:amount': 99,
      'sale_price:amount': 79,
      'sale_price_dates:end': '2027-03-20',
    });
    const page = tags
      .map(([name, content]) => `<meta property="product:${name}" content="${content}">`)
      .join('');
    expect(readStatedOffers(open(page, { date }), [])[0]!.offer.amount).toBe(amount);
  });
});

it.each([
  ['980.000', 'JPY', '980.00'],
  ['18.000', 'KRW', '18.00'],
  ['1.980', 'JPY', '1980.00'],
  ['980.000', 'CLP', '980000.00'],
  ['980.000', 'EUR', '980.00'],
])('reads "%s" %s as %s', (price, priceCurrency, amount) => {
  expect(offersOf({ price, priceCurrency })[0]!.offer.amount).toBe(amount);
});

describe('shipping', () => {
  it.each([
    ['in another currency', [rate(2500, 'JPY')], undefined],
    ['abroad, in no stated currency', [rate(2500, undefined, 'JP')], undefined],
    ['after that of another currency', [rate(2500, 'JPY'), rate(3, 'GBP')], '3.00'],
    ['at home, after that for abroad', [rate(12, 'GBP', 'US'), rate(3, 'GBP', 'GB')], '3.00'],
    ['where nothing is sent', [{ ...rate(0, 'GBP'), doesNotShip: true }], undefined],
    ['that is free', [rate(0, 'GBP')], '0.00'],
  ])('%s', (_, shippingDetails, shipping) => {
    expect(offersOf({ price: 10, shippingDetails })[0]!.offer.shipping).toBe(shipping);
  });

  it('in OpenGraph is left out in another currency', () => {
    const tags = Object.entries({
      'price:amount': 10,
      'price:currency': 'GBP',
      'shipping_cost:amount': 2500,
      'shipping_cost:currency': 'JPY',
    });
    const page = tags
      .map(([name, content]) => `<meta property="product:${name}" content="${content}">`)
      .join('');
    expect(readStatedOffers(open(page), [])[0]!.offer).toMatchObject({
      amount: '10.00',
      shipping: undefined,
    });
  });
});

it('marks the ends of a range, and keeps the offers inside it', () => {
  const offers = offersOf({
    '@type': 'AggregateOffer',
    lowPrice: 20,
    highPrice: 60,
    offers: [{ price: 35 }],
  });
  expect(offers.map(({ offer, bound }) => [offer.amount, bound])).toEqual([
    ['20.00', 'low'],
    ['35.00', undefined],
    ['60.00', 'high'],
  ]);
});

it('gives variants that name their group one product', () => {
  const variant = (size: string, price: number) => ({
    '@type': 'Product',
    name: `${NAME} ${size}`,
    size,
    isVariantOf: { '@id': '#fan' },
    offers: { price },
  });
  const page = jsonLd([
    { '@type': 'ProductGroup', '@id': '#fan', name: NAME, brand: 'Wren' },
    variant('S', 20),
    variant('L', 30),
  ]);
  const offers = readStatedOffers(open(page), [NAME]);
  expect(
    offers.map(({ offer, own, product }) => [product.name, own.get('size'), offer.amount, offer.brand]),
  ).toEqual([
    [NAME, 'S', '20.00', 'Wren'],
    [NAME, 'L', '30.00', 'Wren'],
  ]);
});
