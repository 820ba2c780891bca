import type { Database } from './database.ts';

export type State = (string | number | null)[];

/** When a state was seen. `nextAt` is the source's next good check, if the past is being rewritten. */
export interface Moment {
  at: number;
  nextAt?: number;
}

interface Layout {
  table: string;
  idColumn: string;
  stateColumns: string[];
  /** The state of an item that is not on its page. */
  absent: State;
}

function same(a: State, b: State): boolean {
  return a.every((value, index) => value === b[index]);
}

/** A table that holds each item's history as one row per change. */
export class ChangeLog {
  readonly #database: Database;
  readonly #absent: State;
  readonly #sql: Record<'stateAt' | 'put' | 'remove', string>;

  constructor(database: Database, { table, idColumn, stateColumns, absent }: Layout) {
    const columns = stateColumns.join(', ');
    this.#database = database;
    this.#absent = absent;
    this.#sql = {
      stateAt: `SELECT ${columns} FROM ${table} WHERE ${idColumn} = ? AND at <= ? ORDER BY at DESC LIMIT 1`,
      put: `INSERT OR REPLACE INTO ${table} (${idColumn}, at, ${columns}) VALUES (?, ?${', ?'.repeat(stateColumns.length)})`,
      remove: `DELETE FROM ${table} WHERE ${idColumn} = ? AND at = ?`,
    };
  }

  /** Sets what one check saw, and leaves what every other check saw. Returns whether that is news. */
  observe(id: number, { at, nextAt }: Moment, state: State = this.#absent): boolean {
    if (same(this.#stateAt(id, at), state)) return false;
    const next = nextAt === undefined ? undefined : { at: nextAt, state: this.#stateAt(id, nextAt) };
    this.#write(id, at, state);
    if (next) this.#write(id, next.at, next.state);
    return true;
  }

  /** Takes back what one check saw. */
  forget(id: number, moment: Moment): void {
    this.observe(id, moment, this.#stateAt(id, moment.at - 1));
  }

  #write(id: number, at: number, state: State): void {
    if (same(this.#stateAt(id, at - 1), state)) this.#database.run(this.#sql.remove, id, at);
    else this.#database.run(this.#sql.put, id, at, ...state);
  }

  #stateAt(id: number, at: number): State {
    return (
      (this.#database.statement(this.#sql.stateAt).raw().get(id, at) as State | undefined) ?? this.#absent
    );
  }
}
