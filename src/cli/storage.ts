import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { TidemarkError } from '../error.ts';
import type { Backup, BackupContents } from '../store/backup-list.ts';
import { isDamage } from '../store/faults.ts';
import { counted } from '../text/phrases.ts';
import type { StorageSummary } from '../tracker/settings/storage.ts';
import { wholeNumber } from './arguments.ts';
import { folderOf, withStore, withTracker } from './data-access.ts';
import { columns, complain, localTime, print } from './output.ts';

function megabytes(bytes: number): string {
  return `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

function describeContents(contents: BackupContents | null): string {
  if (!contents) return 'nothing that can be read';
  const { sources, prices, checks, lastCheckAt } = contents;
  const last = lastCheckAt === null ? '' : ` up to ${localTime(lastCheckAt)}`;
  return `${counted(sources, 'source')}, ${counted(prices, 'price')}, ${counted(checks, 'check')}${last}`;
}

function describeBackups(backups: Backup[]): string {
  const rows = backups.map(({ at, contents, bytes, file }) => [
    localTime(at),
    describeContents(contents),
    megabytes(bytes),
    file,
  ]);
  return columns(['Backup', 'Holds', 'Size', 'File'], rows) || 'There is no backup yet.';
}

function describeStorage({ folder, bytes, snapshotDays, backups }: StorageSummary): string {
  const summary = `${folder} holds ${megabytes(bytes)}. Snapshots thin out after ${snapshotDays} days.`;
  return `${summary}\n${describeBackups(backups)}`;
}

async function showStorage({ snapshotDays }: { snapshotDays?: number }, command: Command): Promise<void> {
  if (snapshotDays !== undefined)
    await withTracker(command, (tracker) => tracker.settings.setSnapshotDays(snapshotDays));
  const { storageSummary } = await import('../tracker/settings/storage.ts');
  try {
    const summary = await withStore(command, (store) => storageSummary(store, Date.now()));
    print(command.optsWithGlobals(), summary, describeStorage);
  } catch (error) {
    if (!isDamage(error)) throw error;
    // This is when the backups are wanted most.
    const { backupsIn } = await import('../store/backup-list.ts');
    const folder = await folderOf(command);
    print(command.optsWithGlobals(), { folder, backups: backupsIn(folder) }, ({ backups }) =>
      describeBackups(backups),
    );
    throw error;
  }
}

async function backUp(given: string | undefined, _: unknown, command: Command): Promise<void> {
  if (given && existsSync(given))
    throw new TidemarkError('failed', `${given} exists already, so choose another name.`);
  const made = await withTracker(command, (tracker) => tracker.settings.backUp(given && resolve(given)));
  const { file, contents, damagedSnapshots } = made;
  print(
    command.optsWithGlobals(),
    made,
    () => `Backed up to ${file}\nIt holds ${describeContents(contents)}.`,
  );
  if (damagedSnapshots > 0)
    complain(
      `Your data, and so this backup, has ${counted(damagedSnapshots, 'damaged snapshot')}, which the daily upkeep will mend or remove; all else is sound.`,
    );
}

async function restoreBackup(file: string | undefined, _: unknown, command: Command): Promise<void> {
  const { restore } = await import('../store/restore.ts');
  const restored = await restore(await folderOf(command), Date.now(), file);
  print(command.optsWithGlobals(), restored, ({ from, contents, replaced }) =>
    [
      `Restored ${from}`,
      `It holds ${describeContents(contents)}.`,
      replaced && `The data that it replaced is in ${replaced}`,
    ]
      .filter(Boolean)
      .join('\n'),
  );
}

export function addStorageCommands(program: Command): void {
  program
    .command('storage')
    .description('show the data folder, and what each of its backups holds')
    .option('--snapshot-days <days>', 'keep every snapshot this long', wholeNumber)
    .action(showStorage);
  program
    .command('backup')
    .description('copy the data to one file and verify it, also while the app runs')
    .argument('[file]', 'where to (default: the backups folder)')
    .action(backUp);
  program
    .command('restore')
    .description('go back to a backup, also while the app runs; the present data is kept')
    .argument('[file]', 'which (default: the newest that is sound)')
    .action(restoreBackup);
}
