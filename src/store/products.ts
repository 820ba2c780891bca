import { TidemarkError } from '../error.ts';
import type { Capacity } from '../trend/capacity.ts';
import type { PriceSummary } from '../trend/summary.ts';
import { Repository } from './database.ts';
import { Merges } from './merges.ts';
import { indexText, indexWords } from './search/index-text.ts';
import { nameExpression } from './search/query.ts';

const SORT_COLUMNS = {
  name: 'name COLLATE NOCASE',
  price: 'sort_price',
  unitPrice: 'sort_unit_price',
  change: 'sort_change',
  changedAt: 'changed_at',
} as const;

export type ProductSort = keyof typeof SORT_COLUMNS;
export const PRODUCT_SORTS = Object.keys(SORT_COLUMNS) as [ProductSort, ...ProductSort[]];

export interface Product {
  id: number;
  name: string;
}

/** What is kept beside a product for sorting, filtering and search. The numbers are never shown. */
export interface ProductIndex {
  listed: boolean;
  price: number | null;
  /** Of the price: the user's own, where there is a rate to it. */
  currency: string | null;
  /** Of the best offer. */
  sourceId: number | null;
  unitPrice: number | null;
  change: number | null;
  changedAt: number | null;
  /** From then on, the next check of any of its sources remakes this, whatever it finds. */
  remakeAt: number | null;
  text: string;
  kept: KeptListing | null;
}

export interface ProductQuery {
  text?: string;
  sourceId?: number;
  tag?: string;
  /** `dropped`: the last change was down. `gone`: it has left its list, which hides it unless it is searched for. */
  only?: 'in_stock' | 'dropped' | 'gone';
  /** Keeps only the products that the user chose, or puts them before the other items of lists. */
  chosen?: 'only' | 'first';
  sort?: ProductSort;
  descending?: boolean;
  offset?: number;
  limit?: number;
}

const FILTERS = {
  in_stock: 'sort_price NOT NULL',
  dropped: 'sort_price NOT NULL AND sort_change < 0',
  gone: 'NOT listed',
};
/** Stored as the source of the best offer while a product waits to be refreshed. */
const NO_SOURCE = 0;

/** The statements that make products wait to be refreshed, if need be until after a restart. */
export function outdating(condition: string = 'true'): [mark: string, dropListings: string] {
  return [
    `UPDATE main.products SET sort_source_id = ${NO_SOURCE} WHERE shown AND ${condition}`,
    `DELETE FROM main.listings WHERE product_id IN (
       SELECT id FROM main.products WHERE sort_source_id = ${NO_SOURCE} OR NOT shown)`,
  ];
}
/** A product page's product, or a list's item that was merged, tagged, put in a build or given a rule. */
const IS_CHOSEN = `id IN (
  SELECT product_id FROM sources s CROSS JOIN offers ON source_id = s.id WHERE kind = 'price' AND deleted_at IS NULL
  UNION ALL SELECT product_id FROM list_items WHERE grouped
  UNION ALL SELECT product_id FROM tags
  UNION ALL SELECT product_id FROM build_parts JOIN builds b ON b.id = build_id WHERE NOT deleted
  UNION ALL SELECT product_id FROM rules WHERE product_id NOT NULL AND removed_at IS NULL)`;
const MOST_CANDIDATES = 50;
/** Ranking all the products that share a word this common would take long, and tell little. */
const COMMON_WORD_PRODUCTS = 1000;

export class Products extends Repository {
  readonly #merges = new Merges(this.database);

  /** The id of a product that has been merged leads to the product that it is part of. */
  get(id: number): Product {
    const sql = 'SELECT id, name FROM products WHERE id = ? AND shown';
    const product = this.database.get<Product>(sql, this.#merges.currentId(id));
    if (!product) throw new TidemarkError('not_found', `There is no product ${id}.`);
    return product;
  }

  /** False once all its sources are deleted. */
  isShown(id: number): boolean {
    return this.database.get('SELECT 1 FROM products WHERE id = ? AND shown', id) !== undefined;
  }

  nameOf(id: number): string {
    return this.database.column<string>('SELECT name FROM products WHERE id = ?', id)[0]!;
  }

  allIds(): number[] {
    return this.database.column('SELECT id FROM products');
  }

  search({
    text = '',
    sourceId,
    tag,
    only,
    chosen,
    sort = 'name',
    descending,
    offset = 0,
    limit = -1,
  }: ProductQuery): {
    total: number;
    products: Product[];
  } {
    const { wanted, unwanted } = nameExpression(text);
    const conditions = [
      'shown',
      only ? FILTERS[only] : !wanted && 'listed',
      chosen === 'only' && IS_CHOSEN,
      wanted && 'id IN (SELECT rowid FROM product_search(@wanted))',
      unwanted && 'id NOT IN (SELECT rowid FROM product_search(@unwanted))',
      sourceId !== undefined && 'id IN (SELECT product_id FROM offers WHERE source_id = @sourceId)',
      tag !== undefined && 'id IN (SELECT product_id FROM tags WHERE tag = @tag)',
    ];
    const from = `FROM products WHERE ${conditions.filter(Boolean).join(' AND ')}`;
    const direction = descending ? 'DESC' : 'ASC';
    const currencies = sort === 'price' || sort === 'unitPrice' ? this.#sortCurrencies() : [];
    // Amounts that no rate connects are not compared: each currency has its turn, the commonest first.
    const groups =
      currencies.length > 1 ? `${SORT_COLUMNS[sort]} IS NULL, sort_currency != @main, sort_currency,` : '';
    const first = chosen === 'first' ? `${IS_CHOSEN} DESC,` : '';
    const order = `ORDER BY ${first} ${groups} ${SORT_COLUMNS[sort]} ${direction} NULLS LAST, id ${direction}`;
    const parameters = { main: currencies[0], wanted, unwanted, sourceId, tag, offset, limit };
    return {
      total: this.database.column<number>(`SELECT count(*) ${from}`, parameters)[0]!,
      products: this.database.all(`SELECT id, name ${from} ${order} LIMIT @limit OFFSET @offset`, parameters),
    };
  }

  #sortCurrencies(): string[] {
    return this.database.column(
      'SELECT sort_currency FROM products WHERE sort_currency NOT NULL GROUP BY 1 ORDER BY count(*) DESC',
    );
  }

  /** Other products that share a GTIN or an MPN with this one, or most words of its name. */
  candidatesFor({ id, name }: Product): Product[] {
    const sharing = (code: string, field: string): string => `
      SELECT product_id FROM offers WHERE details ->> '${field}' IS NOT NULL
        AND ${code} IN (SELECT ${code} FROM offers WHERE product_id = @id)`;
    return this.database.all(
      `SELECT id, name FROM products WHERE shown AND id != @id AND id IN (
         ${sharing(`ltrim(details ->> 'gtin', '0')`, 'gtin')} UNION ${sharing(`upper(details ->> 'mpn')`, 'mpn')}
         UNION SELECT * FROM (SELECT rowid FROM product_search(@alike) ORDER BY rank LIMIT ${MOST_CANDIDATES}))`,
      { id, alike: this.#alikeExpression(name) },
    );
  }

  /** Matches any rare word of a name, or all its common ones together. */
  #alikeExpression(name: string): string {
    const sql = `SELECT 1 FROM product_search(?) LIMIT 1 OFFSET ${COMMON_WORD_PRODUCTS}`;
    const { common = [], rare = [] } = Object.groupBy(
      indexWords(name).map((word) => `"${word}"`),
      (word) => (this.database.get(sql, word) ? 'common' : 'rare'),
    );
    return [...rare, `(${common.join(' AND ') || '""'})`].join(' OR ');
  }

  /** The words go in last and by rising id, as FTS5 writes its buffer out at other statements and when an id falls. */
  setIndexes(byId: Map<number, ProductIndex>): void {
    for (const [id, index] of byId) this.#setFigures(id, index);
    const sql = 'INSERT OR REPLACE INTO product_search (rowid, text) VALUES (?, ?)';
    for (const [id, { text }] of [...byId].toSorted(([a], [b]) => a - b))
      this.database.run(sql, id, indexText(text));
  }

  #setFigures(id: number, { listed, kept, ...numbers }: ProductIndex): void {
    this.database.run(
      `UPDATE products SET shown = 1, listed = @listed, sort_price = @price, sort_currency = @currency,
         sort_source_id = @sourceId, sort_unit_price = @unitPrice, sort_change = @change, changed_at = @changedAt,
         remake_at = @remakeAt WHERE id = @id`,
      { ...numbers, id, listed: Number(listed) },
    );
    if (kept)
      this.database.run(
        'INSERT OR REPLACE INTO listings VALUES (?, ?, ?)',
        id,
        kept.at,
        JSON.stringify(kept),
      );
    else this.database.run('DELETE FROM listings WHERE product_id = ?', id);
  }

  /** For a change that all figures depend on. */
  outdateAll(): void {
    for (const sql of outdating()) this.database.run(sql);
  }

  /** Those with an offer that has had another currency than `home`, and was listed after `since`. */
  outdateForeign(home: string, since: number): void {
    const isForeign = `id IN (
      SELECT product_id FROM offer_extents e JOIN offers ON id = e.offer_id WHERE (present OR last_at >= ?)
        AND EXISTS (SELECT 1 FROM prices WHERE offer_id = e.offer_id AND currency != ?))`;
    const [mark, dropListings] = outdating(isForeign);
    if (this.database.run(mark, since, home) > 0) this.database.run(dropListings);
  }

  hide(id: number): void {
    this.database.run(
      'UPDATE products SET shown = 0, sort_price = NULL, sort_currency = NULL, sort_source_id = NULL WHERE id = ?',
      id,
    );
  }

  keptListing(id: number): KeptListing | undefined {
    const [json] = this.database.column<string>('SELECT listing FROM listings WHERE product_id = ?', id);
    return json === undefined ? undefined : (JSON.parse(json) as KeptListing);
  }

  /** Of the products that a source still lists. */
  dueForRemaking(sourceId: number, now: number): number[] {
    return this.database.column(
      `SELECT product_id FROM offer_extents e INDEXED BY offer_extents_seen
       CROSS JOIN offers o ON o.id = offer_id CROSS JOIN products p ON p.id = product_id
       WHERE remake_at <= ? AND e.source_id = ? AND present = 1 AND unseen = 0`,
      now,
      sourceId,
    );
  }

  /** The sources that give some product its price, and that have failed or missed a check. */
  overdueSourceIds(now: number): number[] {
    return this.database.column(
      `SELECT s.id FROM sources s CROSS JOIN checks c ON c.id = last_check_id
       WHERE claimed_by IS NULL AND (next_due_at < ? OR status NOT IN ('ok', 'repaired'))
         AND EXISTS (SELECT 1 FROM products WHERE sort_source_id = s.id)`,
      now,
    );
  }

  /** The products whose price comes from one of these sources, or from none that is known. */
  pricedBy(sourceIds: number[]): number[] {
    return this.database.column(
      `SELECT id FROM products WHERE sort_source_id IN (SELECT value FROM json_each(?) UNION SELECT ${NO_SOURCE})`,
      JSON.stringify(sourceIds),
    );
  }

  rename(id: number, name: string): void {
    this.database.run('UPDATE products SET name = ? WHERE id = ?', name, id);
  }
}

/** A product's row in a table. */
export interface UntaggedListing extends Product, PriceSummary {
  /** These three are of the best offer, or else of the first. */
  vendor: string;
  url: string;
  sourceId: number;
  offerCount: number;
  sparkline: number[];
  unitPrice: { amount: string; unit: Capacity['unit'] } | null;
}

/** A listing that is stored, since making it takes a long history, and the state of things that it was made in. */
export interface KeptListing {
  listing: UntaggedListing;
  at: number;
  gapCauses: [sourceId: number, cause: string | null][];
}
