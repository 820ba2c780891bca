import { workerData } from 'node:worker_threads';
import { lendTracker } from './thread.ts';
import { openTracker } from './tracker.ts';

lendTracker(openTracker(workerData as string));
