import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { packageFile } from '../package-root.ts';
import { Backups } from './backups.ts';
import type { Database } from './database.ts';
import { isDiskFault } from './faults.ts';
import { defineUpgradeFunctions } from './guide/upgrade.ts';

/** "Tdmk", in the file's header. */
export const APPLICATION_ID = 0x54646d6b;

/** Counts the migrations that a database has had. */
export function versionOf(connection: Sqlite.Database): number {
  return connection.pragma('user_version', { simple: true }) as number;
}

function pending(connection: Sqlite.Database, folder: string, name: string): string[] {
  const files = readdirSync(folder).toSorted();
  if (versionOf(connection) <= files.length) return files.slice(versionOf(connection));
  throw new TidemarkError(
    'failed',
    `${name} was written by a newer Tidemark, so this one left it untouched.`,
  );
}

/** Gives an empty database the migrations that another has had. */
export function createSchemaLike(model: Sqlite.Database, other: Sqlite.Database, name: string): void {
  const folder = packageFile('migrations');
  const lacking = new Set(pending(other, folder, name));
  defineUpgradeFunctions(model);
  for (const file of pending(model, folder, name))
    if (!lacking.has(file)) model.exec(readFileSync(join(folder, file), 'utf8'));
}

/** Brings a database to this release's format, with no backup. `name` is what the user knows it by. */
export function applyMigrations(
  connection: Sqlite.Database,
  name: string,
  folder: string = packageFile('migrations'),
): void {
  const apply = (): void => {
    // Counted under the lock: another process may have got here first.
    const files = pending(connection, folder, name);
    for (const file of files) connection.exec(readFileSync(join(folder, file), 'utf8'));
    connection.pragma(`application_id = ${APPLICATION_ID}`);
    connection.pragma(`user_version = ${versionOf(connection) + files.length}`);
  };
  defineUpgradeFunctions(connection);
  connection.transaction(apply).immediate();
}

/** Upgrades the user's database after a backup. If the disk will not have it, upgrades a copy for reading. */
export function migrate(database: Database, folder: string = packageFile('migrations')): void {
  const isCurrent = pending(database.connection, folder, database.file).length === 0;
  try {
    database.requireWritable();
    database.connection.pragma('journal_mode = WAL');
    if (isCurrent) return;
    if (versionOf(database.connection) > 0) new Backups(database).make('before-upgrade', Date.now());
    applyMigrations(database.connection, database.file, folder);
  } catch (fault) {
    if (!isDiskFault(fault)) throw fault;
    if (!isCurrent) {
      database.moveToMemory();
      applyMigrations(database.connection, database.file, folder);
    }
    database.diskFault = fault;
  }
}
