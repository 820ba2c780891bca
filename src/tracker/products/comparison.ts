// Several products seen together, in one currency and on one basis.
import type { Product } from '../../store/products.ts';
import type { Store } from '../../store/store.ts';
import type { Basis } from '../../trend/account.ts';
import { spansOfSeries } from '../../trend/series.ts';
import type { PriceSpan } from '../../trend/spans.ts';
import { mainCurrency, type PriceSummary, type Summed } from '../../trend/summary.ts';
import { Histories, type TrackedOffer } from './histories.ts';

export type Currencies = Pick<PriceSummary, 'currency' | 'converted' | 'notCompared'>;

export interface Comparison extends Currencies {
  basis: Basis;
  products: (Product & { spans: PriceSpan[] })[];
}

/** A product that is no longer tracked has no offers. */
export function summariseTogether(
  productIds: number[],
  histories: Histories,
  basis?: Basis,
): Currencies & { basis: Basis; products: (Summed & { offers: TrackedOffer[] })[] } {
  const offersOfEach = productIds.map((id) => histories.offersOf(id));
  const own = offersOfEach.map((offers) => histories.pricingOf(offers, { basis }));
  const shared = {
    currency: mainCurrency(
      own.map(({ currency }) => currency),
      histories.rates,
    ),
    basis: own.some((pricing) => pricing.basis === 'item') ? 'item' : (basis ?? histories.basis),
  } as const;
  const products = offersOfEach.map((offers) => ({ offers, ...histories.summarise(offers, shared) }));
  const joined = (key: 'converted' | 'notCompared'): string[] => [
    ...new Set(products.flatMap(({ summary }) => summary[key])),
  ];
  return { ...shared, converted: joined('converted'), notCompared: joined('notCompared'), products };
}

/** The best price of each product over time. */
export function comparison(store: Store, productIds: number[], now: number): Comparison {
  return store.consistently(() => {
    const currentIds = new Set(productIds.map((id) => store.merges.currentId(id)));
    const named = [...currentIds].map((id) => store.products.get(id));
    const { products, ...shared } = summariseTogether(
      named.map(({ id }) => id),
      new Histories(store, now),
    );
    return {
      ...shared,
      products: named.map((product, index) => ({
        ...product,
        spans: spansOfSeries(products[index]!.series, shared.currency),
      })),
    };
  });
}
