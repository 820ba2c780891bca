import { type Gap, lapseOf } from '../../store/gaps.ts';
import type { StoredOffer } from '../../store/offers.ts';
import type { Store } from '../../store/store.ts';
import type { ExchangeRates } from '../../trend/exchange-rates.ts';
import { joinGaps, spansOf } from '../../trend/spans.ts';
import type { OfferHistory } from '../../trend/summary.ts';
import { RATES_SETTING } from '../rates/rates.ts';

export type TrackedOffer = StoredOffer & OfferHistory & { checkedAt: number };

interface Standing {
  /** When it last read well. */
  checkedAt: number;
  /** The gap that it is in now, if its prices are not current. */
  openGap: Gap | undefined;
}

/** Reads offers with their histories. It remembers what it learns of each source, so use one for one request. */
export class Histories {
  readonly rates: ExchangeRates | undefined;
  readonly now: number;
  readonly #store: Store;
  readonly #standings = new Map<number, Standing>();
  readonly #gaps = new Map<number, Gap[]>();

  constructor(store: Store, now: number) {
    this.#store = store;
    this.now = now;
    this.rates = store.settings.get<ExchangeRates>(RATES_SETTING);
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
          ? this.standingOf(offer.sourceId).checkedAt
          : (this.#store.checks.lastGood(offer.sourceId, unseenSince)?.at ?? latest.at);
      const gaps = joinGaps(this.#gapsOf(offer.sourceId), own);
      return [{ ...offer, latest, checkedAt, spans: spansOf(changes, gaps, this.now) }];
    });
  }

  standingOf(sourceId: number): Standing {
    let standing = this.#standings.get(sourceId);
    if (!standing) {
      const { checks, gaps } = this.#store;
      const good = checks.lastGood(sourceId);
      const stored = gaps.open(sourceId);
      // One failed request does not put a price in doubt; a broken page, or a missed round, does.
      const isCurrent = good && stored?.cause !== 'broken' && this.now <= lapseOf(good);
      const lapse: Gap = { from: good?.nextDueAt ?? 0, until: null, cause: 'not_checked' };
      standing = { checkedAt: good?.at ?? 0, openGap: isCurrent ? undefined : (stored ?? lapse) };
      this.#standings.set(sourceId, standing);
    }
    return standing;
  }

  #gapsOf(sourceId: number): Gap[] {
    let gaps = this.#gaps.get(sourceId);
    if (!gaps) {
      const { openGap } = this.standingOf(sourceId);
      gaps = this.#store.gaps.of(sourceId).filter(({ until }) => until !== null);
      if (openGap) gaps.push(openGap);
      this.#gaps.set(sourceId, gaps);
    }
    return gaps;
  }
}
