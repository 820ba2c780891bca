import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const DEFAULT_PORT = 7433;
export const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = ['0.0.0.0', '::'];

export interface Listener {
  /** Ends with a slash. */
  url: string;
  port: number;
  close: () => Promise<void>;
}

type Handler = (request: Request) => Response | Promise<Response>;

export function listenerAddress(port: number, hostname: string = LOOPBACK): string {
  const shownHost = EVERY_INTERFACE.includes(hostname) ? LOOPBACK : hostname;
  return `http://${isIPv6(shownHost) ? `[${shownHost}]` : shownHost}:${port}/`;
}

/** Where other devices find a listener, if they can. Homes use 192.168, and containers and tunnels seldom do. */
export function networkAddress(port: number, hostname: string = LOOPBACK): string | undefined {
  if (!EVERY_INTERFACE.includes(hostname))
    return ['localhost', LOOPBACK, '::1'].includes(hostname) ? undefined : listenerAddress(port, hostname);
  const own = Object.values(networkInterfaces())
    .flat()
    .filter((each) => each?.family === 'IPv4' && !each.internal && !each.address.startsWith('169.254.'))
    .map((each) => each!.address);
  const best = own.find((address) => address.startsWith('192.168.')) ?? own[0];
  return best && listenerAddress(port, best);
}

/** Port 0 picks a free one. */
export async function listen(fetch: Handler, port: number, hostname: string): Promise<Listener> {
  const { serve } = await import('@hono/node-server');
  const server = serve({ fetch, port, hostname, overrideGlobalObjects: false }) as Server;
  await once(server, 'listening');
  const opened = (server.address() as AddressInfo).port;
  return {
    url: listenerAddress(opened, hostname),
    port: opened,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export function listenOnLoopback(fetch: Handler): Promise<Listener> {
  return listen(fetch, 0, LOOPBACK);
}
