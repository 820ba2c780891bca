import { dialog } from 'electron';
import { backupsIn } from '../src/store/backups.ts';
import { isDamage } from '../src/store/faults.ts';
import { restore } from '../src/store/restore.ts';
import { Store } from '../src/store/store.ts';

/** If the database is damaged, offers the last backup. Throws if the data cannot be used. */
export async function offerBackupIfDamaged(dataFolder: string): Promise<void> {
  try {
    new Store(dataFolder).close();
  } catch (error) {
    const [backup] = backupsIn(dataFolder);
    if (!isDamage(error) || !backup) throw error;
    const { response } = await dialog.showMessageBox({
      type: 'warning',
      message: "Tidemark's data is damaged",
      detail: `Go back to the backup of ${new Date(backup.at).toLocaleString()}? The damaged file is kept.`,
      buttons: ['Use the backup', 'Not now'],
      cancelId: 1,
    });
    if (response !== 0) throw error;
    await restore(dataFolder, Date.now(), backup.file);
  }
}
