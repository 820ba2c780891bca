import Big from 'big.js';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../src/demo/sites/random.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { alertViews } from '../../src/tracker/alerts/targets.ts';
import { buildView } from '../../src/tracker/builds/views.ts';
import { productView } from '../../src/tracker/products/views.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, passDays, startSite } from '../support/world.ts';

const NAMES = ['Corvid NAS Drive 8TB', 'Ibis Fan', 'Jackdaw Enclosure'];
type Page = NonNullable<Parameters<typeof productPage>[0]> | 'down';

/** Build 1, of parts that each have a page at every shop. `pages` is by part and then by shop. */
async function openBuild(pages: Page[][], quantities: number[]) {
  const world = await openWorld();
  const sites = await Promise.all(pages[0]!.map(() => startSite()));
  const serve = (part: number, shop: number, page: Page) =>
    sites[shop]!.put(
      `/${part}`,
      page === 'down' ? () => new Response('', { status: 500 }) : productPage({ name: NAMES[part], ...page }),
    );
  const ids = [];
  for (const [part, own] of pages.entries()) {
    for (const [shop, page] of own.entries()) {
      await world.tracker.sources.add({ url: serve(part, shop, page), everySeconds: (6 * HOUR) / 1000 });
    }
    const [id, ...others] = own.map((_, shop) => part * own.length + shop + 1);
    if (others.length > 0) await world.tracker.products.mergeProducts(id!, others);
    ids.push(id!);
  }
  await world.tracker.builds.createBuild(
    'Server',
    ids.map((productId, part) => ({ productId, quantity: quantities[part]! })),
  );
  return {
    world,
    serve,
    ids,
    shops: sites.map((site) => new URL(site.address('/')).host),
    build: () => buildView(world.store, 1, world.now()),
    told: (type = 'below') => alertViews(world.store, world.now()).filter((alert) => alert.type === type),
    pass: async (rounds = 1) => {
      for (let round = 0; round < rounds; round++) await world.advance(7 * HOUR);
    },
  };
}

const at = (...prices: string[]) => prices.map((price) => ({ price }));

test('orders follow the terms of shops, and leave out what is sold out or unread', async () => {
  const { world, shops, build, serve, pass } = await openBuild(
    [at('100.00', '104.00'), at('12.00', '10.00')],
    [1, 2],
  );
  expect(build().orders.cheapest).toMatchObject({ total: '120.00', unknownShipping: shops });

  await world.tracker.shops.setTerms(shops[0]!, { shipping: '8', taxPercent: 10 });
  await world.tracker.shops.setTerms(shops[1]!, { shipping: '5', freeFrom: '120' });
  expect(build()).toMatchObject({
    total: '120.00',
    orders: {
      cheapest: { total: '124.00', unknownShipping: [], baskets: [{ vendor: shops[1], shipping: '0.00' }] },
    },
  });

  serve(0, 1, { price: '104.00', soldOut: true });
  serve(1, 0, 'down');
  await pass(3);
  expect(build().orders).toMatchObject({ cheapest: { total: '143.00' }, singleShop: null });
});

test('advice is on the total, and waits for a price for every part', async () => {
  const { world, build, serve, pass } = await openBuild([at('100.00'), at('10.00')], [1, 4]);
  expect(build()).toMatchObject({ advice: { shape: 'too_new' }, lowest: { isOfLongHistory: false } });
  for (let day = 0; day < 15; day++) await world.advance(DAY);
  serve(1, 0, { price: '13.50' });
  await pass();
  expect(build().advice).toMatchObject({ verdict: 'wait', reason: 'It is 10% above its usual price.' });
  serve(1, 0, { soldOut: true });
  await pass();
  expect(build().advice.shape).toBe('no_price');
});

describe('a target', () => {
  test('keeps its alert when the source whose check raised it is removed, and purged', async () => {
    const { world, serve, pass, told } = await openBuild([at('100.00'), at('10.00')], [1, 2]);
    await world.tracker.builds.setTarget(1, { amount: '£116' });
    serve(1, 0, { price: '8.00' });
    await pass();
    await world.tracker.sources.deleteSource(told()[0]!.sourceId!);
    expect([told().length, world.store.outbox.count(1)]).toEqual([1, 1]);
    await passDays(world, 32);
    expect(told()).toMatchObject([{ route: '/prices/builds/1', sourceId: null }]);
  });

  test('is told once through the outbox, also after a restart, and again after a clear rise', async () => {
    const { world, serve, pass, told } = await openBuild([at('100.00'), at('10.00')], [1, 2]);
    const receiver = await startSite();
    await world.tracker.alerts.addDestination({
      service: 'webhook',
      settings: { url: receiver.put('/hook', 'OK') },
    });
    expect(await world.tracker.builds.setTarget(1, { amount: '£116' })).toMatchObject({ isMet: false });
    await pass();
    expect(told()).toEqual([]);

    serve(1, 0, { price: '8.00' });
    await pass();
    expect(told()).toMatchObject([{ route: '/prices/builds/1', isOver: false }]);
    expect(told()[0]!.message).toMatch(
      /Server.? come to £116.00 before shipping: within your target of £116.00/,
    );
    await world.tracker.alerts.deliverAlerts();
    expect(receiver.requests).toEqual(['/hook']);

    await world.restart();
    await world.tracker.builds.setTarget(1, { amount: '116' });
    await pass(2);
    serve(0, 0, { price: '120.00' });
    await pass();
    expect(told()).toMatchObject([{ isOver: true }]);
    serve(0, 0, { price: '99.00' });
    await pass();
    expect(told()).toHaveLength(2);
  });

  test('is met by the last of the parts that fall in one round', async () => {
    const { world, serve, told } = await openBuild([at('100.00'), at('10.00'), at('10.00')], [1, 1, 1]);
    await world.tracker.builds.setTarget(1, { amount: '117' });
    for (const [part, price] of ['99.00', '9.00', '9.00'].entries()) serve(part, 0, { price });
    world.clock.time += HOUR;
    await world.tracker.checks.checkNow();
    expect(told()).toMatchObject([{ price: { amount: '117.00' } }]);
  });

  test('is not met by a build that lacks a price, nor told again when a shop returns', async () => {
    const { world, serve, pass, told, build } = await openBuild(
      [at('100.00', '150.00'), at('10.00', '10.00')],
      [1, 1],
    );
    await world.tracker.builds.setTarget(1, { amount: '105' });
    for (const shop of [0, 1]) serve(1, shop, { price: '10.00', soldOut: true });
    await pass();
    expect([build().subtotal, told()]).toEqual(['100.00', []]);

    serve(1, 1, { price: '5.00' });
    await pass();
    serve(0, 0, 'down');
    await pass(3);
    expect(build().total).toBe('155.00');
    serve(0, 0, { price: '100.00' });
    await pass(4);
    expect([build().total, told().length]).toEqual(['105.00', 1]);
  });

  test('is armed again by parts that take the total over it, and silent once the build is deleted', async () => {
    const { world, serve, pass, told, ids } = await openBuild([at('100.00'), at('2.00')], [1, 1]);
    await world.tracker.builds.setTarget(1, { amount: '103' });
    await pass();
    await world.tracker.builds.setParts(1, [{ productId: ids[1]!, quantity: 2 }]);
    serve(0, 0, { price: '99.00' });
    await world.tracker.builds.setBuildDeleted(1, true);
    await pass();
    expect(told()).toHaveLength(1);
    await world.tracker.builds.setBuildDeleted(1, false);
    await pass();
    expect(told()).toHaveLength(2);
  });

  test('keeps its currency, and says so while there is no rate', async () => {
    const { world, serve, pass, told, build } = await openBuild([at('100.00')], [1]);
    await expect(world.tracker.builds.setTarget(1, { amount: '€90' })).rejects.toThrow('must be in GBP');
    await world.tracker.builds.setTarget(1, { amount: '90' });
    await world.tracker.sources.add({ url: serve(1, 0, { price: '85.00', currency: 'EUR' }) });
    await world.tracker.builds.setParts(1, [
      { productId: 1, quantity: 0 },
      { productId: 2, quantity: 1 },
    ]);
    await pass(8);
    expect([build().target?.limit, told().length, told('no_rate').length]).toEqual([null, 0, 1]);
    await world.tracker.rates.setRates({ home: 'GBP', worth: { EUR: '0.8' } });
    await pass(4);
    expect([build().target?.limit, told().length]).toEqual(['112.50', 1]);
  });
});

test.for([1, 2, 3])(
  'the figures of a build agree over random history %i',
  { timeout: 120_000 },
  async (seed) => {
    let draws = 0;
    const random = () => seeded('builds', seed, draws++);
    const randomPage = (part: number, shop: number) => ({
      price: (20 * (part + 1) * (0.8 + 0.4 * random())).toFixed(2),
      currency: shop === 1 && part > 0 ? 'EUR' : 'GBP',
    });
    const quantities = [1, 3, 2];
    const { world, serve, build, ids, told } = await openBuild(
      NAMES.map((_, part) => [0, 1].map((shop) => randomPage(part, shop))),
      quantities,
    );
    const shown: [number, string | null][] = [];
    await world.tracker.builds.setTarget(1, { amount: '235' });
    await world.tracker.rates.setRates({ home: 'GBP', worth: { EUR: '0.857' } });
    for (let round = 0; round < 40; round++) {
      for (const [part] of NAMES.entries()) {
        for (const shop of [0, 1].filter(() => random() < 0.4)) {
          serve(
            part,
            shop,
            random() < 0.15 ? 'down' : { ...randomPage(part, shop), soldOut: random() < 0.25 },
          );
        }
      }
      await world.advance(random() < 0.1 ? 9 * DAY : 7 * HOUR);
      if (build().target!.isMet) shown.push([world.now(), build().total]);
      expect(shown.length === 0 || told().length > 0).toBe(true);
      // Sometimes the user looks after a time with no checks.
      if (random() < 0.15) world.clock.time += DAY;

      const { total, subtotal, parts, spans, lowest, orders } = build();
      const own = ids.map((id) => productView(world.store, id, world.now()));
      expect(parts.map(({ amount }) => amount)).toEqual(own.map(({ best }) => best?.amount ?? null));
      const sum = parts.reduce(
        (sofar, { amount }, index) => sofar.plus(new Big(amount ?? 0).times(quantities[index]!)),
        new Big(0),
      );
      expect(subtotal).toBe(sum.toFixed(2));
      expect(total).toBe(own.every(({ best }) => best) ? subtotal : null);
      expect(spans.find(({ until }) => until > world.now())?.amount ?? null).toBe(total);
      expect(Number(lowest!.amount)).toBe(Math.min(...spans.map(({ amount }) => Number(amount ?? Infinity))));
      // With no terms and no shipping known, the cheapest order is each part at its best price.
      expect(orders.cheapest?.total ?? '0.00').toBe(subtotal);
    }
    const { spans } = build();
    expect(shown.length).toBeGreaterThan(0);
    expect(spans.some(({ amount }) => amount === null)).toBe(true);
    for (const { message } of told())
      expect(Number(/come to £([\d.]+)/.exec(message)![1])).toBeLessThanOrEqual(235);
  },
);
