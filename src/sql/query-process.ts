// SQLite cannot be interrupted from JavaScript, so each query runs in a process that can be killed.
import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import type { QueryReply } from './messages.ts';

export interface QueryProcess {
  child: ChildProcess;
  /** Also settles if the process fails. */
  reply: Promise<QueryReply>;
}

export function startQueryProcess(): QueryProcess {
  const entry = new URL(`./query-worker${extname(import.meta.url)}`, import.meta.url);
  const child = fork(entry, {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const reply = new Promise<QueryReply>((resolve) => {
    const fail = (message: string): void => resolve({ code: 'failed', message });
    child.once('message', resolve);
    child.on('error', ({ message }) => fail(`The query could not be run: ${message}.`));
    child.once('close', () => fail('The query ended without an answer, perhaps for lack of memory.'));
  });
  return { child, reply };
}
