import { type BigIntStats, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { connect } from './connect.ts';
import { explainFault } from './faults.ts';

/** Where a file's header says whether it has a write-ahead log, which one in memory cannot have. */
const LOG_FLAGS = [18, 20] as const;

/**
 * SQLite compiles a statement again at each run if it has compared a column with a parameter, or has one as its
 * limit. Its switch against that, SQLITE_DBCONFIG_ENABLE_QPSG, cannot be reached through better-sqlite3. A unary
 * plus hides the value from the planner just as well, and changes no result.
 */
const PLANNED_PARAMETER = /(?<=[=<>] |LIMIT )(?:\?|@\w+)/g;

function statOf(file: string): BigIntStats | undefined {
  return statSync(file, { bigint: true, throwIfNoEntry: false });
}

/** A connection that prepares each statement once. Parameters are positional, or one object of named ones. */
export class Database {
  readonly file: string;
  connection: Sqlite.Database;
  /** Why nothing can be written through this connection, such as a disk that was full when it was opened. */
  diskFault: unknown;
  readonly #opened: BigIntStats | undefined;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #run?: Sqlite.Transaction<(work: () => unknown) => unknown>;

  constructor(file: string) {
    this.file = file;
    ({ connection: this.connection, fault: this.diskFault } = connect(file));
    this.#opened = statOf(file);
  }

  statement(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.connection.prepare(sql.replace(PLANNED_PARAMETER, '+$&'));
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  all<Result>(sql: string, ...parameters: unknown[]): Result[] {
    return this.#read(() => this.statement(sql).all(...parameters)) as Result[];
  }

  get<Result>(sql: string, ...parameters: unknown[]): Result | undefined {
    return this.#read(() => this.statement(sql).get(...parameters)) as Result | undefined;
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#read(() =>
      this.statement(sql)
        .pluck()
        .all(...parameters),
    ) as Value[];
  }

  /** Returns how many rows changed. */
  run(sql: string, ...parameters: unknown[]): number {
    return this.#write(() => this.statement(sql).run(...parameters)).changes;
  }

  /** Returns the new row's id. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.#write(() => this.statement(sql).run(...parameters)).lastInsertRowid);
  }

  /** Takes the write lock at once, since SQLite does not wait when a reader has to become a writer. */
  transaction<Result>(work: () => Result): Result {
    const run = (this.#run ??= this.connection.transaction((inner) => inner()));
    return this.#write(() => run.immediate(work)) as Result;
  }

  /** For work that keeps coming back to more pages than the usual cache holds. */
  withCache<Result>(kilobytes: number, work: () => Result): Result {
    const usual = this.connection.pragma('cache_size', { simple: true }) as number;
    this.connection.pragma(`cache_size = -${kilobytes}`);
    try {
      return work();
    } finally {
      this.connection.pragma(`cache_size = ${usual}`);
    }
  }

  /** After a disk fault no lock keeps writers away, so what was read counts only if the file is as it was. */
  requireUnchanged(): void {
    if (this.diskFault && !this.connection.memory && statOf(this.file)?.mtimeNs !== this.#opened?.mtimeNs)
      throw new TidemarkError('failed', `${this.file} changed while it was being read, so try again.`);
  }

  /** Whether the file was deleted or replaced. This connection would go on writing where nobody can read. */
  isDetached(): boolean {
    return statOf(this.file)?.ino !== this.#opened?.ino;
  }

  requireWritable(): void {
    if (this.diskFault) throw explainFault(this.diskFault, this.file);
    if (!this.isDetached()) return;
    const message = `${this.file} was deleted or replaced while Tidemark was running, so start Tidemark again.`;
    throw new TidemarkError('failed', message);
  }

  copyInMemory(): Sqlite.Database {
    const copy = new Sqlite(this.#read(() => this.connection.serialize()).fill(1, ...LOG_FLAGS));
    copy.pragma('temp_store = MEMORY');
    return copy;
  }

  /** After a disk fault, goes on with a copy that can be changed without being stored. */
  moveToMemory(): void {
    if (this.connection.memory) return;
    const copy = this.copyInMemory();
    this.connection.close();
    this.connection = copy;
    this.#statements.clear();
    this.#run = undefined;
  }

  #read<Result>(work: () => Result): Result {
    const result = this.#explaining(work);
    this.requireUnchanged();
    return result;
  }

  #write<Result>(work: () => Result): Result {
    if (!this.connection.inTransaction) this.requireWritable();
    return this.#explaining(work);
  }

  #explaining<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      throw explainFault(cause, this.file);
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
