import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/time-units.ts';
import { comparison } from '../../src/tracker/products/comparison.ts';
import { listings } from '../../src/tracker/products/views.ts';
import { DRIVES, listPage } from '../support/pages.ts';
import { shops, type Shown } from '../support/shops.ts';
import { trackPage } from '../support/world.ts';

describe('a change', () => {
  test('is not made by a shop that joins, goes unread or returns', async () => {
    const { add, show, rounds, view, ids, world, told } = await shops([500]);
    for (const condition of [{ type: 'drop', percent: 5 }, { type: 'lowest' }] as const)
      await world.tracker.alerts.addRule({ condition });
    await rounds(2);
    await add(400);
    expect([view().best?.amount, view().change, ids({ only: 'dropped' })]).toEqual(['400.00', null, []]);
    show(2, 'down');
    await rounds(40);
    expect([view().best?.amount, view().change]).toEqual(['500.00', null]);
    show(2, 400);
    await rounds(1);
    expect([view().best?.amount, view().change, told('drop'), told('lowest')]).toEqual([
      '400.00',
      null,
      [],
      [],
    ]);
  });

  test('is the whole fall when shops follow one another, and the last when one shop cuts twice', async () => {
    const { check, rounds, view } = await shops([460, 470]);
    await rounds(5);
    await check(1, 455);
    await check(2, 450);
    expect(view().change).toMatchObject({ from: '460.00', share: expect.closeTo(-0.0217, 4) });
    await check(2, 440);
    expect(view().change).toMatchObject({ from: '450.00' });
  });
});

test('a target is told when the shown price reaches it while a cheaper shop is down', async () => {
  const { show, rounds, check, target, view, told } = await shops([500, 600]);
  await target('550');
  await rounds(1);
  show(1, 'down');
  await rounds(2);
  await check(2, 540);
  expect(view().best?.amount).toBe('540.00');
  expect(told().map(({ message }) => /\d+/.exec(message.split(' is ')[1]!)![0])).toEqual(['540', '500']);
});

test('a target that the price has left no longer shows as hit', async () => {
  const { check, target, told } = await shops([600]);
  await target('550');
  await check(1, 540);
  expect(told()).toMatchObject([{ isOver: false }]);
  await check(1, 560);
  expect(told()).toMatchObject([{ isOver: true }]);
});

test('figures are on one basis, which is the delivered price only where all shipping is known', async () => {
  const { world, rounds, view, target, told } = await shops([100, { price: 85, shipping: 20 }]);
  await rounds(1);
  const byItem = {
    basis: 'item',
    best: { amount: '85.00', shipping: '20.00' },
    lowest: { amount: '85.00' },
    change: null,
  };
  expect(view()).toMatchObject({
    ...byItem,
    offers: [{ cost: { delivered: null } }, { cost: { delivered: '105.00' } }],
  });
  await world.tracker.products.setBasis('delivered');
  expect(view()).toMatchObject({ ...byItem, unknownShipping: ['Shop 1'] });

  await world.tracker.shops.setTerms('Shop 1', { shipping: '0', discountPercent: 2 });
  await world.restart();
  expect(view()).toMatchObject({
    basis: 'delivered',
    best: { offerId: 1, amount: '98.00' },
    lowest: { amount: '98.00' },
    change: null,
  });
  await target('90');
  await target('99');
  await rounds(1);
  expect(told().map(({ message }) => message)).toEqual([
    expect.stringMatching(/98\.00 delivered at Shop 1: .* \D*99\.00/),
  ]);
});

test.each(['gone', 'paused'])(
  'a page that is %s leaves "In stock" and the top of the prices, and comes back',
  async (how) => {
    const { world, show, rounds, ids } = await shops([100, 200], { merged: false });
    if (how === 'gone') show(1, 'down');
    else await world.tracker.sources.updateSource(1, { paused: true });
    await rounds(3);
    expect([ids({ only: 'in_stock' }), ids({ sort: 'price' })]).toEqual([[2], [2, 1]]);
    show(1, 100);
    await world.tracker.checks.checkNow([1]);
    expect([ids({ only: 'in_stock' }), ids({ sort: 'price' })]).toEqual([
      [1, 2],
      [1, 2],
    ]);
  },
);

describe('with another currency', () => {
  test('what is in stock has a price, even with no rate', async () => {
    const { view } = await shops(['out', 'out', { price: 90, currency: 'EUR' }]);
    expect(view()).toMatchObject({
      state: 'priced',
      currency: 'EUR',
      best: { amount: '90.00' },
      notCompared: ['USD'],
    });
  });

  test('amounts are sorted together only at a rate, and converted to whole coins', async () => {
    const { world, ids, view } = await shops([{ price: 980, currency: 'JPY' }, 640, 5], { merged: false });
    expect([ids({ sort: 'price' }), ids({ sort: 'price', descending: true })]).toEqual([
      [3, 2, 1],
      [2, 3, 1],
    ]);
    await world.tracker.rates.setRates({ home: 'JPY', worth: { USD: '151.092' } });
    expect(ids({ sort: 'price' })).toEqual([3, 1, 2]);
    await world.tracker.products.mergeProducts(1, [3]);
    expect(view()).toMatchObject({
      currency: 'JPY',
      best: { amount: '755.00' },
      unitPrice: { amount: '94.00' },
    });
  });

  test('a shop that turns to it keeps its history, and its target is not silenced', async () => {
    const { world, check, rounds, target, view, told } = await shops([600]);
    await target('550');
    await check(1, { price: 450, currency: 'EUR' });
    await rounds(2);
    expect(view()).toMatchObject({ currency: 'EUR', change: null, notCompared: ['USD'] });
    expect([told('no_rate').length, told()]).toEqual([1, []]);
    await world.tracker.rates.setRates({ home: 'USD', worth: { EUR: '1.1' } });
    await rounds(1);
    expect(view()).toMatchObject({ converted: ['USD'], change: { from: '545.45' } });
    expect(told()).toMatchObject([{ isOver: false }]);
  });
});

test('a short history has no averages, and no lowest ever', async () => {
  const { rounds, view } = await shops([100]);
  await rounds(1);
  expect(view()).toMatchObject({ average30: null, average90: null, lowest: { isOfLongHistory: false } });
  await rounds(120);
  expect(view()).toMatchObject({ average30: '100.00', average90: null, lowest: { isOfLongHistory: true } });
});

test('a search finds an item that has left its list', async () => {
  const { world, next } = await trackPage(listPage());
  await next(listPage(DRIVES.slice(1)));
  const found = listings(world.store, { text: `"${DRIVES[0]![0]}"` }, world.now()).listings;
  expect(found).toMatchObject([{ name: DRIVES[0]![0], state: 'unlisted' }]);
});

test('in any history, the headline ends its chart, and a target is told when the headline crosses it', async () => {
  const TARGET = 400;
  const event = fc.record({
    shop: fc.constantFrom(1, 2, 3),
    shown: fc.constantFrom<Shown>(380, 400, 450, 500, 'out', 'down', 'down'),
    after: fc.constantFrom(1, HOUR, 5 * HOUR, 13 * HOUR, 9 * DAY),
  });
  let crossings = 0;
  const agrees = fc.asyncProperty(fc.array(event, { minLength: 25, maxLength: 25 }), async (events) => {
    await using cleanUps = new AsyncDisposableStack();
    const { world, check, target, view, told } = await shops([500, 450, 500], {
      defer: (cleanUp) =>
        cleanUps.defer(async () => {
          await cleanUp();
        }),
    });
    await target(String(TARGET));
    const lastRead = new Map<number, Shown>();
    let hasLeft = true;
    for (const { shop, shown, after } of events) {
      world.clock.time += after;
      const [before, toldBefore] = [Number(view().best?.amount), told().length];
      await check(shop, shown, 0);
      const { best, offers, change } = view();
      const ends = offers.map(({ spans }) => spans.at(-1)!).filter(({ state }) => state === 'priced');
      expect(Number(best?.amount ?? Infinity)).toBe(Math.min(...ends.map(({ amount }) => Number(amount))));
      const end = comparison(world.store, [1], world.now()).products[0]!.spans.at(-1)!;
      expect(end.until > world.now() ? end.amount : undefined).toBe(best?.amount);
      expect(change?.share).toBe(change ? Number(best!.amount) / Number(change.from) - 1 : undefined);

      const isWithin = Number(best?.amount) <= TARGET;
      hasLeft ||= !(before <= TARGET);
      // A shop that was unread, and returns as it was, had never left the target.
      const isCrossing = before > TARGET && isWithin && Number(lastRead.get(shop) ?? 500) > TARGET;
      const allowed = isCrossing ? [1] : isWithin && hasLeft ? [0, 1] : [0];
      expect(allowed).toContain(told().length - toldBefore);
      if (told().length > toldBefore) hasLeft = false;
      if (shown !== 'down') lastRead.set(shop, shown);
      crossings += Number(isCrossing);
    }
  });
  await fc.assert(agrees, { seed: 1, numRuns: 12, endOnFailure: true });
  expect(crossings).toBeGreaterThan(10);
});
