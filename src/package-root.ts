import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A file that ships with Tidemark, wherever it is installed, and whether it runs bundled or from source. */
export function packageFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('tidemark/package.json')), path);
}
