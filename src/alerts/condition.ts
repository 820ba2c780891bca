import { z } from 'zod';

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

/** By currency. Making one is costly, and a large list can raise an alert for each item. */
const priceFormats = new Map<string | null | undefined, Intl.NumberFormat>();

/** An exact amount in the machine's locale. Digits finer than the currency's smallest coin are kept. */
export function priceText(price: string, code: string | null | undefined): string {
  const style = code ? ({ style: 'currency', currency: code } as const) : { minimumFractionDigits: 2 };
  const format =
    priceFormats.get(code) ?? new Intl.NumberFormat(undefined, { ...style, maximumFractionDigits: 20 });
  priceFormats.set(code, format);
  return format.format(price as `${number}`);
}

function describeRange({ min, max, currency: code }: ConditionOf<'new_listing'>): string {
  if (min && max) return ` from ${priceText(min, code)} to ${priceText(max, code)}`;
  if (min) return ` at ${priceText(min, code)} or more`;
  return max ? ` at ${priceText(max, code)} or less` : '';
}

export function describeCondition(condition: Condition): string {
  switch (condition.type) {
    case 'below':
      return `The price is ${priceText(condition.amount, condition.currency)} or less`;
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
      return `An item${condition.words ? ` that matches “${condition.words}”` : ''} is ${priceText(condition.amount, condition.currency)} or less`;
    case 'value_changed':
      return `${condition.column ?? 'A value'} changes${condition.row ? ` in the row “${condition.row}”` : ''}`;
  }
}
