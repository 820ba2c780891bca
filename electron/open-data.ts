import { dialog } from 'electron';
import { isDamage } from '../src/store/faults.ts';
import { lastSoundBackup, restore } from '../src/store/restore.ts';
import { Store } from '../src/store/store.ts';
import { counted } from '../src/text/phrases.ts';

/** If the database is damaged or gone, offers the last sound backup. Throws if the data cannot be used. */
export async function offerBackupIfDamaged(dataFolder: string): Promise<void> {
  try {
    new Store(dataFolder).close();
  } catch (error) {
    const backup = isDamage(error) ? lastSoundBackup(dataFolder, Date.now()) : undefined;
    if (!backup?.contents) throw error;
    const holds = `${counted(backup.contents.sources, 'source')} and ${counted(backup.contents.prices, 'price')}`;
    const { response } = await dialog.showMessageBox({
      type: 'warning',
      message: "Tidemark's data is damaged or missing",
      detail: `Go back to the backup of ${new Date(backup.at).toLocaleString()}, which holds ${holds}? Nothing is deleted.`,
      buttons: ['Use the backup', 'Not now'],
      cancelId: 1,
    });
    if (response !== 0) throw error;
    await restore(dataFolder, Date.now(), backup.file);
  }
}
