// The process that query-process.ts starts. It answers one request, and is then killed.
import { enableCompileCache, flushCompileCache } from 'node:module';
import type { MessagePort } from 'node:worker_threads';
import type { QueryRequest } from './messages.ts';

enableCompileCache();
const { answer } = await import('./execute.ts');
flushCompileCache();

// Electron's utility processes have a port in place of Node's channel.
const { parentPort } = process as { parentPort?: Pick<MessagePort, 'once' | 'postMessage'> };
if (parentPort)
  parentPort.once('message', ({ data }: { data: QueryRequest }) => parentPort.postMessage(answer(data)));
else process.once('message', (request: QueryRequest) => process.send!(answer(request)));
