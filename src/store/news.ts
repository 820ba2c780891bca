import type { Row } from '../reader/kinds.ts';
import type { PriceChange } from '../trend/spans.ts';
import { Repository } from './database.ts';

/** An offer, with its latest state. */
export interface RecentOffer extends Pick<PriceChange, 'amount' | 'currency' | 'availability'> {
  id: number;
  productId: number;
  name: string;
  seller: string | null;
  url: string | null;
  firstSeenAt: number;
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
  /** The offers that a source's last good check saw, and that came or changed since the given time. */
  offersSince(sourceId: number, since: number): RecentOffer[] {
    return this.database.all(
      `SELECT o.id, product_id AS productId, name, details ->> 'seller' AS seller, details ->> 'url' AS url,
         amount, currency, availability, first_at AS firstSeenAt
       FROM offer_extents e INDEXED BY offer_extents_seen CROSS JOIN offers o ON o.id = e.offer_id
       CROSS JOIN prices p ON p.offer_id = o.id AND p.at = last_at
       WHERE e.source_id = ? AND present = 1 AND unseen = 0 AND last_at >= ? ORDER BY o.id`,
      sourceId,
      since,
    );
  }

  /** The offers that left a source's list at one check, and have not come back, with their last amounts. */
  offersGoneAt(sourceId: number, at: number): Pick<RecentOffer, 'name' | 'seller' | 'amount'>[] {
    return this.database.all(
      `SELECT name, details ->> 'seller' AS seller,
         (SELECT amount FROM prices WHERE offer_id = id AND at < last_at ORDER BY at DESC LIMIT 1) AS amount
       FROM offer_extents e CROSS JOIN offers ON id = offer_id
       WHERE e.source_id = ? AND present = 0 AND last_at = ?`,
      sourceId,
      at,
    );
  }

  /** When the source was first read as far as it may be. */
  firstWholeReadingAt(sourceId: number): number | undefined {
    return this.database.column<number>(
      `SELECT at FROM checks WHERE source_id = ? AND (complete OR limited) AND status IN ('ok', 'repaired') ORDER BY at LIMIT 1`,
      sourceId,
    )[0];
  }

  /** Whether a check read on past the limit at which the good check before it had stopped. */
  readFurtherAt(sourceId: number, at: number): boolean {
    const [now, before] = this.database.all<{ limited: number; pages: number }>(
      `SELECT limited, (SELECT count(*) FROM pages WHERE check_id = id) AS pages FROM checks
       WHERE source_id = ? AND at <= ? AND status IN ('ok', 'repaired') ORDER BY at DESC LIMIT 2`,
      sourceId,
      at,
    );
    return before?.limited === 1 && now!.pages > before.pages;
  }

  rowsChangedAt(sourceId: number, at: number): RowDifference[] {
    return this.database
      .all<StoredDifference>(
        `SELECT key, cells AS after,
           (SELECT cells FROM row_values WHERE row_id = r.id AND at < @at ORDER BY at DESC LIMIT 1) AS before
         FROM row_extents e CROSS JOIN table_rows r ON r.id = e.row_id CROSS JOIN row_values v ON v.row_id = r.id AND at = @at
         WHERE e.source_id = @sourceId AND present IN (0, 1) AND last_at = @at ORDER BY r.id`,
        { sourceId, at },
      )
      .map(({ key, before, after }) => ({ key, before: cellsOf(before), after: cellsOf(after) }));
  }
}
