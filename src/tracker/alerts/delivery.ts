import { setTimeout as delay } from 'node:timers/promises';
import { serviceOf } from '../../alerts/services/index.ts';
import { type Channel, GOOD_STANDING } from '../../store/alert-channels.ts';
import type { Alert, AlertType } from '../../store/alerts.ts';
import type { WaitingAlert } from '../../store/outbox.ts';
import { DAY, HOUR, MINUTE } from '../../values/zone.ts';
import { isAnothers } from '../checks/claims.ts';
import type { Context } from '../runtime/context.ts';
import { type ChannelView, channelViews } from './channels.ts';
import { fullestMessage, MOST_ONE_BY_ONE } from './messages.ts';
import { isQuiet } from './quiet-hours.ts';
import { type Failure, isRemote, type RemoteChannel, send } from './send.ts';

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

function dueAlerts({ store, now, closed }: Context, channel: Channel): WaitingAlert[] {
  if (closed || !channel.enabled || channel.retryAt > now()) return [];
  const alerts = store.outbox.due(channel.id, now(), MOST_IN_A_MESSAGE);
  return alerts.length > 0 && isQuiet(store, now()) ? [] : alerts;
}

/** Retry-After is a number of seconds or a date. */
function waitAskedFor(retryAfter: string | undefined, now: number): number {
  const wait = Number(retryAfter) * 1000 || Date.parse(retryAfter ?? '') - now || 0;
  return Math.min(Math.ceil(wait), LONGEST_RETRY_AFTER);
}

function recordFailure(
  { store, now }: Context,
  channel: Channel,
  alertIds: number[],
  failure: Failure,
): void {
  const failures = channel.failures + 1;
  const backoff = Math.min(FIRST_RETRY * 2 ** channel.failures, LONGEST_BACKOFF);
  // A refused alert is tried again alone and last, so that it holds up no other.
  if (failure.isRefusal) store.outbox.setAside(channel.id, alertIds, now() + backoff);
  const wait = failure.isRefusal ? 0 : Math.max(backoff, waitAskedFor(failure.retryAfter, now()));
  store.alertChannels.setStanding(channel.id, { failures, retryAt: now() + wait, error: failure.reason });
}

/** An alert leaves the outbox only once it is sent, so a kill in between repeats it and never loses it. */
async function sendFirst(context: Context, channel: RemoteChannel, due: WaitingAlert[]): Promise<boolean> {
  const { store } = context;
  const fresh = due.filter(({ retryAt }) => retryAt === null);
  const candidates = fresh.length > MOST_ONE_BY_ONE ? fresh : due.slice(0, 1);
  const message = fullestMessage(store, serviceOf(channel.service), candidates);
  const alertIds = message.alerts.map(({ id }) => id);
  const failure = await send(context, channel, message);
  store.transaction(() => {
    if (failure) return recordFailure(context, channel, alertIds, failure);
    store.outbox.remove(channel.id, alertIds);
    store.alertChannels.setStanding(channel.id, GOOD_STANDING);
  });
  return failure === undefined;
}

/** The channel is read again for each message, since the user may change it meanwhile. */
async function drain(context: Context, id: number): Promise<void> {
  const { store, now } = context;
  for (
    let channel = store.alertChannels.find(id);
    channel && isRemote(channel);
    channel = store.alertChannels.find(id)
  ) {
    const due = dueAlerts(context, channel);
    const staleIds = due.filter((alert) => isStale(alert, now())).map((alert) => alert.id);
    if (staleIds.length > 0) store.outbox.remove(id, staleIds);
    else if (due.length === 0 || !(await sendFirst(context, channel, due))) return;
  }
}

function claimChannel({ store, now }: Context, id: number): boolean {
  return store.transaction(() => {
    const existing = store.alertChannels.claimOf(id);
    if (existing && isAnothers(existing, now())) return false;
    store.alertChannels.setClaim(id, { processId: process.pid, at: now() });
    return true;
  });
}

/** Sends all that is due, to the channels side by side. Gives those that have alerts held up by a failure. */
export async function deliverAlerts(context: Context): Promise<ChannelView[]> {
  if (context.closed) return [];
  const { store } = context;
  const deliveries = deliveriesOf(context);
  for (const channel of store.alertChannels.all().filter(isRemote)) {
    const { id } = channel;
    if (deliveries.has(id) || dueAlerts(context, channel).length === 0 || !claimChannel(context, id))
      continue;
    const release = (): void => {
      deliveries.delete(id);
      store.alertChannels.setClaim(id, null);
    };
    deliveries.set(id, drain(context, id).finally(release));
  }
  await Promise.all(deliveries.values());
  return context.closed
    ? []
    : channelViews(store).filter(({ enabled, error, waiting }) => enabled && error !== null && waiting > 0);
}

/** Gives messages that are on their way a moment to arrive, so that closing does not repeat them. */
export async function finishDeliveries(context: Context): Promise<void> {
  const settled = Promise.allSettled(deliveriesOf(context).values());
  await Promise.race([settled, delay(CLOSING_GRACE_MS, undefined, { ref: false })]);
}
