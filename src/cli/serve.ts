import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_PORT } from '../listen.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import { folderOf, wholeNumber } from './data-access.ts';
import { print } from './output.ts';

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
    const subject = workspace.isSample ? 'Tidemark is showing sample data' : 'Tidemark is running';
    print(command.optsWithGlobals(), { url }, () => `${subject} at ${url}\nPress Ctrl+C to stop.`);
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
    .command('demo')
    .description('serve months of sample data, apart from your own')
    .option('--port <number>', '0 picks a free one', portNumber, 0)
    .action(async (_, command: Command) => serve(command, (await import('../demo/sample.ts')).openSample));
}
