// `serve` notes in the data folder where it answers, so that other commands print an address that leads to it.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { ListenOptions } from '../api/server.ts';
import { isAlive } from '../process-alive.ts';
import { folderOf } from './data-access.ts';

const FILE = 'serve.json';

async function runningServerIn(folder: string): Promise<(ListenOptions & { pid: number }) | undefined> {
  const noted = await readFile(join(folder, FILE), 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
  return noted && isAlive(noted.pid) ? noted : undefined;
}

/** Gives the function that takes the note back. A full disk is no reason not to serve. */
export async function noteRunningServer(
  folder: string,
  { port, host, publicUrl }: ListenOptions,
): Promise<() => Promise<void>> {
  const file = join(folder, FILE);
  await writeFile(file, JSON.stringify({ pid: process.pid, port, host, publicUrl })).catch(() => {});
  return async () => {
    if ((await runningServerIn(folder))?.pid === process.pid) await rm(file, { force: true });
  };
}

/** Where `serve` answers: as the command's options say, or else where it is running. */
export async function listenOptionsOf(command: Command): Promise<ListenOptions> {
  const isGiven = ['port', 'host', 'publicUrl'].some((name) => command.getOptionValueSource(name) === 'cli');
  return (
    (isGiven ? undefined : await runningServerIn(await folderOf(command))) ?? command.opts<ListenOptions>()
  );
}
