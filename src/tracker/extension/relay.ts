import { randomUUID } from 'node:crypto';
import pTimeout from 'p-timeout';
import { TidemarkError } from '../../error.ts';
import { MINUTE } from '../../time-units.ts';
import type { LoadedPage, PollInput } from './input.ts';
import { isOnSites } from './sites.ts';

/** The extension asks every half minute, and gives a page as long again to load. */
const LONGEST_WAIT = 2 * MINUTE;

/** A page for the extension to load. */
export interface PageJob {
  id: string;
  url: string;
}

interface Waiting extends PageJob, PromiseWithResolvers<LoadedPage> {
  takenBy?: number;
}

/** Nothing can call an extension, so the pages that checks need wait here until it asks for them. */
export class Relay {
  readonly #waiting = new Map<string, Waiting>();
  readonly #askers = new Map<number, { at: number; sites: string[] }>();
  #added = Promise.withResolvers<void>();
  /** The checks that each browser has under way. */
  readonly checks = new Map<number, Promise<unknown>>();

  get hasBeenAsked(): boolean {
    return this.#askers.size > 0;
  }

  /** Whether a browser that may load this address has lately asked this process for work. */
  reaches(url: string, now: number): boolean {
    return this.#askers.values().some(({ at, sites }) => now - at < LONGEST_WAIT && isOnSites(url, sites));
  }

  load(url: string): Promise<LoadedPage> {
    const job = { id: randomUUID(), url, ...Promise.withResolvers<LoadedPage>() };
    this.#waiting.set(job.id, job);
    this.#added.resolve();
    this.#added = Promise.withResolvers();
    const message = new TidemarkError(
      'failed',
      'Your browser stopped answering before it had loaded the page.',
    );
    return pTimeout(job.promise, { milliseconds: LONGEST_WAIT, message }).finally(() =>
      this.#waiting.delete(job.id),
    );
  }

  /** A browser loads one page at a time, so one that asks without an answer has lost its page, and gets it again. */
  hear(browserId: number, { sites, loaded }: PollInput, now: number): void {
    this.#askers.set(browserId, { at: now, sites });
    for (const job of this.#waiting.values()) {
      if (job.takenBy !== browserId) continue;
      job.takenBy = undefined;
      if (job.id !== loaded?.id) continue;
      this.#waiting.delete(job.id);
      if ('error' in loaded.result) job.reject(new TidemarkError('failed', loaded.result.error));
      else job.resolve(loaded.result);
    }
  }

  take(browserId: number, sites: string[]): PageJob | undefined {
    const job = this.#waiting.values().find(({ url, takenBy }) => !takenBy && isOnSites(url, sites));
    if (job) job.takenBy = browserId;
    return job && { id: job.id, url: job.url };
  }

  nextAdded(): Promise<void> {
    return this.#added.promise;
  }

  close(): void {
    for (const { reject } of this.#waiting.values())
      reject(new TidemarkError('failed', 'Tidemark was closed before the page arrived.'));
  }
}
