import { Repository } from './database.ts';

export interface PictureAddress {
  /** The source that named it. Null for an imported file. */
  sourceId: number | null;
  url: string;
  isLogo?: boolean;
}

/** The offers with a picture, but for those that left their page before `@goneBefore`. */
const PICTURED = `offers JOIN offer_extents ON offer_id = id
  WHERE details ->> 'image' IS NOT NULL AND (present = 1 OR last_at >= @goneBefore)`;
const ADDRESS = `offers.source_id AS sourceId, details ->> 'image' AS url`;
const MOST_PER_PRODUCT = 5;

/** Where pictures are to be had. */
export class Pictures extends Repository {
  /** One address, or none. */
  ofOffer(id: number, goneBefore: number): PictureAddress[] {
    return this.database.all(`SELECT ${ADDRESS} FROM ${PICTURED} AND id = @id`, { id, goneBefore });
  }

  /** Oldest offer first, so that a product keeps its picture as shops are added. */
  ofProduct(id: number, goneBefore: number): PictureAddress[] {
    return this.database.all(
      `SELECT ${ADDRESS} FROM ${PICTURED} AND product_id = @id
         AND EXISTS (SELECT 1 FROM sources WHERE sources.id = offers.source_id AND deleted_at IS NULL)
       ORDER BY id LIMIT ${MOST_PER_PRODUCT}`,
      { id, goneBefore },
    );
  }

  /** The source that gives a channel this logo. Null where a file or the user does. */
  sourceOfLogo(channelId: number, url: string): number | null {
    const sql = 'SELECT source_id FROM shown_stations WHERE channel_id = ? AND logo = ? ORDER BY priority';
    return this.database.column<number | null>(sql, channelId, url)[0] ?? null;
  }

  ofProgramme(id: number): PictureAddress[] {
    return this.database.all(
      'SELECT source_id AS sourceId, picture AS url FROM lineup_programmes WHERE id = ? AND picture IS NOT NULL',
      id,
    );
  }

  /** The next few addresses in use, in the order of their offers' ids. */
  after(id: number, goneBefore: number, limit: number): { id: number; url: string }[] {
    return this.database.all(
      `SELECT id, details ->> 'image' AS url FROM ${PICTURED} AND id > @id ORDER BY id LIMIT @limit`,
      { id, goneBefore, limit },
    );
  }

  /** The pages that a source was last read from, after redirects. An XMLTV feed keeps none, and has its own address. */
  pageAddressesOf(sourceId: number): string[] {
    const pages = this.database.column<string>(
      `SELECT url FROM pages WHERE check_id = (
         SELECT id FROM checks WHERE source_id = ? AND status IN ('ok', 'repaired') ORDER BY at DESC LIMIT 1)`,
      sourceId,
    );
    if (pages.length > 0) return pages;
    return this.database.column("SELECT url FROM sources WHERE id = ? AND kind = 'guide'", sourceId);
  }
}
