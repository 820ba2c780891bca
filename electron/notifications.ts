import { Notification } from 'electron';
import { type DesktopNotice, desktopNotices } from '../src/tracker/alerts/desktop.ts';
import type { Workspace } from '../src/tracker/runtime/workspace.ts';
import { showWindow } from './window.ts';

const POLL_MS = 3000;
const MOST_KEPT = 50;

/** A notification that has been collected as garbage no longer hears its click. */
const kept: Notification[] = [];

function show({ title, body, route }: DesktopNotice): void {
  // Linux desktops may read the body as markup, and those that do not would show an escape as it is.
  const text = process.platform === 'linux' ? body.replaceAll('<', '‹').replaceAll('>', '›') : body;
  const notification = new Notification({ title, body: text });
  notification.on('click', () => showWindow(route));
  notification.show();
  if (kept.push(notification) > MOST_KEPT) kept.shift();
}

/** Delivers the desktop destination's outbox. Returns the way to stop. */
export function notifyOfAlerts(workspace: Workspace): () => void {
  let isBusy = false;
  const deliver = async (): Promise<void> => {
    const { notices, alertIds } = desktopNotices(workspace.store, workspace.now());
    for (const notice of notices) show(notice);
    if (alertIds.length > 0) await workspace.tracker.alerts.markShownOnDesktop(alertIds);
  };
  const timer = setInterval(() => {
    // Until the tracker has recorded what was shown, another look would show it again.
    if (isBusy) return;
    isBusy = true;
    void deliver()
      .catch((error: Error) => console.error(`An alert could not be shown: ${error.message}`))
      .finally(() => (isBusy = false));
  }, POLL_MS);
  return () => clearInterval(timer);
}
