import type { Database } from './database.ts';

export type State = (string | number | null)[];

/** When a state was seen. `nextAt` is the source's next good check, if the past is being rewritten. */
export interface SeenAt {
  at: number;
  nextAt?: number;
}

interface LogTable {
  table: string;
  idColumn: string;
  stateColumns: string[];
  /** The state of an item that is not on its page, and the condition that tells any other. */
  absent: State;
  isPresent: string;
  /** The tables of the items, and of the first and last change of each. */
  items: string;
  extents: string;
}

export const PRICE_LOG: LogTable = {
  table: 'prices',
  idColumn: 'offer_id',
  stateColumns: ['listed', 'amount', 'currency', 'availability', 'list_price', 'shipping'],
  absent: [0, null, null, null, null, null],
  isPresent: 'listed',
  items: 'offers',
  extents: 'offer_extents',
};

export const ROW_LOG: LogTable = {
  table: 'row_values',
  idColumn: 'row_id',
  stateColumns: ['cells'],
  absent: [null],
  isPresent: 'cells IS NOT NULL',
  items: 'table_rows',
  extents: 'row_extents',
};

function same(a: State, b: State): boolean {
  return a.every((value, index) => value === b[index]);
}

function statementsOf({
  table,
  idColumn: id,
  stateColumns,
  isPresent,
  items,
  extents,
}: LogTable): Statements {
  const columns = stateColumns.join(', ');
  return {
    find: `SELECT id FROM ${items} WHERE source_id = ? AND key = ?`,
    stateAt: `SELECT ${columns} FROM ${table} WHERE ${id} = ? AND at <= ? ORDER BY at DESC LIMIT 1`,
    put: `INSERT OR REPLACE INTO ${table} (${id}, at, ${columns}) VALUES (?, ?${', ?'.repeat(stateColumns.length)})`,
    remove: `DELETE FROM ${table} WHERE ${id} = ? AND at = ?`,
    putExtent: `
      INSERT INTO ${extents} (${id}, source_id, first_at, last_at, present)
      SELECT @id, (SELECT source_id FROM ${items} WHERE id = @id), (SELECT min(at) FROM ${table} WHERE ${id} = @id),
        at, ${isPresent} FROM ${table} WHERE ${id} = @id ORDER BY at DESC LIMIT 1
      ON CONFLICT DO UPDATE SET first_at = excluded.first_at, last_at = excluded.last_at, present = excluded.present`,
    removeExtent: `DELETE FROM ${extents} WHERE ${id} = ?`,
    around: `
      SELECT ${id} FROM ${extents} WHERE source_id = @sourceId AND present = 1 AND first_at <= @at UNION ALL
      SELECT ${id} FROM ${extents} WHERE source_id = @sourceId AND present = 0 AND last_at >= @at AND first_at <= @at`,
  };
}

type Statements = Record<
  'find' | 'stateAt' | 'put' | 'remove' | 'putExtent' | 'removeExtent' | 'around',
  string
>;

/** A table that holds each item's history as one row per change. */
export class ChangeLog {
  readonly #database: Database;
  readonly #absent: State;
  readonly #sql: Statements;

  constructor(database: Database, layout: LogTable) {
    this.#database = database;
    this.#absent = layout.absent;
    this.#sql = statementsOf(layout);
  }

  find(sourceId: number, key: string): number | undefined {
    return this.#database.column<number>(this.#sql.find, sourceId, key)[0];
  }

  /** The items that may have been on a source's page at some time, or have left it just then. */
  idsAround(sourceId: number, at: number): number[] {
    return this.#database.column(this.#sql.around, { sourceId, at });
  }

  /** Sets what one check saw, and leaves what every other check saw. Returns whether that is news. */
  observe(id: number, { at, nextAt }: SeenAt, state: State = this.#absent): boolean {
    if (same(this.#stateAt(id, at), state)) return false;
    const next = nextAt === undefined ? undefined : { at: nextAt, state: this.#stateAt(id, nextAt) };
    this.#write(id, at, state);
    if (next) this.#write(id, next.at, next.state);
    if (this.#database.run(this.#sql.putExtent, { id }) === 0) this.#database.run(this.#sql.removeExtent, id);
    return true;
  }

  /** Whether observing these states, by key, would be news. If they are all, the other items have left. */
  differs(sourceId: number, at: number, states: Map<string, State>, areAll: boolean): boolean {
    const others = new Set(areAll ? this.idsAround(sourceId, at) : []);
    for (const [key, state] of states) {
      const id = this.find(sourceId, key);
      if (id === undefined || !same(this.#stateAt(id, at), state)) return true;
      others.delete(id);
    }
    return others.values().some((id) => !same(this.#stateAt(id, at), this.#absent));
  }

  /** Takes back what one check saw. */
  forget(sourceId: number, moment: SeenAt): void {
    for (const id of this.idsAround(sourceId, moment.at)) {
      this.observe(id, moment, this.#stateAt(id, moment.at - 1));
    }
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
