import { describe, expect, test } from 'vitest';
import { formatMoney } from '../../src/text/format-number.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { type RuleInput, ruleViews } from '../../src/tracker/alerts/rules.ts';
import { DRIVES, listPage, productPage, unrecognisablePage } from '../support/pages.ts';
import { trackPage, type World } from '../support/world.ts';

const pounds = (amount: string) => formatMoney(amount, 'GBP');

type Condition = RuleInput['condition'];

const told = ({ store }: World) =>
  store.alerts
    .latest()
    .filter(({ topic }) => topic === 'rules')
    .toReversed();
const messages = (world: World) => told(world).map(({ message }) => message);
const pageAt = (price: number | 'out') =>
  price === 'out'
    ? productPage({ price: '100.00', soldOut: true })
    : productPage({ price: price.toFixed(2) });
const aWeekAt = <Price>(price: Price) => Array.from({ length: 29 }, () => price);

/** Sets the rule at the first price, checks each later one six hours apart, and gives those that alerted. */
async function alertedAt(condition: Condition, [first, ...later]: (number | 'out')[]) {
  const { world, next } = await trackPage(pageAt(first!));
  await world.tracker.alerts.addRule({ productId: 1, condition });
  const alerted = [];
  for (const price of later) {
    const before = told(world).length;
    expect(await next(pageAt(price))).toBe('ok');
    if (told(world).length > before) alerted.push(price);
  }
  return alerted;
}

const TARGET = { type: 'below', amount: '100' } as const;
const DROP = { type: 'drop', percent: 10 } as const;
const LOWEST = { type: 'lowest' } as const;
const BACK = { type: 'back_in_stock' } as const;

test.each<[string, Condition, (number | 'out')[], number[]]>([
  ['a target is reached exactly', TARGET, [120, 100.01, 100, 100], [100]],
  ['a target is already met', TARGET, [90, 90, 90], [90]],
  ['a price wobbles around its target', TARGET, [120, 99, 101, 98, 105, 97, 'out', 96], [99]],
  ['a price leaves its target clearly, and returns', TARGET, [120, 99, 120, 98], [99, 98]],
  ['a price stays just over its target for a week', TARGET, [120, 99, ...aWeekAt(101), 98], [99, 98]],
  ['a sold-out offer shows a price within the target', TARGET, [120, 'out', 'out'], []],
  ['a fall comes in small steps', DROP, [100, 96, 92, 90, 85, 81], [90, 81]],
  ['a fall wobbles', DROP, [100, 89, 100, 89, 100, 88], [89]],
  ['a spike ends', DROP, [100, ...aWeekAt(100), 150, 100], []],
  ['a sale comes again', DROP, [100, 85, ...aWeekAt(100), 86], [85, 86]],
  ['a low is matched, and then beaten', LOWEST, [100, 110, 100, 95, 110, 96], [95]],
  ['a low is undercut by pennies', LOWEST, [100, 95, 94.99, 94.98, 90], [95, 90]],
  ['stock returns', BACK, [100, 101, 'out', 'out', 102, 103], [102]],
  ['stock flickers, and later returns', BACK, ['out', 101, 'out', 102, 'out', 'out', 'out', 103], [101, 103]],
])('%s', async (_, condition, prices, expected) => {
  expect(await alertedAt(condition, prices)).toEqual(expected);
});

test('one move that meets several rules is one alert, which leads to its product', async () => {
  const { world, next, site } = await trackPage(pageAt(120));
  await world.tracker.alerts.addRule({ condition: DROP });
  await world.tracker.alerts.addRule({ sourceId: 1, condition: LOWEST });
  await world.tracker.alerts.addRule({ sourceId: 1, condition: TARGET });
  await next(pageAt(90));
  const { host } = new URL(site.address('/'));
  expect(told(world)).toMatchObject([
    {
      type: 'below',
      sourceId: 1,
      route: '/prices/1',
      url: site.address('/page'),
      message: `Corvid NAS Drive 8TB is ${pounds('90')} at ${host}: within your target of ${pounds('100')}; the lowest so far, under ${pounds('120')}; down 25% from ${pounds('120')}.`,
    },
  ]);
});

test('a held price alerts only after a person confirms it', async () => {
  const plain = (price: string) => productPage({ price, structured: false });
  const { world, next } = await trackPage(plain('189.99'));
  await world.tracker.alerts.addRule({ productId: 1, condition: TARGET });
  expect([await next(plain('1.89')), await next(plain('189.99'))]).toEqual(['held', 'ok']);
  expect(await next(plain('9.00'))).toBe('held');
  expect(told(world)).toEqual([]);
  await world.tracker.review.acceptProposal(1);
  expect(await next(plain('9.00'))).toBe('ok');
  expect(messages(world)).toEqual([expect.stringContaining(`is ${pounds('9')}`)]);
});

test('a replay raises nothing; the next check tells of a price that still holds', async () => {
  const { world, next, amounts } = await trackPage(productPage());
  await world.tracker.alerts.addRule({ condition: DROP });
  for (const price of ['120.00', '150.00']) expect(await next(unrecognisablePage(price))).toBe('broken');
  await world.tracker.review.teach(1, { fields: { amount: { by: 'css', selector: 'dd' } } });
  expect([amounts(), told(world)]).toEqual([['189.99', '120.00', '150.00'], []]);
  await next(unrecognisablePage('150.00'));
  expect(messages(world)).toEqual([expect.stringContaining(`down 21% from ${pounds('189.99')}`)]);
});

describe('with two vendors', () => {
  async function twoVendors(first: string, second: string) {
    const { world, site, next } = await trackPage(first);
    await world.tracker.sources.add({ url: site.put('/other', second), everySeconds: (6 * HOUR) / 1000 });
    return { world, next, other: (page: string) => site.put('/other', page) };
  }

  test('a rule and its memory survive a merge and a split', async () => {
    const { world, next, other } = await twoVendors(pageAt(130), pageAt(99));
    await world.tracker.alerts.addRule({ productId: 2, condition: TARGET });
    await next(pageAt(130));
    await world.tracker.products.mergeProducts(1, [2]);
    await next(pageAt(130));
    expect(ruleViews(world.store)).toMatchObject([{ productId: 1, condition: TARGET }]);
    expect(told(world)).toMatchObject([{ route: '/prices/1' }]);

    const splitId = await world.tracker.products.splitOffer(1, 2);
    await next(pageAt(130));
    expect(told(world)).toHaveLength(1);
    for (const price of [120, 95]) {
      other(pageAt(price));
      await next(pageAt(130));
    }
    expect(told(world).map(({ productId }) => productId)).toEqual([splitId, splitId]);
  });

  test('equal rules become one, and a cheaper vendor that joins is no fall', async () => {
    const { world, site, next } = await trackPage(pageAt(130));
    for (const condition of [DROP, LOWEST]) await world.tracker.alerts.addRule({ productId: 1, condition });
    await next(pageAt(130));
    await world.tracker.sources.add({ url: site.put('/other', pageAt(99)) });
    await world.tracker.alerts.addRule({ productId: 2, condition: DROP });
    await world.tracker.products.mergeProducts(1, [2]);
    await next(pageAt(130));
    expect([ruleViews(world.store).length, told(world)]).toEqual([2, []]);
  });

  test('time away is no event, whichever vendor is checked first', async () => {
    const { world } = await twoVendors(pageAt(130), pageAt(99));
    await world.tracker.products.mergeProducts(1, [2]);
    for (const condition of [DROP, TARGET, BACK])
      await world.tracker.alerts.addRule({ productId: 1, condition });
    await world.advance(6 * HOUR);
    world.clock.time += 20 * DAY;
    for (const id of [1, 2]) {
      await world.tracker.checks.checkNow([id]);
      world.clock.time += 60_000;
    }
    expect(told(world).map(({ type }) => type)).toEqual(['below']);
  });

  test('stock that returns while another vendor has some is no news', async () => {
    const { world, next } = await twoVendors(pageAt('out'), pageAt(99));
    await world.tracker.products.mergeProducts(1, [2]);
    await world.tracker.alerts.addRule({ productId: 1, condition: BACK });
    await next(pageAt(100));
    expect(told(world)).toEqual([]);
  });

  test('a target is never met by a bare number in another currency', async () => {
    const { world, next } = await twoVendors(productPage({ price: '95.00', currency: 'EUR' }), pageAt(130));
    await world.tracker.alerts.addRule({ productId: 2, condition: TARGET });
    await world.tracker.products.mergeProducts(1, [2]);
    await next(productPage({ price: '90.00', currency: 'EUR' }));
    expect(told(world)).toEqual([]);
    await world.tracker.rates.setRates({ home: 'EUR', worth: { GBP: '1.25' } });
    await world.advance(6 * HOUR);
    expect(messages(world)).toEqual([
      expect.stringContaining(`is ${formatMoney('90', 'EUR')} (${pounds('72')}) at`),
    ]);
    expect(messages(world)[0]).toContain(`target of ${pounds('100')}`);
  });
});

test('a new listing is told once, if it has the words and the price', async () => {
  const { world, next, site } = await trackPage(listPage());
  const condition = { type: 'new_listing', words: 'ssd -portable', min: '50', max: '150' } as const;
  await world.tracker.alerts.addRule({ sourceId: 1, condition });
  await world.tracker.alerts.addRule({ condition: { type: 'new_listing', words: 'kestrel 2 tb' } });
  const longer = listPage([
    ...DRIVES,
    ['Kestrel SSD 2TB', '150.00'],
    ['Kestrel SSD 4TB', '150.01'],
    ['Kestrel SSD 256GB', '49.00'],
    ['Heron Portable SSD 512GB', '55.00'],
    ['Corvid NAS Drive 2TB', '70.00'],
  ]);
  for (const page of [listPage(), longer, listPage(), longer]) expect(await next(page)).toBe('ok');
  expect(told(world)).toMatchObject([
    {
      message: expect.stringMatching(`^Kestrel SSD 2TB is new at .*, for ${pounds('150')}`),
      url: site.address('/item/Kestrel-SSD-2TB'),
    },
  ]);
});

test('neither the first items of a list nor their new addresses are new listings', async () => {
  const { world, next, site } = await trackPage(listPage());
  await world.tracker.alerts.addRule({ condition: { type: 'new_listing' } });
  world.clock.time += HOUR;
  await world.tracker.sources.add({ url: site.put('/second', listPage()) });
  await next(listPage().replaceAll('/item/', '/product/'));
  expect([world.store.sources.get(1).recordCount, told(world)]).toEqual([DRIVES.length, []]);
});

test('a changed value is told, for the row and column that are watched', async () => {
  const table = (dover: number, leith: number, wind: number) => `<h1>Harbours</h1><table>
    <tr><th>Port<th>Berths<th>Wind<tr><td>Dover<td>${dover}<td>${wind}<tr><td>Leith<td>${leith}<td>9<tr><td>Oban<td>2<td>4</table>`;
  const { world, next } = await trackPage(table(5, 7, 12), { kind: 'table', title: 'Harbours' });
  const watch = (row: string) =>
    world.tracker.alerts.addRule({
      sourceId: 1,
      condition: { type: 'value_changed', row, column: 'berths' },
    });
  await expect(watch('Dovr')).rejects.toThrow('Source 1 has no row “Dovr”.');
  await watch('dover');
  for (const page of [table(5, 8, 13), table(4, 8, 13), table(4, 8, 13)]) await next(page);
  expect(told(world)).toMatchObject([
    { message: 'Harbours: Berths of Dover went from 5 to 4.', route: '/sources/1' },
  ]);
});

test.each<[RuleInput, string]>([
  [{ condition: TARGET }, 'name the product'],
  [{ productId: 9, condition: TARGET }, 'There is no product 9.'],
  [{ productId: 1, condition: { type: 'below', amount: '1.2k' } }, 'is an amount'],
  [{ productId: 1, condition: { ...TARGET, currency: 'usd' } }, 'priced in GBP'],
  [{ productId: 1, condition: { type: 'drop', percent: 100 } }, 'below 100'],
  [{ sourceId: 1, condition: { type: 'new_listing' } }, 'needs a list'],
  [{ condition: { type: 'new_listing', min: '10', max: '9' } }, 'must not be above'],
])('refuses a rule that could never tell: %j', async (rule, message) => {
  const { world } = await trackPage(productPage());
  await expect(world.tracker.alerts.addRule(rule)).rejects.toThrow(message);
});

describe('a rule that is removed and added again', () => {
  /** Does what Undo does, after a restart, and gives how many alerts there have been in all. */
  async function alertsAfterUndo(condition: Condition, pause: number, [before, after]: number[]) {
    const { world, next } = await trackPage(pageAt(120));
    const rule = await world.tracker.alerts.addRule({ productId: 1, condition });
    await next(pageAt(before!));
    await world.tracker.alerts.removeRule(rule.id);
    expect(ruleViews(world.store)).toEqual([]);
    await world.restart();
    await world.advance(pause);
    await world.tracker.alerts.addRule({ productId: 1, condition: rule.condition });
    await next(pageAt(after!));
    expect(ruleViews(world.store)).toHaveLength(1);
    return told(world).length;
  }

  test('does not repeat its alert', async () => {
    expect(await alertsAfterUndo(TARGET, HOUR, [99, 99])).toBe(1);
  });

  test('still measures a fall from when it was set', async () => {
    expect(await alertsAfterUndo(DROP, HOUR, [112, 107])).toBe(1);
  });

  test('is a new rule after a day', async () => {
    expect(await alertsAfterUndo(TARGET, 2 * DAY, [99, 99])).toBe(2);
  });
});
