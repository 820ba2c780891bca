import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { Server } from 'proxy-chain';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import which from 'which';
import { installedBrowser } from '../../src/fetch/browser/installed.ts';
import { Gate } from '../../src/fetch/gate.ts';
import { proxyInEnvironment } from '../../src/fetch/proxies.ts';
import { having } from '../support/needs.ts';
import { startSite } from '../support/world.ts';

const VARIABLES = ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'];

function setEnvironment(given: Record<string, string>) {
  for (const name of VARIABLES) vi.stubEnv(name, '').stubEnv(name.toUpperCase(), '');
  for (const [name, value] of Object.entries(given)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Only a proxy can look `localhost` up for this gate, which so takes it for a public name. */
function openGate(proxy?: string) {
  const resolve = () => Promise.reject(new Error('no such name'));
  const gate = new Gate({ resolve, proxy: () => proxy, browser: installedBrowser({ resolve }) });
  onTestFinished(() => gate.close());
  return gate;
}

async function startGreeter() {
  const server = createServer((socket) => socket.on('error', () => {}).write('220 ready\r\n')).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { server, port: (server.address() as AddressInfo).port };
}

async function text(socket: Socket) {
  const [greeting] = await once(socket.resume(), 'data');
  socket.destroy();
  return String(greeting);
}

async function startHttpProxy() {
  const asked: string[] = [];
  const server = new Server({
    host: '127.0.0.1',
    port: 0,
    prepareRequestFunction({ hostname, port, username, password }) {
      asked.push(`${hostname}:${port}`);
      return { requestAuthentication: `${username}:${password}` !== 'me:p@ss', ipFamily: 4 };
    },
  });
  await server.listen();
  onTestFinished(() => server.close(true));
  return { address: `me:p%40ss@127.0.0.1:${server.port}`, asked };
}

async function startSocks() {
  const { server, port } = await startGreeter();
  await once(server.close(), 'close');
  const socks = spawn('microsocks', ['-i', '127.0.0.1', '-p', `${port}`, '-u', 'me', '-P', 'p@ss'], {
    stdio: 'ignore',
  });
  onTestFinished(() => void socks.kill());
  await vi.waitFor(() => once(connect(port, '127.0.0.1').end(), 'connect'), 10_000);
  return `me:p%40ss@127.0.0.1:${port}`;
}

async function startBigPage() {
  const headers = { 'content-type': 'text/html', 'x-policy': 'a'.repeat(40_000) };
  const url = (await startSite()).put('/page', () => new Response('<p>through</p>', { headers }));
  return url.replace('127.0.0.1', 'localhost');
}

test.each([
  ['shop.example', 'https://shop.example/', true],
  ['shop.example', 'https://www.shop.example/', true],
  ['.shop.example', 'https://shop.example./', true],
  ['other.example, *.SHOP.example', 'https://a.b.shop.example/', true],
  ['shop.example', 'https://myshop.example/', false],
  ['shop.example:8443', 'https://shop.example:8443/', true],
  ['shop.example:8443', 'https://shop.example/', false],
  ['shop.example:443', 'https://shop.example/', true],
  ['10.0.0.0/8', 'https://10.2.3.4/', true],
  ['10.0.0.0/8', 'https://11.2.3.4/', false],
  ['3.4', 'https://10.2.3.4/', false],
  ['10.2.3.4', 'https://10.2.3.4/', true],
  ['fd00::/8', 'https://[fd12::1]/', true],
  ['fd12:0::1', 'https://[fd12::1]/', true],
  ['[fd12::1]:443', 'https://[fd12::1]/', true],
  ['10.0.0.0/99,10.0.0.0/x,/,.', 'https://10.2.3.4/', false],
  ['localhost,*', 'https://shop.example/', true],
])('NO_PROXY=%s exempts %s: %s', (list, url, isExempt) => {
  setEnvironment({ NO_PROXY: list, HTTPS_PROXY: 'proxy.example:3128' });
  expect(proxyInEnvironment(new URL(url)) === undefined).toBe(isExempt);
});

test('a proxy with no scheme speaks HTTP, for https pages and for mail too', async () => {
  const [{ address, asked }, { port }] = [await startHttpProxy(), await startGreeter()];
  setEnvironment({ HTTPS_PROXY: address, http_proxy: address });
  expect(await text((await openGate().tunnelTo('localhost', port))!)).toBe('220 ready\r\n');
  await expect(openGate().fetch({ url: `https://localhost:${port}/` })).rejects.toThrow(/secure|closed/);
  expect(asked).toEqual([`localhost:${port}`, `localhost:${port}`]);
  expect(await openGate().tunnelTo('127.0.0.1', port)).toBeUndefined();
  await expect(openGate(address.replace('me', 'you')).tunnelTo('localhost', port)).rejects.toThrow(
    /^The proxy 127.0.0.1:\d+ did not connect to localhost: it answered 407.$/,
  );
});

test('large headers pass an HTTP proxy', async () => {
  const proxy = await startSite();
  proxy.put('/page', () => new Response('through', { headers: { 'x-policy': 'a'.repeat(40_000) } }));
  const { body } = await openGate(proxy.address('/')).fetch({ url: 'http://shop.example/page' });
  expect(body.toString()).toBe('through');
});

describe.runIf(having('microsocks', which.sync('microsocks', { nothrow: true })))('a SOCKS proxy', () => {
  test.each(['socks5h', 'socks5'])('%s carries pages and mail', async (scheme) => {
    const gate = openGate(`${scheme}://${await startSocks()}`);
    expect((await gate.fetch({ url: await startBigPage() })).body.toString()).toContain('through');
    expect(await text((await gate.tunnelTo('localhost', (await startGreeter()).port))!)).toBe(
      '220 ready\r\n',
    );
  });

  test("it carries the browser's pages", async () => {
    const [gate, url] = [openGate(`socks5h://${await startSocks()}`), await startBigPage()];
    expect((await gate.on({ url, rendered: true }).fetch({ url })).body.toString()).toContain('through');
  });

  test('a wrong password is told, and not shown', async () => {
    const gate = openGate(`socks5h://${(await startSocks()).replace('p%40ss', 'hush')}`);
    await expect(gate.fetch({ url: await startBigPage() })).rejects.toThrow(
      /^The proxy (?!.*hush).*Authentication/,
    );
  });
});
