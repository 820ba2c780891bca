import PQueue from 'p-queue';
import { TidemarkError } from '../error.ts';
import { HttpError } from './failures.ts';
import type { RequestOptions } from './request.ts';
import type { Route } from './routes.ts';

const HOST_INTERVAL_MS = 1000;
/** Loopback needs no politeness; this only bounds the pages in memory at once. */
const LOOPBACK_CONCURRENCY = 8;

type Turn = Pick<RequestOptions, 'askedAt' | 'signal' | 'isBackground'>;

/** An answer that asked us to wait. */
interface Refusal {
  at: number;
  error: HttpError;
}

interface Host {
  queue: PQueue;
  refusal?: Refusal;
  /** Binds background requests only. */
  backgroundRefusal?: Refusal;
  /** For the requests that keep the distance which its robots.txt asks for. */
  crawl?: { interval: number; queue: PQueue };
}

/** A queue for each host, so that a slow one delays no other. */
export class Pacing {
  readonly #hosts = new Map<string, Host>();
  readonly #now: () => number;
  readonly #closing = new AbortController();

  constructor(now: () => number) {
    this.#now = now;
  }

  /** While a host has asked us to wait, its requests fail unsent, but for those that a person asked for since. */
  async inTurn<Result>(
    route: Route,
    { askedAt = 0, signal, isBackground }: Turn,
    request: () => Promise<Result>,
  ): Promise<Result> {
    const host = this.#hostOf(route);
    const heedRefusals = (): void => {
      for (const refusal of [host.refusal, isBackground && host.backgroundRefusal]) {
        if (refusal && this.#now() < refusal.error.retryAt! && askedAt < refusal.at) throw refusal.error;
      }
    };
    const send = async (): Promise<Result> => {
      heedRefusals();
      try {
        return await request();
      } catch (error) {
        if (error instanceof HttpError && error.retryAt)
          host[isBackground ? 'backgroundRefusal' : 'refusal'] = { at: this.#now(), error };
        throw error;
      }
    };
    const ending = this.#ending(signal);
    if (!isBackground) return host.queue.add(send, { signal: ending });
    // It takes the last turn, and only to begin, so that no other request waits for its answer.
    await host.queue.add(() => {}, { signal: ending, priority: -1 });
    return send();
  }

  /** Ends no sooner than `interval` after the last call for this host did. It holds up no other request. */
  async keepApart(route: Route, interval: number, signal?: AbortSignal): Promise<void> {
    const host = this.#hostOf(route);
    if (host.crawl?.interval !== interval)
      host.crawl = { interval, queue: new PQueue({ interval, intervalCap: 1, strict: true }) };
    await host.crawl.queue.add(() => {}, { signal: this.#ending(signal) });
  }

  /** Fails every request that is waiting or under way. */
  close(): void {
    this.#closing.abort(new TidemarkError('failed', 'Tidemark was closed before the page arrived.'));
  }

  #ending(signal: AbortSignal | undefined): AbortSignal {
    return AbortSignal.any([this.#closing.signal, ...(signal ? [signal] : [])]);
  }

  #hostOf({ url, network }: Route): Host {
    const name = network === 'loopback' ? url.host : url.hostname;
    let host = this.#hosts.get(name);
    if (!host) {
      const pace =
        network === 'loopback'
          ? { concurrency: LOOPBACK_CONCURRENCY }
          : { concurrency: 1, interval: HOST_INTERVAL_MS, intervalCap: 1, strict: true };
      host = { queue: new PQueue(pace) };
      this.#hosts.set(name, host);
    }
    return host;
  }
}
