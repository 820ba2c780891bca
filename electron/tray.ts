import { app, Menu, nativeImage, Tray } from 'electron';
import { counted } from '../src/text/phrases.ts';
import { offlineSince } from '../src/tracker/checks/offline.ts';
import type { Workspace } from '../src/tracker/runtime/workspace.ts';
import { checkEverything } from './menu.ts';
import { ICON, showWindow } from './window.ts';

const ICON_SIZE = 22;
const POLL_MS = 5000;

function statusOf({ store, fault }: Workspace): string {
  if (fault) return 'Checks cannot be stored';
  if (offlineSince(store) !== null) return 'Offline';
  const { all, troubled } = store.sources.counts();
  return `Tracking ${counted(all, 'source')}${troubled > 0 ? `, ${troubled} with a warning` : ''}`;
}

function menuOf(workspace: Workspace, status: string, unseen: number): Menu {
  return Menu.buildFromTemplate([
    { label: status, click: () => showWindow('/sources') },
    { label: counted(unseen, 'new alert'), visible: unseen > 0, click: () => showWindow('/alerts') },
    { type: 'separator' },
    { label: 'Open Tidemark', click: () => showWindow() },
    { label: 'Check everything now', click: () => checkEverything(workspace) },
    { type: 'separator' },
    { role: 'quit' },
  ]);
}

/** Shows the tray icon and keeps its status current. Returns the way to stop. */
export function showTray(workspace: Workspace): () => void {
  const tray = new Tray(nativeImage.createFromPath(ICON).resize({ width: ICON_SIZE }));
  tray.on('click', () => showWindow());
  let shown = '';
  const update = (): void => {
    const [status, unseen] = [statusOf(workspace), workspace.store.alerts.unseenCount()];
    // Replacing the menu closes it if it is open.
    if (shown === `${status} ${unseen}`) return;
    shown = `${status} ${unseen}`;
    tray.setToolTip(`Tidemark: ${status}`);
    tray.setContextMenu(menuOf(workspace, status, unseen));
    app.setBadgeCount(unseen);
  };
  update();
  // The timer also holds the tray, which would otherwise be collected and vanish.
  const timer = setInterval(update, POLL_MS);
  return () => clearInterval(timer);
}
