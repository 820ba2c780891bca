import type { Row } from '../reader/kinds.ts';
import { ChangeLog, type Moment } from './change-log.ts';
import { Repository } from './database.ts';

export interface RowChange {
  key: string;
  at: number;
  /** Null from when the row left its table. */
  cells: Row | null;
}

type RowChangeRow = Omit<RowChange, 'cells'> & { cells: string | null };

const SELECT =
  'SELECT key, at, cells FROM table_rows r JOIN row_values v ON v.row_id = r.id WHERE source_id = ?';

/** The history of tracked tables and values. */
export class Rows extends Repository {
  readonly #log = new ChangeLog(this.database, {
    table: 'row_values',
    idColumn: 'row_id',
    stateColumns: ['cells'],
    absent: [null],
  });

  /** Records a whole table, by key. Returns how many rows changed. */
  record(sourceId: number, moment: Moment, rows: Map<string, Row>): number {
    const known = new Map(
      this.database
        .all<{ key: string; id: number }>('SELECT key, id FROM table_rows WHERE source_id = ?', sourceId)
        .map(({ key, id }) => [key, id]),
    );
    let changes = 0;
    for (const [key, row] of rows) {
      const id =
        known.get(key) ??
        this.database.insert('INSERT INTO table_rows (source_id, key) VALUES (?, ?)', sourceId, key);
      if (this.#log.observe(id, moment, [JSON.stringify(row)])) changes++;
    }
    for (const [key, id] of known) {
      if (!rows.has(key) && this.#log.observe(id, moment)) changes++;
    }
    return changes;
  }

  forget(sourceId: number, moment: Moment): void {
    const ids = this.database.column<number>('SELECT id FROM table_rows WHERE source_id = ?', sourceId);
    for (const id of ids) this.#log.forget(id, moment);
  }

  current(sourceId: number): RowChange[] {
    const latest = 'at = (SELECT max(at) FROM row_values WHERE row_id = r.id)';
    return this.#where(`AND ${latest} AND cells IS NOT NULL ORDER BY r.id`, sourceId);
  }

  /** Oldest first; of one row, or of all. */
  history(sourceId: number, key?: string): RowChange[] {
    return key === undefined
      ? this.#where('ORDER BY at, r.id', sourceId)
      : this.#where('AND key = ? ORDER BY at', sourceId, key);
  }

  #where(rest: string, ...parameters: unknown[]): RowChange[] {
    return this.database
      .all<RowChangeRow>(`${SELECT} ${rest}`, ...parameters)
      .map((row) => ({ ...row, cells: JSON.parse(row.cells ?? 'null') as Row | null }));
  }
}
