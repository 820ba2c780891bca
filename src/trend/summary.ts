import Big from 'big.js';
import type { Offer } from '../reader/kinds.ts';
import { DAY } from '../values/zone.ts';
import { type Advice, advise } from './advice.ts';
import { type Capacity, capacityOf } from './capacity.ts';
import { amountText } from './amounts.ts';
import { convert, type ExchangeRates, mainCurrency } from './exchange-rates.ts';
import { averageOf, lastDays, lowestSeries, lowestStep, relativeChange, type Step } from './series.ts';
import type { PriceChange, Span, SpanState } from './spans.ts';

/** A price is taken to hold across a pause in checking this short, as when a laptop was shut. */
const LONGEST_BRIDGED_GAP = 7 * DAY;
const SPARKLINE_DAYS = 90;
const SPARKLINE_POINTS = 45;

export interface OfferHistory {
  id: number;
  condition?: Offer['condition'];
  latest: PriceChange;
  spans: Span[];
}

/** Amounts are in `currency`. Only the choice of `best` counts shipping, since few pages state it. */
export interface PriceSummary {
  currency: string | null;
  /** The cheapest offer that was checked recently, is in stock and is new, or used where none is ever new. */
  best: { offerId: number; amount: string; shipping: string | null } | null;
  /** `priced` when there is a best offer; otherwise why there is none. */
  state: SpanState;
  /** The best price, or else the last one seen. */
  lastAmount: string | null;
  /** The latest move of the lowest price. */
  change: { from: string; share: number; at: number } | null;
  lowest: { amount: string; at: number } | null;
  average30: string | null;
  average90: string | null;
  unitPrice: { amount: string; unit: Capacity['unit'] } | null;
  advice: Advice;
  /** Offers in other currencies: those compared at the user's rate, and those left out for want of one. */
  converted: string[];
  notCompared: string[];
}

type Converter = (amount: string | null, currency: string | null) => Big | undefined;

function stepsOf(spans: Span[], inCurrency: Converter): Step[] {
  return spans.flatMap(({ from, until, state, amount, currency }, index) => {
    const isBridged =
      state === 'not_checked' && spans[index - 1]?.state === 'priced' && until - from <= LONGEST_BRIDGED_GAP;
    const converted = state === 'priced' || isBridged ? inCurrency(amount, currency) : undefined;
    // The last span takes in this very moment, at which its price may first have been seen.
    return converted
      ? [{ from, until: index === spans.length - 1 ? until + 1 : until, amount: converted }]
      : [];
  });
}

function bestOffer(
  offers: OfferHistory[],
  inCurrency: Converter,
): { offer: OfferHistory; amount: Big } | undefined {
  return offers
    .flatMap((offer) => {
      const { amount: shown, shipping, currency } = offer.latest;
      const amount = offer.spans.at(-1)?.state === 'priced' ? inCurrency(shown, currency) : undefined;
      return amount ? [{ offer, amount, total: amount.plus(inCurrency(shipping, currency) ?? 0) }] : [];
    })
    .toSorted((a, b) => a.total.cmp(b.total))[0];
}

function latestChange(series: Step[]): PriceSummary['change'] {
  const last = series.at(-1);
  const index = series.findLastIndex(({ amount }) => !amount.eq(last!.amount));
  const before = series[index];
  if (!last || !before) return null;
  return {
    from: amountText(before.amount),
    share: relativeChange(last.amount, before.amount),
    at: series[index + 1]!.from,
  };
}

/** Evenly spaced samples for drawing only. Each is the low of its stretch, so that no dip is lost. */
export function sparklineOf(series: Step[], now: number): number[] {
  const recent = lastDays(series, SPARKLINE_DAYS, now);
  if (recent.length === 0) return [];
  const start = recent[0]!.from;
  const width = (recent.at(-1)!.until - start) / SPARKLINE_POINTS;
  const lows: number[] = [];
  for (const { from, until, amount } of recent) {
    const end = Math.min(Math.ceil((until - start) / width), SPARKLINE_POINTS);
    for (let point = Math.floor((from - start) / width); point < end; point++) {
      lows[point] = Math.min(lows[point] ?? Infinity, amount.toNumber());
    }
  }
  return lows.filter(Number.isFinite);
}

/** Sums up a product from the histories of its offers. `series` is its lowest price over time. */
export function summarise(
  name: string,
  all: OfferHistory[],
  now: number,
  rates?: ExchangeRates,
): { summary: PriceSummary; series: Step[] } {
  const sellingNew = all.filter(({ condition = 'new' }) => condition === 'new');
  const offers = sellingNew.length > 0 ? sellingNew : all;
  const currencies = offers.map(
    ({ spans }) => spans.findLast((span) => span.amount !== null)?.currency ?? null,
  );
  const currency = mainCurrency(currencies, rates);
  const inCurrency: Converter = (amount, from) =>
    amount === null ? undefined : convert(new Big(amount), from, currency, rates);
  const text = (amount: Big | undefined): string | null => (amount ? amountText(amount) : null);

  const series = lowestSeries(offers.map(({ spans }) => stepsOf(spans, inCurrency)));
  const best = bestOffer(offers, inCurrency);
  const latest = best?.offer.latest;
  const onSale = latest?.listPrice != null && new Big(latest.listPrice).gt(latest.amount!);
  const lowest = lowestStep(series);
  const capacity = capacityOf(name);
  const foreign = [...new Set(currencies)].filter((code) => code !== null && code !== currency) as string[];
  const states = offers.map(({ spans }) => spans.at(-1)!.state);
  const summary: PriceSummary = {
    currency,
    best: best
      ? {
          offerId: best.offer.id,
          amount: amountText(best.amount),
          shipping: text(inCurrency(best.offer.latest.shipping, best.offer.latest.currency)),
        }
      : null,
    state: best
      ? 'priced'
      : (states.find((state) => state !== 'unlisted' && state !== 'priced') ?? 'unlisted'),
    lastAmount: text(best?.amount ?? series.at(-1)?.amount ?? lastShown(offers, inCurrency)),
    change: latestChange(series),
    lowest: lowest ? { amount: amountText(lowest.amount), at: lowest.from } : null,
    average30: text(averageOf(lastDays(series, 30, now))?.round(2)),
    average90: text(averageOf(lastDays(series, 90, now))?.round(2)),
    unitPrice:
      best && capacity ? { amount: best.amount.div(capacity.size).toFixed(2), unit: capacity.unit } : null,
    advice: advise(series, best && { amount: best.amount, onSale }, now),
    converted: foreign.filter((code) => inCurrency('1', code)),
    notCompared: foreign.filter((code) => !inCurrency('1', code)),
  };
  return { summary, series };
}

/** For a product that was never in stock: the amount beside "sold out". */
function lastShown(offers: OfferHistory[], inCurrency: Converter): Big | undefined {
  return offers.map(({ latest }) => inCurrency(latest.amount, latest.currency)).find(Boolean);
}
