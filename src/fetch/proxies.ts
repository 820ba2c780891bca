import { BlockList, isIP, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { setImmediate } from 'node:timers/promises';
import type { Agent, Dispatcher } from 'undici';
import { TidemarkError } from '../error.ts';
import { withoutBrackets } from './address.ts';
import { basicAuthorization, splitLogin } from './login.ts';
import { undici } from './undici.ts';

const SOCKS_PORT = 1080;
const CONNECT_MS = 30_000;

export function isSocks({ protocol }: URL): boolean {
  return /^socks(?:5h?)?:$/.test(protocol);
}

/** A proxy as people write it. With no scheme it speaks HTTP, and a SOCKS proxy always looks the names up. */
export function parseProxy(written: string): URL {
  const text = written.trim();
  const proxy = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (proxy?.hostname && isSocks(proxy))
    return Object.assign(proxy, { protocol: 'socks5h:', port: proxy.port || SOCKS_PORT });
  if (proxy && /^https?:$/.test(proxy.protocol)) return proxy;
  // The address is left out, as it may hold a password.
  throw new TidemarkError(
    'invalid',
    'A proxy is an address such as http://proxy.example:3128 or socks5h://proxy.example:1080.',
  );
}

function variable(name: string): string {
  return process.env[name] || process.env[name.toUpperCase()] || '';
}

function isInRange(address: string, range: string): boolean {
  const [first = '', bits] = range.split('/');
  const version = isIP(first);
  const [family, allBits] = version === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
  if (!version || isIP(address) !== version || !/^\d*$/.test(bits ?? '') || Number(bits) > allBits)
    return false;
  const list = new BlockList();
  list.addSubnet(first, bits ? Number(bits) : allBits, family);
  return list.check(address, family);
}

/** An entry of NO_PROXY is a domain with its subdomains, an address or a CIDR range; it may name a port. */
function isExempt({ hostname, port, protocol }: URL, entry: string): boolean {
  const [, name = entry, only] = /^(\[.+\]|[^:]+):(\d+)$/.exec(entry) ?? [];
  if (only !== undefined && only !== (port || (protocol === 'https:' ? '443' : '80'))) return false;
  if (name === '*') return true;
  const host = withoutBrackets(hostname).replace(/\.$/, '');
  if (isIP(host)) return isInRange(host, name.replace(/[[\]]/g, ''));
  return `.${host}`.endsWith(`.${name.replace(/^\*?\.?|\.$/g, '')}`);
}

/** The proxy that the usual environment variables give for an address, read as curl reads them. */
export function proxyInEnvironment(url: URL): string | undefined {
  const exemptions =
    variable('no_proxy')
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  if (exemptions.some((entry) => isExempt(url, entry))) return undefined;
  return variable(`${url.protocol.slice(0, -1)}_proxy`) || variable('all_proxy') || undefined;
}

async function socksTunnel(proxy: URL, host: string, port: number): Promise<Socket> {
  const { SocksClient } = await import('socks');
  const { socket } = await SocksClient.createConnection({
    command: 'connect',
    timeout: CONNECT_MS,
    destination: { host: withoutBrackets(host), port },
    proxy: {
      type: 5,
      host: withoutBrackets(proxy.hostname),
      port: Number(proxy.port),
      userId: unescape(proxy.username),
      password: unescape(proxy.password),
    },
  });
  // The library lets the socket flow in the next turn, which would lose a mail server's prompt greeting.
  const early: Buffer[] = [];
  const keep = (chunk: Buffer): number => early.push(chunk);
  socket.on('data', keep);
  await setImmediate();
  socket.off('data', keep).pause().unshift(Buffer.concat(early));
  return socket;
}

async function httpTunnel(proxy: URL, host: string, port: number): Promise<Socket> {
  const { login } = splitLogin(proxy);
  const path = `${host}:${port}`;
  const client = new (undici().Client)(proxy.origin, { allowH2: false, headersTimeout: CONNECT_MS });
  try {
    const headers = { host: path, ...(login && { 'proxy-authorization': basicAuthorization(login) }) };
    const { statusCode, socket } = await client.connect({ path, headers });
    if (statusCode === 200) return socket as Socket;
    socket.on('error', () => {}).destroy();
    throw new Error(`it answered ${statusCode}`);
  } finally {
    await client.destroy();
  }
}

/** A connection to any host and port, made by the proxy. */
export function tunnel(proxy: URL, host: string, port: number): Promise<Socket> {
  return (isSocks(proxy) ? socksTunnel : httpTunnel)(proxy, host, port).catch((cause: Error) => {
    throw new TidemarkError(
      'failed',
      `The proxy ${proxy.host} did not connect to ${host}: ${cause.message}.`,
    );
  });
}

export function proxyAgent(proxy: URL, options: Agent.Options): Dispatcher {
  const { Agent, buildConnector, Pool, ProxyAgent } = undici();
  if (!isSocks(proxy)) {
    // Plain HTTP goes to the proxy on connections that get none of the agent's own options.
    const factory = (origin: string | URL, own: object): Dispatcher =>
      new Pool(origin, { ...options, ...own });
    return new ProxyAgent({ uri: proxy.href, factory });
  }
  // undici's own SOCKS agent is experimental, and takes no options.
  const secure = buildConnector({});
  return new Agent({
    ...options,
    connect(target, done) {
      const isSecure = target.protocol === 'https:';
      tunnel(proxy, target.hostname, Number(target.port) || (isSecure ? 443 : 80)).then(
        (httpSocket) => (isSecure ? secure({ ...target, httpSocket }, done) : done(null, httpSocket)),
        (error: Error) => done(error, null),
      );
    },
  });
}
