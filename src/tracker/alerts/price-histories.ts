import Big from 'big.js';
import { EPISODE_MS } from '../../alerts/price-events.ts';
import type { Gap } from '../../store/gaps.ts';
import type { StoredOffer } from '../../store/offers.ts';
import type { Store } from '../../store/store.ts';
import { convert, type ExchangeRates } from '../../trend/exchange-rates.ts';
import { type PriceChange, spansOf } from '../../trend/spans.ts';
import { type OfferHistory, summarise } from '../../trend/summary.ts';
import { RATES_SETTING } from '../rates/rates.ts';

export type WatchedOffer = StoredOffer & OfferHistory & { changes: PriceChange[]; isSeen: boolean };
type Summed = ReturnType<typeof summarise>;

/**
 * Histories as rules see them. A price holds across gaps in checking: otherwise, after a time away, a dear
 * vendor that happened to be checked before a cheap one would look like a price that rose and fell.
 */
export class PriceHistories {
  readonly #store: Store;
  readonly #now: number;
  readonly #summed = new WeakMap<WatchedOffer[], Summed>();
  readonly #rates: ExchangeRates | undefined;

  constructor(store: Store, now: number) {
    this.#store = store;
    this.#now = now;
    this.#rates = store.settings.get<ExchangeRates>(RATES_SETTING);
  }

  offersOf(productId: number): WatchedOffer[] {
    return this.#store.offers.ofProduct(productId).flatMap((offer) => {
      const changes = this.#store.offers.changesOf(offer.id);
      const latest = changes.at(-1);
      if (!latest) return [];
      const gap = this.#store.offers.gaps.of(offer.id).at(-1);
      const unseenSince = gap?.until === null ? gap.from : undefined;
      const spans = spansOf(changes, this.#lastingGap(offer.sourceId, unseenSince), this.#now + 1);
      // The chart and the target leave shipping out, so the choice of the best offer does too.
      return [
        {
          ...offer,
          changes,
          spans,
          isSeen: unseenSince === undefined,
          latest: { ...latest, shipping: null },
        },
      ];
    });
  }

  /** In the given currency if any offer is in it, so that a target outlives a merge with a foreign vendor. */
  summarise(offers: WatchedOffer[], currency?: string): Summed {
    const usual = this.#summed.get(offers) ?? summarise('', offers, this.#now, this.#rates);
    this.#summed.set(offers, usual);
    if (!currency || usual.summary.currency === currency) return usual;
    const worth: ExchangeRates['worth'] = {};
    for (const { latest } of offers) {
      const rate = latest.currency && this.convert('1', latest.currency, currency);
      if (rate) worth[latest.currency!] = rate.toString();
    }
    return summarise('', offers, this.#now, { home: currency, worth });
  }

  convert(amount: string, from: string | null, to: string | null): Big | undefined {
    return convert(new Big(amount), from, to, this.#rates);
  }

  /** A vendor that has long been unread must not hide the others behind its last price. */
  #lastingGap(sourceId: number, unseenSince?: number): Gap[] {
    const readAt = this.#store.checks.lastGood(sourceId, unseenSince)?.at ?? this.#now;
    return this.#now - readAt > EPISODE_MS ? [{ from: readAt + 1, until: null, cause: 'broken' }] : [];
  }
}
