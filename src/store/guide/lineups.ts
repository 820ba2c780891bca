import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import { categoryExpression } from './search.ts';
import { lineupTag } from './tags.ts';

/** All that one source or one imported file says about television. */
export interface Lineup {
  id: number;
  sourceId: number | null;
  /** The source's title, or the file's name. */
  name: string;
  updatedAt: number;
  /** The end of its last programme. */
  endsAt: number;
  /** The furthest that it has ever seen ahead, in milliseconds. */
  reach: number;
  channelCount: number;
}

export interface ImportedFile {
  /** Its lineup's. */
  id: number;
  name: string;
  /** A hash of what it says of its maker. */
  origin: string | null;
}

export class Lineups extends Repository {
  /** Highest priority first. */
  all(): Lineup[] {
    return this.database.all(
      `SELECT l.id, source_id AS sourceId, coalesce(title, file) AS name, updated_at AS updatedAt,
         ends_at AS endsAt, reach,
         (SELECT count(ends_at) FROM stations WHERE lineup_id = l.id) AS channelCount
       FROM shown_lineups l LEFT JOIN sources s ON s.id = source_id ORDER BY priority`,
    );
  }

  getBySource(sourceId: number): Lineup {
    const lineup = this.all().find((candidate) => candidate.sourceId === sourceId);
    if (!lineup) throw new TidemarkError('not_found', `There is no guide source ${sourceId}.`);
    return lineup;
  }

  /** A source that is still being added has no id. Its lineup waits for `attach`. */
  ofSource(sourceId: number | undefined, now: number): number {
    const [id] = this.database.column<number>('SELECT id FROM lineups WHERE source_id = ?', sourceId);
    return id ?? this.#create(sourceId ?? null, now);
  }

  /** The imported files that are shown, the latest first. */
  files(): ImportedFile[] {
    return this.database.all(
      'SELECT id, file AS name, origin FROM shown_lineups WHERE file IS NOT NULL ORDER BY updated_at DESC, id DESC',
    );
  }

  /** A lineup for a new file. It has no name, and so is not shown, until `setFile` publishes it. */
  ofFile(now: number): number {
    return this.#create(null, now);
  }

  setFile({ id, name, origin }: ImportedFile): void {
    // One that was removed gives up its name.
    this.database.run('UPDATE lineups SET file = NULL WHERE file = ? AND id <> ?', name, id);
    this.database.run(
      'UPDATE lineups SET file = ?, origin = coalesce(?, origin) WHERE id = ?',
      name,
      origin,
      id,
    );
  }

  attach(id: number, sourceId: number): void {
    this.database.run('UPDATE lineups SET source_id = ? WHERE id = ?', sourceId, id);
  }

  /** Takes out all of a source's programmes. Its channels keep their matches for its next check. */
  withdraw(sourceId: number): void {
    const stations = 'SELECT s.id FROM stations s JOIN lineups l ON l.id = lineup_id WHERE source_id = ?';
    this.database.run(
      `UPDATE programmes SET removed_in = added_in WHERE station_id IN (${stations})`,
      sourceId,
    );
    this.database.run(`UPDATE stations SET ends_at = NULL WHERE id IN (${stations})`, sourceId);
  }

  /** Puts these lineups first, in this order. The others keep theirs. */
  prioritise(ids: number[]): void {
    const known = this.database.column<number>('SELECT id FROM lineups WHERE edition > 0 ORDER BY priority');
    const unknown = ids.find((id) => !known.includes(id));
    if (unknown !== undefined) throw new TidemarkError('not_found', `There is no guide ${unknown}.`);
    for (const [priority, id] of [...new Set([...ids, ...known])].entries()) {
      this.database.run('UPDATE lineups SET priority = ? WHERE id = ?', priority, id);
    }
  }

  /** Hides an imported file, or with null shows it again. */
  setFileDeleted(id: number, at: number | null): void {
    if (
      this.database.run('UPDATE lineups SET deleted_at = ? WHERE id = ? AND file IS NOT NULL', at, id) === 0
    ) {
      throw new TidemarkError('not_found', `There is no imported guide ${id}.`);
    }
  }

  /** Takes the categories of a new edition, and keeps the earlier ones that a programme still has. */
  noteCategories(id: number, categories: string[]): void {
    const listed = new Set(categories);
    const kept = this.database
      .column<string>('SELECT value FROM lineups l, json_each(categories) WHERE l.id = ?', id)
      .filter(
        (category) =>
          !listed.has(category) &&
          this.database.get(
            `SELECT 1 FROM programme_words(?) w CROSS JOIN programmes p ON p.id = w.rowid WHERE removed_in IS NULL`,
            `${categoryExpression(category)} AND ${lineupTag(id)}`,
          ),
      );
    const all = JSON.stringify([...categories, ...kept]);
    this.database.run('UPDATE lineups SET categories = ? WHERE id = ?', all, id);
  }

  /** Each lineup's, commonest first, in order of priority. */
  categories(): string[] {
    return this.database.column(
      'SELECT value FROM shown_lineups, json_each(categories) ORDER BY priority, key',
    );
  }

  #create(sourceId: number | null, now: number): number {
    return this.database.insert('INSERT INTO lineups (source_id, updated_at) VALUES (?, ?)', sourceId, now);
  }
}
