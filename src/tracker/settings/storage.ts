import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import {
  type Backup,
  type BackupContents,
  backupFiles,
  backupsIn,
  contentsOf,
} from '../../store/backup-list.ts';
import { reading } from '../../store/connect.ts';
import { findDamagedSnapshots } from '../../store/damaged-snapshots.ts';
import { restore, type Restored } from '../../store/restore.ts';
import { databaseFile, type Store } from '../../store/store.ts';
import { counted } from '../../text/phrases.ts';
import { DAY } from '../../time-units.ts';
import { dropUnusedPictures } from '../pictures/operations.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { claimUpkeep, trustedNow } from './trusted-time.ts';

const DEFAULT_SNAPSHOT_DAYS = 30;
const UNDELETE_DAYS = 30;
const SOURCES_PER_COMMIT = 100;

export const snapshotDaysInput = z.int().min(1, 'Snapshots are kept for at least a day.').max(36_500);

function snapshotDaysOf(store: Store): number {
  return store.settings.get<number>('snapshotDays') ?? DEFAULT_SNAPSHOT_DAYS;
}

export interface StorageSummary {
  folder: string;
  bytes: number;
  /** Every snapshot is kept this long; older ones thin out. */
  snapshotDays: number;
  backups: Backup[];
}

export interface BackedUp {
  file: string;
  contents: BackupContents;
  /** How many of its snapshots do not give their page back. All else in it is sound. */
  damagedSnapshots: number;
}

export function storageSummary(store: Store, now: number): StorageSummary {
  const folder = store.dataFolder;
  const bytes = statSync(databaseFile(folder)).size;
  return { folder, bytes, snapshotDays: snapshotDaysOf(store), backups: backupsIn(folder, now) };
}

async function thin(context: Context): Promise<void> {
  const { store } = context;
  const now = trustedNow(context);
  const from = store.settings.get<number>('thinnedUntil') ?? 0;
  const until = now - snapshotDaysOf(store) * DAY;
  const sources = store.sources.all();
  while (sources.length > 0) {
    store.transaction(() => {
      for (const { id } of sources.splice(0, SOURCES_PER_COMMIT)) store.thinning.thinPages(id, from, until);
    });
    await letOthersRun();
    if (context.closed) return;
  }
  store.transaction(() => {
    store.settings.set('thinnedUntil', until);
    store.thinning.purgeSourcesDeletedBefore(now - UNDELETE_DAYS * DAY);
    store.thinning.dropUnusedSnapshots();
  });
}

function damagedSnapshotsIn(context: Context, file: string): Promise<number[] | undefined> {
  const { settings, dataFolder } = context.store;
  const name = settings.get<string>('soundBackup');
  const sound = backupFiles(dataFolder).find((backup) => basename(backup) === name && backup !== file);
  return findDamagedSnapshots(file, sound, () => context.closed);
}

function warn({ store, now }: Context, message: string): void {
  store.alerts.raise({ sourceId: null, type: 'failing', at: now(), message });
}

/** Mends today what the older backups still have whole. */
async function mendSnapshots(context: Context, backup: string): Promise<void> {
  const { store } = context;
  const damaged = await damagedSnapshotsIn(context, backup);
  if (!damaged) return;
  if (damaged.length === 0) return store.settings.set('soundBackup', basename(backup));
  const lost = store.damagedSnapshots.mend(damaged);
  const outcome = lost > 0 ? `${lost} could not be mended from a backup` : 'a backup had it all whole';
  warn(
    context,
    `Damage was found in ${counted(damaged.length, 'snapshot')}, and ${outcome}. No price is affected, but the disk may be failing.`,
  );
}

/** The stores whose data has been saved since their file was deleted. */
const rescued = new WeakSet<Store>();

/** The daily backup, and then the thinning. */
async function runDailyUpkeep(context: Context): Promise<void> {
  const { store, now } = context;
  if (store.isDetached() && !rescued.has(store)) {
    // This connection is the last that can read a deleted file.
    store.backups.make('rescued', now());
    rescued.add(store);
  }
  store.requireWritable();
  if (!claimUpkeep(context)) return;
  let backupBytes = Infinity;
  try {
    context.dailyBackup = context.pool.run('makeDailyBackup', databaseFile(store.dataFolder), now());
    const backup = await context.dailyBackup;
    if (context.closed) return;
    backupBytes = statSync(backup).size;
    await mendSnapshots(context, backup);
  } catch (error) {
    if (!context.closed) warn(context, (error as Error).message);
  }
  if (!context.closed) await thin(context);
  if (!context.closed) store.thinning.shrinkFile(backupBytes);
  if (!context.closed) await dropUnusedPictures(context);
}

async function backUp(context: Context, target?: string): Promise<BackedUp> {
  const { store, now } = context;
  if (target !== undefined) store.backups.copyTo(target);
  const file = target ?? store.backups.make('manual', now());
  const damaged = await damagedSnapshotsIn(context, file);
  if (!damaged) throw new TidemarkError('failed', `Tidemark stopped before it had verified ${file}.`);
  return { file, contents: reading(file, contentsOf), damagedSnapshots: damaged.length };
}

async function restoreBackup({ store, now, running, dailyBackup }: Context, file: string): Promise<Restored> {
  // They were begun for the data that is going.
  await Promise.allSettled([dailyBackup, ...running.values().map(({ result }) => result)]);
  return restore(store.dataFolder, now(), file);
}

function setSnapshotDays({ store }: Context, days: number): void {
  store.settings.set('snapshotDays', validated(snapshotDaysInput, days));
}

export const storageOperations = { runDailyUpkeep, backUp, restoreBackup, setSnapshotDays };
