import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';

export const DEFAULT_PORT = 7433;
export const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = ['0.0.0.0', '::'];

export interface Listener {
  /** Ends with a slash. */
  url: string;
  close: () => Promise<void>;
}

type Handler = (request: Request) => Response | Promise<Response>;

export function listenerAddress(port: number, hostname: string = LOOPBACK): string {
  const shownHost = EVERY_INTERFACE.includes(hostname) ? LOOPBACK : hostname;
  return `http://${isIPv6(shownHost) ? `[${shownHost}]` : shownHost}:${port}/`;
}

/** Port 0 picks a free one. */
export async function listen(fetch: Handler, port: number, hostname: string): Promise<Listener> {
  const { serve } = await import('@hono/node-server');
  const server = serve({ fetch, port, hostname, overrideGlobalObjects: false }) as Server;
  await once(server, 'listening');
  return {
    url: listenerAddress((server.address() as AddressInfo).port, hostname),
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export function listenOnLoopback(fetch: Handler): Promise<Listener> {
  return listen(fetch, 0, LOOPBACK);
}
