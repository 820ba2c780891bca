import { statSync } from 'node:fs';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { z } from 'zod';
import { type Backup, backupsIn } from '../../store/backups.ts';
import { restore, type Restored } from '../../store/restore.ts';
import { databaseFile, type Store } from '../../store/store.ts';
import { DAY } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';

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

export function storageSummary(store: Store): StorageSummary {
  const folder = store.dataFolder;
  const bytes = statSync(databaseFile(folder)).size;
  return { folder, bytes, snapshotDays: snapshotDaysOf(store), backups: backupsIn(folder) };
}

/** True for one process, once a day. Data that is less than a day old needs no upkeep. */
function claimUpkeep({ store, now }: Context): boolean {
  return store.transaction(() => {
    const last = store.settings.get<number>('upkeepAt');
    if (last !== undefined && Math.abs(now() - last) < DAY) return false;
    store.settings.set('upkeepAt', now());
    return last !== undefined;
  });
}

async function thin(context: Context): Promise<void> {
  const { store, now } = context;
  const from = store.settings.get<number>('thinnedUntil') ?? 0;
  const until = now() - snapshotDaysOf(store) * DAY;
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
    store.thinning.purgeSourcesDeletedBefore(now() - UNDELETE_DAYS * DAY);
    store.thinning.dropUnusedSnapshots();
  });
}

/** The daily backup, and then the thinning. */
async function runDailyUpkeep(context: Context): Promise<void> {
  const { store, now } = context;
  if (!claimUpkeep(context)) return;
  try {
    store.backups.make('daily', now());
  } catch (error) {
    store.alerts.raise({ sourceId: null, type: 'failing', at: now(), message: (error as Error).message });
  }
  await thin(context);
}

function backUp({ store, now }: Context, file?: string): string {
  if (file === undefined) return store.backups.make('manual', now()).file;
  store.backups.copyTo(file);
  return file;
}

function restoreBackup({ store, now }: Context, file: string): Promise<Restored> {
  return restore(store.dataFolder, now(), file);
}

function setSnapshotDays({ store }: Context, days: number): void {
  store.settings.set('snapshotDays', validated(snapshotDaysInput, days));
}

export const storageOperations = { runDailyUpkeep, backUp, restoreBackup, setSnapshotDays };
