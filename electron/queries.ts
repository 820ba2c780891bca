import { EventEmitter } from 'node:events';
import { fileURLToPath } from 'node:url';
import { utilityProcess } from 'electron';
import type { Launcher } from '../src/sql/query-process.ts';

export const launchUtilityProcess: Launcher = (entry) => {
  const child = utilityProcess.fork(fileURLToPath(entry), [], { serviceName: 'Tidemark query' });
  const events = new EventEmitter();
  child.on('message', (reply) => events.emit('message', reply));
  child.on('exit', () => events.emit('close'));
  // It cannot be killed before it has started, and SIGTERM is enough, as it installs no handler.
  const kill = (): unknown =>
    child.pid === undefined ? child.once('spawn', () => child.kill()) : child.kill();
  return { send: (request) => child.postMessage(request), kill, events };
};
