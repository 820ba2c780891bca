import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { Repository } from './database.ts';
import { explainFault } from './faults.ts';

const OWNER_ONLY = 0o600;
/** How many are kept of each. Those that the user asked for are never removed. */
const KEPT = { daily: 3, 'before-upgrade': 2, 'before-restore': 2, manual: Infinity };
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(.+Z)-([a-z-]+)\.sqlite$/;

export type BackupOccasion = keyof typeof KEPT;

export interface Backup {
  file: string;
  at: number;
  occasion: BackupOccasion;
  bytes: number;
}

function folderOf(dataFolder: string): string {
  return join(dataFolder, 'backups');
}

/** Newest first. It needs no database, as that may be the very thing that is broken. */
export function backupsIn(dataFolder: string): Backup[] {
  const folder = folderOf(dataFolder);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, hour, minute, second, occasion] = NAME.exec(name) ?? [];
      if (!occasion) return [];
      const file = join(folder, name);
      const at = Date.parse(`${hour}:${minute}:${second}`);
      return [{ file, at, occasion: occasion as BackupOccasion, bytes: statSync(file).size }];
    })
    .toSorted((a, b) => b.at - a.at);
}

/** Throws unless the whole file is sound. */
export function verify(connection: Sqlite.Database): void {
  const verdict = connection.pragma('quick_check(1)', { simple: true }) as string;
  if (verdict !== 'ok') throw new Sqlite.SqliteError(verdict, 'SQLITE_CORRUPT');
}

export class Backups extends Repository {
  readonly #dataFolder = dirname(this.database.connection.name);

  /** Older backups go only once the new one is whole and sound. */
  make(occasion: BackupOccasion, now: number): Backup {
    const folder = folderOf(this.#dataFolder);
    mkdirSync(folder, { recursive: true });
    // A copy that was cut off by a crash would otherwise lie there for ever.
    for (const name of readdirSync(folder)) {
      if (name.includes(`-${occasion}.sqlite.part`)) rmSync(join(folder, name), { force: true });
    }
    const file = join(folder, `${new Date(now).toISOString().replaceAll(':', '-')}-${occasion}.sqlite`);
    this.copyTo(file);
    const alike = backupsIn(this.#dataFolder).filter(
      (backup) => backup.occasion === occasion && backup.file !== file,
    );
    for (const old of alike.slice(KEPT[occasion] - 1)) rmSync(old.file);
    return { file, at: now, occasion, bytes: statSync(file).size };
  }

  /** Writes one moment of the database as a file of its own, while other connections go on. */
  copyTo(file: string): void {
    const part = `${file}.part`;
    try {
      rmSync(part, { force: true });
      this.database.connection.prepare('VACUUM INTO ?').run(part);
      chmodSync(part, OWNER_ONLY);
      const copy = new Sqlite(part, { readonly: true });
      try {
        verify(copy);
      } finally {
        copy.close();
      }
      renameSync(part, file);
    } catch (cause) {
      rmSync(part, { force: true });
      const fault = explainFault(cause, this.database.connection.name);
      throw new TidemarkError('failed', `No backup could be made: ${(fault as Error).message}`, { cause });
    }
  }
}
