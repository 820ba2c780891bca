import Big from 'big.js';
import type { Build, BuildTarget, Part } from '../../store/builds.ts';
import type { Store } from '../../store/store.ts';
import { type Advice, advise } from '../../trend/advice.ts';
import { amountText } from '../../trend/amounts.ts';
import { cheapestOrders, type Orders, type WantedPart } from '../../trend/orders/orders.ts';
import { spansOfSeries } from '../../trend/series.ts';
import type { PriceSpan, SpanState } from '../../trend/spans.ts';
import { sparklineOf } from '../../trend/sparkline.ts';
import { comparedOffers, lowestOf, type PriceSummary } from '../../trend/summary.ts';
import type { Currencies } from '../products/comparison.ts';
import { Histories } from '../products/histories.ts';
import {
  compareWithTarget,
  summariseBuild,
  type SummedBuild,
  type SummedPart,
  sumOverParts,
} from './total.ts';

const INCOMPLETE: Advice = {
  verdict: 'unknown',
  shape: 'no_price',
  reason: 'Advice takes a current price for every part.',
};

export interface PartView extends Part {
  /** `gone`: it is no longer tracked. */
  state: SpanState | 'gone';
  vendor: string | null;
  amount: string | null;
  total: string | null;
}

export interface TargetView extends Pick<BuildTarget, 'amount' | 'currency'> {
  /** The amount in the build's currency, or null if there is no rate to that. */
  limit: string | null;
  isMet: boolean;
}

/** Its figures are of item prices, as the shops show them. */
export interface BuildSummary extends Build, Currencies, Pick<PriceSummary, 'lowest' | 'advice'> {
  parts: PartView[];
  /** Null unless every part has a price now. */
  total: string | null;
  /** Of the parts that have a price now. */
  subtotal: string;
  target: TargetView | null;
  sparkline: number[];
}

export interface BuildView extends BuildSummary {
  /** The total, at the times when every part had a price. */
  spans: PriceSpan[];
  /** What the parts that have a price cost delivered. */
  orders: Orders;
}

function partView({ part, offers, summary: { best, state } }: SummedPart): PartView {
  return {
    ...part,
    state: offers.length > 0 ? state : 'gone',
    vendor: offers.find(({ id }) => id === best?.offerId)?.vendor ?? null,
    amount: best?.amount ?? null,
    total: best && amountText(new Big(best.amount).times(part.quantity)),
  };
}

export function targetView(target: BuildTarget, summed: SummedBuild, histories: Histories): TargetView {
  const { limit, isMet } = compareWithTarget(target, summed, histories);
  return { amount: target.amount, currency: target.currency, limit: limit ? amountText(limit) : null, isMet };
}

function summaryOf(store: Store, build: Build, summed: SummedBuild, histories: Histories): BuildSummary {
  const { currencies, parts, total, subtotal, series } = summed;
  const target = store.builds.targetOf(build.id);
  const moves = sumOverParts(parts, (part) => part.moves);
  return {
    ...build,
    ...currencies,
    parts: parts.map(partView),
    total: total ? amountText(total) : null,
    subtotal: amountText(subtotal),
    lowest: lowestOf(series),
    advice: total ? advise(series, { amount: total, onSale: false }, histories.now, moves) : INCOMPLETE,
    target: target ? targetView(target, summed, histories) : null,
    sparkline: sparklineOf(series, histories.now),
  };
}

function wantedPart({ part, offers }: SummedPart): WantedPart {
  const onSale = comparedOffers(offers).filter(({ spans }) => spans.at(-1)!.state === 'priced');
  return {
    ...part,
    offers: onSale.map(({ id, vendor, url, terms, latest }) => ({
      id,
      vendor,
      url,
      terms,
      price: { ...latest, amount: latest.amount! },
    })),
  };
}

export function buildView(store: Store, id: number, now: number): BuildView {
  return store.consistently(() => {
    const build = store.builds.get(id);
    const histories = new Histories(store, now);
    const summed = summariseBuild(store, id, histories);
    const { currency } = summed.currencies;
    return {
      ...summaryOf(store, build, summed, histories),
      spans: spansOfSeries(summed.series, currency),
      orders: cheapestOrders(summed.parts.map(wantedPart), (amount, from) =>
        histories.rates.convert(amount, from, currency, now),
      ),
    };
  });
}

export function buildViews(store: Store, now: number): BuildSummary[] {
  const histories = new Histories(store, now);
  return store.consistently(() =>
    store.builds
      .all()
      .map((build) => summaryOf(store, build, summariseBuild(store, build.id, histories), histories)),
  );
}
