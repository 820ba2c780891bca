import pTimeout from 'p-timeout';
import { TidemarkError } from '../../error.ts';
import { CONSENT_TOPIC, saysDecline } from '../../text/buttons.ts';
import { bytesOf, type Limits } from '../limits.ts';
import type { BrowserAnswer, BrowserRequest } from './browser.ts';
import { type ControlArea, useButtons } from './in-page/controls.ts';
import { markedCopy } from './in-page/marked-copy.ts';
import { loadWholeList } from './long-list.ts';
import type { Frame, Tab } from './tab.ts';
import { callOf, WatchedPage } from './watched-page.ts';

/** A frame that is still loading never answers. */
const FRAME_MS = 2000;

/** Presses a consent dialog's plain button for declining, if it has one. Many dialogs are in a frame. */
async function declineConsent(page: WatchedPage): Promise<void> {
  const place: ControlArea = { in: 'dialog', topic: CONSENT_TOPIC.source };
  const run = (frame: Frame, call: string): Promise<unknown> =>
    pTimeout(frame.evaluate(call), { milliseconds: FRAME_MS }).catch(() => []);
  const findButton = async (frame: Frame): Promise<[Frame, { index: number; label: string }][]> => {
    const labels = [await run(frame, callOf(useButtons, place))].flat().map(String);
    const index = labels.findIndex(saysDecline);
    return index === -1 ? [] : [[frame, { index, label: labels[index]! }]];
  };
  const [found] = (await Promise.all(page.tab.frames().map(findButton))).flat();
  if (found) await page.settleAfter(() => run(found[0], callOf(useButtons, place, found[1])));
}

/** Goes to the page, waits for its scripts, and gives what they made. */
export async function load(
  tab: Tab,
  { url: address, listSteps }: BrowserRequest,
  limits: Limits,
): Promise<Omit<BrowserAnswer, 'cookies'>> {
  const { host } = new URL(address);
  const page = new WatchedPage(tab);
  await tab.send('Network.enable');
  await page.settleAfter(async () => {
    const { errorText } = await tab.send<{ errorText?: string }>('Page.navigate', {
      url: address,
    });
    if (errorText)
      throw new TidemarkError('failed', `${host} could not be loaded in the browser (${errorText}).`);
  });
  await declineConsent(page);
  const listEnd = listSteps ? await loadWholeList(page, address, listSteps) : undefined;
  const [url, status, html] =
    (await page.evaluate<unknown[]>(
      `[location.href, performance.getEntriesByType('navigation')[0].responseStatus,
        ${callOf(markedCopy)}.outerHTML.slice(0, ${bytesOf(limits)})]`,
    )) ?? [];
  if (typeof html !== 'string' || !/^https?:/.test(String(url))) {
    throw new TidemarkError('failed', `${host} left the browser with no page to read.`);
  }
  // With the doctype, a page that was cut at the limit is past it, and so is refused.
  return { url: String(url), status: Number(status), html: `<!DOCTYPE html>${html}`, listEnd };
}
