import { statSync } from 'node:fs';
import { DAY } from '../time-units.ts';
import { Repository } from './database.ts';
import { isBusy, isDiskFault } from './faults.ts';

/** Less free room than this is soon filled again, and not worth writing the whole file anew. */
const LEAST_SHARE_FREED = 0.15;

/** Removes what is no longer worth its space. Prices are never thinned. */
export class Thinning extends Repository {
  /**
   * Of a source's checks in a span, these keep their pages: those on either side of a change of value or
   * status, the newest, and the first of each week. Of unread ones, which a repair could still heal, the
   * first of each day.
   */
  thinPages(sourceId: number, from: number, until: number): void {
    this.database.run(
      `DELETE FROM pages WHERE check_id IN (
         SELECT id FROM (
           SELECT id, at, changes + lead(changes) OVER around AS changes,
             status = lag(status) OVER around AND status = lead(status) OVER around AS steady,
             at / period = lag(at) OVER around / period AS repeated
           FROM (SELECT *, iif(status = 'ok', 7, 1) * ${DAY} AS period FROM checks
                 WHERE source_id = @sourceId AND status != 'failed'
                   AND at BETWEEN @from - 7 * ${DAY} AND @until + 7 * ${DAY})
           WINDOW around AS (ORDER BY at))
         WHERE at >= @from AND at < @until AND changes = 0 AND steady AND repeated)`,
      { sourceId, from, until },
    );
  }

  /** One that was checked after its removal was removed while the clock was behind. */
  purgeSourcesDeletedBefore(at: number): void {
    const purged = `FROM sources WHERE deleted_at < @at
      AND NOT EXISTS (SELECT 1 FROM checks WHERE source_id = sources.id AND at >= @at)`;
    // A build's alert outlives the source whose check raised it.
    const release = `UPDATE alerts SET source_id = NULL WHERE build_id IS NOT NULL AND source_id IN (SELECT id ${purged})`;
    this.database.run(release, { at });
    if (this.database.run(`DELETE ${purged}`, { at }) === 0) return;
    // A merged product has no offers of its own, and stays for as long as the one that it is part of.
    const bare = `WITH RECURSIVE bare (id) AS (
      SELECT id FROM products p WHERE NOT EXISTS (SELECT 1 FROM offers WHERE product_id = p.id)
        AND id NOT IN (SELECT from_id FROM merges)
      UNION SELECT from_id FROM merges JOIN bare ON into_id = bare.id) SELECT id FROM bare`;
    this.database.run(`DELETE FROM product_search WHERE rowid IN (${bare})`);
    this.database.run(`DELETE FROM products WHERE id IN (${bare})`);
  }

  /** A keyframe stays as long as any delta needs it. */
  dropUnusedSnapshots(): void {
    const unused = 'NOT EXISTS (SELECT 1 FROM pages WHERE snapshot_id = s.id)';
    this.database.run(`DELETE FROM snapshots AS s WHERE keyframe_id IS NOT NULL AND ${unused}`);
    this.database.run(
      `DELETE FROM snapshots AS s WHERE keyframe_id IS NULL AND ${unused}
         AND NOT EXISTS (SELECT 1 FROM snapshots WHERE keyframe_id = s.id)`,
    );
  }

  /** Gives free room back to the disk. The size of a fresh backup also tells of pages that are half empty. */
  shrinkFile(backupBytes: number): void {
    const { connection, file } = this.database;
    const { used, whole } = this.database.get<{ used: number; whole: number }>(
      `SELECT (page_count - freelist_count) * page_size AS used, page_count * page_size AS whole
       FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
    )!;
    if (Math.min(used, backupBytes) > Math.max(whole, statSync(file).size) * (1 - LEAST_SHARE_FREED)) return;
    try {
      connection.exec('VACUUM');
    } catch (error) {
      // It needs room for a copy, and can wait for another day.
      if (!isDiskFault(error) && !isBusy(error)) throw error;
    }
    // The file is cut, or a failed copy's room given back, only when the log is written out.
    connection.pragma('wal_checkpoint(TRUNCATE)');
  }
}
