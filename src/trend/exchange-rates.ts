import Big from 'big.js';

/** Set by the user: what one unit of each currency is worth in the `home` currency. */
export interface ExchangeRates {
  home: string;
  worth: Record<string, string>;
}

/** Undefined where the user has set no rate, since none is ever guessed. */
export function convert(
  amount: Big,
  from: string | null,
  to: string | null,
  rates: ExchangeRates | undefined,
): Big | undefined {
  if (from === to) return amount;
  const [fromWorth, toWorth] = [from, to].map((code) =>
    code === rates?.home ? '1' : rates?.worth[code ?? ''],
  );
  return fromWorth && toWorth ? amount.times(fromWorth).div(toWorth) : undefined;
}

/** The one to compare in: the user's own if it is among them, or else the commonest. */
export function mainCurrency(currencies: (string | null)[], rates: ExchangeRates | undefined): string | null {
  if (rates && currencies.includes(rates.home)) return rates.home;
  const groups = Map.groupBy(
    currencies.filter((code) => code !== null),
    (code) => code,
  );
  return [...groups].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? null;
}
