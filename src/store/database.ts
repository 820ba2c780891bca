import Sqlite from 'better-sqlite3';
import { explainFault } from './faults.ts';

const LOCK_WAIT_MS = 30_000;

/** A connection that prepares each statement once. Parameters are positional, or one object of named ones. */
export class Database {
  readonly connection: Sqlite.Database;
  readonly #run: Sqlite.Transaction<(work: () => unknown) => unknown>;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(file: string) {
    this.connection = new Sqlite(file, { timeout: LOCK_WAIT_MS });
    this.connection.pragma('foreign_keys = ON');
    this.#run = this.connection.transaction((work) => work());
  }

  statement(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.connection.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  all<Result>(sql: string, ...parameters: unknown[]): Result[] {
    return this.statement(sql).all(...parameters) as Result[];
  }

  get<Result>(sql: string, ...parameters: unknown[]): Result | undefined {
    return this.statement(sql).get(...parameters) as Result | undefined;
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.statement(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  /** Returns how many rows changed. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.statement(sql).run(...parameters).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.statement(sql).run(...parameters).lastInsertRowid);
  }

  /** Takes the write lock at once, since SQLite does not wait when a reader has to become a writer. */
  transaction<Result>(work: () => Result): Result {
    try {
      return this.#run.immediate(work) as Result;
    } catch (cause) {
      throw explainFault(cause, this.connection.name);
    }
  }
}

/** The statements on one subject. */
export abstract class Repository {
  protected readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }
}
