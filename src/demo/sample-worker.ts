import { BroadcastChannel, workerData } from 'node:worker_threads';
import { lendTracker, type WorkerSettings } from '../tracker/runtime/thread.ts';
import { openSampleTracker } from './history.ts';

const { dataFolder } = workerData as WorkerSettings;
const channel = new BroadcastChannel(dataFolder);
const stopping = new AbortController();
channel.onmessage = () => stopping.abort(new Error('Making the sample data was cancelled.'));

const onProgress = (share: number): void => channel.postMessage(share);
void openSampleTracker(dataFolder, Date.now, { signal: stopping.signal, onProgress })
  .then(lendTracker)
  .finally(() => channel.close());
