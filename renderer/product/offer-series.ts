import type { ExchangeRates } from '../../src/trend/exchange-rates.ts';
import type { Run } from '../../src/trend/runs.ts';
import { type Series, seriesColour, type Span } from '../chart/spans.ts';

interface ChartedOffer {
  id: number;
  vendor: string;
  condition?: string;
  runs: Run[];
}

/** What one unit of `from` is worth in `to`, where the user's rates say so. */
function rateOf(from: string | null, to: string | null, rates: ExchangeRates | null): number | undefined {
  if (from === to) return 1;
  const [fromWorth, toWorth] = [from, to].map((code) =>
    code === rates?.home ? 1 : rates?.worth[code ?? ''],
  );
  return fromWorth && toWorth ? Number(fromWorth) / Number(toWorth) : undefined;
}

export function offerLabel({ vendor, condition = 'new' }: ChartedOffer): string {
  return condition === 'new' ? vendor : `${vendor} (${condition})`;
}

/** A line for each history, in one currency. A price in another is left out unless there is a rate for it. */
export function priceSeries(
  histories: { id: number; name: string; runs: Run[] }[],
  currency: string | null,
  rates: ExchangeRates | null,
): Series[] {
  const spansOf = ({ state, currency: own, starts, amounts, until }: Run): Span[] => {
    const rate = rateOf(own, currency, rates);
    const gap = state === 'priced' ? undefined : state;
    return amounts
      .map((amount, index): Span | undefined => {
        const from = starts[index]!;
        const to = starts[index + 1] ?? until;
        if (amount === null) return gap && { from, to, value: null, gap };
        if (rate === undefined) return undefined;
        const value = Number(amount) * rate;
        return gap ? { from, to, value, gap } : { from, to, value, price: { amount, currency: own } };
      })
      .filter((span) => span !== undefined);
  };
  return histories
    .map(({ id, name, runs }, index) => ({
      id: String(id),
      label: name,
      colour: seriesColour(index),
      spans: runs.flatMap(spansOf),
    }))
    .filter(({ spans }) => spans.length > 0);
}

export function offerSeries(
  offers: ChartedOffer[],
  currency: string | null,
  rates: ExchangeRates | null,
): Series[] {
  return priceSeries(
    offers.map((offer) => ({ ...offer, name: offerLabel(offer) })),
    currency,
    rates,
  );
}
