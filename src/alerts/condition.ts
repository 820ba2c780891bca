import { z } from 'zod';
import { formatMoney } from '../text/format-number.ts';

const LONGEST_TEXT = 500;
const PERCENTAGE = 'A percentage is a number above 0 and below 100.';

/** As it is typed. Adding the rule reads it, and stores a plain number. */
const amount = z.string().trim().max(40, 'That is too long for an amount.');
const currency = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, 'A currency is three letters, such as EUR.');
const text = z.string().trim().min(1).max(LONGEST_TEXT);

/** What a rule waits for. */
export const conditionInput = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('below'), amount, currency: currency.optional() }),
    z.strictObject({
      type: z.literal('drop'),
      percent: z.number(PERCENTAGE).gt(0, PERCENTAGE).lt(100, PERCENTAGE),
    }),
    z.strictObject({ type: z.literal('lowest') }),
    z.strictObject({ type: z.literal('price_changed') }),
    z.strictObject({ type: z.literal('back_in_stock') }),
    z.strictObject({
      type: z.literal('new_listing'),
      words: text.optional(),
      min: amount.optional(),
      max: amount.optional(),
      currency: currency.optional(),
    }),
    z.strictObject({
      type: z.literal('item_below'),
      amount,
      currency: currency.optional(),
      words: text.optional(),
    }),
    z.strictObject({ type: z.literal('value_changed'), row: text.optional(), column: text.optional() }),
  ],
  'A rule is one of below, drop, lowest, price_changed, back_in_stock, new_listing, item_below and value_changed.',
);

export type Condition = z.output<typeof conditionInput>;
export type ConditionOf<Type extends Condition['type']> = Extract<Condition, { type: Type }>;

function describeRange({ min, max, currency: code }: ConditionOf<'new_listing'>): string {
  if (min && max) return ` from ${formatMoney(min, code)} to ${formatMoney(max, code)}`;
  if (min) return ` at ${formatMoney(min, code)} or more`;
  return max ? ` at ${formatMoney(max, code)} or less` : '';
}

export function describeCondition(condition: Condition): string {
  switch (condition.type) {
    case 'below':
      return `The price is ${formatMoney(condition.amount, condition.currency)} or less`;
    case 'drop':
      return `The price falls by ${condition.percent}%`;
    case 'lowest':
      return 'The price is the lowest ever';
    case 'price_changed':
      return 'The price changes';
    case 'back_in_stock':
      return 'It is back in stock';
    case 'new_listing':
      return `A new listing ${condition.words ? `matches “${condition.words}”` : 'appears'}${describeRange(condition)}`;
    case 'item_below':
      return `An item${condition.words ? ` that matches “${condition.words}”` : ''} is ${formatMoney(condition.amount, condition.currency)} or less`;
    case 'value_changed':
      return `${condition.column ?? 'A value'} changes${condition.row ? ` in the row “${condition.row}”` : ''}`;
  }
}
