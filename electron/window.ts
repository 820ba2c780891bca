import { BrowserWindow, session, shell } from 'electron';
import { isWebAddress } from '../src/fetch/address.ts';
import { packageFile } from '../src/package-root.ts';

export const SCHEME = 'tidemark';
export const ICON = packageFile('electron/icon.png');
const HOME = `${SCHEME}://app/`;

let mainWindow: BrowserWindow | undefined;

function openOutside(address: string): void {
  const url = URL.parse(address);
  if (url && isWebAddress(url)) void shell.openExternal(url.href);
}

function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 420,
    minHeight: 480,
    title: 'Tidemark',
    icon: ICON,
    autoHideMenuBar: true,
    webPreferences: { sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.webContents.setWindowOpenHandler(({ url }) => {
    openOutside(url);
    return { action: 'deny' };
  });
  window.webContents.on('will-navigate', (event) => {
    if (event.url.startsWith(HOME)) return;
    event.preventDefault();
    openOutside(event.url);
  });
  window.on('closed', () => (mainWindow = undefined));
  return window;
}

/** Brings the window forward, at a route such as "/alerts" if one is given. */
export function showWindow(route?: string): void {
  const isNew = mainWindow === undefined;
  mainWindow ??= createWindow();
  if (isNew || route) void mainWindow.loadURL(`${HOME}#${route ?? '/'}`);
  if (mainWindow.isMinimized()) mainWindow.restore();
  mainWindow.show();
}

/** Electron grants every permission unless told otherwise. The screens only copy text. */
export function refusePermissions(): void {
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  session.defaultSession.setPermissionRequestHandler((_, permission, answer) =>
    answer(isAllowed(permission)),
  );
  session.defaultSession.setPermissionCheckHandler((_, permission) => isAllowed(permission));
}
