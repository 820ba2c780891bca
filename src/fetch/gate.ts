import { lookup } from 'node:dns/promises';
import { buffer } from 'node:stream/consumers';
import { Agent, type Dispatcher, interceptors, request as send } from 'undici';
import { TidemarkError } from '../error.ts';
import { lookupWithin, mayReach, type Network, networkOfHost, type Resolver } from './address-policy.ts';
import { isWebAddress } from './address.ts';
import { Allowance } from './allowance.ts';
import { explainFailure, HttpError } from './failures.ts';
import { type Limits, PAGE_LIMITS } from './limits.ts';
import { Pacing } from './pacing.ts';

const MOST_REDIRECTS = 10;
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
const HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; Tidemark)',
  accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
  'accept-encoding': 'gzip, br, zstd',
};

export interface PageRequest {
  url: string;
  /** The network of the page that gave this address. Absent when the user typed it. */
  suppliedBy?: Network;
  /** Makes it a POST of these fields. */
  form?: URLSearchParams;
}

export interface Answer<Body> {
  /** After redirects. */
  url: string;
  network: Network;
  contentType: string | undefined;
  body: Body;
}

export interface OpenAnswer extends Answer<AsyncIterable<Uint8Array>> {
  /** Gives the rest of this answer other limits, once its first bytes show that it is a feed to be streamed. */
  allow: (limits: Limits) => void;
}

type Consumer<Result> = (answer: OpenAnswer) => Promise<Result>;
type Hop<Result> = { result: Result } | { redirect: PageRequest };

/** The one way out to the network. Every failure is a `TidemarkError` that names the cause. */
export class Gate {
  readonly #resolve: Resolver;
  readonly #limits: Limits;
  readonly #pacing = new Pacing();
  readonly #agents = new Map<Network, Dispatcher>();
  readonly #closing = new AbortController();

  constructor({ resolve, limits = PAGE_LIMITS }: { resolve?: Resolver; limits?: Limits } = {}) {
    this.#resolve = resolve ?? ((hostname) => lookup(hostname, { all: true }));
    this.#limits = limits;
  }

  fetch(request: PageRequest): Promise<Answer<Uint8Array>> {
    return this.open(request, async ({ url, network, contentType, body }) => ({
      url,
      network,
      contentType,
      body: await buffer(body),
    }));
  }

  /** The host is busy until `consume` ends, so it must not fetch from the same host. */
  async open<Result>(request: PageRequest, consume: Consumer<Result>): Promise<Result> {
    let current = request;
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const hop = await this.#hop(current, consume);
      if ('result' in hop) return hop.result;
      current = hop.redirect;
    }
    throw new TidemarkError(
      'limit',
      `${new URL(request.url).host} redirected more than ${MOST_REDIRECTS} times.`,
    );
  }

  async close(): Promise<void> {
    this.#closing.abort(new TidemarkError('failed', 'Tidemark was closed before the page arrived.'));
    await Promise.all([...this.#agents.values()].map((agent) => agent.destroy()));
  }

  async #hop<Result>(request: PageRequest, consume: Consumer<Result>): Promise<Hop<Result>> {
    const url = URL.parse(request.url);
    if (!url || !isWebAddress(url)) {
      throw new TidemarkError('failed', 'The page leads to an address that is neither http nor https.');
    }
    const network = await networkOfHost(url.hostname, this.#resolve).catch((cause: unknown) => {
      throw explainFailure(url, cause);
    });
    if (!mayReach(network, request.suppliedBy)) {
      throw new TidemarkError(
        'failed',
        `A public page led to ${url.host}, a local address, which was not followed.`,
      );
    }
    return this.#pacing.inTurn(url, network, () => this.#exchange(url, network, request, consume));
  }

  async #exchange<Result>(
    url: URL,
    network: Network,
    { form }: PageRequest,
    consume: Consumer<Result>,
  ): Promise<Hop<Result>> {
    this.#closing.signal.throwIfAborted();
    const allowance = new Allowance(url, this.#limits);
    try {
      const { statusCode, headers, body } = await send(url, {
        dispatcher: this.#agentFor(network),
        method: form ? 'POST' : 'GET',
        headers: form ? { ...HEADERS, 'content-type': 'application/x-www-form-urlencoded' } : HEADERS,
        body: form?.toString(),
        signal: allowance.signal,
      }).catch((cause: unknown) => {
        throw explainFailure(url, cause);
      });
      // A body that is left unread ends with an error when the request is released.
      body.on('error', () => {});

      const location = [headers.location].flat()[0];
      if (REDIRECT_STATUSES.has(statusCode) && location !== undefined) {
        const next = URL.parse(location, url.href)?.href ?? location;
        return { redirect: { url: next, suppliedBy: network, form: statusCode >= 307 ? form : undefined } };
      }
      if (statusCode >= 300) throw new HttpError(url, statusCode);
      const result = await consume({
        url: url.href,
        network,
        contentType: [headers['content-type']].flat().at(-1),
        body: allowance.meter(body),
        allow: (limits) => allowance.grant(limits),
      });
      return { result };
    } finally {
      allowance.release();
    }
  }

  #agentFor(network: Network): Dispatcher {
    let agent = this.#agents.get(network);
    if (!agent) {
      const connect = { lookup: lookupWithin(network, this.#resolve) };
      agent = new Agent({ connect }).compose(interceptors.decompress());
      this.#agents.set(network, agent);
    }
    return agent;
  }
}
