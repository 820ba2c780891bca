import { fstatSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import type { ListenOptions } from '../api/server.ts';
import { TidemarkError } from '../error.ts';
import { type Listener, networkAddress } from '../listen.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import { folderOf, withStore } from './data-access.ts';
import { type CommonOptions, print } from './output.ts';
import { serveAddressOf, portNumber, withListenOptions } from './listen-options.ts';

const SPARE_PORTS = 20;
const READABLE_BY_OTHERS = 0o044n;

function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}

/** Docker and its like keep all that a container's first process prints. */
function containerLog(): string | undefined {
  try {
    const stream = statSync('/proc/1/fd/1', { bigint: true });
    return `${stream.dev}:${stream.ino}`;
  } catch {
    // There is no /proc, or the first process is the system's own.
    return undefined;
  }
}

/**
 * Whether standard output is kept as a log: systemd's journal, a container's log, or a file that others may read.
 * Any other pipe may lead to a program that waits for the address, as must one that asked for any free port.
 */
function isOutputLogged({ port }: ListenOptions): boolean {
  const output = fstatSync(process.stdout.fd, { bigint: true });
  if (output.isFile()) return port !== 0 && (output.mode & READABLE_BY_OTHERS) !== 0n;
  // A shell or a pipeline under a service inherits systemd's variable too.
  return [process.env.JOURNAL_STREAM, containerLog()].includes(`${output.dev}:${output.ino}`);
}

/** Others may read a log, and it is kept for years, so it is only told how to get the token. */
function announce(command: Command, workspace: Workspace, { url, port }: Listener): void {
  const options = command.optsWithGlobals<CommonOptions & ListenOptions>();
  const { isSample, store, address } = workspace;
  const subject = isSample ? 'Tidemark is showing sample data' : 'Tidemark is running';
  // The sample's token ends with the run, and guards nothing of the user's.
  if (isSample || !isOutputLogged(options)) {
    const phone = workspace.networkAddress ? 'Settings has a code for your phone to scan. ' : '';
    return print(options, { url }, () => `${subject} at ${url}\n${phone}Press Ctrl+C to stop.`);
  }
  const { host, publicUrl } = options;
  const flags = [
    `--data "${store.dataFolder}" --port ${port}`,
    host && `--host ${host}`,
    publicUrl && `--public-url ${publicUrl}`,
  ];
  const how = `tidemark address ${flags.filter(Boolean).join(' ')}`;
  print(
    options,
    { url: address },
    () => `${subject} at ${address!.slice(0, -1)}. For the whole address, run: ${how}`,
  );
}

async function showAddress(
  options: ListenOptions & { renew?: boolean; qr?: boolean },
  command: Command,
): Promise<void> {
  const { port, host, publicUrl, renew, qr } = options;
  const address = qr ? (publicUrl ?? networkAddress(port, host)) : serveAddressOf(options);
  if (address === undefined)
    throw new TidemarkError(
      'invalid',
      'A phone cannot reach loopback, so give the --host or --public-url of serve.',
    );
  const [{ renewToken, tokenOf }, { renderUnicodeCompact }] = await Promise.all([
    import('../api/token.ts'),
    import('uqr'),
  ]);
  const token = await withStore(command, (store) => {
    if (renew) renewToken(store);
    return tokenOf(store);
  });
  const url = `${address}${token}/`;
  const lines = [
    qr && renderUnicodeCompact(url, { border: 2 }),
    url,
    renew && 'Restart serve to shut out the old address.',
  ];
  print(command.optsWithGlobals(), { url }, () => lines.filter(Boolean).join('\n'));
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
    const place = command.opts<ListenOptions>();
    // A proxy would go on asking at the usual port.
    const mayMove = command.getOptionValueSource('port') === 'default' && !place.publicUrl;
    const listener = await serveApp(app, workspace, { ...place, sparePorts: mayMove ? SPARE_PORTS : 0 });
    if (place.port !== 0 && listener.port !== place.port)
      console.error(`Port ${place.port} is in use, so Tidemark takes ${listener.port}.`);
    announce(command, workspace, listener);
    await stopped;
    await listener.close();
  } finally {
    await Promise.all([app.close(), workspace.close()]);
  }
}

export function addServeCommands(program: Command): void {
  withListenOptions(program.command('serve'))
    .description('keep checking, and serve the screens on loopback')
    .action(async (_, command: Command) => {
      const { openWorkspace } = await import('../tracker/runtime/workspace.ts');
      const folder = await folderOf(command);
      await serve(command, () => openWorkspace(folder));
    });
  withListenOptions(program.command('address'))
    .description('print the address that serve answers at, with its token')
    .option('--qr', 'print it as a code for a phone to scan')
    .option('--renew', 'make a new token')
    .action(showAddress);
  program
    .command('demo')
    .description('serve months of sample data, apart from your own')
    .option('--port <number>', '0 picks a free one', portNumber, 0)
    .action(async (_, command: Command) => serve(command, (await import('../demo/sample.ts')).openSample));
}
