import { expect, test } from 'vitest';
import { formatMoney } from '../../renderer/format/numbers.ts';
import { offerSeries } from '../../renderer/product/offer-series.ts';
import { columnSpans } from '../../renderer/source/row-series.ts';

const offer = (id: number, amount: string, currency: string) => ({
  id,
  vendor: `Shop ${id}`,
  spans: [{ from: 0, until: 10, state: 'priced' as const, amount, currency }],
});

test('another currency is charted only at a rate, and is still written in its own', () => {
  const offers = [offer(1, '10.00', 'USD'), offer(2, '8.00', 'EUR')];
  expect(offerSeries(offers, 'USD', null).map(({ label }) => label)).toEqual(['Shop 1']);
  expect(offerSeries(offers, 'USD', { home: 'USD', worth: { EUR: '1.5' } })[1]!.spans).toEqual([
    { from: 0, to: 10, value: 12, price: { amount: '8.00', currency: 'EUR' } },
  ]);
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
