import { keepRatesUp } from '../rates/upkeep.ts';
import type { Context } from '../runtime/context.ts';
import { networkOperations } from './network.ts';
import { runStorageUpkeep, storageOperations } from './storage.ts';

/** For every tick of the scheduler and every `check`; each part knows when it is due. */
async function runDailyUpkeep(context: Context): Promise<void> {
  await runStorageUpkeep(context);
  await keepRatesUp(context);
}

export const settingOperations = { ...networkOperations, ...storageOperations, runDailyUpkeep };
