import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { askBackup, type Backup, type BackupContents, backupsIn, contentsOf } from './backup-list.ts';
import { copyDatabase, verify } from './backups.ts';
import { reading } from './connect.ts';
import { draftOf, publishDraft, removeDraft } from './drafts.ts';
import { explainFault, isDamage } from './faults.ts';
import { APPLICATION_ID, applyMigrations } from './migrate.ts';
import { databaseFile } from './open.ts';
import { imposeOwnSchema } from './own-schema.ts';
import { KEEP_ADDRESSES, DROP_NETWORK_ACCESS } from './own-setup.ts';
import { Store } from './store.ts';

const ALL_PAGES = 0x7fffffff;
const LOCK_TRIES = 300;
const LOCK_PAUSE_MS = 100;

const BEGIN_BRANCH = `
  DROP TABLE IF EXISTS backup_order;
  INSERT OR REPLACE INTO settings VALUES ('branch', json_quote(hex(randomblob(8))));
  UPDATE sources SET claimed_by = NULL, claimed_at = NULL WHERE claimed_by IS NOT NULL;
  UPDATE alert_channels SET claimed_by = NULL, claimed_at = NULL;`;

export interface Restored {
  from: string;
  contents: BackupContents;
  /** Where the data that was replaced is kept; null if there was none. */
  replaced: string | null;
}

/** Throws unless the file is a sound database of Tidemark's. */
function requireSound(backup: string): void {
  try {
    reading(backup, (connection) => {
      if (connection.pragma('application_id', { simple: true }) !== APPLICATION_ID)
        throw new Error('it is not a Tidemark backup');
      verify(connection);
    });
  } catch (cause) {
    const stats = statSync(backup, { throwIfNoEntry: false });
    let why = (cause as Error).message.replaceAll('\n', ' ');
    if (!stats?.isFile()) why = stats ? 'it is a folder' : 'there is no such file';
    throw new TidemarkError('failed', `${backup} cannot be restored: ${why}.`, { cause });
  }
}

function isSound(connection: Sqlite.Database): boolean {
  verify(connection);
  return true;
}

/** The newest that is sound. What a restore replaced comes last, so that restoring twice does not undo it. */
export function lastSoundBackup(dataFolder: string, now: number): Backup | undefined {
  const isReplaced = ({ occasion }: Backup): number => Number(occasion === 'before-restore');
  return backupsIn(dataFolder, now)
    .toSorted((a, b) => isReplaced(a) - isReplaced(b))
    .find(({ file, contents }) => contents && askBackup(file, isSound));
}

/** Copies the backup to the draft in this release's format, with what is to stay of the database `own`. */
function stage(backup: string, draft: string, own: string | undefined, keep: string): BackupContents {
  reading(backup, (connection) => copyDatabase(connection, draft));
  const connection = new Sqlite(draft);
  try {
    imposeOwnSchema(connection, backup);
    applyMigrations(connection, backup);
    connection.exec(BEGIN_BRANCH + DROP_NETWORK_ACCESS);
    try {
      if (own) connection.prepare('ATTACH ? AS own').run(own);
      if (own) connection.exec(keep);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    connection.pragma('main.journal_mode = WAL');
    return contentsOf(connection);
  } finally {
    connection.close();
  }
}

function damagedFile(dataFolder: string, now: number): string {
  const file = join(dataFolder, `damaged-${now}.sqlite`);
  return existsSync(file) ? damagedFile(dataFolder, now + 1) : file;
}

/** For a database that SQLite cannot open. Returns where it now is. */
function replaceUnusable(dataFolder: string, draft: string, now: number): string | null {
  const [file, kept] = [databaseFile(dataFolder), damagedFile(dataFolder, now)];
  for (const suffix of ['-shm', '-wal', '']) {
    if (existsSync(file + suffix)) renameSync(file + suffix, kept + suffix);
  }
  publishDraft(draft, file);
  return existsSync(kept) ? kept : null;
}

/** Through SQLite's locks, so that open connections stay valid. `whileLocked` runs before the first write. */
async function overwrite(target: string, draft: string, whileLocked: () => void): Promise<void> {
  const connection = new Sqlite(draft, { fileMustExist: true });
  const progress = (): number => {
    whileLocked();
    return ALL_PAGES;
  };
  try {
    for (let tries = 0; tries < LOCK_TRIES; tries++) {
      // When the target is locked, the library reports success with no pages.
      if ((await connection.backup(target, { progress })).totalPages > 0) return;
      await delay(LOCK_PAUSE_MS);
    }
    throw new TidemarkError('failed', `Another program has kept ${target} locked, so nothing was restored.`);
  } finally {
    connection.close();
  }
}

/** Returns where the data that was there now is. */
async function replace(store: Store, draft: string, now: number): Promise<string> {
  const file = databaseFile(store.dataFolder);
  const revision = store.revision();
  let kept: string;
  try {
    kept = store.backups.make('before-restore', now);
  } catch (error) {
    if (!isDamage(error)) throw error;
    kept = damagedFile(store.dataFolder, now);
    await store.backups.copyAsItIs(kept);
    await overwrite(file, draft, () => {});
    return kept;
  }
  await overwrite(file, draft, () => {
    // A check that finished meanwhile would be in neither.
    if (store.revision() === revision) return;
    const outdated = kept;
    kept = store.backups.make('before-restore', now);
    rmSync(outdated, { force: true });
  });
  return kept;
}

function openIfUsable(dataFolder: string): Store | undefined {
  try {
    return new Store(dataFolder);
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  }
}

/**
 * Replaces the data with a backup, by default the last sound one. A running app sees it as one commit. `keep`
 * is the script of `own-setup.ts` that says what stays.
 */
export async function restore(
  dataFolder: string,
  now: number,
  backup?: string,
  keep: string = KEEP_ADDRESSES,
): Promise<Restored> {
  if (backup !== undefined) requireSound(backup);
  const from = backup ?? lastSoundBackup(dataFolder, now)?.file;
  if (from === undefined) throw new TidemarkError('not_found', `There is no sound backup in ${dataFolder}.`);
  const file = databaseFile(dataFolder);
  const draft = draftOf(file);
  const store = openIfUsable(dataFolder);
  try {
    store?.requireWritable();
    const own = store ? file : backupsIn(dataFolder, now).find(({ contents }) => contents)?.file;
    const contents = stage(from, draft, own, keep);
    const replaced = store ? await replace(store, draft, now) : replaceUnusable(dataFolder, draft, now);
    return { from, contents, replaced };
  } catch (cause) {
    throw explainFault(cause, file);
  } finally {
    store?.close();
    removeDraft(draft);
  }
}
