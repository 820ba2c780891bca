import { resolve } from 'node:path';
import envPaths, { type Paths } from 'env-paths';

const usualFolders = (): Paths => envPaths('tidemark', { suffix: '' });

/** The desktop app and the command line share this folder. */
export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.TIDEMARK_DATA || usualFolders().data);
}

/** For what can be made again. */
export function cacheFolder(): string {
  return usualFolders().cache;
}
