import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import Sqlite from 'better-sqlite3';
import { isDiskFault } from './faults.ts';

const LOCK_WAIT_MS = 30_000;

const SETTINGS = `
  -- A commit is on the disk when it returns. On macOS only a full sync gets past the disk's own cache.
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  -- In kilobytes. Each thread has a connection, and the system caches the file for all of them.
  PRAGMA cache_size = -4000;
  -- Otherwise the log stays as large as the largest commit made it.
  PRAGMA journal_size_limit = ${16 * 1024 ** 2};`;

// The library reads this once, as the process opens its first database.
process.env.SQLITE_USE_URI = '1';

export interface Connected {
  connection: Sqlite.Database;
  /** Why the file could be opened only for reading, and with no locks. */
  fault?: unknown;
}

/** SQLite touches a file only at the first read. */
function open(name: string, options: Sqlite.Options, lockingMode: string): Sqlite.Database {
  const connection = new Sqlite(name, { timeout: LOCK_WAIT_MS, ...options });
  try {
    connection.pragma(`locking_mode = ${lockingMode}`);
    connection.pragma('user_version');
    connection.exec(SETTINGS);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/**
 * Even a reader of a write-ahead log writes its index to a side file, which a full or read-only disk refuses.
 * In exclusive mode SQLite keeps that index in memory; an immutable file has no log at all.
 */
function openWithoutSideFiles(file: string): Sqlite.Database {
  const hasLog = Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
  const lockless = `vfs=${process.platform === 'win32' ? 'win32' : 'unix'}-none`;
  const uri = `${pathToFileURL(file).href}?${hasLog ? lockless : 'immutable=1'}`;
  const connection = open(uri, { readonly: true }, 'EXCLUSIVE');
  connection.pragma('temp_store = MEMORY');
  return connection;
}

/** Opens a database, at least for reading. */
export function connect(file: string, options: Sqlite.Options = {}): Connected {
  try {
    return { connection: open(resolve(file), options, 'NORMAL') };
  } catch (fault) {
    if (!isDiskFault(fault)) throw fault;
    return { connection: openWithoutSideFiles(file), fault };
  }
}

/** Opens a backup or an export for as long as `use` takes. */
export function reading<Result>(file: string, use: (connection: Sqlite.Database) => Result): Result {
  const { connection } = connect(file, { readonly: true });
  try {
    return use(connection);
  } finally {
    connection.close();
  }
}
