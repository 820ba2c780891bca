import { lapseOf } from '../../store/gaps.ts';
import type { StoredOffer } from '../../store/offers.ts';
import type { Store } from '../../store/store.ts';
import type { Basis, Pricing } from '../../trend/account.ts';
import type { Rates } from '../../trend/rates.ts';
import { type Gap, joinGaps, spansOf } from '../../trend/spans.ts';
import {
  currencyOf,
  type OfferHistory,
  type Summed,
  summarise,
  withUnknownShipping,
} from '../../trend/summary.ts';
import { ratesOf } from '../rates/rates.ts';

export const BASIS_SETTING = 'priceBasis';

export function basisOf(store: Store): Basis {
  return store.settings.get<Basis>(BASIS_SETTING) ?? 'item';
}

export type TrackedOffer = StoredOffer & OfferHistory & { checkedAt: number };

interface Freshness {
  /** When it last read well. */
  checkedAt: number;
  /** The gap that it is in now, if its prices are not current. */
  openGap: Gap | undefined;
}

/** Reads offers with their histories. It remembers what it learns of each source, so use one for one request. */
export class Histories {
  readonly rates: Rates;
  /** The user's choice. */
  readonly basis: Basis;
  readonly now: number;
  readonly #store: Store;
  readonly #freshness = new Map<number, Freshness>();
  readonly #gaps = new Map<number, Gap[]>();

  constructor(store: Store, now: number) {
    this.#store = store;
    this.now = now;
    this.rates = ratesOf(store);
    this.basis = basisOf(store);
  }

  /** Delivered prices are compared only where every shop's shipping is known, so that bases are never mixed. */
  pricingOf(
    offers: TrackedOffer[],
    { currency, basis = this.basis }: Partial<Omit<Pricing, 'rates'>> = {},
  ): Pricing {
    return {
      currency: currency === undefined ? currencyOf(offers, this.now, this.rates) : currency,
      basis: basis === 'delivered' && withUnknownShipping(offers).length === 0 ? basis : 'item',
      rates: this.rates,
    };
  }

  summarise(offers: TrackedOffer[], choices?: Partial<Omit<Pricing, 'rates'>>): Summed {
    return summarise(offers, this.now, this.pricingOf(offers, choices));
  }

  offersOf(productId: number): TrackedOffer[] {
    return this.#store.offers.ofProduct(productId).flatMap((offer) => {
      const changes = this.#store.offers.changesOf(offer.id);
      const latest = changes.at(-1);
      if (!latest) return [];
      const own = this.#store.offers.gaps.of(offer.id);
      const unseenSince = own.at(-1)?.until === null ? own.at(-1)!.from : undefined;
      const checkedAt =
        unseenSince === undefined
          ? this.freshnessOf(offer.sourceId).checkedAt
          : (this.#store.checks.lastGood(offer.sourceId, unseenSince)?.at ?? latest.at);
      const gaps = joinGaps(this.#gapsOf(offer.sourceId), own);
      const terms = this.#store.shops.termsOf(offer.vendor);
      return [{ ...offer, terms, latest, checkedAt, spans: spansOf(changes, gaps, this.now) }];
    });
  }

  freshnessOf(sourceId: number): Freshness {
    let freshness = this.#freshness.get(sourceId);
    if (!freshness) {
      const { checks, gaps } = this.#store;
      const good = checks.lastGood(sourceId);
      const stored = gaps.open(sourceId);
      // One failed request does not put a price in doubt; a broken page, or a missed round, does.
      const isCurrent = good && stored?.cause !== 'broken' && this.now <= lapseOf(good);
      const lapse: Gap = { from: good?.nextDueAt ?? 0, until: null, cause: 'not_checked' };
      freshness = { checkedAt: good?.at ?? 0, openGap: isCurrent ? undefined : (stored ?? lapse) };
      this.#freshness.set(sourceId, freshness);
    }
    return freshness;
  }

  #gapsOf(sourceId: number): Gap[] {
    let gaps = this.#gaps.get(sourceId);
    if (!gaps) {
      const { openGap } = this.freshnessOf(sourceId);
      gaps = this.#store.gaps.of(sourceId).filter(({ until }) => until !== null);
      if (openGap) gaps.push(openGap);
      this.#gaps.set(sourceId, gaps);
    }
    return gaps;
  }
}
