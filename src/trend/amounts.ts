import Big from 'big.js';
import { decimalsOf } from '../values/currency.ts';

const MOST_PARSED = 10_000;
const parsed = new Map<string, Big>();

/** A long history comes back to the same amounts again and again, and a `Big` is slow to make and never changes. */
export function amountOf(text: string): Big {
  let amount = parsed.get(text);
  if (!amount) {
    if (parsed.size === MOST_PARSED) parsed.clear();
    parsed.set(text, (amount = new Big(text)));
  }
  return amount;
}

/** As an amount is written in readings: with two decimals, or three where it has them. */
export function amountText(amount: Big): string {
  const decimals = amount.c.length - amount.e - 1;
  return amount.toFixed(decimals === 3 ? 3 : 2);
}

/** An amount that was worked out, and not read, as it could be paid: to its currency's smallest coin. */
export function toCoins(amount: Big, currency: string | null): Big {
  return amount.round(currency === null ? 2 : decimalsOf(currency), Big.roundHalfUp);
}
