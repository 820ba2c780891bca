// Amounts and percentages as people type them.
import Big from 'big.js';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { amountText, toCoins } from '../../trend/amounts.ts';
import { withAsciiNumbers } from '../../values/digits.ts';
import { type Money, soleAmount } from '../../values/money.ts';

const MOST_AMOUNT = 1e12;

export const typedNumber = z.union(
  [z.string().trim().max(40, 'That is too long for a number.'), z.number()],
  'An amount or a percentage is a number, or a text such as "4.99".',
);
export type TypedNumber = z.output<typeof typedNumber>;

/** `currency` says what a sign such as "$" means. `what` begins the sentence that refuses anything but an amount. */
export function parseTypedMoney(
  typed: TypedNumber,
  currency: string | null | undefined,
  what: string,
): Money {
  const text = typeof typed === 'number' ? typed.toFixed(4) : typed;
  const money = soleAmount(text, { currency: currency ?? undefined });
  if (money && Number(money.amount) < MOST_AMOUNT) return money;
  throw new TidemarkError('invalid', `${what} is an amount, such as 50 or 4.99.`);
}

/** In whole coins of the currency, which it must be in. */
export function parseTypedAmount(typed: TypedNumber, currency: string | null, what: string): string {
  const money = parseTypedMoney(typed, currency, what);
  if (currency !== null && money.currency !== null && money.currency !== currency) {
    throw new TidemarkError('invalid', `${what} must be in ${currency}, as the prices are.`);
  }
  return amountText(toCoins(new Big(money.amount), currency));
}

/** Takes "20", "8.875%" and "7,7 %". */
export function parseTypedPercent(typed: TypedNumber, what: string): number {
  const [, digits] =
    /^%? ?(\d{1,2}(?:[.,]\d{1,4})?|[.,]\d{1,4})\s?%?$/.exec(withAsciiNumbers(String(typed))) ?? [];
  if (!digits) throw new TidemarkError('invalid', `${what} is a percentage below 100, such as 20 or 7.5.`);
  return Number(digits.replace(',', '.'));
}
