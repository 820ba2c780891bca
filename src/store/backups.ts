import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { backupFile, type BackupOccasion, backupsIn } from './backup-list.ts';
import { rotateBackups } from './backup-rotation.ts';
import { Database, Repository } from './database.ts';
import { draftOf, publishDraft, removeAbandonedDrafts, removeDraft } from './drafts.ts';
import { explainFault, isDamage } from './faults.ts';

const OWNER_ONLY = 0o600;

/** Throws unless SQLite finds the whole file sound. It does not look inside snapshots. */
export function verify(connection: Sqlite.Database): void {
  const verdict = connection.pragma('quick_check(1)', { simple: true }) as string;
  if (verdict !== 'ok') throw new Sqlite.SqliteError(verdict, 'SQLITE_CORRUPT');
}

/** Writes one moment of a database as a private file of its own, while other connections go on. */
export function copyDatabase(connection: Sqlite.Database, draft: string): void {
  writeFileSync(draft, '', { mode: OWNER_ONLY });
  connection.prepare('VACUUM INTO ?').run(draft);
}

export class Backups extends Repository {
  readonly #dataFolder = dirname(this.database.file);

  /** Returns its file. Older backups go only once the new one is whole, sound and on the disk. */
  make(occasion: BackupOccasion, now: number): string {
    const number = (backupsIn(this.#dataFolder, now)[0]?.number ?? 0) + 1;
    let at = now;
    while (existsSync(backupFile(this.#dataFolder, at, occasion))) at++;
    const file = backupFile(this.#dataFolder, at, occasion);
    this.#explaining(file, () => {
      // With `recursive`, Node would report a read-only disk as a missing folder.
      if (!existsSync(dirname(file))) mkdirSync(dirname(file));
      this.#copy(file, number);
    });
    rotateBackups(this.#dataFolder, occasion, now);
    return file;
  }

  copyTo(file: string): void {
    if (!existsSync(dirname(file)))
      throw new TidemarkError('failed', `No backup could be made, as there is no folder ${dirname(file)}.`);
    removeAbandonedDrafts(dirname(file), new RegExp(`^${RegExp.escape(basename(file))}\\.\\d+-`));
    this.#explaining(file, () => this.#copy(file, 0));
  }

  /** Page by page, which works where the database is too damaged for a backup. */
  async copyAsItIs(file: string): Promise<void> {
    writeFileSync(file, '', { mode: OWNER_ONLY, flag: 'wx' });
    await this.database.connection.backup(file);
  }

  #copy(file: string, number: number): void {
    const draft = draftOf(file);
    try {
      copyDatabase(this.database.connection, draft);
      this.database.requireUnchanged();
      const copy = new Sqlite(draft);
      try {
        copy.exec(
          `DROP TABLE IF EXISTS backup_order; CREATE TABLE backup_order AS SELECT ${number} AS number`,
        );
        verify(copy);
      } finally {
        copy.close();
      }
      publishDraft(draft, file);
    } finally {
      removeDraft(draft);
    }
  }

  #explaining(file: string, work: () => void): void {
    try {
      work();
    } catch (cause) {
      const fault = explainFault(cause, isDamage(cause) ? this.database.file : file);
      throw new TidemarkError('failed', `No backup could be made: ${(fault as Error).message}`, { cause });
    }
  }
}

/** Through a connection of its own, so that another thread can do it while the tracker goes on. */
export function makeDailyBackup(databaseFile: string, now: number): string {
  // Opening a file that has just been deleted would make an empty one.
  statSync(databaseFile);
  const database = new Database(databaseFile);
  try {
    return new Backups(database).make('daily', now);
  } finally {
    database.connection.close();
  }
}
