import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { browserPath } from './harness.ts';

const PATIENCE = 40_000;

/** A Chromium with the extension loaded from its folder, and the user's ways of working it. */
export async function launchWithExtension(folder: string) {
  // Without this, Playwright does not take a toolbar's popup for a page.
  vi.stubEnv('PW_CHROMIUM_ATTACH_TO_OTHER', '1');
  const context = await chromium.launchPersistentContext('', {
    executablePath: browserPath(),
    ignoreDefaultArgs: ['--disable-extensions'],
    args: ['--enable-unsafe-extension-debugging'],
    locale: 'en-US',
    viewport: null,
  });
  context.setDefaultTimeout(PATIENCE);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    vi.unstubAllEnvs();
    expect(faults).toEqual([]);
  });
  const browser = await context.browser()!.newBrowserCDPSession();
  const { id } = await browser.send('Extensions.loadUnpacked', { path: folder });
  const tab = context.pages()[0]!;
  let popup: Page | undefined;

  return {
    context,
    tab,
    /** Presses the toolbar's button, which is what lets the extension read the tab, and gives the popup. */
    async pressButton() {
      await popup?.close();
      await tab.bringToFront();
      const { targetInfos } = await browser.send('Target.getTargets', { filter: [{ type: 'tab' }] });
      const { targetId } = targetInfos.find(({ url }) => url === tab.url())!;
      const opened = context.waitForEvent('page');
      await browser.send('Extensions.triggerAction', { id, targetId });
      return (popup = await opened);
    },
    /** The browser's own question cannot be pressed from here, so it is answered beforehand, in its settings. */
    async agreeTo(hostname: string) {
      const settings = await context.newPage();
      await settings.goto('chrome://extensions');
      await settings.evaluate(`chrome.developerPrivate.addHostPermission('${id}', '*://${hostname}/*')`);
      await settings.close();
    },
    /** Brings forward the alarm that would ring within half a minute. */
    async ringAlarm() {
      const worker = context.serviceWorkers().at(-1) ?? (await context.waitForEvent('serviceworker'));
      await worker.evaluate(`chrome.alarms.get('poll').then(({ periodInMinutes }) =>
        chrome.alarms.create('poll', { when: Date.now(), periodInMinutes }))`);
    },
  };
}
