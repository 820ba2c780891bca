import Big from 'big.js';
import type { Build, Part } from '../../store/builds.ts';
import type { Store } from '../../store/store.ts';
import { amountText } from '../../trend/amounts.ts';
import { lowestStep, spansOfSeries, type Step, totalSeries } from '../../trend/series.ts';
import type { Span, SpanState } from '../../trend/spans.ts';
import { sparklineOf } from '../../trend/sparkline.ts';
import { type Currencies, summariseTogether } from '../products/comparison.ts';
import { Histories } from '../products/histories.ts';

export interface BuildView extends Build, Currencies {
  parts: (Part & {
    state: SpanState | 'gone';
    vendor: string | null;
    amount: string | null;
    total: string | null;
  })[];
  /** Null unless every part has a price now. Shipping is not counted. */
  total: string | null;
  /** Of the parts that have a price now. */
  subtotal: string;
  lowest: { amount: string; at: number } | null;
  sparkline: number[];
  /** The total, at the times when every part had a price. */
  spans: Span[];
}

function mapAmounts(series: Step[], change: (amount: Big) => Big): Step[] {
  return series.map((step) => ({ ...step, amount: change(step.amount) }));
}

function viewOf(store: Store, build: Build, histories: Histories): BuildView {
  const parts = store.builds.partsOf(build.id);
  const { products, ...currencies } = summariseTogether(
    parts.map(({ productId }) => productId),
    histories,
    'item',
  );
  const lines = parts.map((part, index) => {
    const {
      offers,
      summary: { best, state },
      series,
    } = products[index]!;
    const vendor = offers.find(({ id }) => id === best?.offerId)?.vendor ?? null;
    return {
      part,
      vendor,
      series,
      state: offers.length > 0 ? state : ('gone' as const),
      amount: best && new Big(best.amount),
    };
  });
  const series = totalSeries(
    lines.map((line) => mapAmounts(line.series, (amount) => amount.times(line.part.quantity))),
  );
  const subtotal = lines.reduce(
    (sum, { part, amount }) => sum.plus(amount?.times(part.quantity) ?? 0),
    new Big(0),
  );
  const lowest = lowestStep(series);
  return {
    ...build,
    ...currencies,
    parts: lines.map(({ part, state, vendor, amount }) => ({
      ...part,
      state,
      vendor,
      amount: amount ? amountText(amount) : null,
      total: amount ? amountText(amount.times(part.quantity)) : null,
    })),
    total: lines.length > 0 && lines.every(({ amount }) => amount) ? amountText(subtotal) : null,
    subtotal: amountText(subtotal),
    lowest: lowest ? { amount: amountText(lowest.amount), at: lowest.from } : null,
    sparkline: sparklineOf(series, histories.now),
    spans: spansOfSeries(series, currencies.currency),
  };
}

export function buildView(store: Store, id: number, now: number): BuildView {
  return store.consistently(() => viewOf(store, store.builds.get(id), new Histories(store, now)));
}

export function buildViews(store: Store, now: number): Omit<BuildView, 'spans'>[] {
  const histories = new Histories(store, now);
  return store.consistently(() =>
    store.builds.all().map((build) => {
      const { spans: _, ...view } = viewOf(store, build, histories);
      return view;
    }),
  );
}
