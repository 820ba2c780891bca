import Big from 'big.js';
import { toCoins } from './amounts.ts';
import type { PriceChange } from './spans.ts';

/** What the user knows of a shop. Amounts are in `currency`, and say nothing of offers in another. */
export interface ShopTerms {
  currency?: string;
  /** For one order. It takes the place of what pages state. */
  shipping?: string;
  /** An order of this much ships free. As at a checkout, it is counted after the discount and before tax. */
  freeFrom?: string;
  /** Added to the prices that it shows. */
  taxPercent?: number;
  discountPercent?: number;
}

export type ShownPrice = Pick<PriceChange, 'currency' | 'shipping'> & { amount: string };

/** What one item costs, ordered by itself, in its own currency. */
export interface Cost {
  /** After the shop's discount and tax. */
  goods: Big;
  /** Undefined when neither the page nor the user has said. */
  shipping: Big | undefined;
}

/** What one item brings to an order. Its `shipping` is due unless the order reaches `freeFrom`. */
export interface Charges extends Cost {
  /** What it counts towards `freeFrom`. */
  beforeTax: Big;
  freeFrom: Big | undefined;
}

function plusPercent(amount: Big, percent: number, currency: string | null): Big {
  return percent === 0 ? amount : toCoins(amount.times(new Big(100).plus(percent)).times('0.01'), currency);
}

export function chargesOf(
  { amount, currency, shipping: stated }: ShownPrice,
  terms: ShopTerms = {},
): Charges {
  const own: ShopTerms = (terms.currency ?? null) === currency ? terms : {};
  const beforeTax = plusPercent(new Big(amount), -(terms.discountPercent ?? 0), currency);
  const shipping = own.shipping ?? stated;
  return {
    beforeTax,
    goods: plusPercent(beforeTax, terms.taxPercent ?? 0, currency),
    shipping: shipping === null ? undefined : new Big(shipping),
    freeFrom: own.freeFrom === undefined ? undefined : new Big(own.freeFrom),
  };
}

export function costOf(price: ShownPrice, terms?: ShopTerms): Cost {
  const { goods, shipping, beforeTax, freeFrom } = chargesOf(price, terms);
  return { goods, shipping: freeFrom?.lte(beforeTax) ? new Big(0) : shipping };
}
