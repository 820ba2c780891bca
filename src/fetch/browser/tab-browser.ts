import { setTimeout as delay } from 'node:timers/promises';
import PQueue from 'p-queue';
import pTimeout from 'p-timeout';
import { TidemarkError } from '../../error.ts';
import type { Resolver } from '../address-policy.ts';
import { type Limits, LIST_SECONDS, PAGE_LIMITS } from '../limits.ts';
import { languagesFor } from '../request.ts';
import type { Browser, BrowserAnswer, BrowserRequest } from './browser.ts';
import { type Guard, startGuard } from './guard.ts';
import { load } from './loading.ts';
import { requestFilter } from './request-filter.ts';
import { giveCookies, takeCookies } from './tab-cookies.ts';
import type { RequestFilter, Tab, TabOpener } from './tab.ts';

const TABS_AT_ONCE = 4;
const COOKIE_POLL_MS = 250;
/** proxy-chain answers with these when it cannot reach a host. */
const FIRST_PROXY_STATUS = 590;
const FOUND = 302;

export interface BrowserSettings {
  resolve?: Resolver;
  limits?: Limits;
}

/** Loads each page in a tab of its own, behind a guard of its own. */
export class TabBrowser implements Browser {
  readonly #openTab: TabOpener;
  readonly #resolve: Resolver | undefined;
  readonly #limits: Limits;
  readonly #queue = new PQueue({ concurrency: TABS_AT_ONCE });
  readonly #tabs = new Set<Tab>();

  constructor(openTab: TabOpener, { resolve, limits = PAGE_LIMITS }: BrowserSettings = {}) {
    this.#openTab = openTab;
    this.#resolve = resolve;
    this.#limits = limits;
  }

  render(request: BrowserRequest): Promise<BrowserAnswer> {
    const seconds = this.#limits.seconds + (request.listSteps ? LIST_SECONDS : 0);
    let redirect: string | undefined;
    const filter = requestFilter(request, false, (url) => (redirect ??= url));
    const { host, hostname } = new URL(request.url);
    const read = async (tab: Tab, guard: Guard): Promise<BrowserAnswer> => {
      const page = await load(tab, request, this.#limits).catch((error: unknown) => {
        if (redirect) return { url: request.url, status: FOUND, html: '', redirect };
        throw guard.refusalOf(hostname) ?? error;
      });
      const refusal = guard.refusalOf(new URL(page.url).hostname);
      if (refusal) throw refusal;
      if (page.status >= FIRST_PROXY_STATUS)
        throw new TidemarkError('failed', `${host} could not be reached.`);
      return { ...page, cookies: await takeCookies(tab, request.url) };
    };
    const overdue = new TidemarkError(
      'limit',
      `${host} did not load within the limit of ${seconds} seconds.`,
    );
    return this.#queue.add(() =>
      this.#inTab(request, { isVisible: false, filter }, (tab, guard) =>
        pTimeout(read(tab, guard), { milliseconds: seconds * 1000, message: overdue }),
      ),
    );
  }

  show(request: BrowserRequest): Promise<string[]> {
    return this.#inTab(request, { isVisible: true, filter: requestFilter(request, true) }, async (tab) => {
      await tab.send('Page.navigate', { url: request.url });
      let cookies = request.cookies;
      // A closed window has no cookies to give, so they are taken while it is open.
      while (!tab.isClosed()) {
        cookies = await takeCookies(tab, request.url).catch(() => cookies);
        await delay(COOKIE_POLL_MS);
      }
      return cookies;
    });
  }

  async close(): Promise<void> {
    this.#queue.clear();
    await Promise.allSettled([...this.#tabs].map((tab) => tab.close()));
  }

  async #inTab<Result>(
    request: BrowserRequest,
    settings: { isVisible: boolean; filter: RequestFilter },
    use: (tab: Tab, guard: Guard) => Promise<Result>,
  ): Promise<Result> {
    const guard = await startGuard(request, this.#resolve);
    let tab: Tab | undefined;
    try {
      tab = await this.#openTab({ ...settings, proxy: guard.address });
      this.#tabs.add(tab);
      if (request.language) {
        // The browser adds the weights itself. An empty agent leaves that as it is.
        const acceptLanguage = languagesFor(request.language).join();
        await tab.send('Emulation.setUserAgentOverride', { userAgent: '', acceptLanguage });
      }
      await giveCookies(tab, request.url, request.cookies);
      return await use(tab, guard);
    } finally {
      if (tab) this.#tabs.delete(tab);
      await Promise.allSettled([tab?.close(), guard.close()]);
    }
  }
}
