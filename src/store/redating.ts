import { Repository } from './database.ts';

const OF_OFFERS = 'offer_id IN (SELECT id FROM offers WHERE source_id = @sourceId)';
const OF_SOURCE = 'source_id = @sourceId';

/** Every column that holds the time of a source's check, and which of its table's rows are that source's. */
const DATED: [table: string, column: string, rows: string][] = [
  ['checks', 'at', OF_SOURCE],
  ['recipes', 'at', OF_SOURCE],
  ['alerts', 'at', OF_SOURCE],
  ['prices', 'at', OF_OFFERS],
  ['exclusions', 'at', OF_OFFERS],
  ['offer_gaps', 'from_at', OF_OFFERS],
  ['offer_gaps', 'until_at', OF_OFFERS],
  ['offer_extents', 'first_at', OF_SOURCE],
  ['offer_extents', 'last_at', OF_SOURCE],
  ['row_values', 'at', 'row_id IN (SELECT id FROM table_rows WHERE source_id = @sourceId)'],
  ['row_extents', 'first_at', OF_SOURCE],
  ['row_extents', 'last_at', OF_SOURCE],
  ['rule_marks', 'at', 'product_id IN (SELECT product_id FROM offers WHERE source_id = @sourceId)'],
];

export class Redating extends Repository {
  /** A rule tells only of what comes after it was made. */
  bringBackRules(now: number): void {
    this.database.run('UPDATE rules SET created_at = @now - 1 WHERE created_at > @now', { now });
  }

  /** Gives a check, and all that it recorded, another time. The order of the source's checks must stay. */
  move(sourceId: number, from: number, to: number): void {
    const times = { sourceId, from, to };
    const sql = `UPDATE checks SET next_due_at = next_due_at + @to - @from WHERE ${OF_SOURCE} AND at = @from`;
    this.database.run(sql, times);
    for (const [table, column, rows] of DATED) {
      this.database.run(`UPDATE ${table} SET ${column} = @to WHERE ${rows} AND ${column} = @from`, times);
    }
  }
}
