import { workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import { JOBS } from './jobs.ts';
import './thread-errors.ts';

expose(JOBS, workerData as Endpoint);
