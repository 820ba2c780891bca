import { type Gap, lapseOf } from '../../store/gaps.ts';
import type { StoredOffer } from '../../store/offers.ts';
import type { Store } from '../../store/store.ts';
import type { ExchangeRates } from '../../trend/exchange-rates.ts';
import { spansOf } from '../../trend/spans.ts';
import type { OfferHistory } from '../../trend/summary.ts';

export const RATES_SETTING = 'exchangeRates';

export type TrackedOffer = StoredOffer & OfferHistory & { checkedAt: number };

/** Reads offers with their histories. It remembers each source's gaps, so use one for one request. */
export class Histories {
  readonly rates: ExchangeRates | undefined;
  readonly #store: Store;
  readonly #now: number;
  readonly #coverage = new Map<number, { gaps: Gap[]; checkedAt: number }>();

  constructor(store: Store, now: number) {
    this.#store = store;
    this.#now = now;
    this.rates = store.settings.get<ExchangeRates>(RATES_SETTING);
  }

  offersOf(productId: number): TrackedOffer[] {
    return this.#store.offers.ofProduct(productId).flatMap((offer) => {
      const changes = this.#store.offers.changesOf(offer.id);
      const latest = changes.at(-1);
      const { gaps, checkedAt } = this.#coverageOf(offer.sourceId);
      return latest ? [{ ...offer, latest, checkedAt, spans: spansOf(changes, gaps, this.#now) }] : [];
    });
  }

  #coverageOf(sourceId: number): { gaps: Gap[]; checkedAt: number } {
    let coverage = this.#coverage.get(sourceId);
    if (!coverage) {
      const { gaps: stored, checks } = this.#store;
      const gaps = stored.of(sourceId);
      const last = checks.latest(sourceId, 1)[0]!;
      if (gaps.at(-1)?.until !== null && this.#now > lapseOf(last)) {
        gaps.push({ from: last.nextDueAt, until: null, cause: 'not_checked' });
      }
      coverage = { gaps, checkedAt: checks.lastGood(sourceId)?.at ?? last.at };
      this.#coverage.set(sourceId, coverage);
    }
    return coverage;
  }
}
