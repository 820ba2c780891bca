import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Alert, AlertType } from '../../alerts/alert.ts';
import { serviceOf } from '../../alerts/services/index.ts';
import type { Destination } from '../../store/destinations.ts';
import type { WaitingAlert } from '../../store/outbox.ts';
import { MINUTE } from '../../time-units.ts';
import { claim } from '../checks/claims.ts';
import type { Context } from '../runtime/context.ts';
import { type DestinationView, destinationViews } from './destinations.ts';
import { fullestMessage, MOST_ONE_BY_ONE } from './messages.ts';
import { recordSendResult } from './send-results.ts';
import { isQuiet } from './quiet-hours.ts';
import { isRemote, type RemoteDestination, send } from './send.ts';

const MOST_IN_A_MESSAGE = 50;
const CLOSING_GRACE_MS = 5000;
/** These are of no use later. All others wait for as long as it takes. */
const LIFETIMES: Partial<Record<AlertType, number>> = { programme_reminder: 30 * MINUTE, test: MINUTE };

/** This process's deliveries, by data folder. A claim in the database keeps other processes off. */
const underWay = new Map<string, Map<number, Promise<void>>>();

function deliveriesOf({ store }: Context): Map<number, Promise<void>> {
  if (!underWay.has(store.dataFolder)) underWay.set(store.dataFolder, new Map());
  return underWay.get(store.dataFolder)!;
}

export function isStale({ type, at }: Alert, now: number): boolean {
  return now - at > (LIFETIMES[type] ?? Infinity);
}

function dueAlerts({ store, now, closed }: Context, destination: Destination): WaitingAlert[] {
  if (closed || !destination.enabled || destination.retryAt > now()) return [];
  const alerts = store.outbox.due(destination.id, now(), MOST_IN_A_MESSAGE);
  return alerts.length > 0 && isQuiet(store, now()) ? [] : alerts;
}

/** An alert leaves the outbox only once it is sent, so a kill in between repeats it and never loses it. */
async function sendFirst(
  context: Context,
  destination: RemoteDestination,
  due: WaitingAlert[],
): Promise<boolean> {
  const { reached } = due[0]!;
  const fresh = due.filter((alert) => alert.retryAt === null && isDeepStrictEqual(alert.reached, reached));
  const candidates = fresh.length > MOST_ONE_BY_ONE ? fresh : due.slice(0, 1);
  const message = fullestMessage(context.store, serviceOf(destination.service), candidates);
  const outcome = await send(context, destination, { ...message, reached });
  recordSendResult(context, destination.id, candidates.slice(0, message.alerts.length), outcome);
  // After a fault of this message alone, the others go on.
  return outcome.isTaken || outcome.fault === 'message';
}

/** The destination is read again for each message, since the user may change it meanwhile. */
async function drain(context: Context, id: number): Promise<void> {
  const { store, now } = context;
  for (
    let destination = store.destinations.find(id);
    destination && isRemote(destination);
    destination = store.destinations.find(id)
  ) {
    const due = dueAlerts(context, destination);
    const staleIds = due.filter((alert) => isStale(alert, now())).map((alert) => alert.id);
    if (staleIds.length > 0) store.outbox.remove(id, staleIds);
    else if (due.length === 0 || !(await sendFirst(context, destination, due))) return;
  }
}

/** Sends all that is due, to the destinations side by side. Gives those that have alerts held up by a failure. */
export async function deliverAlerts(context: Context): Promise<DestinationView[]> {
  if (context.closed) return [];
  const { store } = context;
  const deliveries = deliveriesOf(context);
  for (const destination of store.destinations.all().filter(isRemote)) {
    const { id } = destination;
    if (deliveries.has(id) || dueAlerts(context, destination).length === 0) continue;
    if (!store.transaction(() => claim(store.destinations, id, context.now()))) continue;
    const release = (): void => {
      deliveries.delete(id);
      store.destinations.setClaim(id, null);
    };
    deliveries.set(id, drain(context, id).finally(release));
  }
  await Promise.all(deliveries.values());
  return context.closed
    ? []
    : destinationViews(store).filter(
        ({ enabled, error, waiting }) => enabled && error !== null && waiting > 0,
      );
}

/** Gives messages that are on their way a moment to arrive, so that closing does not repeat them. */
export async function finishDeliveries(context: Context): Promise<void> {
  const settled = Promise.allSettled(deliveriesOf(context).values());
  await Promise.race([settled, delay(CLOSING_GRACE_MS, undefined, { ref: false })]);
}
