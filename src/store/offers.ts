import type { Offer } from '../extract/records.ts';
import type { PriceChange } from '../trend/spans.ts';
import { ChangeLog, type Moment, type State } from './change-log.ts';
import { Repository } from './database.ts';
import type { Source } from './sources.ts';

export type OfferDetails = Pick<Offer, 'seller' | 'url' | 'image' | 'brand' | 'gtin' | 'mpn' | 'condition'>;

export interface StoredOffer extends OfferDetails {
  id: number;
  sourceId: number;
  productId: number;
  name: string;
  /** The seller, or else the source's site. */
  vendor: string;
  url: string;
}

export type HistoryEntry = PriceChange & { name: string; seller: string | null };

type Price = Pick<Offer, 'amount' | 'currency'>;
type Stored<Change> = Omit<Change, 'listed'> & { listed: number };

interface KnownOffer {
  id: number;
  key: string;
  productId: number;
  name: string;
  details: string;
}

const PRICE_COLUMNS = 'at, listed, amount, currency, availability, list_price AS listPrice, shipping';

function detailsOf({ seller, url, image, brand, gtin, mpn, condition }: Offer): string {
  return JSON.stringify({ seller, url, image, brand, gtin, mpn, condition } satisfies OfferDetails);
}

function stateOf({ amount, currency, availability, listPrice, shipping }: Offer): State {
  return [1, amount, currency, availability, listPrice ?? null, shipping ?? null];
}

export class Offers extends Repository {
  readonly #log = new ChangeLog(this.database, {
    table: 'prices',
    idColumn: 'offer_id',
    stateColumns: ['listed', 'amount', 'currency', 'availability', 'list_price', 'shipping'],
    absent: [0, null, null, null, null, null],
  });

  /**
   * Records what one check saw, by key. Offers that it did not see have left, but only if it was complete.
   * Returns the product of each offer that changed.
   */
  record(source: Source, moment: Moment, offers: Map<string, Offer>, isComplete: boolean): number[] {
    const known = new Map(this.#known(source.id).map((offer) => [offer.key, offer]));
    // On a comparison page, the sellers of one product share it.
    const soldByOthers = new Map<string, number>();
    for (const { name, productId } of known.values()) soldByOthers.set(name, productId);
    const changed: number[] = [];
    for (const [key, offer] of offers) {
      const stored = known.get(key) ?? this.#add(source, key, offer, soldByOthers);
      const isRenamed = moment.nextAt === undefined && this.#describe(stored, offer);
      if (this.#log.observe(stored.id, moment, stateOf(offer)) || isRenamed) changed.push(stored.productId);
    }
    for (const { id, key, productId } of isComplete ? known.values() : []) {
      if (!offers.has(key) && this.#log.observe(id, moment)) changed.push(productId);
    }
    return changed;
  }

  forget(sourceId: number, moment: Moment): void {
    for (const { id } of this.#known(sourceId)) this.#log.forget(id, moment);
  }

  /** By key: the last amount that each offer had before the given time. */
  lastPrices(sourceId: number, before: number): Map<string, Price> {
    const rows = this.database.all<Price & { key: string }>(
      `SELECT key, amount, currency FROM offers o JOIN prices p ON p.offer_id = o.id AND p.at = (
         SELECT at FROM prices WHERE offer_id = o.id AND at < ? AND amount IS NOT NULL ORDER BY at DESC LIMIT 1)
       WHERE source_id = ?`,
      before,
      sourceId,
    );
    return new Map(rows.map(({ key, ...price }) => [key, price]));
  }

  /** Leaves out those of deleted sources. */
  ofProduct(productId: number): StoredOffer[] {
    const rows = this.database.all<StoredOffer & { details: string }>(
      `SELECT o.id, source_id AS sourceId, product_id AS productId, name, details, s.url,
         coalesce(details ->> 'seller', site) AS vendor
       FROM offers o JOIN sources s ON s.id = source_id WHERE product_id = ? AND deleted_at IS NULL ORDER BY o.id`,
      productId,
    );
    return rows.map(({ details, ...offer }) => ({ ...offer, ...(JSON.parse(details) as OfferDetails) }));
  }

  productIdsOf(sourceId: number): number[] {
    return this.database.column('SELECT DISTINCT product_id FROM offers WHERE source_id = ?', sourceId);
  }

  /** Oldest first. */
  changesOf(offerId: number): PriceChange[] {
    return this.database
      .all<Stored<PriceChange>>(`SELECT ${PRICE_COLUMNS} FROM prices WHERE offer_id = ? ORDER BY at`, offerId)
      .map((change) => ({ ...change, listed: change.listed === 1 }));
  }

  /** Every change of every offer of a source, oldest first. */
  history(sourceId: number): HistoryEntry[] {
    return this.database
      .all<Stored<HistoryEntry>>(
        `SELECT name, details ->> 'seller' AS seller, ${PRICE_COLUMNS}
         FROM offers o JOIN prices ON offer_id = o.id WHERE source_id = ? ORDER BY at, o.id`,
        sourceId,
      )
      .map((entry) => ({ ...entry, listed: entry.listed === 1 }));
  }

  #known(sourceId: number): KnownOffer[] {
    const sql = 'SELECT id, key, product_id AS productId, name, details FROM offers WHERE source_id = ?';
    return this.database.all(sql, sourceId);
  }

  #add(source: Source, key: string, offer: Offer, soldByOthers: Map<string, number>): KnownOffer {
    const name = offer.name ?? source.title;
    const shared = offer.seller === undefined ? undefined : soldByOthers.get(name);
    const productId = shared ?? this.database.insert('INSERT INTO products (name) VALUES (?)', name);
    soldByOthers.set(name, productId);
    const added = { key, productId, name, details: detailsOf(offer) };
    const id = this.database.insert(
      `INSERT INTO offers (source_id, key, product_id, name, details)
       VALUES (@sourceId, @key, @productId, @name, @details)`,
      { ...added, sourceId: source.id },
    );
    return { ...added, id };
  }

  /** Brings an offer's description up to date. Returns whether its name changed. */
  #describe(stored: KnownOffer, offer: Offer): boolean {
    const name = offer.name ?? stored.name;
    const details = detailsOf(offer);
    if (name === stored.name && details === stored.details) return false;
    this.database.run('UPDATE offers SET name = ?, details = ? WHERE id = ?', name, details, stored.id);
    return name !== stored.name;
  }
}
