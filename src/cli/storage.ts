import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { TidemarkError } from '../error.ts';
import type { StorageSummary } from '../tracker/settings/storage.ts';
import { folderOf, wholeNumber, withStore, withTracker } from './data-access.ts';
import { columns, localTime, print } from './output.ts';

function megabytes(bytes: number): string {
  return `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

function describeStorage({ folder, bytes, snapshotDays, backups }: StorageSummary): string {
  const rows = backups.map((backup) => [localTime(backup.at), megabytes(backup.bytes), backup.file]);
  return [
    `${folder} holds ${megabytes(bytes)}. Snapshots thin out after ${snapshotDays} days.`,
    columns(['Backup', 'Size', 'File'], rows) || 'There is no backup yet.',
  ].join('\n');
}

export function addStorageCommands(program: Command): void {
  program
    .command('storage')
    .description('show the data folder and its backups')
    .option('--snapshot-days <days>', 'keep every snapshot this long', wholeNumber)
    .action(async ({ snapshotDays }: { snapshotDays?: number }, command: Command) => {
      if (snapshotDays !== undefined)
        await withTracker(command, (tracker) => tracker.settings.setSnapshotDays(snapshotDays));
      const { storageSummary } = await import('../tracker/settings/storage.ts');
      print(command.optsWithGlobals(), await withStore(command, storageSummary), describeStorage);
    });
  program
    .command('backup')
    .description('copy the data to one file, also while the app runs')
    .argument('[file]', 'where to (default: the backups folder)')
    .action(async (given: string | undefined, _, command: Command) => {
      if (given && existsSync(given))
        throw new TidemarkError('failed', `${given} exists already, so choose another name.`);
      const file = await withTracker(command, (tracker) => tracker.settings.backUp(given && resolve(given)));
      print(command.optsWithGlobals(), { file }, () => `Backed up to ${file}`);
    });
  program
    .command('restore')
    .description('go back to a backup, also while the app runs; the present data is kept')
    .argument('[file]', 'which (default: the newest)')
    .action(async (file: string | undefined, _, command: Command) => {
      const { restore } = await import('../store/restore.ts');
      const restored = await restore(await folderOf(command), Date.now(), file);
      print(
        command.optsWithGlobals(),
        restored,
        ({ from, replaced }) => `Restored ${from}\nThe data that it replaced is in ${replaced}`,
      );
    });
}
