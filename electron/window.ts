import { BrowserWindow, nativeTheme, session, shell } from 'electron';
import { isWebAddress } from '../src/fetch/address.ts';
import { packageFile } from '../src/package-root.ts';
import { lastWindowState, saveWindowState } from './window-state.ts';

export const SCHEME = 'tidemark';
export const ICON = packageFile('electron/icon.png');
const HOME = `${SCHEME}://app/`;

let mainWindow: BrowserWindow | undefined;

function openOutside(address: string): void {
  const url = URL.parse(address);
  if (url && isWebAddress(url)) void shell.openExternal(url.href);
}

function createWindow(): BrowserWindow {
  const state = lastWindowState();
  const window = new BrowserWindow({
    ...(state?.bounds ?? { width: 1280, height: 800 }),
    minWidth: 420,
    minHeight: 480,
    title: 'Tidemark',
    icon: ICON,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15171b' : '#ffffff',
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
  window.on('app-command', (_, command) => {
    if (command === 'browser-backward' || command === 'browser-forward')
      travel(command === 'browser-forward' ? 1 : -1);
  });
  if (state?.isMaximized) window.maximize();
  window.on('close', () => saveWindowState(window));
  window.on('closed', () => (mainWindow = undefined));
  return window;
}

function show(address: string | undefined): void {
  const isNew = mainWindow === undefined;
  mainWindow ??= createWindow();
  // A load is refused when another overtakes it, which is no fault.
  if (isNew || address) mainWindow.loadURL(address ?? HOME).catch(() => {});
  if (mainWindow.isMinimized()) mainWindow.restore();
  mainWindow.show();
}

/** Brings the window forward; at a route of the user's own data, such as "/alerts", if one is given. */
export function showWindow(route?: string): void {
  show(route && `${HOME}#${route}`);
}

/** Goes to a route, and stays in the sample data if that is showing. */
export function goToScreen(route: string): void {
  show(new URL(`#${route}`, mainWindow?.webContents.getURL() || HOME).href);
}

export function travel(steps: 1 | -1): void {
  const history = mainWindow?.webContents.navigationHistory;
  if (history?.canGoToOffset(steps)) history.goToOffset(steps);
}

/** Electron grants every permission unless told otherwise. The screens only copy text. */
export function refusePermissions(): void {
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  session.defaultSession.setPermissionRequestHandler((_, permission, answer) =>
    answer(isAllowed(permission)),
  );
  session.defaultSession.setPermissionCheckHandler((_, permission) => isAllowed(permission));
}
