/** More than the gate lets through to one host, so that it is kept busy while pages are read. */
const CHECKS_PER_HOST = 12;

/**
 * A check takes memory once it has begun, so of thousands that are due on one host, a few begin at a time.
 * One that waits holds only a promise; in p-queue it would hold a kilobyte of closures.
 */
export class HostQueues {
  readonly #hosts = new Map<string, { begun: number; waiting: (() => void)[] }>();

  async run<Result>(address: string, check: () => Promise<Result>): Promise<Result> {
    const { host } = new URL(address);
    const queue = this.#hosts.get(host) ?? { begun: 0, waiting: [] };
    this.#hosts.set(host, queue);
    if (queue.begun < CHECKS_PER_HOST) queue.begun++;
    else await new Promise<void>((begin) => queue.waiting.push(begin));
    try {
      return await check();
    } finally {
      const next = queue.waiting.shift();
      if (next) next();
      else queue.begun--;
    }
  }
}
