import { DAY } from '../../time-units.ts';
import { Repository } from '../database.ts';
import { firstIdAt } from './programme.ts';

/** A programme is kept this long after it ended, or after it was first seen if that is later. */
const KEPT_MS = 7 * DAY;
/** An episode that was told of is no news if it is repeated within this time. */
const EPISODES_KEPT_MS = 30 * DAY;
const PAGES_KEPT_MS = 30 * DAY;
/** No import takes this long, so a lineup that still has no source or file was left by a failure. */
const ORPHANS_KEPT_MS = DAY;
const BATCH_SIZE = 5000;

const ORPHANS = `SELECT id FROM lineups
  WHERE (source_id IS NULL AND file IS NULL AND updated_at < @orphaned) OR deleted_at < @expired`;

/** Each method yields after a batch, when no lock is held. */
export class Pruning extends Repository {
  /** Deletes the rows that a published edition has replaced. */
  *replaced(): Generator<void> {
    yield* this.#delete(
      `SELECT p.id FROM programmes p INDEXED BY programmes_removed
       CROSS JOIN stations s ON s.id = station_id CROSS JOIN lineups l ON l.id = lineup_id
       WHERE removed_in IS NOT NULL AND removed_in <= edition`,
    );
  }

  /** Deletes what is long past, or belongs to no source or file. */
  *expired(now: number): Generator<void> {
    const expired = now - KEPT_MS;
    const times = { expired, expiredId: firstIdAt(expired), orphaned: now - ORPHANS_KEPT_MS };
    yield* this.#delete(
      'SELECT id FROM programmes WHERE id < @expiredId AND max(ends, seen_at) < @expired',
      times,
    );
    yield* this.#delete(
      `SELECT id FROM programmes WHERE station_id IN (SELECT id FROM stations WHERE lineup_id IN (${ORPHANS}))`,
      times,
    );
    this.database.transaction(() => {
      this.database.run(`DELETE FROM lineups WHERE id IN (${ORPHANS})`, times);
      this.database.run(
        `UPDATE stations SET ends_at = NULL
         WHERE ends_at < ? AND NOT EXISTS (SELECT 1 FROM programmes WHERE station_id = stations.id)`,
        expired,
      );
      this.database.run(
        'DELETE FROM follows WHERE showing_id IN (SELECT id FROM tracked_showings WHERE ends < ?)',
        expired,
      );
      this.database.run('DELETE FROM tracked_showings WHERE ends < ?', now - EPISODES_KEPT_MS);
      this.database.run('DELETE FROM programme_pages WHERE used_at < ?', now - PAGES_KEPT_MS);
    });
  }

  *#delete(selection: string, ...parameters: unknown[]): Generator<void> {
    const sql = `DELETE FROM programmes WHERE id IN (${selection} LIMIT ${BATCH_SIZE})`;
    while (this.database.run(sql, ...parameters) === BATCH_SIZE) yield;
  }
}
