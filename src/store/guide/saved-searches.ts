import { TidemarkError } from '../../error.ts';
import type { GuideQuery } from '../../tracker/guide/query.ts';
import { Repository } from '../database.ts';
import type { StoredProgramme } from './programme.ts';

export interface SavedSearch {
  id: number;
  name: string;
  query: GuideQuery;
  /** Whether a new match raises an alert. */
  alerts: boolean;
  /** How long before a match starts to remind of it, if at all. */
  remindMinutes: number | null;
}

type SavedSearchRow = Omit<SavedSearch, 'query' | 'alerts'> & { query: string; alerts: number };

function toRow<Search extends Omit<SavedSearch, 'id'>>(search: Search): object {
  return { ...search, query: JSON.stringify(search.query), alerts: Number(search.alerts) };
}

export class SavedSearches extends Repository {
  all(): SavedSearch[] {
    return this.database
      .all<SavedSearchRow>(
        'SELECT id, name, query, alerts, remind_minutes AS remindMinutes FROM saved_searches ORDER BY id',
      )
      .map((row) => ({ ...row, query: JSON.parse(row.query) as GuideQuery, alerts: row.alerts === 1 }));
  }

  get(id: number): SavedSearch {
    const search = this.all().find((candidate) => candidate.id === id);
    if (!search) throw new TidemarkError('not_found', `There is no saved search ${id}.`);
    return search;
  }

  add(search: Omit<SavedSearch, 'id'>): number {
    return this.database.insert(
      `INSERT INTO saved_searches (name, query, alerts, remind_minutes)
       VALUES (@name, @query, @alerts, @remindMinutes)`,
      toRow(search),
    );
  }

  update(search: SavedSearch): void {
    this.database.run(
      `UPDATE saved_searches SET name = @name, query = @query, alerts = @alerts, remind_minutes = @remindMinutes
       WHERE id = @id`,
      toRow(search),
    );
  }

  remove(id: number): void {
    this.database.run('DELETE FROM saved_searches WHERE id = ?', this.get(id).id);
  }

  /** Remembers these matches, and returns those that were not known. */
  noteMatches(id: number, matches: StoredProgramme[]): StoredProgramme[] {
    const sql = 'INSERT OR IGNORE INTO search_matches VALUES (?, ?, ?)';
    return matches.filter(({ start, channelId }) => this.database.run(sql, id, start, channelId) > 0);
  }
}
