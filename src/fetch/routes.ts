import { lookup } from 'node:dns/promises';
import type { Dispatcher } from 'undici';
import { TidemarkError } from '../error.ts';
import { lookupWithin, mayReach, type Network, networkOfHost, type Resolver } from './address-policy.ts';
import { isWebAddress } from './address.ts';
import { explainFailure } from './failures.ts';
import { parseProxy, proxyAgent, proxyInEnvironment } from './proxies.ts';
import { MOST_HEADER_BYTES } from './response-head.ts';
import { undici } from './undici.ts';

/** How an address is reached. */
export interface Route {
  url: URL;
  network: Network;
  proxy: string | undefined;
}

export interface RouteSettings {
  resolve?: Resolver;
  /** The user's proxy, which wins over the usual environment variables. */
  proxy?: () => string | undefined;
}

/** Applies the address rule, and keeps the connections. */
export class Routes {
  readonly resolve: Resolver;
  readonly #ownProxy: RouteSettings['proxy'];
  readonly #dispatchers = new Map<string, Dispatcher>();

  constructor({ resolve, proxy }: RouteSettings) {
    this.resolve = resolve ?? ((hostname) => lookup(hostname, { all: true }));
    this.#ownProxy = proxy;
  }

  async to(address: string, suppliedBy: Network | undefined): Promise<Route> {
    const url = URL.parse(address);
    if (!url || !isWebAddress(url)) {
      throw new TidemarkError('failed', 'The page leads to an address that is neither http nor https.');
    }
    const network = await networkOfHost(url.hostname, this.resolve).catch((cause: unknown) => {
      // Behind a proxy, it is often only the proxy that can look up public names.
      if (this.#proxyFor(url)) return 'public' as const;
      throw explainFailure(url, cause);
    });
    if (!mayReach(network, suppliedBy)) {
      throw new TidemarkError(
        'failed',
        `A public page or an imported file led to ${url.host}, a local address, which was not followed.`,
      );
    }
    // A proxy's loopback is not ours.
    return { url, network, proxy: network === 'loopback' ? undefined : this.#proxyFor(url) };
  }

  dispatcherFor({ network, proxy }: Route): Dispatcher {
    let dispatcher = this.#dispatchers.get(proxy ?? network);
    if (!dispatcher) {
      const options = { maxHeaderSize: MOST_HEADER_BYTES };
      dispatcher = proxy
        ? proxyAgent(new URL(proxy), options)
        : new (undici().Agent)({ ...options, connect: { lookup: lookupWithin(network, this.resolve) } });
      this.#dispatchers.set(proxy ?? network, dispatcher);
    }
    return dispatcher;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#dispatchers.values()].map((dispatcher) => dispatcher.destroy()));
  }

  #proxyFor(url: URL): string | undefined {
    const written = this.#ownProxy?.() ?? proxyInEnvironment(url);
    return written && parseProxy(written).href;
  }
}
