import Big from 'big.js';
import type { Offer } from '../reader/kinds.ts';
import { DAY } from '../time-units.ts';
import {
  accountOf,
  type Basis,
  deliveredAmount,
  isAllIn,
  isUnknown,
  pricedSteps,
  type Pricing,
  unbrokenSteps,
} from './account.ts';
import { type Advice, advise, hasEnoughHistory } from './advice.ts';
import { amountText, toCoins } from './amounts.ts';
import { type Change, latestChange } from './change.ts';
import { costOf, type ShopTerms } from './delivery.ts';
import type { Rates } from './rates.ts';
import { averageOf, durationOf, lastDays, lowestSeries, lowestStep, type Step } from './series.ts';
import type { PriceChange, PriceSpan, SpanState } from './spans.ts';

export interface OfferHistory {
  id: number;
  condition?: Offer['condition'];
  /** Those of its shop. */
  terms?: ShopTerms;
  latest: PriceChange;
  spans: PriceSpan[];
}

/** All amounts are in `currency`, and on `basis`. */
export interface PriceSummary {
  currency: string | null;
  basis: Basis;
  /** The cheapest offer that was checked recently, is in stock and is new, or used where none is ever new. */
  best: { offerId: number; amount: string; shipping: string | null } | null;
  /** `priced` when there is a best offer; otherwise why there is none. */
  state: SpanState;
  /** The best price, or else the last one seen. */
  lastAmount: string | null;
  /** The latest move of the best price that a shop made. */
  change: Change | null;
  /** `isOfLongHistory` says that there is enough history to call it the lowest ever. */
  lowest: { amount: string; at: number; isOfLongHistory: boolean } | null;
  /** Null until the history is that long. */
  average30: string | null;
  average90: string | null;
  advice: Advice;
  /** Other currencies in its history: those that are converted, and those left out for want of a rate. */
  converted: string[];
  notCompared: string[];
}

export interface Summed {
  summary: PriceSummary;
  /** The best price over time. Its last step is the best offer, if there is one. */
  series: Step[];
  /** The same, without what no shop did: shops that were added or went unread, and exchange rates. */
  moves: Step[];
  /** The account of the best offer. */
  bestAccount: PriceSpan[] | undefined;
}

/** The one to compare in: the user's own if it is among them, or else the commonest. */
export function mainCurrency(currencies: (string | null)[], { home }: Rates): string | null {
  if (home !== undefined && currencies.includes(home)) return home;
  const groups = Map.groupBy(
    currencies.filter((code) => code !== null),
    (code) => code,
  );
  return [...groups].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? null;
}

/** Used offers count only where none is new. */
export function comparedOffers<History extends OfferHistory>(offers: History[]): History[] {
  const sellingNew = offers.filter(({ condition = 'new' }) => condition === 'new');
  return sellingNew.length > 0 ? sellingNew : offers;
}

/** The main currency of some offers, unless that would leave out all that are on sale. */
export function currencyOf(all: OfferHistory[], now: number, rates: Rates): string | null {
  const offers = comparedOffers(all);
  const lastPrices = offers.map(({ spans }) => spans.findLast(({ amount }) => amount !== null));
  const main = mainCurrency(
    lastPrices.map((span) => span?.currency ?? null),
    rates,
  );
  const onSale = offers.flatMap(({ spans }) =>
    spans.at(-1)!.state === 'priced' ? [spans.at(-1)!.currency] : [],
  );
  const isComparable = (code: string | null): boolean =>
    rates.convert(new Big(1), code, main, now) !== undefined;
  return onSale.length === 0 || onSale.some(isComparable) ? main : mainCurrency(onSale, rates);
}

/** The offers that keep a product from being compared by its delivered price. */
export function withUnknownShipping<History extends OfferHistory>(offers: History[]): History[] {
  return comparedOffers(offers).filter(({ spans, terms }) => {
    const last = spans.findLast(({ state }) => state === 'priced');
    return last !== undefined && !deliveredAmount(last, terms);
  });
}

/** Null unless the history goes back that far, and has a price for half of that time. */
function averageOver(days: number, series: Step[], now: number): Big | undefined {
  const recent = lastDays(series, days, now);
  const isCovered = durationOf(recent) >= (days * DAY) / 2 && series[0]!.from <= now - days * DAY;
  return isCovered ? averageOf(recent) : undefined;
}

export function lowestOf(series: Step[]): PriceSummary['lowest'] {
  const lowest = lowestStep(series);
  return lowest
    ? { amount: amountText(lowest.amount), at: lowest.from, isOfLongHistory: hasEnoughHistory(series) }
    : null;
}

/** Why none of these offers, as they are now, gives a price. */
function stateWithoutPrice(spans: PriceSpan[]): SpanState {
  const states = spans.map(({ state }) => state);
  return states.includes('no_rate')
    ? 'no_rate'
    : (states.find((state) => state !== 'unlisted') ?? 'unlisted');
}

function foreignCurrencies(
  offers: OfferHistory[],
  { currency, rates }: Pricing,
): Pick<PriceSummary, 'converted' | 'notCompared'> {
  const lastSeen = new Map<string, number>();
  for (const { spans } of offers) {
    for (const { amount, currency: own, until } of spans) {
      if (amount !== null && own !== null && own !== currency)
        lastSeen.set(own, Math.max(until, lastSeen.get(own) ?? 0));
    }
  }
  const { converted = [], notCompared = [] } = Object.groupBy(lastSeen.keys(), (code) =>
    rates.convert(new Big(1), code, currency, lastSeen.get(code)!) ? 'converted' : 'notCompared',
  );
  return { converted, notCompared };
}

/** Sums up a product from the accounts of its offers. Every figure and every price rule comes from here. */
export function summarise(all: OfferHistory[], now: number, pricing: Pricing): Summed {
  const { currency, basis } = pricing;
  const offers = comparedOffers(all).map((offer) => {
    const account = accountOf(offer.spans, offer.terms, pricing);
    return { offer, account, current: account.at(-1)! };
  });
  const end = offers.reduce((time, { current }) => Math.max(time, current.until), now) + 1;
  const series = lowestSeries(offers.map(({ account }) => pricedSteps(account, end)));
  const [best] = offers
    .filter(({ current }) => current.state === 'priced')
    .toSorted((one, other) => new Big(one.current.amount!).cmp(other.current.amount!));

  const start = offers.reduce((time, { account }) => Math.min(time, account[0]!.from), now);
  const unbroken = offers
    .filter(({ current }) => !isUnknown(current))
    .map(({ offer: { spans, terms }, account }) => {
      const atTodaysRates = isAllIn(spans, currency) ? account : accountOf(spans, terms, pricing, now);
      return unbrokenSteps(atTodaysRates, start, end);
    });
  const moves = lowestSeries(unbroken);
  const change = best ? latestChange(moves, unbroken) : null;
  // A move behind a cheaper shop was no change of the best price, and does not become one when that shop goes unread.
  const wasHidden = ({ at, from }: Change): boolean =>
    offers.some(({ account, current }) => {
      const then = isUnknown(current) ? account.findLast((span) => span.from <= at) : undefined;
      const price = then?.state === 'priced' ? new Big(then.amount!) : undefined;
      return price?.lte(from) && price.lte(moves.at(-1)!.amount);
    });

  const text = (amount: Big | undefined): string | null => (amount ? amountText(amount) : null);
  const average = (days: number): string | null => {
    const amount = averageOver(days, series, now);
    return text(amount && toCoins(amount, currency));
  };
  const price = best && bestPrice(best.offer, new Big(best.current.amount!), now, pricing);
  const summary: PriceSummary = {
    currency,
    basis,
    best: price
      ? { offerId: best.offer.id, amount: amountText(price.amount), shipping: text(price.shipping) }
      : null,
    state: best ? 'priced' : stateWithoutPrice(offers.map(({ current }) => current)),
    // A product that was never in stock may still show an amount beside "sold out".
    lastAmount:
      text(series.at(-1)?.amount) ?? offers.find(({ current }) => current.amount)?.current.amount ?? null,
    change: change && !wasHidden(change) ? change : null,
    lowest: lowestOf(series),
    average30: average(30),
    average90: average(90),
    advice: advise(series, price, now, moves),
    ...foreignCurrencies(
      offers.map(({ offer }) => offer),
      pricing,
    ),
  };
  return { summary, series, moves, bestAccount: best?.account };
}

function bestPrice(
  { latest, terms }: OfferHistory,
  amount: Big,
  now: number,
  { currency, rates }: Pricing,
): { amount: Big; shipping: Big | undefined; onSale: boolean } {
  const { shipping } = costOf({ ...latest, amount: latest.amount! }, terms);
  return {
    amount,
    shipping: shipping && rates.convert(shipping, latest.currency, currency, now),
    onSale: latest.listPrice !== null && new Big(latest.listPrice).gt(latest.amount!),
  };
}
