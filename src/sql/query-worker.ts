// The process that query.ts starts. It answers one request, and is then killed.
import { TidemarkError } from '../error.ts';
import { execute } from './execute.ts';
import type { QueryReply, QueryRequest } from './messages.ts';

function answer(request: QueryRequest): QueryReply {
  try {
    return execute(request);
  } catch (error) {
    if (error instanceof TidemarkError) return { code: error.code, message: error.message };
    return { code: 'invalid', message: `The query failed: ${(error as Error).message}.` };
  }
}

process.once('message', (request: QueryRequest) => process.send!(answer(request)));
