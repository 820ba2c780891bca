import { z } from 'zod';
import type { TypedRates } from '../../trend/rates.ts';
import { validated } from '../../validated.ts';
import { refreshProducts } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { RATES_SETTING } from './rates.ts';

const currencyCode = z.string().regex(/^[A-Z]{3}$/, 'A currency is three capital letters, such as EUR.');
const rate = z
  .string()
  .regex(/^(?=.*[1-9])\d{1,9}(?:\.\d{1,12})?$/, 'A rate is a number above zero, such as 1.08.');

export const ratesInput = z.object({ home: currencyCode, worth: z.record(currencyCode, rate) });

function setRates(context: Context, rates: TypedRates): void {
  const { store } = context;
  store.transaction(() => {
    store.settings.set(RATES_SETTING, validated(ratesInput, rates));
    refreshProducts(context, store.products.allIds());
  });
}

export const rateOperations = { setRates };
