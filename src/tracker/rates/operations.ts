import { z } from 'zod';
import type { Store } from '../../store/store.ts';
import type { TypedRates } from '../../trend/rates.ts';
import { validated } from '../../validated.ts';
import type { Context } from '../runtime/context.ts';
import { applyRates } from './apply.ts';
import { CURRENCY, RATE } from './bank.ts';
import { DAILY_SETTING, dailySettingOf, RATES_SETTING, typedRatesOf } from './rates.ts';
import { fetchIfDue } from './upkeep.ts';

export const currencyCode = z.string().regex(CURRENCY, 'A currency is three capital letters, such as EUR.');
const NOT_A_RATE = 'A rate is a number above zero, such as 1.08.';
const rate = z.string(NOT_A_RATE).regex(RATE, NOT_A_RATE);

export const ratesInput = z.object({ home: currencyCode, worth: z.record(currencyCode, rate) });
export const dailyInput = z.object({ on: z.boolean(), home: currencyCode.optional() });

function storeTyped(store: Store, rates: TypedRates): void {
  if (rates.home === typedRatesOf(store)?.home) store.products.outdateForeign(rates.home, 0);
  else store.products.outdateAll();
  store.settings.set(RATES_SETTING, rates);
}

async function setRates(context: Context, rates: TypedRates): Promise<void> {
  context.store.transaction(() => storeTyped(context.store, validated(ratesInput, rates)));
  await applyRates(context);
}

/**
 * Turning them on asks the bank at once for what is missing, also if they were on. A user with no home currency
 * gets that of most of their sources. Another home currency drops the typed rates, which were in the old one.
 */
async function setDailyRates(context: Context, input: z.infer<typeof dailyInput>): Promise<void> {
  const { store } = context;
  const { on, home: chosen } = validated(dailyInput, input);
  store.transaction(() => {
    const before = typedRatesOf(store)?.home;
    const home = chosen ?? before ?? (on ? (store.dailyRates.commonestCurrency() ?? 'EUR') : undefined);
    if (home === undefined) return;
    if (home !== before) storeTyped(store, { home, worth: {} });
    else if (on !== (dailySettingOf(store) !== undefined)) store.products.outdateForeign(home, 0);
    store.settings.set(DAILY_SETTING, on ? {} : null);
    if (!on) store.dailyRates.clear();
  });
  await fetchIfDue(context);
  await applyRates(context);
}

export const rateOperations = { setRates, setDailyRates };
