import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, wrap } from 'comlink';
import PQueue from 'p-queue';
import pTimeout from 'p-timeout';
import { TidemarkError } from '../../error.ts';
import type { Jobs } from './jobs.ts';
import './thread-errors.ts';
import { THREAD_LIMITS } from './thread-limits.ts';

export interface JobLimits {
  megabytes: number;
  seconds: number;
}

interface Thread {
  worker: Worker;
  jobs: Record<PropertyKey, (...input: unknown[]) => Promise<unknown>>;
  /** Ends the thread if no job comes. */
  idle?: NodeJS.Timeout;
}

export const JOB_LIMITS: JobLimits = { megabytes: THREAD_LIMITS.maxOldGenerationSizeMb, seconds: 120 };
/** Years of pages on a slow disk take as long as they take. */
const BACKUP_SECONDS = 24 * 60 * 60;
/** Each thread compiles the reader for itself, so quick jobs are done sooner by few. One core is the tracker's. */
const QUICK_JOBS = Math.min(3, Math.max(1, availableParallelism() - 1));
/** A job that has run this long lets the next one begin, up to a number of slow ones. */
const SLOW_AFTER_MS = 400;
const SLOW_JOBS = 2;
const IDLE_MS = 30_000;
const JOB_WORKER = new URL(`job-worker${extname(import.meta.url)}`, import.meta.url);

/** Runs each job in a thread under a limit of time and memory, so that a page can fail only its own check. */
export class Pool<Exposed extends Record<keyof Exposed, (...input: never[]) => unknown> = Jobs> {
  readonly #limits: JobLimits;
  readonly #entry: URL;
  readonly #all = new PQueue({ concurrency: QUICK_JOBS + SLOW_JOBS });
  readonly #quick = new PQueue({ concurrency: QUICK_JOBS });
  readonly #idle: Thread[] = [];

  /** `entry` is the worker that exposes the jobs. */
  constructor(limits: JobLimits = JOB_LIMITS, entry: URL = JOB_WORKER) {
    this.#entry = entry;
    this.#limits = limits;
  }

  run<Name extends keyof Exposed>(
    name: Name,
    ...input: Parameters<Exposed[Name]>
  ): Promise<ReturnType<Exposed[Name]>> {
    return this.#all.add(async () => {
      let job!: Promise<unknown>;
      await this.#quick.add(() =>
        pTimeout((job = this.#runNow(name, input)), { milliseconds: SLOW_AFTER_MS, message: false }),
      );
      return job as Promise<ReturnType<Exposed[Name]>>;
    });
  }

  async #runNow(name: keyof Exposed, input: unknown[]): Promise<unknown> {
    const { megabytes } = this.#limits;
    const seconds = name === 'makeDailyBackup' ? BACKUP_SECONDS : this.#limits.seconds;
    const thread = this.#idle.pop() ?? this.#start();
    clearTimeout(thread.idle);
    const { promise: death, reject } = Promise.withResolvers();
    thread.worker.once('error', reject);
    const job = thread.jobs[name]!(...input).finally(() => this.#rest(thread));
    try {
      return await pTimeout(Promise.race([job, death]), {
        milliseconds: seconds * 1000,
        fallback: async () => {
          await thread.worker.terminate();
          throw new TidemarkError(
            'limit',
            `The page takes longer to read than the limit of ${seconds} seconds.`,
          );
        },
      });
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw cause;
      throw new TidemarkError(
        'limit',
        `The page takes more memory to read than the limit of ${megabytes} MB.`,
      );
    } finally {
      thread.worker.off('error', reject);
    }
  }

  /** An idle thread keeps no process alive. While a job runs, its timer does. */
  #start(): Thread {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(this.#entry, {
      workerData: port2,
      transferList: [port2],
      resourceLimits: { ...THREAD_LIMITS, maxOldGenerationSizeMb: this.#limits.megabytes },
    });
    const thread = { worker, jobs: wrap(port1 as unknown as Endpoint) as unknown as Thread['jobs'] };
    worker.on('error', () => this.#drop(thread));
    worker.unref();
    port1.unref();
    return thread;
  }

  #rest(thread: Thread): void {
    this.#idle.push(thread);
    thread.idle = setTimeout(() => this.#drop(thread), IDLE_MS).unref();
  }

  #drop(thread: Thread): void {
    if (this.#idle.includes(thread)) this.#idle.splice(this.#idle.indexOf(thread), 1);
    void thread.worker.terminate();
  }
}

/** Threads are slow to start, so all of a process's trackers share them. */
export const sharedPool = new Pool();
