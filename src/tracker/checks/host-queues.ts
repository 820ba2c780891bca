import PQueue from 'p-queue';

/** More than the gate lets through to one host, so that it is kept busy while pages are read. */
const CHECKS_PER_HOST = 12;

/** A check takes memory once it has begun, so of thousands that are due on one host, a few begin at a time. */
export class HostQueues {
  readonly #queues = new Map<string, PQueue>();

  run<Result>(address: string, check: () => Promise<Result>): Promise<Result> {
    const { host } = new URL(address);
    let queue = this.#queues.get(host);
    if (!queue) {
      queue = new PQueue({ concurrency: CHECKS_PER_HOST });
      this.#queues.set(host, queue);
    }
    return queue.add(check);
  }
}
