import type { Store } from '../../store/store.ts';
import { MOST_DAYS_HELD, perEuroFrom, rateDayAt } from '../../trend/daily-rates.ts';
import { type Rates, ratesFrom, type TypedRates } from '../../trend/rates.ts';
import { type Day, formatDay } from '../../values/day.ts';

export const RATES_SETTING = 'exchangeRates';
export const DAILY_SETTING = 'dailyRates';

/** Is stored while daily rates are on, and tells of the last time that the bank was asked. */
export interface DailySetting {
  /** The newest working day then, and the first day that was still missing afterwards. */
  day?: Day;
  missing?: Day;
  /** Set while an answer is awaited, or after a failure. */
  retryAt?: number;
  fault?: string;
}

export interface DailyStatus {
  on: boolean;
  /** The day of the newest rates, as YYYY-MM-DD. */
  date: string | null;
  /** Those that the bank has a current rate for; none once the newest rates are too old to count. */
  currencies: string[];
  /** Why the last request failed. */
  fault: string | null;
}

export function typedRatesOf(store: Store): TypedRates | undefined {
  return store.settings.get(RATES_SETTING);
}

export function dailySettingOf(store: Store): DailySetting | undefined {
  return store.settings.get<DailySetting | null>(DAILY_SETTING) ?? undefined;
}

export function dailyStatusOf(store: Store, now: number): DailyStatus {
  const setting = dailySettingOf(store);
  const latest = setting && store.dailyRates.latest();
  const isCurrent = latest && rateDayAt(now) - latest.day < MOST_DAYS_HELD;
  return {
    on: setting !== undefined,
    date: latest ? formatDay(latest.day) : null,
    currencies: isCurrent ? ['EUR', ...Object.keys(latest.perEuro)].toSorted() : [],
    fault: setting?.fault ?? null,
  };
}

/** For one request or one check. */
export function ratesOf(store: Store): Rates {
  const perEuro = dailySettingOf(store) && perEuroFrom((...range) => store.dailyRates.quotes(...range));
  return ratesFrom(typedRatesOf(store), perEuro);
}
