import { app, BrowserWindow, type Session, session } from 'electron';
import { TidemarkError } from '../src/error.ts';
import type { Browser } from '../src/fetch/browser/browser.ts';
import { installedBrowser } from '../src/fetch/browser/installed.ts';
import { TabBrowser } from '../src/fetch/browser/tab-browser.ts';
import type { Tab, TabOpener } from '../src/fetch/browser/tab.ts';

/** Electron never frees a session, so they are wiped and used again. */
const idleSessions: Session[] = [];
let sessionCount = 0;

function newSession(): Session {
  // With no "persist:" in its name, a partition lives in memory only.
  const made = session.fromPartition(`page-${sessionCount++}`, { cache: false });
  made.setPermissionRequestHandler((_, __, answer) => answer(false));
  made.setPermissionCheckHandler(() => false);
  made.on('will-download', (event) => event.preventDefault());
  return made;
}

/** A sandboxed window with a session of its own, apart from the app's and from every other page's. */
const openElectronTab: TabOpener = async ({ proxy, isVisible, filter }): Promise<Tab> => {
  const own = idleSessions.pop() ?? newSession();
  await own.setProxy({ proxyRules: proxy, proxyBypassRules: '<-loopback>' });
  // The protocol's own interception fails at random here: https://github.com/electron/electron/issues/50678
  own.webRequest.onBeforeSendHeaders(({ url, resourceType, requestHeaders: headers }, answer) => {
    const requestHeaders = filter({ url, resourceType, headers, isPage: resourceType === 'mainFrame' });
    answer(requestHeaders ? { requestHeaders } : { cancel: true });
  });
  const window = new BrowserWindow({
    show: isVisible,
    width: 1280,
    height: 900,
    autoHideMenuBar: true,
    webPreferences: {
      session: own,
      sandbox: true,
      disableDialogs: !isVisible,
      backgroundThrottling: false,
      // A window that is merely hidden draws about one frame a second, and so does not notice a scroll.
      offscreen: !isVisible,
      spellcheck: false,
    },
  });
  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  webContents.setAudioMuted(true);
  await webContents.loadURL('about:blank');
  const protocol = webContents.debugger;
  protocol.attach();
  // A command that is under way when the window goes is never answered.
  const gone = new Promise<never>((_, reject) =>
    window.once('closed', () => reject(new Error('The window was closed.'))),
  );
  gone.catch(() => {});

  const release = async (): Promise<void> => {
    if (!window.isDestroyed()) window.destroy();
    await Promise.all([own.clearStorageData(), own.clearAuthCache(), own.closeAllConnections()]);
    idleSessions.push(own);
  };
  let released: Promise<void> | undefined;
  return {
    send: async (method, parameters) => Promise.race([protocol.sendCommand(method, parameters), gone]),
    on: (event, listener) =>
      protocol.on('message', (_, method, parameters) => method === event && listener(parameters)),
    frames: () =>
      webContents.mainFrame.framesInSubtree.map((frame) => ({
        evaluate: async (expression) => frame.executeJavaScript(expression),
      })),
    isClosed: () => window.isDestroyed(),
    close: () => (released ??= release()),
  };
};

/** As root Electron has no sandbox, so pages go to the machine's Chromium, which a packaged app cannot drive. */
export function pageBrowser(): Browser {
  if (process.getuid?.() !== 0) return new TabBrowser(openElectronTab);
  if (!app.isPackaged) return installedBrowser();
  const refusal = "A page's scripts are not run as root, so start Tidemark as an ordinary user.";
  return new TabBrowser(() => Promise.reject(new TidemarkError('failed', refusal)));
}
