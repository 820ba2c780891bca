import Big from 'big.js';
import { expect, test } from 'vitest';
import { seeded } from '../../src/demo/sites/random.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { toCoins } from '../../src/trend/amounts.ts';
import { perEuroFrom } from '../../src/trend/daily-rates.ts';
import { ratesFrom, type TypedRates } from '../../src/trend/rates.ts';
import { parseDay } from '../../src/values/day.ts';

type Table = Record<string, Record<string, string>>;

/** From the Thursday before Easter. The rouble is dropped, and the krona begins. */
const EASTER: Table = {
  '2026-04-02': { USD: '1.25', GBP: '0.8', JPY: '160', RUB: '100' },
  '2026-04-07': { USD: '1.28', GBP: '0.8', JPY: '160', ISK: '150' },
};

function open(typed: TypedRates, table = EASTER) {
  const loads: string[] = [];
  const days = Object.entries(table).map(([date, perEuro]) => ({ day: parseDay(date)!, perEuro }));
  const perEuro = perEuroFrom((currency, first, last) => {
    loads.push(currency);
    return days
      .filter(({ day }) => day >= first && day <= last)
      .map((each) => ({ day: each.day, rate: each.perEuro[currency] ?? null }));
  });
  const rates = ratesFrom(typed, perEuro);
  const hundred = (from: string, to: string, at: string) =>
    rates.convert(new Big(100), from, to, Date.parse(`2026-${at}Z`))?.toString();
  const changes = (from: string, to: string) =>
    rates
      .changes(from, to, Date.parse('2026-03-01'), Date.parse('2026-05-01'))
      .map((time) => new Date(time).toISOString().slice(5, 16));
  return { rates, hundred, changes, loads };
}

test.each([
  ['before the first is published', 'USD', '04-02T15:59', undefined],
  ['once it is', 'USD', '04-02T16:00', '80'],
  ['over a weekend and two holidays', 'USD', '04-07T15:59', '80'],
  ['on the next working day', 'USD', '04-07T16:00', '78.13'],
  ['for a week', 'USD', '04-14T15:59', '78.13'],
  ['and no longer', 'USD', '04-14T16:00', undefined],
  ['until a currency is dropped', 'RUB', '04-07T15:59', '1'],
  ['and not a day longer', 'RUB', '04-07T16:00', undefined],
  ['before a currency begins', 'ISK', '04-03T12:00', undefined],
  ['that the bank never had', 'AED', '04-03T12:00', undefined],
])('the rate %s', (_, from, at, euros) => {
  expect(open({ home: 'EUR', worth: {} }).hundred(from, 'EUR', at)).toBe(euros);
});

test('another home currency converts through the euro, to whole coins', () => {
  const { hundred } = open({ home: 'GBP', worth: {} });
  expect(['EUR', 'GBP', 'JPY'].map((to) => hundred('USD', to, '04-08T12:00'))).toEqual([
    '78.13',
    '62.5',
    '12500',
  ]);
});

test('a typed rate wins for its currency, at all times, and covers one that the bank lacks', () => {
  const { hundred, changes } = open({ home: 'GBP', worth: { JPY: '0.01', AED: '0.2' } });
  expect([hundred('JPY', 'GBP', '01-01T00:00'), hundred('JPY', 'GBP', '04-08T12:00')]).toEqual(['1', '1']);
  expect(hundred('AED', 'USD', '04-08T12:00')).toBe('32');
  expect(changes('JPY', 'AED')).toEqual([]);
});

test('a home currency that the bank lacks is reached through a typed rate, and never guessed', () => {
  expect(open({ home: 'AED', worth: { USD: '3.6725' } }).hundred('GBP', 'AED', '04-08T12:00')).toBe('587.6');
  const { hundred } = open({ home: 'AED', worth: {} });
  expect([hundred('GBP', 'AED', '04-08T12:00'), hundred('GBP', 'USD', '04-08T12:00')]).toEqual([
    undefined,
    '160',
  ]);
});

test('a rate changes where it begins, moves and lapses', () => {
  const { changes } = open({ home: 'EUR', worth: {} });
  expect(changes('USD', 'EUR')).toEqual(['04-02T16:00', '04-07T16:00', '04-14T16:00']);
  expect(changes('GBP', 'JPY')).toEqual(['04-02T16:00', '04-14T16:00']);
});

test('only the rates that are needed are loaded, once', () => {
  const { hundred, loads } = open({ home: 'EUR', worth: {} });
  hundred('GBP', 'GBP', '04-08T12:00');
  for (const at of ['04-08T12:00', '04-09T12:00']) hundred('USD', 'EUR', at);
  expect(loads).toEqual(['USD']);
});

test.each([1, 2, 3])('random days convert exactly, and alike between two changes (seed %i)', (seed) => {
  const start = Date.parse('2025-01-01');
  const table: Table = {};
  for (let day = 0; day < 400; day += 1 + Math.floor(seeded(seed, day) ** 4 * 10)) {
    // Short rates make many results fall on half a coin.
    const rate = (code: string) => (0.5 + seeded(seed, day, code)).toFixed(day % 2 ? 1 : 4);
    table[new Date(start + day * DAY).toISOString().slice(0, 10)] = { USD: rate('USD'), GBP: rate('GBP') };
  }
  const { rates } = open({ home: 'GBP', worth: {} }, table);
  const changes = rates.changes('USD', 'GBP', start, start + 420 * DAY);
  for (let trial = 0; trial < 2000; trial++) {
    const at = start + Math.floor(seeded(seed, trial, 'at') * 420 * DAY);
    const amount = new Big((10 ** (seeded(seed, trial) * 13)).toFixed(2));
    const [, held] =
      Object.entries(table).findLast(([date]) => {
        const age = at - Date.parse(date) - 16 * HOUR;
        return age >= 0 && age < 7 * DAY;
      }) ?? [];
    const exact = held && toCoins(amount.times(held.GBP!).div(held.USD!), 'GBP').toString();
    const since = changes.findLast((time) => time <= at) ?? start;
    expect([at, since].map((time) => rates.convert(amount, 'USD', 'GBP', time)?.toString())).toEqual([
      exact,
      exact,
    ]);
  }
});
