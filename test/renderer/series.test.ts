import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney } from '../../src/text/format-number.ts';
import { offerSeries } from '../../renderer/products/offer-series.ts';
import { columnSpans } from '../../renderer/sources/row-series.ts';
import { runsOf } from '../../src/trend/runs.ts';
import type { PriceSpan } from '../../src/trend/spans.ts';

const offer = (id: number, amount: string, currency: string) => ({
  id,
  vendor: `Shop ${id}`,
  runs: runsOf([{ from: 0, until: 10, state: 'priced', amount, currency }]),
});

test('a chart has the prices of one currency, as they were converted or as they were shown', () => {
  const offers = [
    offer(1, '10.00', 'USD'),
    { ...offer(2, '8.00', 'EUR'), charted: offer(2, '12.00', 'USD').runs },
  ];
  const values = (...choice: [string, 'runs' | 'charted']) =>
    offerSeries(offers, ...choice).map(({ label, spans }) => [label, spans[0]!.value]);
  expect(values('USD', 'charted')).toEqual([
    ['Shop 1', 10],
    ['Shop 2', 12],
  ]);
  expect(values('EUR', 'runs')).toEqual([['Shop 2', 8]]);
});

test('a history reaches the chart whole, though it is sent as runs', async () => {
  const stretch = fc.record({
    hole: fc.constantFrom(0, 0, 3),
    state: fc.constantFrom('priced', 'priced', 'sold_out', 'broken'),
    amount: fc.constantFrom('1.50', '20.00'),
    currency: fc.constantFrom('USD', 'USD', 'EUR'),
  });
  const isWhole = fc.property(fc.array(stretch, { minLength: 1 }), (stretches) => {
    const spans = stretches.map(({ hole, ...rest }, index): PriceSpan => ({
      from: index * 10 + hole,
      until: index * 10 + 10,
      ...rest,
    }));
    const [series] = offerSeries([{ id: 1, vendor: 'Shop', runs: runsOf(spans) }], 'USD', 'runs');
    expect(
      (series?.spans ?? []).map(({ from, to, value, gap = 'priced' }) => [from, to, value, gap]),
    ).toEqual(
      spans
        .filter(({ currency }) => currency === 'USD')
        .map(({ from, until, amount, state }) => [from, until, Number(amount), state]),
    );
  });
  await fc.assert(isWhole, { seed: 1 });
});

test('a column is broken by the gaps of its source, by text and by leaving the table', () => {
  const change = (at: number, level?: number | string) => ({
    key: 'Alder',
    at,
    cells: level ? { level } : null,
  });
  const changes = [change(10, 1), change(40, 'dry'), change(50, 2), change(60)];
  const gaps = [
    { from: 0, until: 5, cause: 'broken' as const },
    { from: 20, until: 30, cause: 'not_checked' as const },
  ];
  expect(
    columnSpans(changes, 'level', gaps, 70).map(({ from, to, value, gap }) => [from, to, gap ?? value]),
  ).toEqual([
    [10, 20, 1],
    [20, 30, 'not_checked'],
    [30, 40, 1],
    [50, 60, 2],
    [60, 70, 'unlisted'],
  ]);
});

test('money keeps every digit of the exact amount', () => {
  const digits = (text: string) => text.replaceAll(/\D/g, '');
  expect(digits(formatMoney('1.459', 'EUR'))).toBe('1459');
  expect(digits(formatMoney('1200.00', 'JPY'))).toBe('1200');
  expect(digits(formatMoney('90071992547409.93', 'USD'))).toBe('9007199254740993');
});
