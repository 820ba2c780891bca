import { TidemarkError } from '../error.ts';
import type { Offer } from '../reader/kinds.ts';
import type { PriceChange } from '../trend/spans.ts';
import { ChangeLog, type Moment, type State } from './change-log.ts';
import { Repository } from './database.ts';
import { changesUnder, Exclusions } from './exclusions.ts';
import type { Source } from './sources.ts';

export type OfferDetails = Pick<Offer, 'seller' | 'url' | 'image' | 'brand' | 'gtin' | 'mpn' | 'condition'>;

export interface StoredOffer extends OfferDetails {
  id: number;
  sourceId: number;
  productId: number;
  key: string;
  name: string;
  /** The seller, or else the source's site. */
  vendor: string;
  url: string;
}

export type HistoryEntry = PriceChange & { offerId: number; name: string; seller: string | null };

interface LastPrice extends Pick<Offer, 'amount' | 'currency'> {
  /** What the page has shown since, if the user has excluded that. */
  excludedAmount?: string;
}

type Stored<Change> = Omit<Change, 'listed'> & { listed: number };

interface KnownOffer {
  id: number;
  key: string;
  productId: number;
  name: string;
  details: string;
}

const PRICE_COLUMNS = 'at, listed, amount, currency, availability, list_price AS listPrice, shipping';

export const PRICE_LOG = {
  table: 'prices',
  idColumn: 'offer_id',
  stateColumns: ['listed', 'amount', 'currency', 'availability', 'list_price', 'shipping'],
  absent: [0, null, null, null, null, null],
};

/** In place, since a copy of each row adds a quarter to the time that a long history takes to read. */
function fromStored<Row extends { listed: number }>(row: Row): Omit<Row, 'listed'> & { listed: boolean } {
  const change: Omit<Row, 'listed'> & { listed: number | boolean } = row;
  change.listed = row.listed === 1;
  return change as Omit<Row, 'listed'> & { listed: boolean };
}

function detailsOf({ seller, url, image, brand, gtin, mpn, condition }: Offer): string {
  return JSON.stringify({ seller, url, image, brand, gtin, mpn, condition } satisfies OfferDetails);
}

function stateOf({ amount, currency, availability, listPrice, shipping }: Offer): State {
  return [1, amount, currency, availability, listPrice ?? null, shipping ?? null];
}

export class Offers extends Repository {
  readonly exclusions = new Exclusions(this.database);
  readonly #log = new ChangeLog(this.database, PRICE_LOG);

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

  /** By key: the last amount that each offer had before the given time, leaving out excluded ones. */
  lastPrices(sourceId: number, before: number): Map<string, LastPrice> {
    const rows = this.database.all<LastPrice & { key: string }>(
      `SELECT key, amount, currency FROM offers o JOIN prices p ON p.offer_id = o.id AND p.at = (
         SELECT at FROM prices WHERE offer_id = o.id AND at < ? AND amount IS NOT NULL ORDER BY at DESC LIMIT 1)
       WHERE source_id = ?`,
      before,
      sourceId,
    );
    const prices = new Map<string, LastPrice>(rows.map(({ key, ...price }) => [key, price]));
    for (const { id, key } of this.exclusions.offersOf(sourceId)) {
      const priced = this.recordedChangesOf(id).filter(({ at, amount }) => at < before && amount !== null);
      if (!priced.at(-1)?.excluded) continue;
      const { amount = null, currency = null } = priced.findLast(({ excluded }) => !excluded) ?? {};
      prices.set(key, { amount, currency, excludedAmount: priced.at(-1)!.amount! });
    }
    return prices;
  }

  get(id: number): StoredOffer {
    const [offer] = this.#where('o.id = ?', id);
    if (!offer) throw new TidemarkError('not_found', `There is no offer ${id}.`);
    return offer;
  }

  /** Leaves out those of deleted sources. */
  ofProduct(productId: number): StoredOffer[] {
    return this.#where('product_id = ?', productId);
  }

  productIdsOf(sourceId: number): number[] {
    return this.database.column('SELECT DISTINCT product_id FROM offers WHERE source_id = ?', sourceId);
  }

  /** The sources that offer some of these products, and list nothing else. */
  sourcesWithOnly(productIds: number[]): number[] {
    return this.database.column(
      `WITH chosen AS (SELECT value FROM json_each(?))
       SELECT id FROM sources s WHERE deleted_at IS NULL
         AND id IN (SELECT source_id FROM offers WHERE product_id IN chosen)
         AND NOT EXISTS (
           SELECT 1 FROM offers o WHERE source_id = s.id AND product_id NOT IN chosen
             AND (SELECT listed FROM prices WHERE offer_id = o.id ORDER BY at DESC LIMIT 1))`,
      JSON.stringify(productIds),
    );
  }

  /** Oldest first. An excluded change has no amounts, so that nothing can count them. */
  changesOf(offerId: number): PriceChange[] {
    return this.recordedChangesOf(offerId).map((change) =>
      change.excluded ? { ...change, amount: null, listPrice: null, shipping: null } : change,
    );
  }

  /** Oldest first, and with the amounts of excluded changes too. */
  recordedChangesOf(offerId: number): PriceChange[] {
    const changes = this.database
      .all<Stored<PriceChange>>(`SELECT ${PRICE_COLUMNS} FROM prices WHERE offer_id = ? ORDER BY at`, offerId)
      .map(fromStored);
    this.#markExcluded(offerId, changes);
    return changes;
  }

  /** Every change of every offer of a source, oldest first. Excluded ones are marked. */
  history(sourceId: number): HistoryEntry[] {
    const entries = this.database
      .all<Stored<HistoryEntry>>(
        `SELECT o.id AS offerId, name, details ->> 'seller' AS seller, ${PRICE_COLUMNS}
         FROM offers o JOIN prices ON offer_id = o.id WHERE source_id = ? ORDER BY at, o.id`,
        sourceId,
      )
      .map(fromStored);
    const byOffer = Map.groupBy(entries, ({ offerId }) => offerId);
    for (const { id } of this.exclusions.offersOf(sourceId)) this.#markExcluded(id, byOffer.get(id) ?? []);
    return entries;
  }

  #markExcluded(offerId: number, changes: PriceChange[]): void {
    for (const exclusion of this.exclusions.of(offerId)) {
      for (const change of changesUnder(changes, exclusion)) change.excluded = true;
    }
  }

  #where(condition: string, id: number): StoredOffer[] {
    const rows = this.database.all<StoredOffer & { details: string }>(
      `SELECT o.id, source_id AS sourceId, product_id AS productId, key, name, details, s.url,
         coalesce(details ->> 'seller', site) AS vendor
       FROM offers o JOIN sources s ON s.id = source_id WHERE ${condition} AND deleted_at IS NULL ORDER BY o.id`,
      id,
    );
    return rows.map(({ details, ...offer }) => ({ ...offer, ...(JSON.parse(details) as OfferDetails) }));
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
