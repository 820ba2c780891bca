// The process that query-process.ts starts. It answers one request, and is then killed.
import { enableCompileCache, flushCompileCache } from 'node:module';
import type { QueryReply, QueryRequest } from './messages.ts';

interface UtilityPort {
  once: (event: 'message', listener: (event: { data: QueryRequest }) => void) => void;
  postMessage: (reply: QueryReply) => void;
}

async function serve(): Promise<void> {
  enableCompileCache();
  const { answer } = await import('./execute.ts');
  flushCompileCache();

  // Electron's utility processes have a port in place of Node's channel.
  const { parentPort } = process as unknown as { parentPort?: UtilityPort };
  if (parentPort) parentPort.once('message', ({ data }) => parentPort.postMessage(answer(data)));
  else process.once('message', (request: QueryRequest) => process.send!(answer(request)));
}

void serve();
