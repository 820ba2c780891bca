import Big from 'big.js';
import type { Store } from '../../store/store.ts';
import { capacityOf, gigabytesOf } from '../../trend/capacity.ts';
import { convert, type ExchangeRates } from '../../trend/exchange-rates.ts';
import { spansOf } from '../../trend/spans.ts';
import { summarise } from '../../trend/summary.ts';
import { RATES_SETTING } from './histories.ts';

/** Brings up to date what the products are sorted, filtered and found by. */
export function refreshProducts(store: Store, productIds: number[]): void {
  const rates = store.settings.get<ExchangeRates>(RATES_SETTING);
  for (const id of new Set(productIds)) {
    const name = store.products.nameOf(id);
    // Gaps are left out: they come and go with the clock, and a product keeps its place meanwhile.
    const offers = store.offers.ofProduct(id).flatMap((offer) => {
      const changes = store.offers.changesOf(offer.id);
      return changes.length > 0 ? [{ ...offer, changes, latest: changes.at(-1)! }] : [];
    });
    const changedAt = offers.reduce((last, { latest }) => Math.max(last, latest.at), 0);
    const histories = offers.map((offer) => ({ ...offer, spans: spansOf(offer.changes, [], changedAt + 1) }));
    const { summary } = summarise(name, histories, changedAt + 1, rates);
    const amount = summary.best && new Big(summary.best.amount);
    const price = amount && (convert(amount, summary.currency, rates?.home ?? null, rates) ?? amount);
    const capacity = capacityOf(name);
    store.products.setIndex(id, {
      shown: offers.length > 0,
      listed: offers.some(({ latest }) => latest.listed),
      buyable: price !== null,
      price: price?.toNumber() ?? null,
      unitPrice: price && capacity ? price.toNumber() / gigabytesOf(capacity).toNumber() : null,
      change: summary.change?.share ?? null,
      changedAt,
      text: [
        ...new Set([
          name,
          ...offers.flatMap((offer) => [offer.name, offer.vendor, offer.brand, offer.mpn, offer.gtin]),
        ]),
      ].join(' '),
    });
  }
}
