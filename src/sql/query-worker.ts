// The process that query-process.ts starts. It answers one request, and is then killed.
import { enableCodeCache, saveCodeCache } from '../code-cache.ts';
import type { QueryReply, QueryRequest } from './messages.ts';

interface UtilityPort {
  once: (event: 'message', listener: (event: { data: QueryRequest }) => void) => void;
  postMessage: (reply: QueryReply) => void;
}

async function serve(): Promise<void> {
  enableCodeCache();
  const { answer } = await import('./execute.ts');
  const replyTo = (request: QueryRequest): QueryReply => {
    const reply = answer(request);
    saveCodeCache();
    return reply;
  };

  // Electron's utility processes have a port in place of Node's channel.
  const { parentPort } = process as unknown as { parentPort?: UtilityPort };
  if (parentPort) parentPort.once('message', ({ data }) => parentPort.postMessage(replyTo(data)));
  else process.once('message', (request: QueryRequest) => process.send!(replyTo(request)));
}

void serve();
