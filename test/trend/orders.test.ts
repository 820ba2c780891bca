import type Big from 'big.js';
import { expect, test } from 'vitest';
import { inventBuilds } from '../../bench/invented-builds.ts';
import { seeded } from '../../src/demo/sites/random.ts';
import type { ShopTerms } from '../../src/trend/delivery.ts';
import {
  cheapestOrders,
  type OfferOnSale,
  type Order,
  type WantedPart,
} from '../../src/trend/orders/orders.ts';

/** A euro is two dollars, and the yen has no rate. */
const WORTH: Record<string, number> = { USD: 1, EUR: 2 };
const inDollars = (amount: Big, from: string | null) =>
  from! in WORTH ? amount.times(WORTH[from!]!) : undefined;
const cents = (amount: string) => Math.round(Number(amount) * 100);

/** Parts as `[quantity, { shop: price }]`, where "9+2" is a price whose page states its shipping. */
function partsOf(
  terms: Record<string, ShopTerms>,
  ...parts: [number, Record<string, string>][]
): WantedPart[] {
  return parts.map(([quantity, prices], productId) => ({
    productId,
    name: `Part ${productId}`,
    quantity,
    offers: Object.entries(prices).map(([vendor, text], id) => {
      const [amount = '', shipping = null] = text.split('+');
      const price = { amount, shipping, currency: 'USD' };
      return { id, vendor, url: '', price, terms: { currency: 'USD', ...terms[vendor] } };
    }),
  }));
}

function inShort(order: Order | null) {
  return order?.baskets.map(
    ({ vendor, lines, shipping }) =>
      `${vendor}: ${lines.map(({ quantity, productId }) => `${quantity}×${productId}`).join(' ')} + ${shipping}`,
  );
}

test('a part moves to a dearer shop, and a quantity is divided, to reach a threshold', () => {
  const terms = { A: { shipping: '6', freeFrom: '100' }, B: { shipping: '0' } };
  const orders = cheapestOrders(partsOf(terms, [1, { A: '70' }], [4, { A: '42', B: '40' }]), inDollars);
  expect(inShort(orders.cheapest)).toEqual(['B: 3×1 + 0.00', 'A: 1×0 1×1 + 0.00']);
  expect(orders).toMatchObject({ cheapest: { total: '232.00' }, singleShop: { total: '238.00' } });
});

test('a basket pays the highest shipping that its pages state, once', () => {
  const { cheapest } = cheapestOrders(partsOf({}, [2, { A: '10+3' }], [1, { A: '20+5' }]), inDollars);
  expect(cheapest).toMatchObject({ total: '45.00', unknownShipping: [] });
});

test('unknown shipping is named wherever it could be the cheapest, and loses a tie', () => {
  const orderAt = (price: string) =>
    cheapestOrders(partsOf({}, [1, { A: price, B: '10+5' }]), inDollars).cheapest;
  expect(orderAt('14.99')).toMatchObject({ total: '14.99', unknownShipping: ['A'] });
  expect(orderAt('15.00')).toMatchObject({ total: '15.00', unknownShipping: [] });
});

test('parts with no price are left out', () => {
  expect(cheapestOrders(partsOf({}, [1, {}]), inDollars)).toEqual({ cheapest: null, singleShop: null });
  expect(cheapestOrders(partsOf({}, [1, {}], [1, { A: '5+0' }]), inDollars).singleShop?.total).toBe('5.00');
});

test('a very large quantity is still divided, but not called proven', () => {
  const terms = { A: { shipping: '6', freeFrom: '100' }, B: { shipping: '0' } };
  const { cheapest } = cheapestOrders(
    partsOf(terms, [1, { A: '70' }], [9999, { A: '1.01', B: '1' }]),
    inDollars,
  );
  expect(inShort(cheapest)).toEqual(['B: 9969×1 + 0.00', 'A: 1×0 30×1 + 0.00']);
  expect(cheapest?.isProven).toBe(false);
});

function randomParts(seed: number, partCount: number, shopCount: number, isPlain: boolean): WantedPart[] {
  let draws = 0;
  const random = () => seeded('orders', seed, draws++);
  const maybe = <Value>(odds: number, value: Value) => (random() < odds ? value : undefined);
  const odd = isPlain ? 0 : 1;
  // Whole dollars make ties, and baskets that meet a threshold exactly.
  const money = (amount: number) => amount.toFixed(seed % 3 === 0 ? 0 : 2);
  const spread = [0.02, 0.1, 0.5][Math.floor(random() * 3)]!;
  const shops = Array.from({ length: shopCount }, () => {
    const currency = maybe(0.2 * odd, 'EUR') ?? maybe(0.05 * odd, 'JPY') ?? 'USD';
    const worth = WORTH[currency] ?? 1;
    return {
      currency,
      shipping: maybe(1 - 0.4 * odd, money((12 * random()) / worth)),
      freeFrom: maybe(0.8, money((partCount * 22 * random()) / worth)),
      taxPercent: maybe(0.2 * odd, 8),
      discountPercent: maybe(0.2 * odd, 5),
    };
  });
  return Array.from({ length: partCount }, (_, productId) => {
    const base = maybe(0.03, 0) ?? 5 + 50 * random();
    const listings = shops.flatMap((_terms, shop) =>
      [maybe(0.85, shop) ?? [], maybe(0.1 * odd, shop) ?? []].flat(),
    );
    const offers = listings.map((shop, index) => {
      const terms = shops[shop]!;
      const currency = maybe(0.05 * odd, 'EUR') ?? terms.currency;
      const amount = money((base * (1 + spread * random())) / (WORTH[currency] ?? 1));
      const shipping = maybe(0.7, money(8 * random())) ?? null;
      return {
        id: 100 * productId + index,
        vendor: `S${shop}`,
        url: '',
        price: { amount, currency, shipping },
        terms,
      };
    });
    return { productId, name: '', quantity: maybe(0.25 * odd, 2 + (productId % 2)) ?? 1, offers };
  });
}

/** One unit of an offer in cents, worked out apart from the code under test. */
function unitOf({ vendor, price: { amount, currency, shipping }, terms = {} }: OfferOnSale) {
  const own = terms.currency === currency ? terms : {};
  const net = Math.round((cents(amount) * (100 - (terms.discountPercent ?? 0))) / 100);
  return {
    basket: vendor + currency,
    net,
    paid: Math.round((net * (100 + (terms.taxPercent ?? 0))) / 100) * WORTH[currency!]!,
    shipping: cents(own.shipping ?? shipping ?? '0') * WORTH[currency!]!,
    freeFrom: own.freeFrom === undefined ? Infinity : cents(own.freeFrom),
  };
}

/** Tries every offer for every unit. */
function bruteForce(parts: WantedPart[]) {
  const units = parts.flatMap(({ quantity, offers }) => {
    const choices = offers.filter(({ price }) => price.currency! in WORTH).map(unitOf);
    return choices.length > 0 ? Array.from({ length: quantity }, () => choices) : [];
  });
  const baskets = new Map(
    units.flat().map(({ basket }) => [basket, { count: 0, net: 0, shipping: 0, due: 0 }]),
  );
  const least = { cheapest: Infinity, singleShop: Infinity };
  const place = (index: number, total: number, used: number) => {
    if (index === units.length) {
      least.cheapest = Math.min(least.cheapest, total);
      if (used === 1) least.singleShop = Math.min(least.singleShop, total);
      return;
    }
    for (const unit of units[index]!) {
      const before = baskets.get(unit.basket)!;
      const [net, shipping] = [before.net + unit.net, Math.max(before.shipping, unit.shipping)];
      const due = net >= unit.freeFrom ? 0 : shipping;
      baskets.set(unit.basket, { count: before.count + 1, net, shipping, due });
      place(index + 1, total + unit.paid + due - before.due, used + (before.count === 0 ? 1 : 0));
      baskets.set(unit.basket, before);
    }
  };
  if (units.length > 0) place(0, 0, 0);
  return least;
}

function expectWhole(order: Order, parts: WantedPart[]) {
  const lines = order.baskets.flatMap((basket) => basket.lines);
  const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
  const bought = parts.map((part) =>
    sum(lines.map((line) => (line.productId === part.productId ? line.quantity : 0))),
  );
  const wanted = parts.map(({ offers, quantity }) =>
    offers.some(({ price }) => price.currency! in WORTH) ? quantity : 0,
  );
  expect(bought).toEqual(wanted);
  expect(sum(order.baskets.map(({ total }) => cents(total)))).toBe(cents(order.total));
}

test.for([
  { what: 'every kind of term', parts: 5, shops: 3, isPlain: false, seeds: 500 },
  { what: 'many shops', parts: 7, shops: 6, isPlain: true, seeds: 60 },
  { what: 'many parts', parts: 12, shops: 3, isPlain: true, seeds: 40 },
])('orders cost what brute force finds, with $what', (shape) => {
  for (let seed = 0; seed < shape.seeds; seed++) {
    const parts = randomParts(seed, shape.parts, shape.shops, shape.isPlain);
    const { cheapest, singleShop } = cheapestOrders(parts, inDollars);
    const totalOf = (order: Order | null) => (order ? cents(order.total) : Infinity);
    expect({ cheapest: totalOf(cheapest), singleShop: totalOf(singleShop) }, `seed ${seed}`).toEqual(
      bruteForce(parts),
    );
    for (const order of [cheapest, singleShop].filter((each) => each !== null)) {
      expectWhole(order, parts);
      expect(order.isProven).toBe(true);
    }
  }
});

/** Tries every set of parts at every shop. It reaches larger builds, of one of each part and one offer at a shop. */
function cheapestBySubsets(parts: WantedPart[]) {
  const all = (1 << parts.length) - 1;
  const least = new Float64Array(all + 1).fill(Infinity, 1);
  for (const shop of new Set(parts.flatMap(({ offers }) => offers.map(({ vendor }) => vendor)))) {
    const units = parts.map(({ offers }) => offers.filter(({ vendor }) => vendor === shop).map(unitOf)[0]);
    const freeFrom = units.find(Boolean)!.freeFrom;
    const [goods, shipping] = [new Float64Array(all + 1), new Float64Array(all + 1)];
    for (let set = 1; set <= all; set++) {
      const last = 31 - Math.clz32(set);
      goods[set] = goods[set ^ (1 << last)]! + (units[last]?.paid ?? Infinity);
      shipping[set] = Math.max(shipping[set ^ (1 << last)]!, units[last]?.shipping ?? 0);
    }
    const costs = goods.map((sum, set) => (sum >= freeFrom ? sum : sum + shipping[set]!));
    for (let set = all; set > 0; set--) {
      for (let here = set; here > 0; here = (here - 1) & set) {
        least[set] = Math.min(least[set]!, least[set ^ here]! + costs[here]!);
      }
    }
  }
  return least[all];
}

test.for([false, true])(
  'hard orders at ten shops are the cheapest, with shipping by item: %s',
  { timeout: 120_000 },
  (isStated) => {
    for (const parts of inventBuilds({ parts: 12, shops: 10, mostQuantity: 1, seeds: 4, isStated })) {
      const { total, isProven } = cheapestOrders(parts, inDollars).cheapest!;
      expect([cents(total), isProven]).toEqual([cheapestBySubsets(parts), true]);
    }
  },
);

test('the cheapest order of thirty parts does not rise when a shop is added', { timeout: 120_000 }, () => {
  const builds = inventBuilds({ parts: 30, shops: 10, mostQuantity: 1, seeds: 4, isStated: true });
  for (const parts of builds) {
    const order = cheapestOrders(parts, inDollars).cheapest!;
    for (const shop of order.isProven ? ['Shop 0', 'Shop 1'] : []) {
      const fewer = parts.map((part) => {
        const offers = part.offers.filter(({ vendor }) => vendor !== shop);
        return offers.length > 0 ? { ...part, offers } : part;
      });
      expect(cents(cheapestOrders(fewer, inDollars).cheapest!.total)).toBeGreaterThanOrEqual(
        cents(order.total),
      );
    }
  }
});

test('a search that runs out of steps gives a whole order, and never calls a dearer one proven', () => {
  const unproven = [];
  for (let seed = 0; seed < 12; seed++) {
    const parts = randomParts(seed, 30, 10, seed % 2 === 0);
    const best = cheapestOrders(parts, inDollars).cheapest!;
    expect(best.isProven).toBe(true);
    for (const steps of [0, 30_000, 100_000]) {
      const order = cheapestOrders(parts, inDollars, steps).cheapest!;
      expectWhole(order, parts);
      expect(order.isProven ? order.total : best.total).toBe(best.total);
      if (cents(order.total) > cents(best.total)) unproven.push(order);
    }
  }
  expect(unproven).not.toEqual([]);
});
