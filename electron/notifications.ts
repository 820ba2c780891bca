import { Notification } from 'electron';
import type { Alert } from '../src/store/alerts.ts';
import type { Workspace } from '../src/tracker/workspace.ts';
import { showWindow } from './window.ts';

const POLL_MS = 5000;
/** More than this at once, as after time away, are told as one. */
const MOST_AT_ONCE = 3;

function notify(body: string): void {
  const notification = new Notification({ title: 'Tidemark', body });
  notification.on('click', () => showWindow('/alerts'));
  notification.show();
}

function tell(alerts: Alert[]): void {
  // A repair is told quietly, in the inbox alone.
  const news = alerts.filter(({ type, seen }) => type !== 'repaired' && !seen);
  if (news.length > MOST_AT_ONCE) return notify(`There are ${news.length} new alerts.`);
  for (const { message } of news) notify(message);
}

/** Delivers the outbox as desktop notifications. Returns the way to stop. */
export function notifyOfAlerts({ store, tracker }: Workspace): () => void {
  const timer = setInterval(() => {
    const alerts = store.alerts.undelivered();
    tell(alerts);
    for (const { id } of alerts) void tracker.markAlertDelivered(id);
  }, POLL_MS);
  return () => clearInterval(timer);
}
