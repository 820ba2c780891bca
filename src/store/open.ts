import { existsSync, linkSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zstdCompressSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { backupFiles, backupsFolder } from './backup-list.ts';
import { Database } from './database.ts';
import { draftOf, publishDraft, removeAbandonedDrafts, removeDraft } from './drafts.ts';
import { explainFault } from './faults.ts';
import { applyMigrations, migrate, versionOf } from './migrate.ts';

const PRIVATE_FOLDER = 0o700;
/** Private even in a folder that is not. SQLite's side files take the database's mode. */
const PRIVATE_FILE = 0o600;
/** SQLite's smallest page. */
const LEAST_BYTES = 512;

export function databaseFile(dataFolder: string): string {
  return join(dataFolder, 'tidemark.sqlite');
}

/** It appears whole, so that an empty file is never a new one. */
function createDatabase(file: string): void {
  const draft = draftOf(file);
  try {
    writeFileSync(draft, '', { mode: PRIVATE_FILE });
    const connection = new Sqlite(draft);
    try {
      applyMigrations(connection, file);
      connection.pragma('journal_mode = WAL');
    } finally {
      connection.close();
    }
    try {
      // Unlike renaming, this cannot replace one that another process has just made.
      linkSync(draft, file);
    } catch {
      if (!existsSync(file)) publishDraft(draft, file);
    }
  } finally {
    removeDraft(draft);
  }
}

function lostData(dataFolder: string, state: 'missing' | 'empty'): TidemarkError {
  const file = databaseFile(dataFolder);
  const afresh = `${state === 'empty' ? 'delete it and ' : ''}move ${backupsFolder(dataFolder)} away`;
  const advice =
    backupFiles(dataFolder).length > 0
      ? `; "tidemark restore" goes back to the last backup (to start afresh instead, ${afresh})`
      : ' and has no backup here; "tidemark restore FILE" brings one back (to start afresh instead, delete it)';
  const cause = new Sqlite.SqliteError(state, 'SQLITE_NOTADB');
  return new TidemarkError('failed', `${file} is ${state}${advice}.`, { cause });
}

/** The command checks its Node's version, but the desktop app runs on whichever its Electron has. */
function requireDictionaries(): void {
  const dictionary = Buffer.from('Before 24.6, Node ignores a zstd dictionary without a word.');
  if (!zstdCompressSync(dictionary, { dictionary }).equals(zstdCompressSync(dictionary))) return;
  throw new TidemarkError(
    'failed',
    `Tidemark needs Node 24.6 or later, and this is Node ${process.versions.node}.`,
  );
}

/** Makes a new database only in a folder that has never had one. */
export function openDatabase(dataFolder: string): Database {
  const file = databaseFile(dataFolder);
  let database: Database | undefined;
  requireDictionaries();
  try {
    mkdirSync(dataFolder, { recursive: true, mode: PRIVATE_FOLDER });
    removeAbandonedDrafts(dataFolder, /^(?:tidemark\.sqlite\.|restoring-)/);
    removeAbandonedDrafts(backupsFolder(dataFolder), /\.sqlite\./);
    if (!existsSync(file)) {
      if (backupFiles(dataFolder).length > 0) throw lostData(dataFolder, 'missing');
      createDatabase(file);
    }
    // Asked before SQLite sees it, which would delete the log of an empty file.
    if (statSync(file).size < LEAST_BYTES) throw lostData(dataFolder, 'empty');
    database = new Database(file);
    if (versionOf(database.connection) === 0 && backupFiles(dataFolder).length > 0)
      throw lostData(dataFolder, 'empty');
    migrate(database);
    return database;
  } catch (cause) {
    database?.connection.close();
    const fault = explainFault(cause, file);
    if (fault instanceof TidemarkError) throw fault;
    const message = `The data in ${dataFolder} could not be opened: ${(cause as Error).message}.`;
    throw new TidemarkError('failed', message, { cause });
  }
}
