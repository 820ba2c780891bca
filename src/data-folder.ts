import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The desktop app and the command line share this folder. */
export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.TIDEMARK_DATA || envPaths('tidemark', { suffix: '' }).data);
}
