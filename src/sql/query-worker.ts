// The process that query-process.ts starts. It answers one request, and is then killed.
import { enableCompileCache, flushCompileCache } from 'node:module';
import type { QueryRequest } from './messages.ts';

enableCompileCache();
const { answer } = await import('./execute.ts');
flushCompileCache();

process.once('message', (request: QueryRequest) => process.send!(answer(request)));
