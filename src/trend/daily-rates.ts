import { DAY, HOUR } from '../time-units.ts';
import type { Day } from '../values/day.ts';

/** What a euro bought on one of the bank's working days, by currency. */
export interface DayRates {
  day: Day;
  perEuro: Record<string, string>;
}

/** One currency on one working day. The rate is null if the bank gave none for it. */
export interface Quote {
  day: Day;
  rate: string | null;
}

/** Gives a currency's quotes from one day to another, oldest first. */
export type QuoteSource = (currency: string, first: Day, last: Day) => Quote[];

/** What a euro buys of a currency while the rates of a day count. */
export type PerEuro = (currency: string, day: Day) => string | undefined;

/**
 * The bank publishes at about 16:00 in Frankfurt, which is 14:00 or 15:00 UTC. A rate counts only from when it
 * can be known, so that its arrival does not change what was shown earlier that day.
 */
const COUNTS_FROM = 16 * HOUR;
/** The bank's longest breaks, at Easter and Christmas, leave a rate to stand for five days. */
export const MOST_DAYS_HELD = 7;
const DAYS_PER_LOAD = 128;

/** The day whose rates count at a time, if the bank published on it. */
export function rateDayAt(time: number): Day {
  return Math.floor((time - COUNTS_FROM) / DAY);
}

export function startOfRateDay(day: Day): number {
  return day * DAY + COUNTS_FROM;
}

/** Loads only the stretches of days that are asked for, each once. */
export function perEuroFrom(source: QuoteSource): PerEuro {
  const loaded = new Map<string, Map<Day, (string | undefined)[]>>();
  const load = (currency: string, first: Day): (string | undefined)[] => {
    const rates = Array<string | undefined>(DAYS_PER_LOAD);
    for (const { day, rate } of source(currency, first - MOST_DAYS_HELD + 1, first + DAYS_PER_LOAD - 1))
      rates.fill(rate ?? undefined, Math.max(day - first, 0), day - first + MOST_DAYS_HELD);
    return rates;
  };
  return (currency, day) => {
    if (currency === 'EUR') return '1';
    const first = Math.floor(day / DAYS_PER_LOAD) * DAYS_PER_LOAD;
    let stretches = loaded.get(currency);
    if (!stretches) loaded.set(currency, (stretches = new Map()));
    let rates = stretches.get(first);
    if (!rates) stretches.set(first, (rates = load(currency, first)));
    return rates[day - first];
  };
}
