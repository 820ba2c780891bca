import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { Shop } from '../../store/shops.ts';
import type { ShopTerms } from '../../trend/delivery.ts';
import { validated } from '../../validated.ts';
import { refreshMany } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { parseTypedAmount, parseTypedPercent, type TypedNumber, typedNumber } from './typed.ts';

const term = typedNumber.nullish();

/** A term that is left out stays as it is, and one that is null or blank is taken away. */
export const termsInput = z.strictObject({
  currency: z.string().trim().toUpperCase().max(3, 'A currency is three letters, such as EUR.').optional(),
  shipping: term,
  freeFrom: term,
  taxPercent: term,
  discountPercent: term,
});
export type TermsInput = z.input<typeof termsInput>;

function changed<Value>(
  typed: TypedNumber | null | undefined,
  before: Value | undefined,
  parse: (typed: TypedNumber) => Value,
): Value | undefined {
  if (typed === undefined) return before;
  return typed === null || typed === '' ? undefined : parse(typed);
}

function changedTerms({ vendor, currencies, terms }: Shop, input: z.output<typeof termsInput>): ShopTerms {
  const currency = input.currency ?? currencies.find((code) => code === terms.currency) ?? currencies[0];
  if (currency !== undefined && currency !== terms.currency && !currencies.includes(currency)) {
    throw new TidemarkError('invalid', `${vendor} has no prices in ${currency}.`);
  }
  // An amount is never carried over into another currency.
  const kept = currency === terms.currency ? terms : {};
  const shipping = changed(input.shipping, kept.shipping, (typed) =>
    parseTypedAmount(/^free$/i.test(String(typed)) ? 0 : typed, currency ?? null, 'Shipping'),
  );
  const freeFrom = changed(input.freeFrom, kept.freeFrom, (typed) =>
    parseTypedAmount(typed, currency ?? null, 'The least order that ships free'),
  );
  return {
    currency: (shipping ?? freeFrom) === undefined ? undefined : currency,
    shipping,
    freeFrom,
    taxPercent:
      changed(input.taxPercent, terms.taxPercent, (typed) => parseTypedPercent(typed, 'Tax')) || undefined,
    discountPercent:
      changed(input.discountPercent, terms.discountPercent, (typed) =>
        parseTypedPercent(typed, 'A discount'),
      ) || undefined,
  };
}

async function setTerms(context: Context, name: string, input: TermsInput): Promise<Shop> {
  const { store } = context;
  const shop = store.transaction(() => {
    const before = store.shops.get(name);
    store.shops.setTerms(before.vendor, changedTerms(before, validated(termsInput, input)));
    return { ...before, terms: store.shops.termsOf(before.vendor) ?? {} };
  });
  await refreshMany(context, store.shops.productIdsOf(shop.vendor));
  return shop;
}

export const shopOperations = { setTerms };
