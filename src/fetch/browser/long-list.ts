import { isSameSite } from '../../site.ts';
import { saysLoadMore } from '../../text/buttons.ts';
import { LIST_SECONDS } from '../limits.ts';
import type { ListEnd } from './browser.ts';
import { type PageExtent, measure, scrollToEnd, useButtons } from './in-page/controls.ts';
import { callOf, type WatchedPage } from './watched-page.ts';

/** Some pages wait a moment before they load more, so one scroll that brings nothing is not the end. */
const IDLE_SCROLLS = 2;
/** Of the buttons that may load more, only the lowest few are tried. */
const MOST_BUTTONS = 3;
/** A page that loses this share of its links shows only a window of its list. */
const MOST_LINKS_LOST = 0.25;

/** The most that a page has shown so far. */
class Growth {
  readonly #links = new Set<string>();
  #textLength = 0;
  #height = 0;
  hasLostItems = false;

  add({ textLength, height, links }: PageExtent): { hasGrown: boolean; hasNewLinks: boolean } {
    const known = this.#links.size;
    for (const link of links) this.#links.add(link);
    const hasNewLinks = this.#links.size > known;
    const hasGrown = hasNewLinks || textLength > this.#textLength || height > this.#height;
    this.#textLength = Math.max(this.#textLength, textLength);
    this.#height = Math.max(this.#height, height);
    this.hasLostItems = new Set(links).size < this.#links.size * (1 - MOST_LINKS_LOST);
    return { hasGrown, hasNewLinks };
  }
}

async function findButtons(page: WatchedPage): Promise<{ index: number; label: string }[]> {
  const labels = (await page.evaluate<string[]>(callOf(useButtons, { in: 'list' }))) ?? [];
  const found = labels.flatMap((label, index) => (saysLoadMore(label) ? { index, label } : []));
  return found.reverse().slice(0, MOST_BUTTONS);
}

/** Presses "Load more" and scrolls until the page stops growing, or has grown `mostSteps` times. */
export async function loadWholeList(page: WatchedPage, url: string, mostSteps: number): Promise<ListEnd> {
  const deadline = performance.now() + LIST_SECONDS * 1000;
  const growth = new Growth();
  const look = async (): Promise<ReturnType<Growth['add']> | undefined> => {
    const extent = await page.evaluate<PageExtent>(callOf(measure));
    return extent && growth.add(extent);
  };
  await look();
  let [steps, idleScrolls, spentButtons] = [0, 0, 0];
  let [hasButtonWorked, isButtonStuck, hasRequestFailed] = [false, false, false];
  while (idleScrolls < IDLE_SCROLLS) {
    if (steps >= mostSteps) return 'steps';
    if (performance.now() > deadline) return 'time';
    const button = (await findButtons(page))[spentButtons];
    const action = button ? callOf(useButtons, { in: 'list' }, button) : callOf(scrollToEnd);
    const requests = await page.settleAfter(() => page.evaluate(action));
    const seen = await look();
    if (!seen) return 'stuck';
    if (growth.hasLostItems) return 'dropping';

    // Other sites' counters fail all the time, so their failures count only where a press brought nothing.
    const counted = requests.filter((each) => isSameSite(each.url, url) || (button && !seen.hasGrown));
    if (seen.hasNewLinks) [isButtonStuck, hasRequestFailed] = [false, false];
    else if (counted.some(({ state }) => state !== 'answered')) hasRequestFailed = true;

    if (seen.hasGrown) {
      [steps, idleScrolls] = [steps + 1, 0];
      hasButtonWorked ||= button !== undefined;
    } else if (button) {
      isButtonStuck ||= !hasButtonWorked && requests.length === 0;
      spentButtons++;
    } else idleScrolls++;
  }
  return isButtonStuck || hasRequestFailed ? 'stuck' : 'reached';
}
