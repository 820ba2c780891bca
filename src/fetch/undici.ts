import { subscribe } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';
import type { TLSSocket } from 'node:tls';
import type * as Undici from 'undici';
import { allowRepeatedLength } from './response-head.ts';

const require = createRequire(import.meta.url);

// This is the one place where undici shows a request's connection, be it direct or through a proxy.
subscribe('undici:client:sendHeaders', (message) => {
  const { socket } = message as { socket: TLSSocket };
  if (socket.alpnProtocol !== 'h2') allowRepeatedLength(socket);
});

/** Loaded on first use: it takes longer than most commands, and many open the gate without fetching anything. */
export function undici(): typeof Undici {
  return require('undici') as typeof Undici;
}
