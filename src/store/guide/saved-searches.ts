import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import type { GuideQuery } from './query.ts';

export interface SavedSearch {
  id: number;
  name: string;
  query: GuideQuery;
  /** The title of a followed series. It takes the place of the query's text. */
  series: string | null;
  /** Whether to leave out repeats, and episodes that have aired. */
  newOnly: boolean;
  /** Whether a new match raises an alert. */
  alerts: boolean;
  /** Whether that alert waits for the daily digest. */
  digest: boolean;
  /** How long before a match starts to remind of it, if at all. */
  remindMinutes: number | null;
}

type Flag = 'newOnly' | 'alerts' | 'digest';
type SavedSearchRow = Omit<SavedSearch, 'query' | Flag> & { query: string } & Record<Flag, number>;

function toRow(search: Omit<SavedSearch, 'id'>): Omit<SavedSearchRow, 'id'> {
  const { query, newOnly, alerts, digest } = search;
  return {
    ...search,
    query: JSON.stringify(query),
    newOnly: Number(newOnly),
    alerts: Number(alerts),
    digest: Number(digest),
  };
}

function fromRow(row: SavedSearchRow): SavedSearch {
  const { query, newOnly, alerts, digest } = row;
  return {
    ...row,
    query: JSON.parse(query) as GuideQuery,
    newOnly: newOnly === 1,
    alerts: alerts === 1,
    digest: digest === 1,
  };
}

export class SavedSearches extends Repository {
  all(): SavedSearch[] {
    const sql = `SELECT id, name, query, series, new_only AS newOnly, alerts, digest, remind_minutes AS remindMinutes
      FROM saved_searches ORDER BY id`;
    return this.database.all<SavedSearchRow>(sql).map(fromRow);
  }

  get(id: number): SavedSearch {
    const search = this.all().find((candidate) => candidate.id === id);
    if (!search) throw new TidemarkError('not_found', `There is no saved search ${id}.`);
    return search;
  }

  add(search: Omit<SavedSearch, 'id'>): number {
    return this.database.insert(
      `INSERT INTO saved_searches (name, query, series, new_only, alerts, digest, remind_minutes)
       VALUES (@name, @query, @series, @newOnly, @alerts, @digest, @remindMinutes)`,
      toRow(search),
    );
  }

  update(search: SavedSearch): void {
    this.database.run(
      `UPDATE saved_searches SET name = @name, query = @query, new_only = @newOnly, alerts = @alerts,
         digest = @digest, remind_minutes = @remindMinutes
       WHERE id = @id`,
      toRow(search),
    );
  }

  remove(id: number): void {
    this.database.run('DELETE FROM saved_searches WHERE id = ?', this.get(id).id);
  }

  /** Returns whether the search had not found this showing before. */
  noteMatch(id: number, showingId: number): boolean {
    return this.database.run('INSERT OR IGNORE INTO search_matches VALUES (?, ?, 0)', id, showingId) > 0;
  }

  keepForDigest(id: number, showingId: number): void {
    const sql = 'UPDATE search_matches SET awaits_digest = 1 WHERE search_id = ? AND showing_id = ?';
    this.database.run(sql, id, showingId);
  }

  /** The ids of the programmes that were kept for the digest, which no longer are. */
  takeForDigest(): (number | null)[] {
    return this.database.column(
      `UPDATE search_matches SET awaits_digest = 0 WHERE awaits_digest
       RETURNING (SELECT programme_id FROM tracked_showings WHERE id = showing_id)`,
    );
  }
}
