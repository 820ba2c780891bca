import { type Client, clientOf, type Pairing, storedPairing, UnpairedError, unwrap } from '../client.ts';
import { readTab } from '../tabs.ts';
import { button, element, heading, muted, note, show } from './elements.ts';
import { showPairing } from './pairing.ts';
import { showPreview } from './preview.ts';
import { siteSection, trackedSection } from './tracked.ts';

function showFailure(error: Error): void {
  if (error instanceof UnpairedError) showPairing(error.message);
  else show(note('danger', undefined, error.message));
}

async function showUntracked(client: Client, tabId: number): Promise<void> {
  show(muted('Reading the page…'));
  const page = await readTab(tabId, false).catch(() => null);
  if (!page) {
    const advice =
      'Only web pages can be read here. For a file, such as a CSV or a feed, paste its address into Tidemark.';
    return show(heading('Nothing to track here'), muted(advice));
  }
  await showPreview(client, { page }, async (url) => {
    await chrome.runtime.sendMessage('tracked');
    await showPage(client, tabId, url);
  });
}

async function showPage(client: Client, tabId: number, url: string): Promise<void> {
  const tracked = await unwrap(client.tracked.$post({ json: { url } }));
  if (tracked.length === 0) return showUntracked(client, tabId);
  show(
    ...tracked.map(trackedSection),
    await siteSection(url, tracked, () => showPage(client, tabId, url)),
    tracked.some(({ hasVariants }) => hasVariants) &&
      button('Track another variant', 'quiet', () => showUntracked(client, tabId).catch(showFailure)),
  );
}

function showFooter(pairing: Pairing): void {
  const unpair = button('Unpair', 'quiet', async () => {
    // It is forgotten here even if Tidemark is gone.
    await unwrap(clientOf(pairing).unpair.$post()).catch(() => {});
    await chrome.storage.local.remove('pairing');
    location.reload();
  });
  const place = element('span', {}, `Tidemark at ${new URL(pairing.address).host}`);
  document.querySelector('footer')!.replaceChildren(place, unpair);
}

async function start(): Promise<void> {
  const pairing = await storedPairing();
  if (!pairing) return showPairing();
  showFooter(pairing);
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  if (!tab?.url?.startsWith('http'))
    return show(
      heading('Paired with Tidemark'),
      muted('Press this button on a product, a price list or a TV guide.'),
    );
  show(muted('Asking Tidemark…'));
  await showPage(clientOf(pairing), tab.id!, tab.url);
}

start().catch(showFailure);
