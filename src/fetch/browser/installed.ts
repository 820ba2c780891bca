import type { Browser } from './browser.ts';
import type { BrowserSettings } from './tab-browser.ts';

/** The Chromium on this machine. Nothing is loaded or looked for until a page needs it. */
export function installedBrowser(settings?: BrowserSettings): Browser {
  let browser: Promise<Browser> | undefined;
  const open = (): Promise<Browser> =>
    (browser ??= Promise.all([import('./tab-browser.ts'), import('./chromium.ts')]).then(
      ([{ TabBrowser }, { openChromiumTab }]) => new TabBrowser(openChromiumTab, settings),
    ));
  return {
    render: async (request) => (await open()).render(request),
    show: async (request) => (await open()).show(request),
    close: async () => (await browser)?.close(),
  };
}
