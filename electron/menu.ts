import { Menu, type MenuItemConstructorOptions, shell } from 'electron';
import type { Workspace } from '../src/tracker/runtime/workspace.ts';
import { setStartAtLogin, startsAtLogin } from './login-item.ts';
import { goToScreen, travel } from './window.ts';

const SCREENS = [
  ['Overview', '/'],
  ['Prices', '/prices'],
  ['Guide', '/guide'],
  ['Sources', '/sources'],
  ['Alerts', '/alerts'],
  ['Workbench', '/workbench'],
] as const;

const SEPARATOR = { type: 'separator' } as const;
const isMac = process.platform === 'darwin';

export function checkEverything({ tracker }: Workspace): void {
  tracker.checks.checkNow().catch((error: Error) => console.error(error.message));
}

function fileItems(workspace: Workspace): MenuItemConstructorOptions[] {
  return [
    { label: 'Track an address…', accelerator: 'CmdOrCtrl+N', click: () => goToScreen('/add') },
    {
      label: 'Check everything now',
      accelerator: 'CmdOrCtrl+Shift+R',
      click: () => checkEverything(workspace),
    },
    SEPARATOR,
    { label: 'Settings', accelerator: 'CmdOrCtrl+,', click: () => goToScreen('/settings') },
    {
      label: 'Start at login',
      type: 'checkbox',
      checked: startsAtLogin(),
      click: ({ checked }) => setStartAtLogin(checked),
    },
    { label: 'Open the data folder', click: () => void shell.openPath(workspace.store.dataFolder) },
    SEPARATOR,
    { role: 'close' },
    ...(isMac ? [] : [{ role: 'quit' } as const]),
  ];
}

function goItems(): MenuItemConstructorOptions[] {
  return [
    { label: 'Back', accelerator: isMac ? 'Cmd+[' : 'Alt+Left', click: () => travel(-1) },
    { label: 'Forward', accelerator: isMac ? 'Cmd+]' : 'Alt+Right', click: () => travel(1) },
    SEPARATOR,
    ...SCREENS.map(([label, route], index) => ({
      label,
      accelerator: `CmdOrCtrl+${index + 1}`,
      click: () => goToScreen(route),
    })),
  ];
}

export function showMenu(workspace: Workspace): void {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: '&File', submenu: fileItems(workspace) },
      { role: 'editMenu' },
      {
        label: '&View',
        submenu: [
          { role: 'resetZoom' },
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          SEPARATOR,
          { role: 'togglefullscreen' },
        ],
      },
      { label: '&Go', submenu: goItems() },
      { role: 'windowMenu' },
    ]),
  );
}
