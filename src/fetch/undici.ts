import { createRequire } from 'node:module';
import type * as Undici from 'undici';

const require = createRequire(import.meta.url);

/** Loaded on first use: it takes longer than most commands, and many open the gate without fetching anything. */
export function undici(): typeof Undici {
  return require('undici') as typeof Undici;
}
