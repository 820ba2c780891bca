import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { Gate } from '../../src/fetch/gate.ts';
import { formBody } from '../../src/fetch/request.ts';

async function listen(answer: RequestListener) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}/`, port, close };
}

function openGate(settings?: ConstructorParameters<typeof Gate>[0]) {
  const gate = new Gate(settings);
  onTestFinished(() => gate.close());
  return gate;
}

const textOf = ({ body }: { body: Uint8Array }) => Buffer.from(body).toString();

test.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
  ['zstd', zstdCompressSync],
])('decompresses %s', async (encoding, compress) => {
  const { url } = await listen((_, response) =>
    response.setHeader('content-encoding', encoding).end(compress('page')),
  );
  expect(textOf(await openGate().fetch({ url }))).toBe('page');
});

test('follows redirects, and turns a POST into a GET unless told to keep it', async () => {
  const { url } = await listen((request, response) => {
    if (request.url === '/end') response.end(request.method);
    else response.writeHead(Number(request.url!.slice(1)), { location: '/end' }).end('moved');
  });
  const body = formBody('day=1');
  const answer = await openGate().fetch({ url: `${url}302`, body });
  expect([answer.url, textOf(answer)]).toEqual([`${url}end`, 'GET']);
  expect(textOf(await openGate().fetch({ url: `${url}307`, body }))).toBe('POST');
});

const BAD_SERVERS: [string, RequestListener, RegExp][] = [
  [
    'a missing page',
    (_, response) => response.writeHead(404).end(),
    /no page at this address \(404 Not Found\)\.$/,
  ],
  ['a server error', (_, response) => response.writeHead(503).end(), /trouble of its own \(503/],
  [
    'a redirect loop',
    (_, response) => response.writeHead(302, { location: '/' }).end(),
    /more than 10 times/,
  ],
  [
    'a redirect to a file',
    (_, response) => response.writeHead(302, { location: 'file:///x' }).end(),
    /neither http/,
  ],
  ['no answer', () => {}, /limit of 0.5 seconds/],
  ['a body that never ends', (_, response) => response.write('<p>'), /limit of 0.5 seconds/],
  [
    'a body cut short',
    (_, response) =>
      response.writeHead(200, { 'content-length': 100 }).write('<p>', () => response.destroy()),
    /before the page was complete/,
  ],
  [
    'a compressed body cut short',
    (_, response) =>
      response.setHeader('content-encoding', 'gzip').end(gzipSync('page'.repeat(99)).subarray(0, 20)),
    /damaged or cut short/,
  ],
  [
    'a compression bomb',
    (_, response) => response.setHeader('content-encoding', 'gzip').end(gzipSync(Buffer.alloc(3_000_000))),
    /limit of 1 MB/,
  ],
];

test.each(BAD_SERVERS)('names the cause of %s', async (_, answer, message) => {
  const { url } = await listen(answer);
  await expect(openGate({ limits: { megabytes: 1, seconds: 0.5 } }).fetch({ url })).rejects.toThrow(message);
});

test('names a dead host and an unknown one', async () => {
  const { url, close } = await listen(() => {});
  close();
  await expect(openGate().fetch({ url })).rejects.toThrow(/refused the connection\.$/);
  const resolve = () => Promise.reject(Object.assign(new Error('no such name'), { code: 'ENOTFOUND' }));
  await expect(openGate({ resolve }).fetch({ url: 'http://shop.example/' })).rejects.toThrow(
    /shop.example was not found/,
  );
});

test('an address from a public page never reaches loopback, by number or by name', async () => {
  let requests = 0;
  const { url, port } = await listen((_, response) => response.end(String(++requests)));
  const gate = openGate({ resolve: async () => [{ address: '127.0.0.1', family: 4 }] });
  const named = `http://shop.example:${port}/`;
  await expect(gate.fetch({ url, suppliedBy: 'public' })).rejects.toThrow(/local address/);
  await expect(gate.fetch({ url: named, suppliedBy: 'public' })).rejects.toThrow(/local address/);
  expect(textOf(await gate.fetch({ url: named }))).toBe('1');
});

test('a name that is judged public and then answers with loopback is not dialled', async () => {
  let requests = 0;
  const { port } = await listen((_, response) => response.end(String(++requests)));
  // Only the second answer is ever offered to a socket.
  const answers = ['93.184.215.14'];
  const gate = openGate({ resolve: async () => [{ address: answers.pop() ?? '127.0.0.1', family: 4 }] });
  await expect(gate.fetch({ url: `http://shop.example:${port}/`, suppliedBy: 'public' })).rejects.toThrow(
    /another network/,
  );
  expect(requests).toBe(0);
});

test('a request without cookies neither sends nor keeps any', async () => {
  const { url } = await listen((request, response) =>
    response.setHeader('set-cookie', `${request.url!.slice(1)}=1`).end(request.headers.cookie),
  );
  const gate = openGate();
  await gate.fetch({ url: `${url}page` });
  expect(textOf(await gate.fetch({ url: `${url}image`, withoutCookies: true }))).toBe('');
  expect(textOf(await gate.fetch({ url: `${url}page` }))).toBe('page=1');
});
