import { TidemarkError } from '../../error.ts';
import type { Destination } from '../../store/destinations.ts';
import type { WaitingAlert } from '../../store/outbox.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { clearFailures } from './send-results.ts';
import { isRemote } from './send.ts';

/** Kept in memory alone, so that a removed destination's secrets leave the database at once. */
const removed = new WeakMap<Store, Map<number, { destination: Destination; waiting: WaitingAlert[] }>>();

export function removeDestination({ store }: Context, id: number): void {
  const destination = store.destinations.get(id);
  if (!isRemote(destination)) {
    throw new TidemarkError('invalid', 'The desktop destination can be turned off, but not removed.');
  }
  const waiting = store.outbox.due(id, Infinity);
  clearFailures(store, destination);
  store.destinations.remove(id);
  removed.set(store, (removed.get(store) ?? new Map()).set(id, { destination, waiting }));
}

/** Brings back a destination that this tracker removed, with the alerts that it had still to get. */
export function restoreDestination({ store }: Context, id: number): void {
  const kept = removed.get(store)?.get(id);
  if (!kept)
    throw new TidemarkError('not_found', `Destination ${id} cannot be brought back, so add it again.`);
  store.transaction(() => {
    store.destinations.add(kept.destination, id);
    store.outbox.putBack(id, kept.waiting);
  });
  removed.get(store)!.delete(id);
}
