import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { BroadcastChannel } from 'node:worker_threads';
import { Store } from '../store/store.ts';
import { borrowTracker } from '../tracker/runtime/thread.ts';
import type { Tracker } from '../tracker/runtime/tracker.ts';
import { type Workspace, workspaceOf } from '../tracker/runtime/workspace.ts';
import type { SampleOptions } from './history.ts';

/** The worker tells its progress on a channel named after the folder, and stops at any message on it. */
async function makeInWorker(folder: string, { signal, onProgress }: SampleOptions): Promise<Tracker> {
  const channel = new BroadcastChannel(folder);
  channel.onmessage = ({ data }) =>
    signal?.aborted ? channel.postMessage('stop') : onProgress?.(data as number);
  try {
    return await borrowTracker(new URL(`sample-worker${extname(import.meta.url)}`, import.meta.url), folder);
  } finally {
    channel.close();
  }
}

/** Makes the sample data in a folder of its own, which goes when the workspace is closed. */
export async function openSample(options: SampleOptions = {}): Promise<Workspace> {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-sample-'));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
  const tracker = await makeInWorker(folder, options).catch((error: unknown) => {
    removeFolder();
    throw error;
  });
  const workspace = workspaceOf(new Store(folder), tracker);
  return { ...workspace, isSample: true, close: () => workspace.close().then(removeFolder) };
}
