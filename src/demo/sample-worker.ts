import { workerData } from 'node:worker_threads';
import { lendTracker, type WorkerSettings } from '../tracker/thread.ts';
import { openSampleTracker } from './history.ts';

lendTracker(await openSampleTracker((workerData as WorkerSettings).dataFolder));
