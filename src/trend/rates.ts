import Big from 'big.js';
import { decimalsOf } from '../values/currency.ts';
import type { Day } from '../values/day.ts';
import { amountText, toCoins } from './amounts.ts';
import { type PerEuro, rateDayAt, startOfRateDay } from './daily-rates.ts';

/** Set by the user: what one unit of each currency is worth in the `home` currency. */
export interface TypedRates {
  home: string;
  worth: Record<string, string>;
}

export interface Rates {
  home: string | undefined;
  /** At the rate of that time, in whole coins. Undefined where there is no rate, since none is ever guessed. */
  convert: (amount: Big, from: string | null, to: string | null, at: number) => Big | undefined;
  /** The same, written as in readings. A history takes thousands, and this is several times as fast. */
  convertText: (amount: string, from: string | null, to: string | null, at: number) => string | undefined;
  /** The times after `start` and before `end` at which the rate between two currencies changes, oldest first. */
  changes: (from: string | null, to: string | null, start: number, end: number) => number[];
}

/** A rate as the decimals to multiply and divide by, so that nothing is rounded before the end. */
interface Ratio {
  times: string[];
  over: string[];
}

type Rate = Ratio & { approximate: number };

const ONE: Ratio = { times: [], over: [] };
/** Below this many coins, floating point errs by far less than `NEAR_HALF` of one. */
const MOST_FLOAT_COINS = 1e10;
const NEAR_HALF = 1e-3;

function ratioOf(decimal: string | undefined): Ratio | undefined {
  return decimal === undefined ? undefined : { times: [decimal], over: [] };
}

function divided(a: Ratio | undefined, b: Ratio | undefined): Ratio | undefined {
  return a && b && { times: [...a.times, ...b.over], over: [...a.over, ...b.times] };
}

function rateOf({ times, over }: Ratio): Rate {
  const productOf = (decimals: string[]): number => decimals.reduce((all, one) => all * Number(one), 1);
  return { times, over, approximate: productOf(times) / productOf(over) };
}

/** Exact division is slow, and is needed only where floating point could round to the wrong coin. */
function atRate(amount: string, { times, over, approximate }: Rate, currency: string): string {
  const decimals = decimalsOf(currency);
  const coins = Number(amount) * approximate * 10 ** decimals;
  if (coins >= 0 && coins < MOST_FLOAT_COINS && Math.abs((coins % 1) - 0.5) > NEAR_HALF) {
    const rounded = Math.round(coins) / 10 ** decimals;
    return decimals > 2 ? amountText(new Big(rounded)) : rounded.toFixed(2);
  }
  const productOf = (factors: string[]): Big => factors.reduce((all, one) => all.times(one), new Big(1));
  return amountText(toCoins(productOf([amount, ...times]).div(productOf(over)), currency));
}

/** A typed rate wins for its currency, for all of history. Any other takes the bank's, if `perEuro` is given. */
export function ratesFrom(typed: TypedRates | undefined, perEuro?: PerEuro): Rates {
  const typedWorth = (code: string): Ratio | undefined =>
    code === typed?.home ? ONE : ratioOf(typed?.worth[code]);
  const bankWorth = (code: string, day: Day): Ratio | undefined =>
    divided(ONE, ratioOf(perEuro?.(code, day)));

  /** A home currency that the bank lacks is reached through a typed rate for one that it has. */
  function euroAtHome(day: Day): Ratio | undefined {
    const codes = typed ? [typed.home, 'EUR', ...Object.keys(typed.worth)] : [];
    const link = codes.find((code) => typedWorth(code) && perEuro?.(code, day));
    return link === undefined ? undefined : divided(typedWorth(link), bankWorth(link, day));
  }

  function ratioOn(from: string, to: string, day: Day): Ratio | undefined {
    const inEuros = (code: string): Ratio | undefined =>
      typedWorth(code) ? divided(typedWorth(code), euroAtHome(day)) : bankWorth(code, day);
    return divided(typedWorth(from), typedWorth(to)) ?? divided(inEuros(from), inEuros(to));
  }

  const isDaily = (from: string, to: string): boolean =>
    perEuro !== undefined && !(typedWorth(from) && typedWorth(to));
  const pairs = new Map<string, Map<string, Map<Day, Rate | null>>>();

  function rateOn(from: string, to: string, day: Day): Rate | null {
    if (!pairs.has(from)) pairs.set(from, new Map());
    let days = pairs.get(from)!.get(to);
    if (!days) pairs.get(from)!.set(to, (days = new Map()));
    let rate = days.get(day);
    if (rate === undefined) {
      const ratio = ratioOn(from, to, day);
      days.set(day, (rate = ratio ? rateOf(ratio) : null));
    }
    return rate;
  }

  const convertText: Rates['convertText'] = (amount, from, to, at) => {
    if (from === to) return amount;
    if (from === null || to === null) return undefined;
    const rate = rateOn(from, to, perEuro ? rateDayAt(at) : 0);
    return rate ? atRate(amount, rate, to) : undefined;
  };

  return {
    home: typed?.home,
    convertText,
    convert: (amount, from, to, at) => {
      const text = convertText(amount.toFixed(), from, to, at);
      return text === undefined ? undefined : new Big(text);
    },
    changes: (from, to, start, end) => {
      if (from === to || from === null || to === null || !isDaily(from, to)) return [];
      const times: number[] = [];
      for (let day = rateDayAt(start) + 1; startOfRateDay(day) < end; day++) {
        if (rateOn(from, to, day)?.approximate !== rateOn(from, to, day - 1)?.approximate)
          times.push(startOfRateDay(day));
      }
      return times;
    },
  };
}
