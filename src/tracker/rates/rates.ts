import type { Store } from '../../store/store.ts';
import { type Rates, ratesFrom, type TypedRates } from '../../trend/rates.ts';

export const RATES_SETTING = 'exchangeRates';

/** For one request or one check. */
export function ratesOf(store: Store): Rates {
  return ratesFrom(store.settings.get<TypedRates>(RATES_SETTING));
}
