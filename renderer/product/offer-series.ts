import type { ExchangeRates } from '../../src/trend/exchange-rates.ts';
import type { Span as PriceSpan } from '../../src/trend/spans.ts';
import { type Series, seriesColour, type Span } from '../chart/spans.ts';

interface ChartedOffer {
  id: number;
  vendor: string;
  condition?: string;
  spans: PriceSpan[];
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
  histories: { id: number; name: string; spans: PriceSpan[] }[],
  currency: string | null,
  rates: ExchangeRates | null,
): Series[] {
  const chartSpan = ({ from, until: to, state, amount, currency: own }: PriceSpan): Span[] => {
    if (state !== 'priced' && amount === null) return [{ from, to, value: null, gap: state }];
    const rate = rateOf(own, currency, rates);
    if (rate === undefined || amount === null) return [];
    const value = Number(amount) * rate;
    return [
      state === 'priced'
        ? { from, to, value, price: { amount, currency: own } }
        : { from, to, value, gap: state },
    ];
  };
  return histories
    .map(({ id, name, spans }, index) => ({
      id: String(id),
      label: name,
      colour: seriesColour(index),
      spans: spans.flatMap(chartSpan),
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
