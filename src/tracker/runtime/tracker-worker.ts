import { workerData } from 'node:worker_threads';
import { installedBrowser } from '../../fetch/browser/installed.ts';
import { borrowBrowser, lendTracker, type WorkerSettings } from './thread.ts';
import { openTracker } from './tracker.ts';

const { dataFolder, browserPort } = workerData as WorkerSettings;
lendTracker(
  openTracker(dataFolder, {
    browser: browserPort ? borrowBrowser(browserPort) : installedBrowser(),
    log: console.error,
  }),
);
