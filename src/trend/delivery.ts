import Big from 'big.js';
import { toCoins } from './amounts.ts';
import type { PriceChange } from './spans.ts';

/** What the user knows of a shop. Amounts are in `currency`. */
export interface ShopTerms {
  currency?: string;
  /** For one order. */
  shipping?: string;
  /** An order of this much ships free. */
  freeFrom?: string;
  /** Added to the prices that it shows. */
  taxPercent?: number;
  discountPercent?: number;
}

/** What one item costs, ordered by itself, in its own currency. */
export interface Cost {
  /** After the shop's discount and tax. */
  goods: Big;
  /** Undefined when neither the page nor the user has said. */
  shipping: Big | undefined;
}

export function costOf(
  { amount, currency, shipping: stated }: Pick<PriceChange, 'currency' | 'shipping'> & { amount: string },
  terms: ShopTerms = {},
): Cost {
  const { taxPercent = 0, discountPercent = 0 } = terms;
  const factor = new Big(100).minus(discountPercent).times(new Big(100).plus(taxPercent)).div(10_000);
  const goods = factor.eq(1) ? new Big(amount) : toCoins(factor.times(amount), currency);
  const own = terms.currency === currency ? terms : {};
  const shipping = own.freeFrom !== undefined && goods.gte(own.freeFrom) ? '0' : (own.shipping ?? stated);
  return { goods, shipping: shipping === null ? undefined : new Big(shipping) };
}
