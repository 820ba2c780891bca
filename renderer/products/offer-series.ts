import type { Run } from '../../src/trend/runs.ts';
import { type ChartSeries, seriesColour, type ChartSpan } from '../chart/spans.ts';

interface ChartedOffer {
  id: number;
  vendor: string;
  condition?: string;
  runs: Run[];
  charted?: Run[];
}

export function offerLabel({ vendor, condition = 'new' }: ChartedOffer): string {
  return condition === 'new' ? vendor : `${vendor} (${condition})`;
}

/** A line for each history, of its prices in one currency. */
export function priceSeries(
  histories: { id: number; name: string; runs: Run[] }[],
  currency: string | null,
): ChartSeries[] {
  const spansOf = ({ state, currency: own, starts, amounts, until }: Run): ChartSpan[] => {
    const gap = state === 'priced' ? undefined : state;
    return amounts
      .map((amount, index): ChartSpan | undefined => {
        const from = starts[index]!;
        const to = starts[index + 1] ?? until;
        if (amount === null) return gap && { from, to, value: null, gap };
        if (own !== currency) return undefined;
        const value = Number(amount);
        return gap ? { from, to, value, gap } : { from, to, value, price: { amount, currency } };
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
    .filter(({ spans }) => spans.some(({ value }) => value !== null));
}

/** `runs` are as the pages showed them, and `charted` as the figures count them. */
export function offerSeries(
  offers: ChartedOffer[],
  currency: string | null,
  of: 'runs' | 'charted',
): ChartSeries[] {
  return priceSeries(
    offers.map((offer) => ({ id: offer.id, name: offerLabel(offer), runs: offer[of] ?? offer.runs })),
    currency,
  );
}
