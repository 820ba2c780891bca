import { setTimeout as delay } from 'node:timers/promises';
import { TidemarkError } from '../../error.ts';
import { bytesOf, type Limits } from '../limits.ts';
import type { BrowserAnswer } from './browser.ts';
import { markedCopy } from './in-page/marked-copy.ts';
import type { Tab } from './tab.ts';

const POLL_MS = 100;
/** A page has settled when it has had no request open and no change of text for this long. */
const QUIET_MS = 700;
/** Some pages poll or tick for ever, and are read as they are. */
const LONGEST_SETTLING_MS = 10_000;
const DATA_TYPES = ['Script', 'XHR', 'Fetch'];

async function evaluate<Value>(tab: Tab, expression: string): Promise<Value | undefined> {
  const answer = await tab
    .send<{ result: { value?: Value } }>('Runtime.evaluate', { expression, returnByValue: true })
    // It fails while the page moves on to another, which the caller waits out.
    .catch(() => undefined);
  return answer?.result.value;
}

/** Gives a test of whether the page has been waiting for data, or getting some, since it was last asked. */
async function watchNetwork(tab: Tab): Promise<() => boolean> {
  const waiting = new Set<string>();
  let gotData = false;
  tab.on<{ requestId: string; type: string }>('Network.requestWillBeSent', ({ requestId, type }) => {
    if (DATA_TYPES.includes(type)) waiting.add(requestId);
  });
  // A body that no script reads never counts as finished, so its headers end the wait.
  for (const ending of ['Network.responseReceived', 'Network.loadingFailed']) {
    tab.on<{ requestId: string }>(ending, ({ requestId }) => waiting.delete(requestId));
  }
  tab.on('Network.dataReceived', () => (gotData = true));
  await tab.send('Network.enable');
  return () => {
    const isBusy = gotData || waiting.size > 0;
    gotData = false;
    return isBusy;
  };
}

async function settle(tab: Tab, isBusy: () => boolean): Promise<void> {
  const start = performance.now();
  let quietSince = start;
  let lastState: string | undefined;
  while (!tab.isClosed()) {
    await delay(POLL_MS);
    const state = await evaluate<string>(
      tab,
      `document.readyState === 'loading' ? undefined : location.href + document.documentElement.textContent.length`,
    );
    const now = performance.now();
    if (isBusy() || state === undefined || state !== lastState) quietSince = now;
    if (state !== undefined && (now - quietSince >= QUIET_MS || now - start >= LONGEST_SETTLING_MS)) return;
    lastState = state;
  }
}

/** Goes to the page, waits for its scripts, and gives what they made. */
export async function load(
  tab: Tab,
  address: string,
  limits: Limits,
): Promise<Omit<BrowserAnswer, 'cookies'>> {
  const { host } = new URL(address);
  const isBusy = await watchNetwork(tab);
  const { errorText } = await tab.send<{ errorText?: string }>('Page.navigate', { url: address });
  if (errorText)
    throw new TidemarkError('failed', `${host} could not be loaded in the browser (${errorText}).`);
  await settle(tab, isBusy);
  const [url, status, html] =
    (await evaluate<unknown[]>(
      tab,
      `[location.href, performance.getEntriesByType('navigation')[0].responseStatus,
        (${markedCopy.toString()})().outerHTML.slice(0, ${bytesOf(limits)})]`,
    )) ?? [];
  if (typeof html !== 'string' || !/^https?:/.test(String(url))) {
    throw new TidemarkError('failed', `${host} left the browser with no page to read.`);
  }
  // With the doctype, a page that was cut at the limit is past it, and so is refused.
  return { url: String(url), status: Number(status), html: `<!DOCTYPE html>${html}` };
}
