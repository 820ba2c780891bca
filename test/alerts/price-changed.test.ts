import { expect, test } from 'vitest';
import { changedFrom } from '../../src/alerts/price-events.ts';
import { formatMoney } from '../../src/text/format-number.ts';
import { HOUR } from '../../src/time-units.ts';
import { importInto } from '../support/files.ts';
import { DRIVES, listPage, productPage } from '../support/pages.ts';
import { trackPage, type World } from '../support/world.ts';

const CHANGED = { type: 'price_changed' } as const;
const pounds = (amount: string) => formatMoney(amount, 'GBP');
const at = (price: string, soldOut = false) => productPage({ price, soldOut });
const told = ({ store }: World) =>
  store.alerts
    .latest()
    .filter(({ topic }) => topic === 'rules')
    .map(({ message }) => message.split(': ').at(-1))
    .toReversed();

test('each rise and fall is told once, and nothing from before the rule', async () => {
  const { world, next } = await trackPage(at('90.00'));
  await next(at('100.00'));
  await world.tracker.alerts.addRule({ sourceId: 1, condition: CHANGED });
  for (const page of [
    at('100.00'),
    at('100.01'),
    at('100.01'),
    at('100.01', true),
    at('100.01'),
    '',
    at('100.01'),
  ])
    await next(page);
  await world.restart();
  await next(at('95.00'));
  await next(at('95.00'));
  expect(told(world)).toEqual([`up from ${pounds('100.00')}.`, `down from ${pounds('100.01')}.`]);
});

test('every shop of a product is told of, whether or not it is the cheapest', async () => {
  const { world, site, serve } = await trackPage(at('100.00'));
  await world.tracker.sources.add({ url: site.put('/other', at('120.00')), productId: 1 });
  await world.tracker.alerts.addRule({ productId: 1, condition: CHANGED });
  serve(at('130.00'));
  site.put('/other', at('125.00'));
  await world.advance(6 * HOUR);
  await world.advance(6 * HOUR);
  expect(told(world).toSorted()).toEqual([`up from ${pounds('100.00')}.`, `up from ${pounds('120.00')}.`]);
});

test('a fall that meets two rules names its old price once', async () => {
  const { world, next } = await trackPage(at('100.00'));
  await world.tracker.alerts.addRule({ condition: CHANGED });
  await world.tracker.alerts.addRule({ condition: { type: 'drop', percent: 10 } });
  await next(at('80.00'));
  expect(told(world)).toEqual([`down 20% from ${pounds('100.00')}.`]);
});

test('on a list, only the items whose prices changed are told of', async () => {
  const { world, next } = await trackPage(listPage());
  await world.tracker.alerts.addRule({ sourceId: 1, condition: CHANGED });
  await next(listPage().replace('189.99', '199.99'));
  expect([DRIVES.length > 1, told(world)]).toEqual([true, [`up from ${pounds('189.99')}.`]]);
});

test.each([
  ['1189.00', '1,299', '1299'],
  ['1189.00', '1.299', '1299'],
  ['1189.00', '£1,200.00', '1200.00'],
  ['1189.00', '1 099,50 £', '1099.50'],
  ['1.75', '1,699', '1.699'],
  ['1.75', '1.699', '1.699'],
  ['189.00', '150', '150'],
])('at a price of %s, a target typed as %s is %s', async (price, typed, amount) => {
  const { world } = await trackPage(at(price), { target: typed });
  const { condition } = await world.tracker.alerts.addRule({
    productId: 1,
    condition: { type: 'below', amount: typed },
  });
  expect(condition).toEqual({ type: 'below', amount, currency: 'GBP' });
  expect(world.store.rules.all()).toHaveLength(1);
});

test.each([
  ['$150', /priced in GBP/],
  ['-5', /is an amount/],
  ['1.2k', /is an amount/],
  ['', /is an amount/],
])('a target of “%s” is refused', async (amount, reason) => {
  const { world } = await trackPage(at('189.00'));
  await expect(
    world.tracker.alerts.addRule({ productId: 1, condition: { type: 'below', amount } }),
  ).rejects.toThrow(reason);
});

test('the step from an imported price to the first reading is no change', async () => {
  const { world, site } = await trackPage(at('100.00'));
  await world.tracker.alerts.addRule({ condition: CHANGED });
  world.clock.time += HOUR;
  const serve = (price: string) => site.put('/ssd', productPage({ name: 'Heron SSD', price }));
  await importInto(world, `Date,Product,Price,Address\n2026-01-05,Heron SSD,39.99,${serve('50.00')}\n`);
  world.clock.time += HOUR;
  await world.tracker.checks.checkNow([2]);
  world.clock.time += HOUR;
  serve('55.00');
  await world.tracker.checks.checkNow([2]);
  expect(told(world)).toEqual([`up from ${pounds('50.00')}.`]);
});

test.each([
  [null, false],
  ['EUR', true],
])('one amount in pounds, after the currency %s, is a change: %s', (currency, isChange) => {
  const price = { listed: true, amount: '6.99', availability: null, listPrice: null, shipping: null };
  const changes = [
    { ...price, at: 1, currency },
    { ...price, at: 2, currency: 'GBP' },
  ];
  const before = changedFrom(changes, { firstAt: 1, lastAt: 2 }, { createdAt: 1, toldAt: undefined });
  expect(before !== undefined).toBe(isChange);
});
