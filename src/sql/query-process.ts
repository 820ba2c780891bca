// SQLite cannot be interrupted from JavaScript, so each query runs in a process that can be killed.
import { type ChildProcess, fork } from 'node:child_process';
import { extname } from 'node:path';
import type { QueryReply } from './messages.ts';

export interface QueryProcess {
  child: ChildProcess;
  /** Also settles if the process fails. */
  reply: Promise<QueryReply>;
}

let spare: QueryProcess | undefined;

function start(): QueryProcess {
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
  // An idle process keeps nobody waiting, and ends by itself when this one does.
  child.unref();
  child.channel?.unref();
  return { child, reply };
}

/** Starts the next query's process now, so that it boots while this one is still busy with other things. */
export function warmUpQueryProcess(): void {
  spare ??= start();
}

export function takeQueryProcess(): QueryProcess {
  const taken = spare ?? start();
  spare = undefined;
  return taken;
}
