import { workerData } from 'node:worker_threads';
import { lendTracker } from '../tracker/thread.ts';
import { openSampleTracker } from './history.ts';

lendTracker(await openSampleTracker(workerData as string));
