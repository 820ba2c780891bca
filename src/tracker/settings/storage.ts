import { statSync } from 'node:fs';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { type Backup, type BackupContents, backupsIn, contentsOf } from '../../store/backup-list.ts';
import { reading } from '../../store/connect.ts';
import { restore, type Restored } from '../../store/restore.ts';
import { databaseFile, type Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { damagedSnapshotsIn, runDailyUpkeep, snapshotDaysOf } from './upkeep.ts';

export const snapshotDaysInput = z.int().min(1, 'Snapshots are kept for at least a day.').max(36_500);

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
