import Big from 'big.js';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/time-units.ts';
import { capacityOf } from '../../src/trend/capacity.ts';
import { type Gap, type PriceChange, spansOf } from '../../src/trend/spans.ts';
import { ratesFrom } from '../../src/trend/rates.ts';
import { lowestSeries, type Step } from '../../src/trend/series.ts';
import { sparklineOf } from '../../src/trend/sparkline.ts';
import { summarise } from '../../src/trend/summary.ts';

const NOW = 100 * DAY;

type Point = [day: number, amount: number | null, more?: Partial<PriceChange>];

function offer(
  points: Point[],
  { id = 1, currency = 'GBP', gaps = [] as Gap[], condition = 'new' as 'new' | 'used' } = {},
) {
  const changes = points.map(([day, amount, more]) => ({
    at: day * DAY,
    listed: true,
    amount: amount?.toFixed(2) ?? null,
    currency,
    availability: 'in_stock' as const,
    listPrice: null,
    shipping: null,
    ...more,
  }));
  return { id, condition, latest: changes.at(-1)!, spans: spansOf(changes, gaps, NOW) };
}

const IN_POUNDS = { currency: 'GBP', basis: 'item', rates: ratesFrom(undefined) } as const;
const summaryOf = (...offers: ReturnType<typeof offer>[]) => summarise(offers, NOW, IN_POUNDS).summary;

// oxfmt-ignore
test.each<[string, Point[], string, string]>([
  ['a steady fall', [[0, 200], [72, 190], [80, 182], [88, 175], [96, 168]], 'wait', 'falling'],
  ['a fall that has stopped', [[0, 200], [71, 190], [74, 180], [78, 170]], 'buy', 'lowest'],
  ['one deep cut', [[0, 200], [98, 150, { listPrice: '200.00' }]], 'buy', 'lowest'],
  ['a flat price', [[0, 100], [40, 101], [70, 100]], 'buy', 'flat'],
  ['a rise and then a "sale"', [[0, 100], [85, 130], [97, 100, { listPrice: '130.00' }]], 'wait', 'false_sale'],
  ['a sale that never ends', [[0, 100, { listPrice: '150.00' }]], 'wait', 'false_sale'],
  ['a spike', [[0, 100], [95, 120]], 'wait', 'high'],
  ['a good price that is no record', [[0, 100], [20, 80], [25, 100], [98, 90]], 'buy', 'low'],
  ['the usual price between sales', [[0, 100], [50, 80], [55, 100]], 'wait', 'usual'],
  ['a week of history', [[93, 100], [97, 70]], 'unknown', 'too_new'],
  ['a sold-out product', [[0, 100], [99, 100, { availability: 'out_of_stock' }]], 'unknown', 'no_price'],
])('advice on %s', (_, points, verdict, shape) => {
  expect(summaryOf(offer(points)).advice).toMatchObject({ verdict, shape });
});

test('averages are weighted by time, and leave out the time sold out', () => {
  const summary = summaryOf(
    offer([
      [0, 100],
      [80, 70],
      [90, 10, { availability: 'out_of_stock' }],
      [95, 130],
    ]),
  );
  expect(summary).toMatchObject({
    average30: '94.00',
    average90: '98.24',
    lowest: { amount: '70.00', at: 80 * DAY },
  });
  expect(summary.change).toMatchObject({ from: '70.00', at: 95 * DAY });
});

describe('the best offer', () => {
  const dear = offer([[0, 120]], { id: 9 });

  test.each([
    ['sold out', offer([[0, 90, { availability: 'out_of_stock' }]])],
    ['used', offer([[0, 90]], { condition: 'used' })],
    [
      'not checked lately',
      offer([[0, 90]], { gaps: [{ from: 97 * DAY, until: null, cause: 'not_checked' }] }),
    ],
    ['on a broken page', offer([[0, 90]], { gaps: [{ from: 99 * DAY, until: null, cause: 'broken' }] })],
    [
      'gone from its list',
      offer([
        [0, 90],
        [50, null, { listed: false }],
      ]),
    ],
  ])('is not one that is %s', (_, cheap) => {
    expect(summaryOf(cheap, dear)).toMatchObject({
      best: { offerId: 9, amount: '120.00' },
    });
  });

  test("is in another currency only at the user's rate", () => {
    const offers = [dear, offer([[0, 100]], { currency: 'EUR' })];
    expect(summaryOf(...offers)).toMatchObject({ best: { offerId: 9 }, notCompared: ['EUR'], converted: [] });
    const { summary } = summarise(offers, NOW, {
      ...IN_POUNDS,
      rates: ratesFrom({ home: 'GBP', worth: { EUR: '0.85' } }),
    });
    expect(summary).toMatchObject({
      best: { offerId: 1, amount: '85.00' },
      notCompared: [],
      converted: ['EUR'],
    });
  });
});

test('spans tell the kinds of gap apart', () => {
  const gaps: Gap[] = [
    { from: 10 * DAY, until: 20 * DAY, cause: 'not_checked' },
    { from: 30 * DAY, until: 40 * DAY, cause: 'broken' },
  ];
  const { spans } = offer(
    [
      [0, 5],
      [40, null, { availability: 'out_of_stock' }],
      [100, 6],
    ],
    { gaps },
  );
  expect(spans.map(({ from, until, state }) => `${from / DAY}-${until / DAY} ${state}`)).toEqual([
    '0-10 priced',
    '10-20 not_checked',
    '20-30 priced',
    '30-40 broken',
    '40-100 sold_out',
    '100-100 priced',
  ]);
});

test('a sparkline keeps a short dip', () => {
  const { series } = summarise(
    [
      offer([
        [0, 100],
        [50, 60],
        [50.01, 100],
      ]),
    ],
    NOW,
    IN_POUNDS,
  );
  expect(Math.min(...sparklineOf(series, NOW))).toBe(60);
});

test.each([
  ['Red Plus 4TB SATA 6Gb/s 256MB', '4 TB'],
  ['Memory 32GB (2 x 16GB) DDR5', '32 GB'],
  ['Disque dur 1,5 To', '1.5 TB'],
  ['Festplatte 2.000 GB', '2000 GB'],
  ['SSD 1TB (1000 GB), 600 TBW', '1 TB'],
  ['microSDXC 256GB for phone and camera', '256 GB'],
  ['SSD 1TB fits any laptop', '1 TB'],
  ['32GB 100MB per second microSD', '32 GB'],
  ['Laptop 16GB 512GB', undefined],
  ['Halcyon HX780 16GB', undefined],
  ['Graphics card with 16GB of GDDR6 memory', undefined],
  ['Grafikkarte, 12 GB Speicher', undefined],
  ['Heron Phone 15 1TB', undefined],
  ['Laptop with 1TB SSD', undefined],
  ['Adapter 3 to 1', undefined],
])('the capacity of %j', (name, expected) => {
  const capacity = capacityOf(name);
  expect(capacity && `${capacity.size.toString()} ${capacity.unit}`).toBe(expected);
});

test('the lowest series has the lowest amount at each moment', async () => {
  const stretches = fc.array(fc.record({ hole: fc.nat(2), length: fc.nat(3), amount: fc.nat(3) }));
  const isLowest = fc.property(fc.array(stretches, { maxLength: 4 }), (all) => {
    const offers = all.map((own) => {
      let time = 0;
      return own.map(({ hole, length, amount }) => ({
        from: (time += hole),
        until: (time += length),
        amount: new Big(amount),
      }));
    });
    const at = (time: number, steps: Step[]) =>
      steps.find(({ from, until }) => from <= time && time < until)?.amount.toNumber() ?? Infinity;
    const times = Array.from({ length: 60 }, (_, time) => time);
    const lowest = lowestSeries(offers);
    expect(times.map((time) => at(time, lowest))).toEqual(
      times.map((time) => Math.min(...offers.map((steps) => at(time, steps)))),
    );
  });
  await fc.assert(isLowest, { seed: 1 });
});
