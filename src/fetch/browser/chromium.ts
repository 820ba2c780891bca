import { type Browser as Chromium, type CDPSession, chromium } from 'playwright-core';
import which from 'which';
import { TidemarkError } from '../../error.ts';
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

async function launch(isVisible: boolean): Promise<Chromium> {
  const executablePath = findChromium();
  return chromium
    .launch({
      executablePath,
      args: FLAGS,
      headless: !isVisible,
      // Chromium's sandbox refuses to start as root.
      chromiumSandbox: process.getuid?.() !== 0,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    })
    .catch((cause: unknown) => {
      const need = isVisible ? ' with a window, which needs a display' : '';
      throw new TidemarkError('failed', `${executablePath} could not be started${need}.`, { cause });
    });
}

async function intercept(protocol: CDPSession, filter: RequestFilter): Promise<void> {
  protocol.on('Fetch.requestPaused', ({ requestId, resourceType, request }) => {
    const headers = filter({ ...request, resourceType });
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
      isClosed: () => page.isClosed(),
      close: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
};
