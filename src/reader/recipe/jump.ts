import type { Offer } from '../kinds.ts';

/** No sale or shortage moves a price this far; a lost decimal point does. */
const EXTREME_RATIO = 8;

type Price = Pick<Offer, 'amount' | 'currency'>;

/** Whether neither amount is more than so many times the other. A missing one is like any. */
export function isAlike(one: Price, other: Price, ratio: number): boolean {
  const amounts = [one, other].flatMap(({ amount }) => (amount === null ? [] : Number(amount)));
  return Math.max(...amounts) <= Math.min(...amounts) * ratio;
}

/** Says how a price has moved further than prices do, or returns undefined. */
export function describeJump(before: Price, after: Price): string | undefined {
  if (before.amount === null || after.amount === null) return undefined;
  if (before.currency !== null && after.currency !== null && before.currency !== after.currency) {
    return `changed its currency from ${before.currency} to ${after.currency}`;
  }
  return isAlike(before, after, EXTREME_RATIO) ? undefined : `went from ${before.amount} to ${after.amount}`;
}
