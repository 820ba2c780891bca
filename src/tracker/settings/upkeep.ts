// What is done to the data once a day: the backup, mending from it, and thinning.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { backupFiles } from '../../store/backup-list.ts';
import { findDamagedSnapshots } from '../../store/damaged-snapshots.ts';
import { databaseFile, type Store } from '../../store/store.ts';
import { counted } from '../../text/phrases.ts';
import { DAY } from '../../time-units.ts';
import { dropUnusedPictures } from '../pictures/operations.ts';
import type { Context } from '../runtime/context.ts';
import { claimUpkeep, trustedNow } from './trusted-time.ts';

const DEFAULT_SNAPSHOT_DAYS = 30;
const UNDELETE_DAYS = 30;
const SOURCES_PER_COMMIT = 100;

export function snapshotDaysOf(store: Store): number {
  return store.settings.get<number>('snapshotDays') ?? DEFAULT_SNAPSHOT_DAYS;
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

export function damagedSnapshotsIn(context: Context, file: string): Promise<number[] | undefined> {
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
export async function runDailyUpkeep(context: Context): Promise<void> {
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
