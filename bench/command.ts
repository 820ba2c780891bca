import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packageFile } from '../src/package-root.ts';

export const TIDEMARK = packageFile('bin/tidemark.js');

/** Runs a program to its end, whatever its exit status, and gives what it printed. */
export function outputOf(program: string, words: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, words, { maxBuffer: Infinity }, (error, stdout) =>
      typeof error?.code === 'string' ? reject(error) : resolve(stdout),
    );
  });
}

export async function tidemark<Result>(dataFolder: string, ...words: string[]): Promise<Result> {
  return JSON.parse(
    await outputOf(process.execPath, [TIDEMARK, '--data', dataFolder, '--json', ...words]),
  ) as Result;
}

export interface Server extends AsyncDisposable {
  url: string;
  processId: number;
}

export async function startServer(dataFolder: string): Promise<Server> {
  const words = [TIDEMARK, '--data', dataFolder, '--json', 'serve', '--port', '0'];
  const child = spawn(process.execPath, words, { stdio: ['ignore', 'pipe', 'inherit'] });
  const { url } = JSON.parse(String(await once(child.stdout, 'data'))) as { url: string };
  return {
    url,
    processId: child.pid!,
    async [Symbol.asyncDispose]() {
      child.kill();
      await once(child, 'exit');
    },
  };
}
