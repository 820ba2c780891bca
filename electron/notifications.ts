import { Notification } from 'electron';
import { type DesktopNotice, desktopNotices } from '../src/tracker/alerts/desktop.ts';
import type { Workspace } from '../src/tracker/runtime/workspace.ts';
import { showWindow } from './window.ts';

const POLL_MS = 3000;
/** A system that holds a notification back, as in a focus mode, may say nothing of it. */
const ANSWER_MS = 5000;
const MOST_KEPT = 50;

/** A notification that has been collected as garbage no longer hears its click. */
const kept: Notification[] = [];

/** Gives the system's reason if it could not be shown. */
function show({ title, body, route }: DesktopNotice): Promise<string | undefined> {
  if (!Notification.isSupported()) return Promise.resolve('it has no service for them');
  // Linux desktops may read the body as markup, and those that do not would show an escape as it is.
  const text = process.platform === 'linux' ? body.replaceAll('<', '‹').replaceAll('>', '›') : body;
  const notification = new Notification({ title, body: text });
  notification.on('click', () => showWindow(route));
  if (kept.push(notification) > MOST_KEPT) kept.shift();
  return new Promise((resolve) => {
    notification.once('show', () => resolve(undefined));
    notification.once('failed', (_, error) => resolve(error || 'it gave no reason'));
    setTimeout(() => resolve(undefined), ANSWER_MS);
    notification.show();
  });
}

/** Delivers the desktop destination's outbox. Returns the way to stop. */
export function notifyOfAlerts(workspace: Workspace): () => void {
  let isBusy = false;
  const deliver = async (): Promise<void> => {
    const { notices, alertIds } = desktopNotices(workspace.store, workspace.now());
    const fault = (await Promise.all(notices.map(show))).find(Boolean);
    if (alertIds.length > 0) await workspace.tracker.alerts.recordShownOnDesktop(alertIds, fault);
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
