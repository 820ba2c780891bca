import { TidemarkError } from '../../error.ts';
import type { Channel } from '../../store/alert-channels.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { isRemote } from './send.ts';

/** Kept in memory alone, so that a removed channel's secrets leave the database at once. */
const removed = new WeakMap<Store, Map<number, { channel: Channel; waitingIds: number[] }>>();

export function removeChannel({ store }: Context, id: number): void {
  const channel = store.alertChannels.get(id);
  if (!isRemote(channel)) {
    throw new TidemarkError('invalid', 'The desktop channel can be turned off, but not removed.');
  }
  const waitingIds = store.outbox.due(id, Infinity).map((alert) => alert.id);
  store.alertChannels.remove(id);
  removed.set(store, (removed.get(store) ?? new Map()).set(id, { channel, waitingIds }));
}

/** Brings back a channel that this tracker removed, with the alerts that it had still to get. */
export function restoreChannel({ store }: Context, id: number): void {
  const kept = removed.get(store)?.get(id);
  if (!kept)
    throw new TidemarkError('not_found', `Alert channel ${id} cannot be brought back, so add it again.`);
  store.transaction(() => {
    store.alertChannels.add(kept.channel, id);
    store.outbox.addAll(id, kept.waitingIds);
  });
  removed.get(store)!.delete(id);
}
