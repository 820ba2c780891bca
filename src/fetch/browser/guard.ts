import type { lookup } from 'node:dns';
import { Agent, type ClientRequest, type ClientRequestArgs } from 'node:http';
import { Server } from 'proxy-chain';
import { lookupWithin, type Network, type Resolver } from '../address-policy.ts';
import { isSocks, tunnel } from '../proxies.ts';
import { allowRepeatedLength, MOST_HEADER_BYTES } from '../response-head.ts';
import { Routes } from '../routes.ts';
import type { BrowserRequest } from './browser.ts';

export interface Guard {
  /** The proxy that the browser must use for everything. */
  address: string;
  /** Why a connection to this host was not made, if it was not. */
  refusalOf: (hostname: string) => unknown;
  close: () => Promise<void>;
}

/** An agent for one request, as a pooled connection may have been made under another page's rule. */
function newAgent(socks?: URL): Agent {
  const agent = new Agent() as Agent & {
    addRequest: (request: ClientRequest, to: ClientRequestArgs) => void;
  };
  const addRequest = agent.addRequest.bind(agent);
  // proxy-chain has no setting for the size of headers.
  agent.addRequest = (request, to) =>
    addRequest(
      Object.assign(request, { maxHeaderSize: MOST_HEADER_BYTES }).once('socket', allowRepeatedLength),
      to,
    );
  if (socks) {
    agent.createConnection = ({ host, port }, done) =>
      void tunnel(socks, host!, Number(port)).then(
        (socket) => done!(null, socket.resume()),
        (error: Error) => done!(error, undefined as never),
      );
  }
  return agent;
}

/**
 * A browser makes its own connections, past the gate. This proxy holds every one of them, sockets and workers
 * included, to the address rule at the moment of connecting.
 */
export async function startGuard(request: BrowserRequest, resolve?: Resolver): Promise<Guard> {
  const routes = new Routes({ resolve, proxy: () => request.proxy });
  const home = new URL(request.url);
  const refusals = new Map<string, unknown>();
  // Once anything public is in the page, there is no telling who asks for an address.
  let suppliedBy: Network = request.network;
  const server = new Server({
    host: '127.0.0.1',
    port: 0,
    async prepareRequestFunction({ hostname, port, isHttp }) {
      const asker = hostname === home.hostname ? request.network : suppliedBy;
      const { network, proxy } = await routes
        .to(`http://${hostname}:${port || 80}/`, asker)
        .catch((error: unknown) => {
          refusals.set(hostname, error);
          throw error;
        });
      if (network === 'public') suppliedBy = network;
      if (!proxy)
        return { dnsLookup: lookupWithin(network, routes.resolve) as typeof lookup, httpAgent: newAgent() };
      const upstream = new URL(proxy);
      return isHttp && isSocks(upstream)
        ? { httpAgent: newAgent(upstream) }
        : { upstreamProxyUrl: proxy, httpAgent: newAgent() };
    },
  });
  Object.assign(server.server, { maxHeaderSize: MOST_HEADER_BYTES });
  await server.listen();
  return {
    address: `http://127.0.0.1:${server.port}`,
    refusalOf: (hostname) => refusals.get(hostname),
    close: () => server.close(true),
  };
}
