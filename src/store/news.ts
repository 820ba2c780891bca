import type { Row } from '../reader/kinds.ts';
import type { PriceChange } from '../trend/spans.ts';
import { Repository } from './database.ts';
import { indexText } from './search/index-text.ts';
import { matchExpression } from './search/query.ts';

/** An offer, with its latest state. */
export interface RecentOffer extends Pick<PriceChange, 'amount' | 'currency' | 'availability'> {
  id: number;
  productId: number;
  name: string;
  seller: string | null;
  url: string | null;
  firstSeenAt: number;
  /** Null while it is listed. */
  leftAt: number | null;
}

/** Null stands for a row that is not in its table. */
export interface RowDifference {
  key: string;
  before: Row | null;
  after: Row | null;
}

type StoredDifference = Record<keyof RowDifference, string | null> & { key: string };

function cellsOf(json: string | null): Row | null {
  return JSON.parse(json ?? 'null') as Row | null;
}

/** What has changed lately, as rules need to know it. */
export class News extends Repository {
  /** The offers of a source that came, changed or left since the given time. */
  offersSince(sourceId: number, since: number): RecentOffer[] {
    return this.database.all(
      `SELECT o.id, product_id AS productId, name, details ->> 'seller' AS seller, details ->> 'url' AS url,
         amount, currency, availability, iif(listed, NULL, at) AS leftAt,
         (SELECT min(at) FROM prices WHERE offer_id = o.id) AS firstSeenAt
       FROM offers o JOIN prices p ON p.offer_id = o.id AND p.at = (SELECT max(at) FROM prices WHERE offer_id = o.id)
       WHERE source_id = ? AND at >= ? ORDER BY o.id`,
      sourceId,
      since,
    );
  }

  /** When the source was first read to its end. */
  firstWholeReadingAt(sourceId: number): number | undefined {
    return this.database.column<number>(
      `SELECT at FROM checks WHERE source_id = ? AND complete AND status IN ('ok', 'repaired') ORDER BY at LIMIT 1`,
      sourceId,
    )[0];
  }

  rowsChangedAt(sourceId: number, at: number): RowDifference[] {
    return this.database
      .all<StoredDifference>(
        `SELECT key, cells AS after,
           (SELECT cells FROM row_values WHERE row_id = r.id AND at < @at ORDER BY at DESC LIMIT 1) AS before
         FROM table_rows r JOIN row_values ON row_id = r.id AND at = @at WHERE source_id = @sourceId ORDER BY r.id`,
        { sourceId, at },
      )
      .map(({ key, before, after }) => ({ key, before: cellsOf(before), after: cellsOf(after) }));
  }

  /** The items whose names match a search. The index of products will not do, since it holds vendors too. */
  matching<Item extends { name: string }>(items: Item[], words: string): Item[] {
    if (items.length === 0) return [];
    this.database.connection.exec(
      `CREATE VIRTUAL TABLE IF NOT EXISTS temp.names USING fts5 (name, tokenize = 'ascii'); DELETE FROM temp.names`,
    );
    for (const [index, { name }] of items.entries()) {
      this.database.run('INSERT INTO temp.names (rowid, name) VALUES (?, ?)', index, indexText(name));
    }
    const { wanted, unwanted } = matchExpression(words);
    const [included, excluded] = [wanted, unwanted].map((expression) =>
      expression
        ? new Set(this.database.column<number>('SELECT rowid FROM temp.names(?)', expression))
        : undefined,
    );
    return items.filter((_, index) => (included?.has(index) ?? true) && !excluded?.has(index));
  }
}
