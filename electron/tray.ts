import { Menu, nativeImage, Tray } from 'electron';
import type { Workspace } from '../src/tracker/workspace.ts';
import { ICON, showWindow } from './window.ts';

const ICON_SIZE = 22;

// Without a lasting reference the tray would be collected, and vanish.
let tray: Tray | undefined;

export function showTray({ tracker }: Workspace): void {
  tray = new Tray(nativeImage.createFromPath(ICON).resize({ width: ICON_SIZE }));
  tray.setToolTip('Tidemark');
  tray.setContextMenu(
    Menu.buildFromTemplate([
      { label: 'Open Tidemark', click: () => showWindow() },
      { label: 'Check everything now', click: () => void tracker.checkNow() },
      { type: 'separator' },
      { role: 'quit' },
    ]),
  );
  tray.on('click', () => showWindow());
}
