import { setTimeout as delay } from 'node:timers/promises';
import { serviceOf } from '../../alerts/services/index.ts';
import { type Destination, GOOD_STANDING } from '../../store/destinations.ts';
import type { Alert, AlertType } from '../../store/alerts.ts';
import type { WaitingAlert } from '../../store/outbox.ts';
import { DAY, HOUR, MINUTE } from '../../values/zone.ts';
import { isAnothers } from '../checks/claims.ts';
import type { Context } from '../runtime/context.ts';
import { type DestinationView, destinationViews } from './destinations.ts';
import { fullestMessage, MOST_ONE_BY_ONE } from './messages.ts';
import { isQuiet } from './quiet-hours.ts';
import { type Failure, isRemote, type RemoteDestination, send } from './send.ts';

const FIRST_RETRY = MINUTE;
const LONGEST_BACKOFF = HOUR;
const LONGEST_RETRY_AFTER = DAY;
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

/** Retry-After is a number of seconds or a date. */
function waitAskedFor(retryAfter: string | undefined, now: number): number {
  const wait = Number(retryAfter) * 1000 || Date.parse(retryAfter ?? '') - now || 0;
  return Math.min(Math.ceil(wait), LONGEST_RETRY_AFTER);
}

function recordFailure(
  { store, now }: Context,
  destination: Destination,
  alertIds: number[],
  failure: Failure,
): void {
  const failures = destination.failures + 1;
  const backoff = Math.min(FIRST_RETRY * 2 ** destination.failures, LONGEST_BACKOFF);
  // A refused alert is tried again alone and last, so that it holds up no other.
  if (failure.isRefusal) store.outbox.setAside(destination.id, alertIds, now() + backoff);
  const wait = failure.isRefusal ? 0 : Math.max(backoff, waitAskedFor(failure.retryAfter, now()));
  store.destinations.setStanding(destination.id, { failures, retryAt: now() + wait, error: failure.reason });
}

/** An alert leaves the outbox only once it is sent, so a kill in between repeats it and never loses it. */
async function sendFirst(
  context: Context,
  destination: RemoteDestination,
  due: WaitingAlert[],
): Promise<boolean> {
  const { store } = context;
  const fresh = due.filter(({ retryAt }) => retryAt === null);
  const candidates = fresh.length > MOST_ONE_BY_ONE ? fresh : due.slice(0, 1);
  const message = fullestMessage(store, serviceOf(destination.service), candidates);
  const alertIds = message.alerts.map(({ id }) => id);
  const failure = await send(context, destination, message);
  store.transaction(() => {
    if (failure) return recordFailure(context, destination, alertIds, failure);
    store.outbox.remove(destination.id, alertIds);
    store.destinations.setStanding(destination.id, GOOD_STANDING);
  });
  return failure === undefined;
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

function claimDestination({ store, now }: Context, id: number): boolean {
  return store.transaction(() => {
    const existing = store.destinations.claimOf(id);
    if (existing && isAnothers(existing, now())) return false;
    store.destinations.setClaim(id, { processId: process.pid, at: now() });
    return true;
  });
}

/** Sends all that is due, to the destinations side by side. Gives those that have alerts held up by a failure. */
export async function deliverAlerts(context: Context): Promise<DestinationView[]> {
  if (context.closed) return [];
  const { store } = context;
  const deliveries = deliveriesOf(context);
  for (const destination of store.destinations.all().filter(isRemote)) {
    const { id } = destination;
    if (deliveries.has(id) || dueAlerts(context, destination).length === 0 || !claimDestination(context, id))
      continue;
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
