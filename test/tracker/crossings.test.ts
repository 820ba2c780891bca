// Where targets, shops, rates and corrections meet.
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { messageOf } from '../../src/tracker/alerts/messages.ts';
import { buildView } from '../../src/tracker/builds/views.ts';
import { productPage } from '../support/pages.ts';
import { shops } from '../support/shops.ts';
import { openWorld, startSite } from '../support/world.ts';

const ONE = [{ productId: 1, quantity: 1 }];

test('a fall that a cheaper shop hid is no drop when that shop goes down, but the next one is', async () => {
  const { world, check, show, rounds, view, told, ids } = await shops([100, 130]);
  await world.tracker.alerts.addRule({ productId: 1, condition: { type: 'drop', percent: 5 } });
  await check(2, 120);
  show(1, 'down');
  await rounds(4);
  expect([view().best?.amount, view().change, told('drop'), ids({ only: 'dropped' })]).toEqual([
    '120.00',
    null,
    [],
    [],
  ]);
  await rounds(80);
  await check(2, 110);
  expect([view().change?.from, told('drop').length]).toEqual(['120.00', 1]);
});

describe('a target that was told by a price that no longer counts is told by the real one', () => {
  type Shops = Awaited<ReturnType<typeof shops>>;
  const takeBacks: Record<string, (shops: Shops) => Promise<unknown>> = {
    excluded: ({ world }) => world.tracker.products.excludePoint({ offerId: 2, at: world.now() }),
    removed: ({ world }) => world.tracker.sources.deleteSource(2),
    unmerged: ({ world }) => world.tracker.products.unmergeProducts(1),
  };
  test.for(Object.keys(takeBacks))('%s', async (how) => {
    const all = await shops([92, 95]);
    const { world, check, target, told } = all;
    await world.tracker.builds.createBuild('Server', ONE);
    await world.tracker.builds.setTarget(1, { amount: '90' });
    await target('90');
    await check(2, 80);
    await takeBacks[how]!(all);
    await check(1, 92);
    const before = told().length;
    await check(1, 89);
    await check(1, 88);
    expect(told().slice(0, told().length - before)).toMatchObject([{ productId: 1 }, { buildId: 1 }]);
  });
});

test('of two targets, only the one that the price has left is marked', async () => {
  const { check, target, told } = await shops([600]);
  await target('550');
  await target('500');
  await check(1, 540);
  await check(1, 490);
  await check(1, 520);
  expect(told().map(({ isOver }) => isOver)).toEqual([true, false]);
});

describe('an alert says what the screen says', () => {
  test('of a converted price', async () => {
    const { world, check, target, told, view } = await shops([600, { price: 560, currency: 'EUR' }]);
    await world.tracker.rates.setRates({ home: 'USD', worth: { EUR: '1.1' } });
    await target('550');
    await check(2, { price: 450, currency: 'EUR' });
    expect(view().best?.amount).toBe('495.00');
    expect(told()[0]!.message).toMatch(/450\.00 \(\D*495\.00\) at/);
  });

  test('of a price that is without the shipping that the user counts', async () => {
    const { world, check, target, told } = await shops([600]);
    await world.tracker.products.setBasis('delivered');
    await target('550');
    await check(1, 540);
    expect(told()[0]!.message).toContain('540.00 before shipping');
  });

  test('of the lowest price in a short history', async () => {
    const { world, check, told } = await shops([600]);
    await world.tracker.alerts.addRule({ condition: { type: 'lowest' } });
    await check(1, 540);
    const { title, text } = messageOf(world.store, told('lowest')[0]);
    expect(`${title} ${text}`).not.toContain('ever');
  });
});

describe('delivered prices are compared', () => {
  test('once a page has begun to state its shipping', async () => {
    const { world, check, view } = await shops([100]);
    await world.tracker.products.setBasis('delivered');
    await check(1, { price: 100, shipping: 5 });
    expect(view()).toMatchObject({
      basis: 'delivered',
      best: { amount: '105.00' },
      lowest: { amount: '105.00' },
      change: null,
    });
  });

  test('at a shop that has changed its currency, once it has terms in the new one', async () => {
    const { world, check, rounds, view } = await shops([100]);
    await world.tracker.products.setBasis('delivered');
    await check(1, { price: 90, currency: 'EUR' });
    await rounds(2);
    await world.tracker.shops.setTerms('Shop 1', { shipping: '4' });
    expect(view()).toMatchObject({ basis: 'delivered', best: { amount: '94.00' }, unknownShipping: [] });
  });
});

test("a rate that is set just after a check tells of a build's target at once", async () => {
  const { world, check, told } = await shops([100, { price: 80, currency: 'EUR' }]);
  await world.tracker.builds.createBuild('Server', ONE);
  await world.tracker.builds.setTarget(1, { amount: '90' });
  await check(1, 100);
  await world.tracker.rates.setRates({ home: 'USD', worth: { EUR: '1.1' } });
  expect(told()).toMatchObject([{ buildId: 1 }]);
});

describe('the pages of one shop', () => {
  async function openShop() {
    const [world, site] = [await openWorld(), await startSite()];
    const put = (path: string, name: string, shop?: string) =>
      site.put(
        path,
        productPage({ name }).replace(
          '<nav>',
          shop ? `<meta property="og:site_name" content="${shop}"><nav>` : '<nav>',
        ),
      );
    return { world, put, host: new URL(site.address('/')).host };
  }

  test('are one order with one set of terms, however each names it', async () => {
    const { world, put, host } = await openShop();
    await world.tracker.sources.add({ url: put('/1', 'Ibis Fan') });
    await world.tracker.shops.setTerms(host, { shipping: '5' });
    for (const [index, name] of ['Byte Barn', undefined, 'BYTEBARN.co.uk', 'Byte Barn Ltd'].entries())
      await world.tracker.sources.add({ url: put(`/more/${index}`, `Heron Case ${index}`, name) });
    const parts = [1, 2, 3, 4, 5].map((productId) => ({ productId, quantity: 1 }));
    await world.tracker.builds.createBuild('Server', parts);
    expect(buildView(world.store, 1, world.now()).orders.cheapest!.baskets).toMatchObject([
      { vendor: 'Byte Barn', shipping: '5.00' },
    ]);
  });

  test('keep its terms at a new address there, and leave them behind at another shop', async () => {
    const { world, put } = await openShop();
    await world.tracker.sources.add({ url: put('/1', 'Ibis Fan', 'Byte Barn') });
    await world.tracker.shops.setTerms('Byte Barn', { shipping: '5' });
    world.clock.time += HOUR;
    await world.tracker.sources.updateSource(1, { url: put('/2', 'Ibis Fan') });
    expect(world.store.shops.all()).toMatchObject([{ terms: { shipping: '5.00' } }]);
    const other = await startSite();
    await world.tracker.sources.updateSource(1, { url: other.put('/', productPage({ name: 'Ibis Fan' })) });
    expect(world.store.shops.all()[0]!.terms).toEqual({});
  });
});
