import { Repository } from './database.ts';

export interface TagCount {
  tag: string;
  count: number;
}

const GIVEN_IDS = 'SELECT value FROM json_each(?)';

export class Tags extends Repository {
  /** The tags in use, by name. */
  all(): TagCount[] {
    return this.database.all(
      `SELECT tag, count(*) AS count FROM tags JOIN products ON id = product_id
       WHERE shown GROUP BY tag ORDER BY tag COLLATE NOCASE`,
    );
  }

  of(productId: number): string[] {
    const sql = 'SELECT tag FROM tags WHERE product_id = ? ORDER BY tag COLLATE NOCASE';
    return this.database.column(sql, productId);
  }

  /** Tags that differ only in letter case are one, spelt as it first was. */
  spellingOf(tag: string): string {
    const known = this.database.column<string>('SELECT DISTINCT tag FROM tags');
    return known.find((other) => other.toLowerCase() === tag.toLowerCase()) ?? tag;
  }

  /** Returns the products that lacked it. */
  add(productIds: number[], tag: string): number[] {
    return this.database.column(
      `INSERT OR IGNORE INTO tags SELECT value, ? FROM json_each(?) RETURNING product_id`,
      this.spellingOf(tag),
      JSON.stringify(productIds),
    );
  }

  /** Returns the products that had it. */
  remove(productIds: number[], tag: string): number[] {
    return this.database.column(
      `DELETE FROM tags WHERE tag = ? AND product_id IN (${GIVEN_IDS}) RETURNING product_id`,
      this.spellingOf(tag),
      JSON.stringify(productIds),
    );
  }

  /** Replaces a product's tags with some that are in use. */
  set(productId: number, tags: Iterable<string>): void {
    this.database.run('DELETE FROM tags WHERE product_id = ?', productId);
    for (const tag of tags) this.database.run('INSERT OR IGNORE INTO tags VALUES (?, ?)', productId, tag);
  }
}
