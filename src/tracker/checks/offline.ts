import { isIP } from 'node:net';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { DAY, MINUTE } from '../../time-units.ts';
import type { Context } from '../runtime/context.ts';

const OFFLINE_SETTING = 'offlineSince';
const CANDIDATES = 20;
const WITNESSES = 3;
const RETRY_AFTER = MINUTE;

function isNamedHost(hostname: string): boolean {
  return hostname.includes('.') && isIP(hostname) === 0;
}

export function offlineSince(store: Store): number | null {
  return store.settings.get<number | null>(OFFLINE_SETTING) ?? null;
}

/**
 * After one host was out of reach: whether the machine is offline. The witnesses are the names of the user's
 * other sources, so that nobody else is contacted. With none to ask, the fault is taken to be the source's.
 */
export async function isOffline({ store, gate }: Context, source: Source): Promise<boolean> {
  const own = new URL(source.url).hostname;
  const witnesses = store.sources
    .healthyHosts(CANDIDATES)
    .map((host) => new URL(`http://${host}`).hostname)
    .filter((hostname) => hostname !== own && isNamedHost(hostname))
    .slice(0, WITNESSES);
  if (witnesses.length === 0) return false;
  return !(await Promise.all(witnesses.map((hostname) => gate.canResolve(hostname)))).includes(true);
}

/** Being offline is no news about the source, so no check is recorded; it is only tried again soon. */
export function recordOffline({ store, now }: Context, sourceId: number): void {
  const source = store.sources.find(sourceId);
  const since = offlineSince(store) ?? now();
  store.settings.set(OFFLINE_SETTING, since);
  if (source) store.sources.update({ ...source, dueAt: now() + RETRY_AFTER });
  if (now() - since < DAY) return;
  const message = 'No site has been reachable for a day, so this machine seems to be offline.';
  store.alerts.raise({ sourceId: null, type: 'failing', event: `offline ${since}`, at: now(), message });
}

export function recordOnline({ store }: Context, source: Source): void {
  if (isNamedHost(new URL(source.url).hostname) && offlineSince(store) !== null)
    store.settings.set(OFFLINE_SETTING, null);
}
