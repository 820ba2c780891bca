// SQLite cannot be interrupted from JavaScript, so each query runs in a process that can be killed.
import { fork } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { extname } from 'node:path';
import type { QueryReply, QueryRequest } from './messages.ts';

export interface Child {
  send: (request: QueryRequest) => unknown;
  kill: () => unknown;
  /** Tells of `message`, `error` and, once all messages are in, `close`. */
  events: EventEmitter;
}

export type Launcher = (entry: URL) => Child;

let launch: Launcher = (entry) => {
  const child = fork(entry, {
    // The process lives for one query, and keeps nearly all that it makes: collecting early is wasted work.
    execArgv: ['--min-semi-space-size=32'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  return { send: (request) => child.send(request), kill: () => child.kill('SIGKILL'), events: child };
};

/** For a program that cannot be forked as Node, as the packaged desktop app cannot. */
export function launchQueriesWith(launcher: Launcher): void {
  launch = launcher;
}

/** `reply` also settles if the process fails. */
export function startQueryProcess(): { child: Child; reply: Promise<QueryReply> } {
  const child = launch(new URL(`./query-worker${extname(import.meta.url)}`, import.meta.url));
  const reply = new Promise<QueryReply>((resolve) => {
    const fail = (message: string): void => resolve({ code: 'failed', message });
    child.events.once('message', resolve);
    child.events.on('error', ({ message }: Error) => fail(`The query could not be run: ${message}.`));
    child.events.once('close', () => fail('The query ended without an answer, perhaps for lack of memory.'));
  });
  return { child, reply };
}
