import PQueue from 'p-queue';
import type { Network } from './address-policy.ts';

const HOST_INTERVAL_MS = 1000;
/** Loopback needs no politeness; this only bounds the pages in memory at once. */
const LOOPBACK_CONCURRENCY = 8;

/** A queue for each host, so that a slow one delays no other. */
export class Pacing {
  readonly #queues = new Map<string, PQueue>();

  inTurn<Result>(url: URL, network: Network, request: () => Promise<Result>): Promise<Result> {
    const host = network === 'loopback' ? url.host : url.hostname;
    let queue = this.#queues.get(host);
    if (!queue) {
      queue = new PQueue(
        network === 'loopback'
          ? { concurrency: LOOPBACK_CONCURRENCY }
          : { concurrency: 1, interval: HOST_INTERVAL_MS, intervalCap: 1, strict: true },
      );
      this.#queues.set(host, queue);
    }
    return queue.add(request);
  }
}
