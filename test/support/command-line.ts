import { type ChildProcess, execFile } from 'node:child_process';
import { once } from 'node:events';
import { temporaryFolder } from './world.ts';

export const BIN = 'bin/tidemark.js';

/** The built command, on a data folder of its own. */
export function commandLine(variables: Record<string, string> = {}) {
  const env = { ...process.env, ...variables };
  const data = temporaryFolder();
  const run = (...words: string[]) =>
    new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
      execFile(process.execPath, [BIN, ...words, '--data', data], { env }, (error, stdout, stderr) =>
        resolve({ status: Number(error?.code ?? 0), stdout, stderr }),
      );
    });
  return {
    data,
    run,
    json: async (...words: string[]) => JSON.parse((await run(...words, '--json')).stdout),
  };
}

export async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}
