// Put into a page when it is to be read, and into no other. The page's own scripts cannot see it.
import { markedCopy } from '../src/fetch/browser/in-page/marked-copy.ts';
import type { OpenPage } from '../src/tracker/extension/input.ts';
import { isAtPath } from '../src/tracker/extension/sites.ts';
import { copyChoices, removeTyped } from './forms.ts';

const POLL_MS = 250;
const QUIET_MS = 1500;
/** Some pages never stop changing, and are read after this long. */
const LONGEST_SETTLING_MS = 10_000;
const OLD_AFTER_MS = 2 * 60_000;

declare global {
  /** Null if the document is not HTML. */
  var readForTidemark: (waits: boolean) => Promise<OpenPage | null>;
}

async function settle(): Promise<void> {
  const start = Date.now();
  let [last, quietSince] = ['', start];
  while (Date.now() - quietSince < QUIET_MS && Date.now() - start < LONGEST_SETTLING_MS) {
    const state = `${performance.getEntriesByType('resource').length} ${document.documentElement.textContent}`;
    if (state !== last) [last, quietSince] = [state, Date.now()];
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

function stateOf({ name, type, transferSize, workerStart }: PerformanceNavigationTiming): OpenPage['state'] {
  const isFromCache = type === 'back_forward' || (transferSize === 0 && workerStart === 0);
  // After a script has changed the address, the page may still hold the data of the one before.
  const hasMoved = !isAtPath(location.href, name);
  if (isFromCache || hasMoved || Date.now() - performance.timeOrigin > OLD_AFTER_MS) return 'old';
  return navigator.userActivation.hasBeenActive ? 'used' : 'fresh';
}

globalThis.readForTidemark = async (waits) => {
  if (!document.contentType.includes('html')) return null;
  if (waits) await settle();
  const copy = markedCopy() as unknown as Element;
  copyChoices(copy);
  removeTyped(copy);
  const [navigation] = performance.getEntriesByType('navigation') as [PerformanceNavigationTiming];
  const html = `<!DOCTYPE html>${copy.outerHTML}`;
  return { url: location.href, status: navigation.responseStatus, html, state: stateOf(navigation) };
};
