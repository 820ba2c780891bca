import { isIPv6, type Socket } from 'node:net';
import { Readable } from 'node:stream';
import { TidemarkError } from '../error.ts';
import type { Network } from './address-policy.ts';
import type { Browser, BrowserRequest } from './browser/browser.ts';
import { type CookieStorage, Cookies } from './cookies.ts';
import { type Consumer, exchange, type Hop, ownHeaders } from './exchange.ts';
import { ForbiddenByRobots, HttpError } from './failures.ts';
import { type Limits, PAGE_LIMITS, within } from './limits.ts';
import { Pacing } from './pacing.ts';
import { tunnel } from './proxies.ts';
import { postJson, type Receipt } from './post.ts';
import { type Answer, type PageRequest, type RequestOptions, sharesOrigin } from './request.ts';
import { Robots } from './robots.ts';
import { type Route, Routes, type RouteSettings } from './routes.ts';

const MOST_REDIRECTS = 10;
/** A person waits for a search, which takes several requests. */
const LONGEST_CRAWL_DELAY_SECONDS = 30;

export interface GateSettings extends RouteSettings {
  limits?: Limits;
  now?: () => number;
  /** Without one, cookies last as long as the gate. */
  cookies?: CookieStorage;
  browser?: Browser;
}

/** What all checks share. */
interface SharedState {
  limits: Limits;
  now: () => number;
  browser: Browser | undefined;
  routes: Routes;
  pacing: Pacing;
  cookies: Cookies;
  robots: Robots;
}

function sharedStateOf(settings: GateSettings): SharedState {
  const { limits = PAGE_LIMITS, now = Date.now, cookies = new Map(), browser } = settings;
  return {
    limits,
    now,
    browser,
    routes: new Routes(settings),
    pacing: new Pacing(now),
    cookies: new Cookies(cookies),
    robots: new Robots(),
  };
}

/** The one way out to the network. Every failure is a `TidemarkError` that names the cause. */
export class Gate {
  readonly #shared: SharedState;
  readonly #options: RequestOptions | undefined;

  constructor(settings: GateSettings | SharedState = {}, options?: RequestOptions) {
    this.#shared = 'pacing' in settings ? settings : sharedStateOf(settings);
    this.#options = options;
  }

  get hasBrowser(): boolean {
    return this.#shared.browser !== undefined;
  }

  /** Whether this check's pages come from a browser. */
  get isRendering(): boolean {
    return this.#options?.rendered === true;
  }

  /** Whether `listSteps` can be had. Nothing is pressed in the user's own browser, and a POST cannot be loaded. */
  get canPress(): boolean {
    return this.hasBrowser && !this.#options?.browser && !this.#options?.body;
  }

  /** The same gate, for the requests of one check. */
  on(options: RequestOptions): Gate {
    return new Gate(this.#shared, options);
  }

  fetch(request: PageRequest): Promise<Answer<Uint8Array>> {
    return this.open(request, async ({ body, allow: _allow, ...answer }) => ({
      ...answer,
      body: Buffer.concat(await Array.fromAsync(body)),
    }));
  }

  /** The host is busy until `consume` ends, so it must not fetch from the same host. */
  async open<Result>(request: PageRequest, consume: Consumer<Result>): Promise<Result> {
    let current: PageRequest = {
      ...request,
      suppliedBy: this.#options?.suppliedBy ?? request.suppliedBy,
      body: request.body ?? (request.url === this.#options?.url ? this.#options.body : undefined),
    };
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      if (request.isFollowedLink) await this.#heedRobots(current, request.isCrawling);
      const hop = await this.#hop(current, consume);
      if ('result' in hop) return hop.result;
      current = { ...hop.redirect, isFollowedLink: request.isFollowedLink, listSteps: request.listSteps };
    }
    throw new TidemarkError(
      'limit',
      `${new URL(request.url).host} redirected more than ${MOST_REDIRECTS} times.`,
    );
  }

  /** Sends JSON to an address that the user typed. Any status is an answer, and no redirect is followed. */
  async post(url: string, json: unknown, headers: Record<string, string> = {}): Promise<Receipt> {
    const { routes, pacing, limits } = this.#shared;
    const route = await routes.to(url, undefined);
    const message = { url: route.url, json, headers };
    return pacing.inTurn(route, { askedAt: Infinity }, () =>
      postJson(message, routes.dispatcherFor(route), limits),
    );
  }

  /**
   * A connection through the proxy to a server that the user named, such as a mail server. Undefined where no
   * proxy applies, which is decided as for an https address.
   */
  async tunnelTo(host: string, port: number): Promise<Socket | undefined> {
    const address = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`;
    const { url, proxy } = await this.#shared.routes.to(address, undefined);
    return proxy === undefined ? undefined : tunnel(new URL(proxy), url.hostname, port);
  }

  /** Opens a site for the user to log in or consent, and keeps the cookies that come of it. */
  async show(url: string): Promise<void> {
    const route = await this.#shared.routes.to(url, undefined);
    const cookies = this.#shared.cookies.orAfresh(route.url);
    cookies.keep(route.url, await this.#browser().show(this.#browserRequest(route, { url }, cookies)));
  }

  /** The network of a page that was fetched earlier, for the addresses that it supplied. */
  async networkOf(url: string): Promise<Network> {
    return (await this.#shared.routes.to(url, undefined)).network;
  }

  /** Whether a name can be looked up, which needs no request to its host. */
  canResolve(hostname: string): Promise<boolean> {
    return this.#shared.routes.resolve(hostname).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    const { pacing, routes, browser } = this.#shared;
    pacing.close();
    await Promise.all([routes.close(), browser?.close()]);
  }

  async #heedRobots({ url, suppliedBy, withoutCookies }: PageRequest, isCrawling?: boolean): Promise<void> {
    const { routes, robots, pacing, now } = this.#shared;
    const route = await routes.to(url, suppliedBy);
    const plainly = this.on({
      url,
      askedAt: this.#options?.askedAt,
      isBackground: this.#options?.isBackground,
    });
    const fetchRules = async (address: string): Promise<Uint8Array> =>
      (await plainly.fetch({ url: address, suppliedBy, withoutCookies })).body;
    const { isAllowed, delaySeconds } = await robots.rule(route.url, now(), fetchRules);
    if (!isAllowed) throw new ForbiddenByRobots(route.url);
    if (!isCrawling || delaySeconds <= 0) return;
    if (delaySeconds > LONGEST_CRAWL_DELAY_SECONDS) throw new ForbiddenByRobots(route.url, delaySeconds);
    await pacing.keepApart(route, delaySeconds * 1000, this.#options?.signal);
  }

  async #hop<Result>(request: PageRequest, consume: Consumer<Result>): Promise<Hop<Result>> {
    const { routes, pacing, cookies, limits, now } = this.#shared;
    const options = this.#options;
    const route = await routes.to(request.url, request.suppliedBy);
    return pacing.inTurn(route, options ?? {}, () => {
      if ((options?.rendered || request.listSteps) && !request.body)
        return this.#render(route, request, consume);
      const dispatcher = routes.dispatcherFor(route);
      return exchange({ route, request, options, dispatcher, cookies, limits, now: now() }, consume);
    });
  }

  async #render<Result>(route: Route, request: PageRequest, consume: Consumer<Result>): Promise<Hop<Result>> {
    const browser = this.#options?.browser ?? this.#browser();
    const { url, status, html, cookies, listEnd, redirect } = await browser.render(
      this.#browserRequest(route, request),
    );
    this.#shared.cookies.keep(route.url, cookies);
    if (redirect) return { redirect: { url: redirect, suppliedBy: route.network } };
    if (status >= 400) throw new HttpError(route.url, status);
    const result = await consume({
      url,
      // A page that moved to another origin counts as public, so its links cannot lead to the local network.
      network: sharesOrigin(new URL(url), route.url.href) ? route.network : 'public',
      contentType: 'text/html; charset=utf-8',
      body: within(() => this.#shared.limits, Readable.from([Buffer.from(html)])),
      allow: () => {},
      ...(listEnd && { listEnd }),
    });
    return { result };
  }

  #browser(): Browser {
    if (!this.#shared.browser)
      throw new TidemarkError('failed', 'There is no browser here to load the page in.');
    return this.#shared.browser;
  }

  #browserRequest(
    { url, network, proxy }: Route,
    request: PageRequest,
    cookies: Cookies = this.#shared.cookies,
  ): BrowserRequest {
    const headers = ownHeaders(url, request, this.#options);
    return {
      url: url.href,
      network,
      proxy,
      headers,
      cookies: cookies.linesFor(url),
      language: this.#options?.language,
      listSteps: request.listSteps,
      // The redirect's target has a robots.txt of its own to be asked.
      stopsAtRedirect: request.isFollowedLink,
    };
  }
}
