import type { LoadedPage, OpenPage } from '../src/tracker/extension/input.ts';
import { isAtPath } from '../src/tracker/extension/sites.ts';

const LONGEST_LOAD_MS = 30_000;
const POLL_MS = 500;
/** A site may answer with a test of the browser, which passes by itself and loads the page again. */
const TRIES = 4;
const FIRST_ERROR_STATUS = 400;

type LoadResult = LoadedPage | { error: string };

/** Throws where the browser lets no extension in. */
export async function readTab(tabId: number, waits: boolean): Promise<OpenPage | null> {
  const options = { target: { tabId }, injectImmediately: true };
  await chrome.scripting.executeScript({ ...options, files: ['page.js'] });
  const func = (settles: boolean): Promise<OpenPage | null> => globalThis.readForTidemark(settles);
  const [injection] = await chrome.scripting.executeScript({ ...options, func, args: [waits] });
  if (injection?.result === undefined) throw new Error('The page went away while it was read.');
  return injection.result;
}

function delay(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** A page whose adverts never finish is read all the same. */
async function untilLoaded(tabId: number, deadline: number): Promise<void> {
  do await delay(POLL_MS);
  while ((await chrome.tabs.get(tabId)).status !== 'complete' && Date.now() < deadline);
}

async function readLoaded(tabId: number, url: string): Promise<LoadResult> {
  const deadline = Date.now() + LONGEST_LOAD_MS;
  let page: OpenPage | null | undefined;
  for (let tries = 0; tries < TRIES && Date.now() < deadline; tries++) {
    if (page?.state === 'old') await chrome.tabs.reload(tabId, { bypassCache: true });
    await untilLoaded(tabId, deadline);
    page = await readTab(tabId, true).catch(() => undefined);
    if (page && !isAtPath(page.url, url))
      return {
        error: 'In your browser the address leads to another page, such as a login. Open it there to see.',
      };
    if (page?.state === 'used') return { error: 'The tab was in use, so it may have shown another variant.' };
    if (page?.state === 'fresh' && page.status < FIRST_ERROR_STATUS) return page;
  }
  return page && page.status >= FIRST_ERROR_STATUS
    ? { ...page, html: '' }
    : { error: 'Your browser could not load the page, or was led to another site.' };
}

/** The tab's id is stored, since the browser may stop this script at any time. */
export async function ownTabId(): Promise<number | undefined> {
  return (await chrome.storage.session.get<{ tabId?: number }>('tabId')).tabId;
}

/** Leaves the tab open if the user is looking at it. */
export async function closeOwnTab(): Promise<void> {
  const tabId = await ownTabId();
  if (tabId === undefined) return;
  await chrome.storage.session.remove('tabId');
  const tab = await chrome.tabs.get(tabId).catch(() => undefined);
  if (tab && !(tab.active && (await chrome.windows.get(tab.windowId)).focused))
    await chrome.tabs.remove(tabId);
}

async function openOutOfSight(url: string): Promise<number> {
  const hasWindow = (await chrome.windows.getAll({ windowTypes: ['normal'] })).length > 0;
  const tab = hasWindow
    ? await chrome.tabs.create({ url, active: false })
    : (await chrome.windows.create({ url, state: 'minimized' }))!.tabs![0]!;
  await chrome.storage.session.set({ tabId: tab.id });
  await chrome.tabs.update(tab.id!, { muted: true });
  return tab.id!;
}

/** Loads a page in a tab behind the others, and closes that again. */
export async function loadInTab(url: string): Promise<LoadResult> {
  try {
    const overdue = delay(2 * LONGEST_LOAD_MS).then(() => ({ error: 'The page hung in your browser.' }));
    const tabId = await openOutOfSight(url);
    return await Promise.race([readLoaded(tabId, url), overdue]);
  } catch {
    return { error: 'The tab was closed before the page had loaded.' };
  } finally {
    await closeOwnTab();
  }
}
