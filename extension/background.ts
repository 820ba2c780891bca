// On the sites that the user has allowed: sends visits to tracked pages, and loads the pages that Tidemark asks for.
import type { PollInput } from '../src/tracker/extension/input.ts';
import { isOnSites, pathOf } from '../src/tracker/extension/sites.ts';
import { clientOf, storedPairing, unwrap } from './client.ts';
import { allowedSites } from './sites.ts';
import { closeOwnTab, loadInTab, ownTabId, readTab } from './tabs.ts';

const POLL_MINUTES = 0.5;

let working: Promise<void> | undefined;

async function doWork(): Promise<void> {
  await closeOwnTab();
  for (let loaded: PollInput['loaded']; ;) {
    const [pairing, sites] = await Promise.all([storedPairing(), allowedSites()]);
    if (!pairing) return;
    const { job } = await unwrap(clientOf(pairing).poll.$post({ json: { sites, loaded } }));
    if (!job || !isOnSites(job.url, sites)) return;
    loaded = { id: job.id, result: await loadInTab(job.url) };
  }
}

/** Only logged, as Tidemark is often not running. The popup shows that, and Tidemark warns of a browser that stops polling. */
function note(error: Error): void {
  console.info(error.message);
}

function askForWork(): void {
  working ??= doWork()
    .catch(note)
    .finally(() => (working = undefined));
}

async function sendVisit(tabId: number, url: string): Promise<void> {
  const pairing = await storedPairing();
  if (!pairing || tabId === (await ownTabId()) || !isOnSites(url, await allowedSites())) return;
  const client = clientOf(pairing);
  const paths = await unwrap(client.paths.$post({ json: { url: new URL(url).origin } }));
  if (!paths.includes(pathOf(url))) return;
  const page = await readTab(tabId, true);
  if (page && page.state !== 'old' && pathOf(page.url) === pathOf(url))
    await unwrap(client.visit.$post({ json: page }));
}

function start(): void {
  void chrome.alarms.create('poll', { periodInMinutes: POLL_MINUTES });
  askForWork();
}

chrome.runtime.onInstalled.addListener(start);
chrome.runtime.onStartup.addListener(start);
// The popup sends one when there may be new work.
chrome.runtime.onMessage.addListener(start);
chrome.alarms.onAlarm.addListener(askForWork);
chrome.permissions.onAdded.addListener(askForWork);
chrome.permissions.onRemoved.addListener(askForWork);
// The browser gives a tab's address only on the sites that are allowed.
chrome.tabs.onUpdated.addListener((tabId, { status }, { url }) => {
  if (status === 'complete' && url?.startsWith('http')) sendVisit(tabId, url).catch(note);
});
// Turning the extension off and on again clears its alarm, and fires none of those events.
void chrome.alarms.get('poll').then((alarm) => alarm ?? start());
