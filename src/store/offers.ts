import { TidemarkError } from '../error.ts';
import type { Offer } from '../reader/kinds.ts';
import type { PriceChange } from '../trend/spans.ts';
import { ChangeLog, type SeenAt, PRICE_LOG, type State } from './change-log.ts';
import { Repository } from './database.ts';
import { changesUnder, Exclusions } from './exclusions.ts';
import { OfferGaps } from './offer-gaps.ts';
import type { Source } from './sources.ts';

export type OfferDetails = Pick<
  Offer,
  'seller' | 'url' | 'image' | 'brand' | 'gtin' | 'mpn' | 'condition' | 'variant'
>;

export interface StoredOffer extends OfferDetails {
  id: number;
  sourceId: number;
  productId: number;
  /** The key that its page gives it. */
  key: string;
  name: string;
  /** The seller, or else the source's site. */
  vendor: string;
  url: string;
}

/** One of the products that have had a key. */
export interface KeyedOffer extends Pick<Offer, 'gtin' | 'condition'> {
  id: number;
  /** As it is stored. */
  key: string;
  name: string;
  formerNames: string[];
}

export type HistoryEntry = PriceChange & { offerId: number; name: string; seller: string | null };

export interface LastPrice extends Pick<Offer, 'amount' | 'currency'> {
  /** What the page has shown since, if the user has excluded that. */
  excludedAmount?: string;
}

type Stored<Change> = Omit<Change, 'listed'> & { listed: number };

interface KnownOffer {
  id: number;
  productId: number;
  name: string;
  details: string;
}

/** What a check did to an offer. */
export interface Observed {
  id: number;
  productId: number;
  /** Its price, stock or name changed. */
  isChanged: boolean;
  /** It was unknown and is now known, or the other way round. */
  hasGapChanged: boolean;
}

/** A name that counts down the days would otherwise leave one a day. */
const MOST_FORMER_NAMES = 20;
/** No page's key has a line break, so a key's successors come straight after it in the index. */
const SUCCESSOR = '\n';
const UNDER_KEY = 'source_id = @sourceId AND key >= @key AND key < @key || char(11)';
const PRICE_COLUMNS = 'at, listed, amount, currency, availability, list_price AS listPrice, shipping';

/** In place, since a copy of each row adds a quarter to the time that a long history takes to read. */
function fromStored<Row extends { listed: number }>(row: Row): Omit<Row, 'listed'> & { listed: boolean } {
  const change: Omit<Row, 'listed'> & { listed: number | boolean } = row;
  change.listed = row.listed === 1;
  return change as Omit<Row, 'listed'> & { listed: boolean };
}

/** What an offer is stored under, when so many other products have had its page's key. */
export function successorKey(key: string, predecessors: number): string {
  return predecessors === 0 ? key : `${key}${SUCCESSOR}${predecessors + 1}`;
}

function pageKeyOf(storedKey: string): string {
  return storedKey.split(SUCCESSOR)[0]!;
}

function detailsOf({ seller, url, image, brand, gtin, mpn, condition, variant }: Offer): string {
  return JSON.stringify({ seller, url, image, brand, gtin, mpn, condition, variant } satisfies OfferDetails);
}

function stateOf({ amount, currency, availability, listPrice, shipping }: Offer): State {
  return [1, amount, currency, availability, listPrice ?? null, shipping ?? null];
}

export class Offers extends Repository {
  readonly exclusions = new Exclusions(this.database);
  readonly gaps = new OfferGaps(this.database);
  readonly #log = new ChangeLog(this.database, PRICE_LOG);

  /** The offer with this key; a new one has no price yet, and its product is not shown until it has. */
  introduce(source: Source, key: string, offer: Offer): KnownOffer {
    const sql =
      'SELECT id, product_id AS productId, name, details FROM offers WHERE source_id = ? AND key = ?';
    return this.database.get<KnownOffer>(sql, source.id, key) ?? this.#add(source, key, offer);
  }

  /** Records an offer that a check saw. */
  see(source: Source, moment: SeenAt, key: string, offer: Offer): Observed {
    const stored = this.introduce(source, key, offer);
    const isRenamed = moment.nextAt === undefined && this.#describe(stored, offer);
    return this.#observed(stored, moment, this.#log.observe(stored.id, moment, stateOf(offer)) || isRenamed);
  }

  /** Records that an offer was not in a list that was read to its end. */
  leave(id: number, moment: SeenAt): Observed {
    return this.#observed({ id, productId: this.#productOf(id) }, moment, this.#log.observe(id, moment));
  }

  /** Records that nothing is known of an offer from now on. */
  lose(id: number, at: number): Observed {
    this.gaps.open(id, at);
    return { id, productId: this.#productOf(id), isChanged: false, hasGapChanged: true };
  }

  idOf(sourceId: number, key: string): number | undefined {
    return this.#log.find(sourceId, key);
  }

  /** The offers that have had a page's key, with the one that had it last first. */
  underKey(sourceId: number, key: string): KeyedOffer[] {
    const rows = this.database.all<Omit<KeyedOffer, 'formerNames'> & { formerNames: string }>(
      `SELECT id, key, name, details ->> 'gtin' AS gtin, details ->> 'condition' AS condition,
         (SELECT json_group_array(name) FROM former_names WHERE offer_id = id) AS formerNames
       FROM offers WHERE ${UNDER_KEY}
       ORDER BY (SELECT last_at + present FROM offer_extents WHERE offer_id = id) DESC`,
      { sourceId, key },
    );
    return rows.map((row) => ({ ...row, formerNames: JSON.parse(row.formerNames) as string[] }));
  }

  /** Those whose keys were made of a name that a wrong encoding had spoiled. */
  withGarbledKeys(sourceId: number): { id: number; name: string }[] {
    const sql = 'SELECT id, name FROM offers WHERE source_id = ? AND instr(key, char(0xFFFD))';
    return this.database.all(sql, sourceId);
  }

  setKey(id: number, key: string): void {
    this.database.run('UPDATE offers SET key = ? WHERE id = ?', key, id);
  }

  /** The offers that may have been listed at some time. */
  idsAround(sourceId: number, at: number): number[] {
    return this.#log.idsAround(sourceId, at);
  }

  /** Whether a check that saw these offers would change the history. */
  differ(sourceId: number, at: number, offers: Map<string, Offer>, areAll: boolean): boolean {
    const states = new Map(offers.entries().map(([key, offer]) => [key, stateOf(offer)]));
    return this.#log.differs(sourceId, at, states, areAll);
  }

  forget(sourceId: number, moment: SeenAt): void {
    this.#log.forget(sourceId, moment);
  }

  /** The last amount that an offer had before the given time, leaving out excluded ones. */
  lastPrice(sourceId: number, key: string, before: number): LastPrice | undefined {
    const last = this.database.get<LastPrice & { id: number; hasExclusions: number }>(
      `SELECT id, amount, currency, EXISTS (SELECT 1 FROM exclusions WHERE offer_id = id) AS hasExclusions
       FROM offers JOIN prices ON offer_id = id
       WHERE source_id = ? AND key = ? AND at < ? AND amount IS NOT NULL ORDER BY at DESC LIMIT 1`,
      sourceId,
      key,
      before,
    );
    if (!last?.hasExclusions) return last;
    const priced = this.recordedChangesOf(last.id).filter(({ at, amount }) => at < before && amount !== null);
    if (!priced.at(-1)!.excluded) return last;
    const { amount = null, currency = null } = priced.findLast(({ excluded }) => !excluded) ?? {};
    return { amount, currency, excludedAmount: last.amount! };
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

  withBarcode(gtin: string): StoredOffer[] {
    return this.#where(
      `details ->> 'gtin' IS NOT NULL AND ltrim(details ->> 'gtin', '0') = ltrim(?, '0')`,
      gtin,
    );
  }

  /** Gives the id of a new product, which is not shown until it has an offer with a price. */
  addProduct(name: string): number {
    return this.database.insert('INSERT INTO products (name, shown) VALUES (?, 0)', name);
  }

  move(ids: number[], productId: number): void {
    const sql = 'UPDATE offers SET product_id = ? WHERE id IN (SELECT value FROM json_each(?))';
    this.database.run(sql, productId, JSON.stringify(ids));
  }

  productIdsOf(sourceId: number): number[] {
    return this.database.column('SELECT DISTINCT product_id FROM offers WHERE source_id = ?', sourceId);
  }

  /** Those of the offers that its last good check saw. */
  seenProductIdsOf(sourceId: number): number[] {
    return this.gaps.seenIds(sourceId).map((id) => this.#productOf(id));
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

  #where(condition: string, value: number | string): StoredOffer[] {
    const rows = this.database.all<StoredOffer & { details: string }>(
      `SELECT o.id, source_id AS sourceId, product_id AS productId, key, name, details, s.url,
         coalesce(details ->> 'seller', site) AS vendor
       FROM offers o JOIN sources s ON s.id = source_id WHERE ${condition} AND deleted_at IS NULL ORDER BY o.id`,
      value,
    );
    return rows.map(({ details, ...offer }) => ({
      ...offer,
      key: pageKeyOf(offer.key),
      ...(JSON.parse(details) as OfferDetails),
    }));
  }

  #productOf(id: number): number {
    return this.database.column<number>('SELECT product_id FROM offers WHERE id = ?', id)[0]!;
  }

  #observed(
    { id, productId }: Pick<Observed, 'id' | 'productId'>,
    { at }: SeenAt,
    isChanged: boolean,
  ): Observed {
    return { id, productId, isChanged, hasGapChanged: this.gaps.close(id, at) };
  }

  /** On a comparison page, the sellers of one product share it. */
  #productSoldAs(sourceId: number, name: string): number | undefined {
    return this.database.column<number>(
      `SELECT product_id FROM offers INDEXED BY offers_sold
       WHERE source_id = ? AND name = ? AND details ->> 'seller' IS NOT NULL ORDER BY id DESC LIMIT 1`,
      sourceId,
      name,
    )[0];
  }

  /**
   * An item that became another product before that was noticed has left its product with the old name.
   * When that name is read again, the product goes back to it, with all that the user has set on it.
   */
  #reclaimProduct(sourceId: number, storedKey: string, name: string): number | undefined {
    const key = pageKeyOf(storedKey);
    if (key === storedKey) return undefined;
    const holder = this.database.get<Omit<KnownOffer, 'details'>>(
      `SELECT o.id, product_id AS productId, o.name FROM offers o JOIN products p ON p.id = product_id
       WHERE ${UNDER_KEY} AND p.name = @name`,
      { sourceId, key, name },
    );
    if (holder) this.move([holder.id], this.addProduct(holder.name));
    return holder?.productId;
  }

  #add(source: Source, key: string, offer: Offer): KnownOffer {
    const name = offer.name ?? source.title;
    const shared = offer.seller === undefined ? undefined : this.#productSoldAs(source.id, name);
    const productId = shared ?? this.#reclaimProduct(source.id, key, name) ?? this.addProduct(name);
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
    if (name === stored.name) return false;
    const renaming = { id: stored.id, productId: stored.productId, name, former: stored.name };
    this.database.run(
      `INSERT OR IGNORE INTO former_names SELECT @id, @former
       WHERE (SELECT count(*) FROM former_names WHERE offer_id = @id) < ${MOST_FORMER_NAMES}`,
      renaming,
    );
    // A product keeps a name that the user gave it, or that another of its pages still uses.
    this.database.run(
      `UPDATE products SET name = @name WHERE id = @productId AND name = @former AND NOT EXISTS (
         SELECT 1 FROM offers o JOIN sources s ON s.id = source_id WHERE product_id = @productId AND o.name = @former
           AND deleted_at IS NULL AND source_id != (SELECT source_id FROM offers WHERE id = @id))`,
      renaming,
    );
    return true;
  }
}
