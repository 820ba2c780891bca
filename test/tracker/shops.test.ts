import { describe, expect, test } from 'vitest';
import { parseTypedAmount, parseTypedPercent } from '../../src/tracker/shops/typed.ts';
import { costOf } from '../../src/trend/delivery.ts';
import { productPage } from '../support/pages.ts';
import { trackPage } from '../support/world.ts';

describe('typed numbers', () => {
  test.for([
    ['4.99', 'EUR', '4.99'],
    ['4,99 €', 'EUR', '4.99'],
    ['5,-', 'EUR', '5.00'],
    ['1.000', 'EUR', '1000.00'],
    ['1 299,5', 'EUR', '1299.50'],
    ['$1,200', 'CAD', '1200.00'],
    ['$.99', 'USD', '0.99'],
    ['0', 'USD', '0.00'],
    ['49 kr', 'NOK', '49.00'],
    ['５００円', 'JPY', '500.00'],
    ['1.250', 'KWD', '1.25'],
    [1.299, 'EUR', '1.30'],
    ['12', null, '12.00'],
  ] as const)('%s in %s is %s', ([typed, currency, amount]) => {
    expect(parseTypedAmount(typed, currency, 'It')).toBe(amount);
  });

  test.for(['-5', '5k', '5 or 6', '1e3', 'soon', '5%', '1.2.3', '9999999999999', -5])(
    '%s is no amount',
    (typed) => expect(() => parseTypedAmount(typed, 'EUR', 'It')).toThrow('It is an amount, such as'),
  );

  test('percentages are below 100, with either decimal mark', () => {
    const typed = ['20', '8.875%', '7,7 %', '%18', '.5', 19];
    expect(typed.map((each) => parseTypedPercent(each, 'It'))).toEqual([20, 8.875, 7.7, 18, 0.5, 19]);
    for (const wrong of ['100', '-5', '£5', '1,2,3']) {
      expect(() => parseTypedPercent(wrong, 'It')).toThrow('It is a percentage');
    }
  });
});

describe('the cost of an item', () => {
  const costs = (amount: string, shipping: string | null, terms = {}) =>
    Object.values(costOf({ amount, shipping, currency: 'USD' }, terms)).map((each) => each?.toFixed(2));

  test('has unknown shipping until the page or the user states it', () => {
    expect(costs('20', null)).toEqual(['20.00', undefined]);
    expect(costs('20', '3')).toEqual(['20.00', '3.00']);
    expect(costs('20', '3', { currency: 'USD', shipping: '5' })).toEqual(['20.00', '5.00']);
    expect(costs('20', null, { currency: 'EUR', shipping: '5', freeFrom: '9' })).toEqual([
      '20.00',
      undefined,
    ]);
  });

  test('reaches the free threshold after the discount, and before tax', () => {
    const terms = { currency: 'USD', shipping: '5', freeFrom: '45', taxPercent: 8.875, discountPercent: 10 };
    expect(costs('50.00', null, terms)).toEqual(['48.99', '0.00']);
    expect(costs('49.99', null, terms)).toEqual(['48.98', '5.00']);
  });
});

describe('the terms of a shop', () => {
  async function oneShop() {
    const tracked = await trackPage(productPage());
    const { vendor } = tracked.world.store.shops.all()[0]!;
    const set = async (terms: object) => (await tracked.world.tracker.shops.setTerms(vendor, terms)).terms;
    return { ...tracked, vendor, set };
  }

  test('are changed one by one, and outlast a restart', async () => {
    const { world, vendor, set } = await oneShop();
    await set({ shipping: '£4.99', freeFrom: '50', taxPercent: '20%' });
    await world.restart();
    await set({ freeFrom: null, discountPercent: 5 });
    const terms = { currency: 'GBP', shipping: '4.99', taxPercent: 20, discountPercent: 5 };
    expect(world.store.shops.all()).toEqual([
      { vendor, products: 1, currencies: ['GBP'], statesShipping: false, terms },
    ]);
    expect(await set({ shipping: 'Free', taxPercent: '', discountPercent: '0' })).toEqual({
      currency: 'GBP',
      shipping: '0.00',
    });
    expect(await set({ shipping: ' ' })).toEqual({});
  });

  test('are refused whole in another currency, or for an unknown shop', async () => {
    const { world, set } = await oneShop();
    await expect(set({ taxPercent: 20, shipping: '€5' })).rejects.toThrow('Shipping must be in GBP');
    await expect(set({ currency: 'usd', shipping: '5' })).rejects.toThrow('has no prices in USD.');
    await expect(world.tracker.shops.setTerms('Nowhere', {})).rejects.toThrow('There is no shop');
    expect(await set({})).toEqual({});
  });

  test('never carry an amount over into another currency', async () => {
    const { world, site, set } = await oneShop();
    await world.tracker.sources.add({ url: site.put('/eu', productPage({ currency: 'EUR' })) });
    await set({ currency: 'GBP', shipping: '5', freeFrom: '50', taxPercent: 20 });
    expect(await set({ currency: 'EUR', shipping: '9' })).toEqual({
      currency: 'EUR',
      shipping: '9.00',
      taxPercent: 20,
    });
  });
});
