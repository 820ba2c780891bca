import { type Command, InvalidArgumentError } from 'commander';
import type { ListenOptions } from '../api/server.ts';
import { DEFAULT_PORT, listenerAddress, networkAddress } from '../listen.ts';
import { wholeNumber } from './arguments.ts';

const HIGHEST_PORT = 65_535;
/** The first steps of the server's own paths, which a proxy's path could not be told from. */
const OWN_PATHS = /^\/(?:feed|extension)\//;

export function portNumber(text: string): number {
  if (wholeNumber(text) > HIGHEST_PORT) throw new InvalidArgumentError(`It must be at most ${HIGHEST_PORT}.`);
  return Number(text);
}

function publicUrl(text: string): string {
  const url = URL.parse(text.replace(/\/*$/, '/'));
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname)
    throw new InvalidArgumentError('It must be an address such as https://home.example/tidemark/.');
  if (OWN_PATHS.test(url.pathname))
    throw new InvalidArgumentError('Its path must not begin with /feed or /extension.');
  return url.href;
}

/** The options that say where `serve` answers. */
export function withListenOptions(command: Command): Command {
  return command
    .option('--port <number>', 'the port of serve; 0 lets it pick a free one', portNumber, DEFAULT_PORT)
    .option('--host <address>', 'the interface of serve, if not loopback; the token is still needed')
    .option('--public-url <address>', 'where a reverse proxy offers serve, with any path', publicUrl);
}

/** It ends with a slash, and has no token. */
export function serveAddressOf({ port, host, publicUrl: outside }: ListenOptions): string {
  return outside ?? listenerAddress(port, host);
}

/** The same for other devices, if they can reach it. */
export function outsideAddressOf({ port, host, publicUrl: outside }: ListenOptions): string | undefined {
  return outside ?? networkAddress(port, host);
}
