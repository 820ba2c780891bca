import type { Alert } from '../../alerts/alert.ts';
import { DESKTOP_DESTINATION_ID } from '../../store/destinations.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { isStale } from './delivery.ts';
import { messageOf, MOST_ONE_BY_ONE } from './messages.ts';
import { recordSendResult } from './send-results.ts';
import { isQuiet } from './quiet-hours.ts';

export interface DesktopNotice {
  title: string;
  body: string;
  /** The screen that a click opens. */
  route: string;
}

function noticeOf(store: Store, alert: Alert): DesktopNotice {
  const { title, text } = messageOf(store, alert);
  return { title, body: text, route: alert.route };
}

/** What the desktop app should show now, and the alerts that this settles. Those already read are not shown. */
export function desktopNotices(store: Store, now: number): { notices: DesktopNotice[]; alertIds: number[] } {
  const waiting = store.outbox.due(DESKTOP_DESTINATION_ID, now);
  const { enabled, retryAt } = store.destinations.get(DESKTOP_DESTINATION_ID);
  const isHeldBack = !enabled || retryAt > now || isQuiet(store, now);
  const due = isHeldBack ? waiting.filter(({ type }) => type === 'test') : waiting;
  const news = due.filter((alert) => !alert.seen && !isStale(alert, now));
  const notices =
    news.length > MOST_ONE_BY_ONE
      ? [{ title: 'Tidemark', body: `There are ${news.length} new alerts.`, route: '/alerts' }]
      : news.map((alert) => noticeOf(store, alert));
  return { notices, alertIds: due.map(({ id }) => id) };
}

/** With a `fault`, the system did not show them, and they are tried again. */
export function recordShownOnDesktop(context: Context, alertIds: number[], fault?: string): void {
  const ids = new Set(alertIds);
  const alerts = context.store.outbox.due(DESKTOP_DESTINATION_ID, Infinity).filter(({ id }) => ids.has(id));
  const reason = `The system did not show a notification (${fault}), so check that it lets Tidemark send them.`;
  const outcome = fault === undefined ? ({ isTaken: true } as const) : ({ isTaken: false, reason } as const);
  recordSendResult(context, DESKTOP_DESTINATION_ID, alerts, outcome);
}
