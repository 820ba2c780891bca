import Big from 'big.js';
import { decimalsOf } from '../values/currency.ts';

/** As an amount is written in readings: with two decimals, or three where it has them. */
export function amountText(amount: Big): string {
  return amount.round(3).eq(amount) && !amount.round(2).eq(amount) ? amount.toFixed(3) : amount.toFixed(2);
}

/** An amount that was worked out, and not read, as it could be paid: to its currency's smallest coin. */
export function toCoins(amount: Big, currency: string | null): Big {
  return amount.round(currency === null ? 2 : decimalsOf(currency), Big.roundHalfUp);
}
