import { Repository } from './database.ts';
import type { ItemQuery, ItemSort, ItemStatus } from './item-query.ts';
import { nameExpression } from './search/query.ts';

export interface ListFilter {
  /** A search that an item's name must match; empty for any. */
  words: string;
  /** Words and phrases that it must not have. */
  leaveOut: string[];
}

/** What is kept beside a list's offer for sorting and counting. */
export interface ItemIndex {
  offerId: number;
  sourceId: number;
  productId: number;
  /** Whether its product has other offers. */
  isGrouped: boolean;
  firstSeenAt: number;
  goneAt: number | null;
  price: number | null;
  currency: string | null;
  isLeftOut: boolean;
}

/** Prices of one list in one currency, strictly between two bounds. */
export interface PriceRange {
  sourceId: number;
  currency: string | null;
  above: number;
  below: number;
}

export type FoundItem = Pick<ItemIndex, 'offerId' | 'productId' | 'firstSeenAt'>;

const ORDERS: Record<ItemSort, (direction: string) => string> = {
  // The items of one check stay in the order of their page.
  firstSeen: (direction) => `first_at ${direction}`,
  price: (direction) => `price IS NULL, currency, price ${direction}`,
  unitPrice: (direction) => `${ofProduct('sort_unit_price')} ${direction} NULLS LAST`,
  change: (direction) => `${ofProduct('sort_change')} ${direction} NULLS LAST`,
  name: (direction) => `(SELECT name FROM offers WHERE id = offer_id) COLLATE NOCASE ${direction}`,
};
const IN_RANGE = 'source_id = @sourceId AND currency IS @currency AND price > @above AND price < @below';
const GIVEN_IDS = 'SELECT value FROM json_each(@ids)';

function ofProduct(column: string): string {
  return `(SELECT ${column} FROM products WHERE id = product_id)`;
}

export class ListItems extends Repository {
  #known = { version: '', answers: new Map<string, unknown[]>() };

  listIds(): number[] {
    return this.database.column(
      `SELECT id FROM sources WHERE kind = 'list' AND deleted_at IS NULL ORDER BY id`,
    );
  }

  /** Undefined for a source that is no list. */
  filterOf(sourceId: number): ListFilter | undefined {
    const row = this.database.get<{ words: string | null; leaveOut: string | null }>(
      `SELECT words, leave_out AS leaveOut FROM sources LEFT JOIN list_filters ON source_id = id
       WHERE id = ? AND kind = 'list'`,
      sourceId,
    );
    return row && { words: row.words ?? '', leaveOut: JSON.parse(row.leaveOut ?? '[]') as string[] };
  }

  /** `passes` is the filter's test of a name. */
  setFilter(sourceId: number, { words, leaveOut }: ListFilter, passes: (name: string) => boolean): void {
    const { database } = this;
    database.run(
      'INSERT OR REPLACE INTO list_filters VALUES (?, ?, ?)',
      sourceId,
      words,
      JSON.stringify(leaveOut),
    );
    const items = database.all<{ id: number; name: string; leftOut: number }>(
      `SELECT id, name, left_out AS leftOut FROM offers o JOIN list_items ON offer_id = id WHERE o.source_id = ?`,
      sourceId,
    );
    const turned = items.filter(({ name, leftOut }) => passes(name) === (leftOut === 1)).map(({ id }) => id);
    database.run(`UPDATE list_items SET left_out = NOT left_out WHERE offer_id IN (${GIVEN_IDS})`, {
      ids: JSON.stringify(turned),
    });
  }

  /** Replaces what is kept of a product's offers. */
  setIndex(productId: number, items: ItemIndex[]): void {
    const sql = 'DELETE FROM list_items WHERE offer_id IN (SELECT id FROM offers WHERE product_id = ?)';
    this.database.run(sql, productId);
    for (const item of items) {
      this.database.run(
        `INSERT INTO list_items VALUES (@offerId, @sourceId, @productId, @isGrouped, @firstSeenAt, @goneAt, @price,
           @currency, @isLeftOut, EXISTS (SELECT 1 FROM dismissals WHERE offer_id = @offerId))`,
        { ...item, isGrouped: Number(item.isGrouped), isLeftOut: Number(item.isLeftOut) },
      );
    }
  }

  /** Those of the offers that are items of the list. */
  among(sourceId: number, offerIds: number[]): number[] {
    return this.database.column(
      `SELECT offer_id FROM list_items WHERE +source_id = @sourceId AND offer_id IN (${GIVEN_IDS})`,
      { sourceId, ids: JSON.stringify(offerIds) },
    );
  }

  /** Returns the offers that this changed. */
  setDismissed(offerIds: number[], isDismissed: boolean): number[] {
    const given = { ids: JSON.stringify(offerIds), dismissed: Number(isDismissed) };
    this.database.run(
      isDismissed
        ? `INSERT OR IGNORE INTO dismissals ${GIVEN_IDS}`
        : `DELETE FROM dismissals WHERE offer_id IN (${GIVEN_IDS})`,
      given,
    );
    return this.database.column(
      `UPDATE list_items SET dismissed = @dismissed WHERE offer_id IN (${GIVEN_IDS}) AND dismissed != @dismissed
       RETURNING offer_id`,
      given,
    );
  }

  /** Whether the offer is dismissed or left out by its list's filter. It then raises no alert. */
  isSetAside(offerId: number): boolean {
    const sql = 'SELECT 1 FROM list_items WHERE offer_id = ? AND (dismissed OR left_out)';
    return this.database.get(sql, offerId) !== undefined;
  }

  count(sourceId: number, status: ItemStatus, firstSeenAfter: number = -Infinity): number {
    const sql = 'SELECT count(*) FROM list_items WHERE source_id = ? AND status = ? AND first_at > ?';
    return this.database.column<number>(sql, sourceId, status, firstSeenAfter)[0]!;
  }

  search(sourceId: number, query: ItemQuery): { total: number; items: FoundItem[] } {
    const { status = 'listed', text = '', sort = 'firstSeen', offset = 0, limit = -1 } = query;
    const { descending = sort === 'firstSeen' } = query;
    const { wanted, unwanted } = nameExpression(text);
    const conditions = [
      'source_id = @sourceId AND status = @status',
      wanted && 'product_id IN (SELECT rowid FROM product_search(@wanted))',
      unwanted && 'product_id NOT IN (SELECT rowid FROM product_search(@unwanted))',
    ];
    const from = `FROM list_items WHERE ${conditions.filter(Boolean).join(' AND ')}`;
    const parameters = { sourceId, status, wanted, unwanted, offset, limit };
    return {
      total: this.database.column<number>(`SELECT count(*) ${from}`, parameters)[0]!,
      items: this.database.all(
        `SELECT offer_id AS offerId, product_id AS productId, first_at AS firstSeenAt FROM (
           SELECT offer_id ${from} ORDER BY ${ORDERS[sort](descending ? 'DESC' : 'ASC')}, offer_id
           LIMIT @limit OFFSET @offset) CROSS JOIN list_items USING (offer_id)`,
        parameters,
      ),
    };
  }

  /** The currencies of the items that are not set aside: the commonest among the listed ones first. */
  currenciesOf(sourceId: number): (string | null)[] {
    const of = (status: ItemStatus): (string | null)[] =>
      this.#remembered(
        `SELECT currency FROM list_items WHERE source_id = ? AND status = ? AND price NOT NULL
         GROUP BY currency ORDER BY count(*) DESC`,
        sourceId,
        status,
      );
    const listed = of('listed');
    return listed.length > 0 ? listed : of('gone');
  }

  /** How many listed items have a price in the range, and the one or two of those prices that are in the middle. */
  middlePrices(range: PriceRange): { count: number; middle: number[] } {
    const from = `FROM list_items WHERE status = 'listed' AND ${IN_RANGE}`;
    const count = this.#remembered<number>(`SELECT count(*) ${from}`, range)[0]!;
    const middle = this.#remembered<number>(
      `SELECT price ${from} ORDER BY price LIMIT @limit OFFSET @offset`,
      {
        ...range,
        limit: 2 - (count % 2),
        offset: (count - 1) >> 1,
      },
    );
    return { count, middle };
  }

  /** The prices in the range of the listed items, and the last prices of those that left since a time; lowest first. */
  pricesSince(range: PriceRange, since: number): number[] {
    return this.database.column(
      `SELECT price FROM list_items WHERE status IN ('listed', 'gone') AND ${IN_RANGE}
         AND coalesce(gone_at >= @since, 1) ORDER BY price`,
      { ...range, since },
    );
  }

  /** For answers that take a pass over a whole list, and that each keystroke in its search asks for again. */
  #remembered<Value>(sql: string, ...parameters: unknown[]): Value[] {
    const [version] = this.database.column<string | null>(
      // What a connection that writes has seen may be rolled back.
      `SELECT iif(total_changes() = 0, CAST(data_version AS TEXT), NULL) FROM pragma_data_version`,
    );
    if (!version) return this.database.column(sql, ...parameters);
    if (version !== this.#known.version) this.#known = { version, answers: new Map() };
    const key = JSON.stringify([sql, parameters]);
    const answer = this.#known.answers.get(key) ?? this.database.column(sql, ...parameters);
    this.#known.answers.set(key, answer);
    return answer as Value[];
  }
}
