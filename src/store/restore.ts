import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { backupsIn, verify } from './backups.ts';
import { isDamage } from './faults.ts';
import { APPLICATION_ID } from './migrate.ts';
import { databaseFile, makeDataFolder, Store } from './store.ts';

const ALL_PAGES = 0x7fffffff;
const LOCK_TRIES = 300;
const LOCK_PAUSE_MS = 100;

export interface Restored {
  from: string;
  /** Where the data that was replaced is kept. */
  replaced: string;
}

/** Copies a backup into a folder of its own, and brings it to this release's format there. */
function stage(backup: string, folder: string): void {
  let source: Sqlite.Database | undefined;
  try {
    source = new Sqlite(backup, { readonly: true, fileMustExist: true });
    if (source.pragma('application_id', { simple: true }) !== APPLICATION_ID)
      throw new Error('it is not a Tidemark backup');
    verify(source);
    source.prepare('VACUUM INTO ?').run(databaseFile(folder));
  } catch (cause) {
    const why = existsSync(backup) ? (cause as Error).message : 'there is no such file';
    throw new TidemarkError('failed', `${backup} cannot be restored: ${why}.`, { cause });
  } finally {
    source?.close();
  }
  const store = new Store(folder);
  store.sources.dropClaims();
  store.close();
}

/** Returns where the present data now is: in a backup, or under another name if it is damaged. */
function keepPresentData(dataFolder: string, now: number): string {
  let store: Store | undefined;
  try {
    store = new Store(dataFolder);
    return store.backups.make('before-restore', now).file;
  } catch (error) {
    if (!isDamage(error)) throw error;
  } finally {
    store?.close();
  }
  const kept = join(dataFolder, `damaged-${now}.sqlite`);
  for (const suffix of ['', '-wal', '-shm']) {
    const file = databaseFile(dataFolder) + suffix;
    if (existsSync(file)) renameSync(file, kept + suffix);
  }
  return kept;
}

/** Through SQLite's locks, so that open connections stay valid. */
async function overwrite(target: string, source: string): Promise<void> {
  const connection = new Sqlite(source);
  try {
    for (let tries = 0; tries < LOCK_TRIES; tries++) {
      // When the target is locked, the library reports success with no pages.
      const { totalPages } = await connection.backup(target, { progress: () => ALL_PAGES });
      if (totalPages > 0) return;
      await delay(LOCK_PAUSE_MS);
    }
    throw new TidemarkError('failed', `Another program has kept ${target} locked, so nothing was restored.`);
  } finally {
    connection.close();
  }
}

/** Replaces the data with a backup, by default the newest. A running app sees it as one commit. */
export async function restore(dataFolder: string, now: number, backup?: string): Promise<Restored> {
  const from = backup ?? backupsIn(dataFolder).find(({ occasion }) => occasion !== 'before-restore')?.file;
  if (from === undefined) throw new TidemarkError('not_found', `There is no backup in ${dataFolder}.`);
  makeDataFolder(dataFolder);
  const staging = mkdtempSync(join(dataFolder, 'restoring-'));
  try {
    stage(from, staging);
    const replaced = keepPresentData(dataFolder, now);
    await overwrite(databaseFile(dataFolder), databaseFile(staging));
    return { from, replaced };
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
