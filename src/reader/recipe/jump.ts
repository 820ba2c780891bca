import type { Offer } from '../kinds.ts';

/** No sale or shortage moves a price this far; a lost decimal point does. */
const EXTREME_RATIO = 8;

type Price = Pick<Offer, 'amount' | 'currency'>;

/** Says how a price has moved further than prices do, or returns undefined. */
export function describeJump(before: Price, after: Price): string | undefined {
  if (before.amount === null || after.amount === null) return undefined;
  if (before.currency !== null && after.currency !== null && before.currency !== after.currency) {
    return `changed its currency from ${before.currency} to ${after.currency}`;
  }
  const amounts = [Number(before.amount), Number(after.amount)];
  const isExtreme = Math.max(...amounts) > Math.min(...amounts) * EXTREME_RATIO;
  return isExtreme ? `went from ${before.amount} to ${after.amount}` : undefined;
}
