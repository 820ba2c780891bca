// What follows from an attempt to deliver: when to try again, and when to tell the user.
import { parseRetryAfter } from '../../fetch/failures.ts';
import { type Destination, NO_FAILURES } from '../../store/destinations.ts';
import { UNTIL_CHANGED, type WaitingAlert } from '../../store/outbox.ts';
import type { Store } from '../../store/store.ts';
import { quoted } from '../../text/phrases.ts';
import { DAY, HOUR, MINUTE } from '../../time-units.ts';
import { offlineSince } from '../checks/offline.ts';
import type { Context } from '../runtime/context.ts';
import type { FailedSend, SendResult } from './send.ts';

const FIRST_RETRY = MINUTE;
const LONGEST_BACKOFF = HOUR;
const MOST_REFUSALS = 5;
/** Services are often down for a moment, and that is not worth telling. */
const DEAD_AFTER = { failures: 3, ms: HOUR };
/** An alert that was given up, and told of, is still sent if the destination is mended this soon. */
const GIVEN_UP_KEPT = 7 * DAY;
const DOUBT_TOLD_EVERY = 7 * DAY;

function backoff(failures: number): number {
  return Math.min(FIRST_RETRY * 2 ** failures, LONGEST_BACKOFF);
}

/** In the inbox and at the other destinations. With no `event`, it is open until the destination works again. */
function warn(
  { store, now }: Context,
  { id }: Destination,
  message: string,
  event?: string,
): number | undefined {
  const alert = { sourceId: null, type: 'undelivered', at: now(), open: event === undefined } as const;
  const alertId = store.alerts.raise({ ...alert, message, event });
  if (alertId !== undefined) store.outbox.remove(id, [alertId]);
  return alertId;
}

/** Notes that a destination works again. A warning about it that has not been sent yet would now only mislead. */
export function clearFailures(store: Store, { id, warningId }: Destination): void {
  store.destinations.setDeliveryState(id, NO_FAILURES);
  if (warningId !== null) store.alerts.close(warningId);
}

/** Such alerts are tried again alone and last, so that they hold up no other. Gives whether they are given up. */
function setAside({ store, now }: Context, id: number, alerts: WaitingAlert[], failure: FailedSend): boolean {
  const { refusals, reached } = alerts[0]!;
  const isGivenUp = failure.fault === 'message' || refusals + 1 >= MOST_REFUSALS;
  store.outbox.setAside(
    id,
    alerts.map((alert) => alert.id),
    {
      retryAt: isGivenUp ? UNTIL_CHANGED : now() + backoff(refusals),
      refusals: refusals + 1,
      reached: [...reached, ...(failure.reached ?? [])],
    },
  );
  return isGivenUp;
}

function recordFailure(
  context: Context,
  destination: Destination,
  alerts: WaitingAlert[],
  failure: FailedSend,
): void {
  const { store } = context;
  const now = context.now();
  const { id, name, failures } = destination;
  const { fault, reason } = failure;
  const isOfMessage = fault === 'message' || fault === 'refusal';
  const isGivenUp = isOfMessage && setAside(context, id, alerts, failure);
  const askedFor = parseRetryAfter(failure.retryAfter, now) ?? 0;
  const isStopped = fault === 'settings';
  const retryAt = isStopped ? UNTIL_CHANGED : isOfMessage ? now : now + Math.max(backoff(failures), askedFor);

  const failingSince = offlineSince(store) === null ? (destination.failingSince ?? now) : now;
  const isDead = failures + 1 >= DEAD_AFTER.failures && now - failingSince >= DEAD_AFTER.ms;
  const next = isStopped || isGivenUp ? 'Mend it in Settings, and they are sent.' : 'Tidemark keeps trying.';
  const message = `Some alerts have not reached ${quoted(name)}: ${reason} ${next}`;
  let { warningId } = destination;
  // Other alerts may still get through, which must neither take this warning back nor repeat it each time.
  if (isGivenUp) warn(context, destination, message, `given up ${id} ${Math.floor(now / GIVEN_UP_KEPT)}`);
  else if (isStopped || isDead) warningId ??= warn(context, destination, message)!;
  store.destinations.setDeliveryState(id, {
    failures: failures + 1,
    retryAt,
    error: reason,
    failingSince,
    warningId,
  });
  context.log(`Delivery to destination ${id} (${name}) failed: ${reason}`);
}

export function recordSendResult(
  context: Context,
  id: number,
  alerts: WaitingAlert[],
  outcome: SendResult,
): void {
  const { store, now } = context;
  store.transaction(() => {
    // The user may have removed it while the message was on its way.
    const destination = store.destinations.find(id);
    if (!destination) return;
    store.outbox.forgetGivenUp(id, now() - GIVEN_UP_KEPT);
    if (!outcome.isTaken) return recordFailure(context, destination, alerts, outcome);
    store.outbox.remove(
      id,
      alerts.map((alert) => alert.id),
    );
    clearFailures(store, destination);
    if (outcome.doubt) {
      const message = `Check that alerts arrive at ${quoted(destination.name)}: ${outcome.doubt}`;
      // The alerts may be getting lost, so one warning that was overlooked must not be the last.
      warn(
        context,
        destination,
        message,
        `doubt ${id} ${outcome.doubt} ${Math.floor(now() / DOUBT_TOLD_EVERY)}`,
      );
    }
  });
}
