import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export const DEFAULT_PORT = 7433;

export interface Listener {
  /** Ends with a slash. */
  url: string;
  close: () => Promise<void>;
}

/** Port 0 picks a free one. */
export async function listenOnLoopback(
  fetch: (request: Request) => Response | Promise<Response>,
  port: number = 0,
): Promise<Listener> {
  const { serve } = await import('@hono/node-server');
  const server = serve({ fetch, port, hostname: '127.0.0.1', overrideGlobalObjects: false }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
