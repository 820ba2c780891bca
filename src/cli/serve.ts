import type { Command } from 'commander';
import type { ListenOptions } from '../api/server.ts';
import { TidemarkError } from '../error.ts';
import type { Listener } from '../listen.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import { folderOf, withStore } from './data-access.ts';
import { isOutputLogged } from './logged-output.ts';
import { type CommonOptions, print } from './output.ts';
import { outsideAddressOf, portNumber, serveAddressOf, withListenOptions } from './listen-options.ts';
import { listenOptionsOf, noteRunningServer } from './running-server.ts';

const SPARE_PORTS = 20;

function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}

/** Others may read a log, and it is kept for years, so it is only told how to get the token. */
function announce(command: Command, workspace: Workspace, { url }: Listener): void {
  const options = command.optsWithGlobals<CommonOptions & ListenOptions>();
  const { isSample, store, address } = workspace;
  const subject = isSample ? 'Tidemark is showing sample data' : 'Tidemark is running';
  // The sample's token ends with the run, and guards nothing of the user's. Whoever asks for any free port reads on.
  if (isSample || !isOutputLogged(options.port === 0)) {
    const phone = workspace.networkAddress ? 'Settings has a code for your phone to scan. ' : '';
    return print(options, { url }, () => `${subject} at ${url}\n${phone}Press Ctrl+C to stop.`);
  }
  const how = `tidemark address --data "${store.dataFolder}"`;
  print(
    options,
    { url: address },
    () => `${subject} at ${address!.slice(0, -1)}. For the whole address, run: ${how}`,
  );
}

async function showAddress(
  { renew, qr }: { renew?: boolean; qr?: boolean },
  command: Command,
): Promise<void> {
  const options = await listenOptionsOf(command);
  const address = qr ? outsideAddressOf(options) : serveAddressOf(options);
  if (address === undefined)
    throw new TidemarkError(
      'invalid',
      'A phone cannot reach loopback, so run serve with --host or --public-url.',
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
    const removeNote = await noteRunningServer(workspace.store.dataFolder, { ...place, port: listener.port });
    announce(command, workspace, listener);
    await stopped;
    await Promise.all([listener.close(), removeNote()]);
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
