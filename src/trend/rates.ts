import Big from 'big.js';
import { toCoins } from './amounts.ts';

/** Set by the user: what one unit of each currency is worth in the `home` currency. */
export interface TypedRates {
  home: string;
  worth: Record<string, string>;
}

export interface Rates {
  home: string | undefined;
  /** At the rate of that time, in whole coins. Undefined where there is no rate, since none is ever guessed. */
  convert: (amount: Big, from: string | null, to: string | null, at: number) => Big | undefined;
  /** The times after `start` and before `end` at which the rate between two currencies changes, oldest first. */
  changes: (from: string | null, to: string | null, start: number, end: number) => number[];
}

export function ratesFrom(typed: TypedRates | undefined): Rates {
  const worthOf = (code: string | null): string | undefined =>
    code === typed?.home ? '1' : typed?.worth[code ?? ''];
  return {
    home: typed?.home,
    convert: (amount, from, to) => {
      if (from === to) return amount;
      const [fromWorth, toWorth] = [worthOf(from), worthOf(to)];
      return fromWorth && toWorth ? toCoins(amount.times(fromWorth).div(toWorth), to) : undefined;
    },
    changes: () => [],
  };
}
