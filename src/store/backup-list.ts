// Nothing here needs the database, as that may be the very thing that is broken.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { reading } from './connect.ts';

const NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(.+Z)-(daily|manual|rescued|before-upgrade|before-restore)\.sqlite$/;

const CONTENTS = `SELECT
  (SELECT count(*) FROM sources WHERE deleted_at IS NULL) AS sources,
  (SELECT count(*) FROM prices) AS prices,
  (SELECT count(*) FROM checks) AS checks,
  (SELECT max(at) FROM sources JOIN checks ON checks.id = last_check_id) AS lastCheckAt`;

export type BackupOccasion = 'daily' | 'manual' | 'rescued' | 'before-upgrade' | 'before-restore';

export interface BackupContents {
  sources: number;
  prices: number;
  checks: number;
  lastCheckAt: number | null;
}

export interface Backup {
  file: string;
  /** By the clock of that moment, which may have been wrong. */
  at: number;
  occasion: BackupOccasion;
  bytes: number;
  /** Counts up with each backup in a folder, whatever the clock says; 0 for one that has none. */
  number: number;
  /** Null if the file cannot be read. */
  contents: BackupContents | null;
}

/** Counting a large backup takes a while, and the screens ask often. */
const described = new Map<string, Pick<Backup, 'number' | 'contents'>>();

export function backupsFolder(dataFolder: string): string {
  return join(dataFolder, 'backups');
}

export function backupFile(dataFolder: string, at: number, occasion: BackupOccasion): string {
  const time = new Date(at).toISOString().replaceAll(':', '-');
  return join(backupsFolder(dataFolder), `${time}-${occasion}.sqlite`);
}

export function backupFiles(dataFolder: string): string[] {
  const folder = backupsFolder(dataFolder);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => NAME.test(name)).map((name) => join(folder, name));
}

export function contentsOf(connection: Sqlite.Database): BackupContents {
  return connection.prepare<[], BackupContents>(CONTENTS).get()!;
}

/** Undefined if the file is too damaged to tell. */
export function askBackup<Result>(
  file: string,
  ask: (connection: Sqlite.Database) => Result,
): Result | undefined {
  try {
    return reading(file, ask);
  } catch {
    return undefined;
  }
}

function valueIn(file: string, sql: string, ...parameters: unknown[]): number {
  return (
    askBackup(file, (backup) =>
      backup
        .prepare<unknown[], number>(sql)
        .pluck()
        .get(...parameters),
    ) ?? 0
  );
}

function describe(file: string): Backup[] {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return [];
  const [, hour, minute, second, occasion] = NAME.exec(basename(file))!;
  const key = `${file} ${stats.size} ${stats.ctimeMs}`;
  const facts = described.get(key) ?? {
    number: valueIn(file, 'SELECT number FROM backup_order'),
    contents: askBackup(file, contentsOf) ?? null,
  };
  described.set(key, facts);
  const at = Date.parse(`${hour}:${minute}:${second}`);
  return [{ file, at, occasion: occasion as BackupOccasion, bytes: stats.size, ...facts }];
}

/** Newest first. Of those with no number, one that is dated ahead is placed by its last credible check. */
export function backupsIn(dataFolder: string, now: number = Date.now()): Backup[] {
  const credibleTime = ({ file, at }: Backup): number =>
    at <= now ? at : valueIn(file, 'SELECT max(at) FROM checks WHERE at <= ?', now);
  return backupFiles(dataFolder)
    .flatMap(describe)
    .toSorted((a, b) => b.number - a.number || credibleTime(b) - credibleTime(a) || b.at - a.at);
}
