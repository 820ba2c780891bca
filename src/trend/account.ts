// The one account of an offer: what it cost at each moment, or why nothing can be said.
import type Big from 'big.js';
import { DAY } from '../time-units.ts';
import { amountOf, amountText } from './amounts.ts';
import { costOf, type ShopTerms } from './delivery.ts';
import type { Rates } from './rates.ts';
import type { Step } from './series.ts';
import type { PriceSpan, SpanState } from './spans.ts';

export const BASES = ['item', 'delivered'] as const;
/** `item`: as the page shows it. `delivered`: with the shop's discount, tax and shipping. */
export type Basis = (typeof BASES)[number];

/** What amounts are brought to, so that they can be compared. */
export interface Pricing {
  currency: string | null;
  basis: Basis;
  rates: Rates;
}

/** Once a shop is read again, its price is taken to have held across a pause this short, as when a laptop was shut. */
const LONGEST_BRIDGED_GAP = 7 * DAY;
const UNKNOWN = new Set<SpanState>(['not_checked', 'broken', 'excluded', 'no_rate']);

/** Whether the offer may have had any price. "Sold out" and "not listed" are knowledge. */
export function isUnknown({ state }: PriceSpan): boolean {
  return UNKNOWN.has(state);
}

/** Undefined where there is no price, or its shipping is unknown. */
export function deliveredAmount(
  { amount, currency, shipping }: PriceSpan,
  terms: ShopTerms | undefined,
): Big | undefined {
  if (amount === null) return undefined;
  const cost = costOf({ amount, currency, shipping: shipping ?? null }, terms);
  return cost.shipping?.plus(cost.goods);
}

export function isAllIn(spans: PriceSpan[], currency: string | null): boolean {
  return spans.every((span) => span.amount === null || span.currency === currency);
}

/**
 * An offer's spans in one currency and on one basis. They are the very same where that changes nothing. With
 * `ratesAt`, the rates of that time count for all of them.
 */
export function accountOf(
  spans: PriceSpan[],
  terms: ShopTerms | undefined,
  { currency, basis, rates }: Pricing,
  ratesAt?: number,
): PriceSpan[] {
  if (basis === 'item' && isAllIn(spans, currency)) return spans;
  const account: PriceSpan[] = [];
  for (const span of spans) {
    const delivered = basis === 'delivered' && deliveredAmount(span, terms);
    const own = basis === 'item' ? span.amount : delivered && amountText(delivered);
    // A price from before its shipping was known says nothing of the delivered price.
    if (!own) {
      account.push({
        ...span,
        state: span.state === 'priced' ? 'not_checked' : span.state,
        amount: null,
        currency,
      });
      continue;
    }
    // The last span takes in this very moment.
    const end = span === spans.at(-1) ? span.until + 1 : span.until;
    const ends = ratesAt === undefined ? rates.changes(span.currency, currency, span.from, end) : [];
    ends.push(span.until);
    let { from } = span;
    for (const until of ends) {
      const amount = rates.convertText(own, span.currency, currency, ratesAt ?? from) ?? null;
      const state = amount !== null || span.state !== 'priced' ? span.state : 'no_rate';
      account.push({ from, until, state, amount, currency });
      from = until;
    }
  }
  return account;
}

/** When an account had a price. The last step runs to `end` if it has one now. */
export function pricedSteps(account: PriceSpan[], end: number): Step[] {
  const steps: Step[] = [];
  let unread: PriceSpan[] = [];
  const add = ({ from, until, amount }: PriceSpan): void => {
    if (amount !== null) steps.push({ from, until, amount: amountOf(amount) });
  };
  for (const span of account) {
    if (span.state === 'not_checked') {
      unread.push(span);
      continue;
    }
    const since = unread[0]?.from;
    if (since !== undefined && since === steps.at(-1)?.until && span.from - since <= LONGEST_BRIDGED_GAP)
      unread.forEach(add);
    if (since !== undefined) unread = [];
    if (span.state === 'priced') add(span);
  }
  if (account.at(-1)!.state === 'priced') steps.at(-1)!.until = end;
  return steps;
}

/**
 * An account as if nothing had happened while it was unknown, nor before it was first read. Its steps then
 * change only where the shop changed something.
 */
export function unbrokenSteps(account: PriceSpan[], start: number, end: number): Step[] {
  const known = account.filter((span) => !isUnknown(span));
  const steps: Step[] = [];
  for (const [index, { from, state, amount }] of known.entries()) {
    const until = known[index + 1]?.from ?? end;
    if (state === 'priced')
      steps.push({ from: index === 0 ? start : from, until, amount: amountOf(amount!) });
  }
  return steps;
}
