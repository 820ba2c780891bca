import { workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import '../runtime/thread-errors.ts';
import { VIEWS } from './views.ts';

expose(VIEWS, workerData as Endpoint);
