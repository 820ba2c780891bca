import type { Row } from '../reader/kinds.ts';
import { ChangeLog, type SeenAt, ROW_LOG, type State } from './change-log.ts';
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

function stateOf(row: Row): State {
  return [JSON.stringify(row)];
}

/** The history of tracked tables and values. */
export class Rows extends Repository {
  readonly #log = new ChangeLog(this.database, ROW_LOG);

  /** Records a row that a check saw. */
  see(sourceId: number, moment: SeenAt, key: string, row: Row): { id: number; isChanged: boolean } {
    const id =
      this.#log.find(sourceId, key) ??
      this.database.insert('INSERT INTO table_rows (source_id, key) VALUES (?, ?)', sourceId, key);
    return { id, isChanged: this.#log.observe(id, moment, stateOf(row)) };
  }

  /** Records that a row was not in its table. Returns whether that is news. */
  leave(id: number, moment: SeenAt): boolean {
    return this.#log.observe(id, moment);
  }

  /** The rows that may have been in the table at some time. */
  idsAround(sourceId: number, at: number): number[] {
    return this.#log.idsAround(sourceId, at);
  }

  /** Whether a check that saw these rows would change the history. */
  differ(sourceId: number, at: number, rows: Map<string, Row>): boolean {
    return this.#log.differs(
      sourceId,
      at,
      new Map(rows.entries().map(([key, row]) => [key, stateOf(row)])),
      true,
    );
  }

  forget(sourceId: number, moment: SeenAt): void {
    this.#log.forget(sourceId, moment);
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
