import type { Gap } from '../trend/spans.ts';
import { Repository } from './database.ts';

/** Spans in which a source was read, and yet nothing is known of one of its offers. */
export class OfferGaps extends Repository {
  /** Oldest first. */
  of(offerId: number): Gap[] {
    return this.database.all(
      `SELECT from_at AS "from", until_at AS until, 'not_checked' AS cause FROM offer_gaps WHERE offer_id = ? ORDER BY 1`,
      offerId,
    );
  }

  /** The offers of a source that are on its page, as far as its last good check saw. */
  seenIds(sourceId: number): number[] {
    const sql =
      'SELECT offer_id FROM offer_extents INDEXED BY offer_extents_seen WHERE source_id = ? AND present = 1 AND unseen = 0';
    return this.database.column(sql, sourceId);
  }

  open(offerId: number, at: number): void {
    this.database.run('INSERT OR REPLACE INTO offer_gaps VALUES (?, ?, NULL)', offerId, at);
    this.database.run('UPDATE offer_extents SET unseen = 1 WHERE offer_id = ?', offerId);
  }

  /** Ends the gap that the offer was in at that time. Returns whether there was one. */
  close(offerId: number, at: number): boolean {
    const sql = `UPDATE offer_gaps SET until_at = @at WHERE offer_id = @offerId AND from_at <= @at AND coalesce(until_at > @at, 1)`;
    if (this.database.run(sql, { offerId, at }) === 0) return false;
    this.database.run('DELETE FROM offer_gaps WHERE offer_id = ? AND from_at = until_at', offerId);
    this.database.run(
      `UPDATE offer_extents SET unseen = EXISTS (SELECT 1 FROM offer_gaps WHERE offer_id = @offerId AND until_at IS NULL)
       WHERE offer_id = @offerId`,
      { offerId },
    );
    return true;
  }
}
