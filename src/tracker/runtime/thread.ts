import { once } from 'node:events';
import { extname } from 'node:path';
import { MessageChannel, type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { type Endpoint, expose, wrap } from 'comlink';
import type { Browser } from '../../fetch/browser/browser.ts';
import './thread-errors.ts';
import { THREAD_LIMITS } from './thread-limits.ts';
import type { Tracker } from './tracker.ts';

export interface WorkerSettings {
  dataFolder: string;
  browserPort?: MessagePort;
}

function lend(value: unknown): MessagePort {
  const { port1, port2 } = new MessageChannel();
  expose(value, port1 as unknown as Endpoint);
  return port2;
}

/** In a worker: lends its tracker to the thread that started it. */
export function lendTracker(tracker: Tracker): void {
  const port = lend(tracker);
  parentPort!.postMessage(port, [port]);
}

/** In a worker: the browser of the thread that started it, since only the main thread can open windows. */
export function borrowBrowser(port: MessagePort): Browser {
  return wrap<Browser>(port as unknown as Endpoint);
}

/** Starts a worker that calls `lendTracker`, and gives its tracker. Closing that ends the worker. */
export async function borrowTracker(entry: URL, dataFolder: string, browser?: Browser): Promise<Tracker> {
  const browserPort = browser && lend(browser);
  const workerData: WorkerSettings = { dataFolder, browserPort };
  const worker = new Worker(entry, {
    workerData,
    resourceLimits: THREAD_LIMITS,
    transferList: browserPort && [browserPort],
  });
  const [port] = (await once(worker, 'message')) as [Endpoint];
  const remote = wrap<Tracker>(port) as unknown as Tracker;
  const close = async (): Promise<void> => {
    await remote.close();
    await worker.terminate();
  };
  // Without its own `then`, awaiting the tracker would ask the worker for one.
  // oxlint-disable-next-line unicorn/no-thenable
  return Object.create(remote, { close: { value: close }, then: { value: undefined } }) as Tracker;
}

export function openTrackerThread(dataFolder: string, browser?: Browser): Promise<Tracker> {
  return borrowTracker(
    new URL(`tracker-worker${extname(import.meta.url)}`, import.meta.url),
    dataFolder,
    browser,
  );
}
