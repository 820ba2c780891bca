// Several products seen together: summed as a build, or side by side.
import Big from 'big.js';
import type { Build, Part } from '../../store/builds.ts';
import type { Product } from '../../store/products.ts';
import type { Store } from '../../store/store.ts';
import { amountText } from '../../trend/amounts.ts';
import { convert, mainCurrency } from '../../trend/exchange-rates.ts';
import { lowestStep, type Step, totalSeries } from '../../trend/series.ts';
import type { Span, SpanState } from '../../trend/spans.ts';
import { sparklineOf, summarise } from '../../trend/summary.ts';
import { Histories } from '../products/histories.ts';

/** A product's best price, now and over time, in the currency that it shares with the others. */
interface Priced {
  /** `no_rate`: its currency has no rate to the shared one. `gone`: it is no longer tracked. */
  state: SpanState | 'no_rate' | 'gone';
  vendor: string | null;
  ownCurrency: string | null;
  amount: Big | undefined;
  series: Step[];
}

interface Currencies {
  currency: string | null;
  /** Those compared at the user's rate, and those left out for want of one. */
  converted: string[];
  notCompared: string[];
}

export interface BuildView extends Build, Currencies {
  parts: (Part & Pick<Priced, 'state' | 'vendor'> & { amount: string | null; total: string | null })[];
  /** Null unless every part has a price now. Shipping is not counted. */
  total: string | null;
  /** Of the parts that have a price now. */
  subtotal: string;
  lowest: { amount: string; at: number } | null;
  sparkline: number[];
  /** The total, at the times when every part had a price. */
  spans: Span[];
}

export interface Comparison extends Currencies {
  products: (Product & { spans: Span[] })[];
}

function pricedInOwnCurrency(id: number, histories: Histories): Priced & Omit<Currencies, 'currency'> {
  const offers = histories.offersOf(id);
  const { summary, series } = summarise('', offers, histories.now, histories.rates);
  const { best, state, currency, converted, notCompared } = summary;
  return {
    state: offers.length > 0 ? state : 'gone',
    vendor: offers.find((offer) => offer.id === best?.offerId)?.vendor ?? null,
    ownCurrency: currency,
    amount: best ? new Big(best.amount) : undefined,
    series,
    converted,
    notCompared,
  };
}

function priceTogether(productIds: number[], histories: Histories): Currencies & { priced: Priced[] } {
  const own = productIds.map((id) => pricedInOwnCurrency(id, histories));
  const currency = mainCurrency(
    own.map(({ ownCurrency }) => ownCurrency),
    histories.rates,
  );
  const converted = new Set(own.flatMap((product) => product.converted));
  const notCompared = new Set(own.flatMap((product) => product.notCompared));
  const priced = own.map((product): Priced => {
    const { ownCurrency, amount, series } = product;
    const hasRate = convert(new Big(1), ownCurrency, currency, histories.rates) !== undefined;
    if (ownCurrency !== null && ownCurrency !== currency)
      (hasRate ? converted : notCompared).add(ownCurrency);
    if (!hasRate)
      return { ...product, state: amount ? 'no_rate' : product.state, amount: undefined, series: [] };
    // Each price is rounded as it is shown, so that the lines add up to the total.
    const shown = (price: Big): Big =>
      new Big(amountText(convert(price, ownCurrency, currency, histories.rates)!));
    return { ...product, amount: amount && shown(amount), series: mapAmounts(series, shown) };
  });
  return { currency, converted: [...converted], notCompared: [...notCompared], priced };
}

function mapAmounts(series: Step[], change: (amount: Big) => Big): Step[] {
  return series.map((step) => ({ ...step, amount: change(step.amount) }));
}

/** A hole between two steps becomes a span without a price. */
function spansOfSeries(series: Step[], currency: string | null): Span[] {
  return series.flatMap(({ from, until, amount }, index): Span[] => {
    const step: Span = { from, until, state: 'priced', amount: amountText(amount), currency };
    const next = series[index + 1]?.from ?? until;
    return next > until
      ? [step, { from: until, until: next, state: 'no_price', amount: null, currency }]
      : [step];
  });
}

function viewOf(store: Store, build: Build, histories: Histories): BuildView {
  const parts = store.builds.partsOf(build.id);
  const { priced, ...currencies } = priceTogether(
    parts.map(({ productId }) => productId),
    histories,
  );
  const lines = parts.map((part, index) => ({ part, ...priced[index]! }));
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

/** The best price of each product over time, in one currency. */
export function comparison(store: Store, productIds: number[], now: number): Comparison {
  return store.consistently(() => {
    const { priced, ...currencies } = priceTogether(productIds, new Histories(store, now));
    const products = productIds.map((id, index) => ({
      ...store.products.get(id),
      spans: spansOfSeries(priced[index]!.series, currencies.currency),
    }));
    return { ...currencies, products };
  });
}
