import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Browser as Chromium, type CDPSession, chromium, type LaunchOptions } from 'playwright-core';
import which from 'which';
import { TidemarkError } from '../../error.ts';
import { packageFile } from '../../package-root.ts';
import type { RequestFilter, Tab, TabOpener } from './tab.ts';

const PROGRAMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'microsoft-edge',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const FLAGS = [
  // The guard looks names up, so the browser has no need to, and its own services get nowhere.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-quic',
];

export function findChromium(): string {
  const chosen = process.env.TIDEMARK_CHROMIUM;
  const found = (chosen ? [chosen] : PROGRAMS)
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
  if (found) return found;
  throw new TidemarkError(
    'failed',
    'This page needs JavaScript, and so Chromium: install it, name it in TIDEMARK_CHROMIUM, or use the desktop app.',
  );
}

/** The launcher's settings. Nothing else of root's environment is passed on. */
function asNobody(chromiumPath: string, isVisible: boolean): LaunchOptions {
  const { PATH, LANG, LC_ALL, TZ, DISPLAY, XAUTHORITY = join(homedir(), '.Xauthority') } = process.env;
  return {
    executablePath: packageFile('bin/chromium-as-nobody'),
    env: {
      PATH,
      LANG,
      LC_ALL,
      TZ,
      ...(isVisible && { DISPLAY, XAUTHORITY }),
      TIDEMARK_CHROMIUM: resolve(chromiumPath),
    },
  };
}

async function launch(isVisible: boolean): Promise<Chromium> {
  const executablePath = findChromium();
  // Chromium has no sandbox as root, and a page's scripts must never run with root's rights.
  const isRoot = process.getuid?.() === 0;
  const start = (chromiumSandbox: boolean): Promise<Chromium> =>
    chromium.launch({
      ...(isRoot ? asNobody(executablePath, isVisible) : { executablePath }),
      args: FLAGS,
      headless: !isVisible,
      chromiumSandbox,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  try {
    // Most containers forbid the sandbox. The user nobody can do without it, having no access to the data.
    return await (isRoot ? start(true).catch(() => start(false)) : start(true));
  } catch (cause) {
    const need = isVisible ? ' with a window, which needs a display' : '';
    const advice = isRoot
      ? '; under root it is run by setpriv as the user nobody, so try Tidemark as an ordinary user'
      : '';
    throw new TidemarkError('failed', `${executablePath} could not be started${need}${advice}.`, { cause });
  }
}

async function intercept(protocol: CDPSession, filter: RequestFilter): Promise<void> {
  const { frameTree } = await protocol.send('Page.getFrameTree');
  protocol.on('Fetch.requestPaused', ({ requestId, frameId, resourceType, request }) => {
    const isPage = resourceType === 'Document' && frameId === frameTree.frame.id;
    const headers = filter({ ...request, resourceType, isPage });
    const answered = headers
      ? protocol.send('Fetch.continueRequest', {
          requestId,
          headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
        })
      : protocol.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    // The page may have dropped the request meanwhile.
    answered.catch(() => {});
  });
  await protocol.send('Fetch.enable');
}

/** Each tab gets a Chromium of its own, so that none lingers between checks and a hung one harms no other. */
export const openChromiumTab: TabOpener = async ({ proxy, isVisible, filter }): Promise<Tab> => {
  const browser = await launch(isVisible);
  try {
    const context = await browser.newContext({
      proxy: { server: proxy, bypass: '<-loopback>' },
      acceptDownloads: false,
      viewport: isVisible ? null : undefined,
    });
    const page = await context.newPage();
    // A login may well need a pop-up.
    if (!isVisible) page.on('popup', (popup) => void popup.close().catch(() => {}));
    const protocol = await context.newCDPSession(page);
    await intercept(protocol, filter);
    return {
      send: protocol.send.bind(protocol) as Tab['send'],
      on: protocol.on.bind(protocol) as Tab['on'],
      frames: () => page.frames(),
      isClosed: () => page.isClosed(),
      close: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
};
