import type { AlertType } from '../../alerts/alert.ts';
import { isGood } from '../../store/check-status.ts';
import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { shortName } from '../../text/phrases.ts';
import { DAY } from '../../time-units.ts';

/** Sites are often down for a while, and that is not worth telling. */
const FAILING_AFTER_MS = DAY;

const HEADLINES = {
  broken: 'can no longer be read',
  blocked: 'is blocked',
  empty: 'has nothing to read',
  held: 'needs confirming',
  failing: 'has not been reachable for a day',
} satisfies Partial<Record<AlertType, string>>;

/** Raises one alert when a source gets into trouble, and closes it when the source reads well again. */
export function alertOnHealth(store: Store, source: Source, check: Check, holdsPrices: boolean): void {
  const { id: sourceId, site } = source;
  const name = shortName(source.title);
  const title = name.includes(site) ? name : `${name} at ${shortName(site)}`;
  const { at, status, reason } = check;
  if (status === 'repaired') {
    const message = `The page of ${title} has a new layout, and Tidemark still reads it. ${reason}`;
    store.alerts.raise({ sourceId, at, type: 'repaired', message });
  }
  if (isGood(status) && !holdsPrices) return store.alerts.closeFor(sourceId);
  // The user has set a paused source aside, and sees what comes of a check that they ask for.
  if (source.paused) return;

  const type = status === 'failed' ? 'failing' : isGood(status) ? 'held' : (status as keyof typeof HEADLINES);
  // One item of a list may be held for weeks. Its open alert must not hide a failure of the whole list.
  const isStopped =
    type !== 'held' && source.kind === 'list' && store.checks.lastGood(sourceId) !== undefined;
  const open = store.alerts.openFor(sourceId).filter((alert) => !(isStopped && alert.type === 'held'));
  // A layout break needs the user, so it raises an alert even if another kind of trouble already has.
  if (open.some((alert) => type !== 'broken' || alert.type === 'broken')) return;
  if (type === 'failing' && !hasLongFailed(store, check)) return;
  store.alerts.raise({ sourceId, at, type, open: true, message: `${title} ${HEADLINES[type]}. ${reason}` });
}

function hasLongFailed(store: Store, { sourceId, at }: Check): boolean {
  const [firstFailure] = store.checks.since(sourceId, (store.checks.lastFetched(sourceId)?.at ?? 0) + 1);
  return firstFailure !== undefined && at - firstFailure.at >= FAILING_AFTER_MS;
}
