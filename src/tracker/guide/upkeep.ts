import { setImmediate as nextTurn } from 'node:timers/promises';
import { HOUR } from '../../time-units.ts';
import type { Context } from '../runtime/context.ts';
import { trustedNow } from '../settings/trusted-time.ts';

const EXPIRED_AT_SETTING = 'guideExpiredAt';
const EXPIRY_INTERVAL_MS = 6 * HOUR;

/** Does long work a batch at a time, so that other checks get their turn. Returns whether it reached the end. */
export async function inBatches(context: Context, batches: Iterable<void>): Promise<boolean> {
  if (context.closed) return false;
  for (const _ of batches) {
    await nextTurn();
    if (context.closed) return false;
  }
  return true;
}

/** Deletes the programmes that checks have replaced and, a few times a day, those that are long past. */
export async function pruneGuide(context: Context): Promise<void> {
  const { store } = context;
  const now = context.now();
  if (!(await inBatches(context, store.guide.pruning.replaced())) || context.closed) return;
  if (Math.abs(now - (store.settings.get<number>(EXPIRED_AT_SETTING) ?? 0)) < EXPIRY_INTERVAL_MS) return;
  store.settings.set(EXPIRED_AT_SETTING, now);
  await inBatches(context, store.guide.pruning.expired(trustedNow(context)));
}
