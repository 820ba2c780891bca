import { fstatSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_PORT, listenerAddress } from '../listen.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import { folderOf, wholeNumber, withStore } from './data-access.ts';
import { type CommonOptions, print } from './output.ts';

const HIGHEST_PORT = 65_535;

function portNumber(text: string): number {
  if (wholeNumber(text) > HIGHEST_PORT) throw new InvalidArgumentError(`It must be at most ${HIGHEST_PORT}.`);
  return Number(text);
}

function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}

/** systemd names its stream in the environment, which a shell or a pipeline under a service inherits too. */
function isOutputToJournal(): boolean {
  const stream = process.env.JOURNAL_STREAM;
  if (!stream) return false;
  const { dev, ino } = fstatSync(process.stdout.fd, { bigint: true });
  return stream === `${dev}:${ino}`;
}

/** Others may read the journal, and it is kept for years, so it is only told how to get the token. */
function announce(command: Command, { isSample, store }: Workspace, address: string): void {
  const options = command.optsWithGlobals<CommonOptions & { host?: string }>();
  const subject = isSample ? 'Tidemark is showing sample data' : 'Tidemark is running';
  // The sample's token ends with the run, and guards nothing of the user's.
  if (isSample || !isOutputToJournal()) {
    return print(options, { url: address }, () => `${subject} at ${address}\nPress Ctrl+C to stop.`);
  }
  const { origin, port } = new URL(address);
  const flags = `--data "${store.dataFolder}" --port ${port || 80}${options.host ? ` --host ${options.host}` : ''}`;
  print(
    options,
    { url: `${origin}/` },
    () => `${subject} at ${origin}. For the whole address, run: tidemark address ${flags}`,
  );
}

async function showAddress(_: unknown, command: Command): Promise<void> {
  const { port, host, renew } = command.opts<{ port: number; host?: string; renew?: boolean }>();
  const { renewToken, tokenOf } = await import('../api/token.ts');
  const token = await withStore(command, (store) => {
    if (renew) renewToken(store);
    return tokenOf(store);
  });
  const url = `${listenerAddress(port, host)}${token}/`;
  print(command.optsWithGlobals(), { url }, () =>
    renew ? `${url}\nRestart serve to shut out the old address.` : url,
  );
}

async function serve(command: Command, open: () => Promise<Workspace>): Promise<void> {
  const stopped = untilStopped();
  const [{ createApp }, { serveApp }, { openSample }, workspace] = await Promise.all([
    import('../api/app.ts'),
    import('../api/server.ts'),
    import('../demo/sample.ts'),
    open(),
  ]);
  const app = createApp(workspace, workspace.isSample ? undefined : openSample);
  try {
    const { port, host } = command.opts<{ port: number; host?: string }>();
    const { url, close } = await serveApp(app, workspace, port, host);
    announce(command, workspace, url);
    await stopped;
    await close();
  } finally {
    await Promise.all([app.close(), workspace.close()]);
  }
}

export function addServeCommands(program: Command): void {
  program
    .command('serve')
    .description('keep checking, and serve the screens on loopback')
    .option('--port <number>', '0 picks a free one', portNumber, DEFAULT_PORT)
    .option('--host <address>', 'listen on another interface than loopback; the token is still needed')
    .action(async (_, command: Command) => {
      const { openWorkspace } = await import('../tracker/runtime/workspace.ts');
      const folder = await folderOf(command);
      await serve(command, () => openWorkspace(folder));
    });
  program
    .command('address')
    .description('print the address that serve answers at, with its token')
    .option('--port <number>', 'as given to serve', portNumber, DEFAULT_PORT)
    .option('--host <address>', 'as given to serve')
    .option('--renew', 'make a new token')
    .action(showAddress);
  program
    .command('demo')
    .description('serve months of sample data, apart from your own')
    .option('--port <number>', '0 picks a free one', portNumber, 0)
    .action(async (_, command: Command) => serve(command, (await import('../demo/sample.ts')).openSample));
}
