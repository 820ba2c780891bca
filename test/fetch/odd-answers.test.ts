import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installedBrowser } from '../../src/fetch/browser/installed.ts';
import { gunzip } from '../../src/decompress.ts';
import { parseRetryAfter } from '../../src/fetch/failures.ts';
import { Gate } from '../../src/fetch/gate.ts';
import { DAY } from '../../src/time-units.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, START, startSite } from '../support/world.ts';

vi.setConfig({ testTimeout: 120_000 });

const join = (...parts: (string | Uint8Array)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** Answers `/` with these very bytes, and any other path with that path. */
async function answerWith(head: string | Buffer, body: string | Uint8Array = '', status = 200) {
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', (request) => {
        const path = String(request).split(' ')[1]!;
        socket.end(
          path === '/'
            ? join(`HTTP/1.1 ${status} X\r\n`, head, '\r\n\r\n', body)
            : `HTTP/1.1 200 OK\r\n\r\n${path}`,
        );
      }),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

async function textAt(url: string, request = {}, options = {}) {
  const gate = new Gate({ browser: installedBrowser(), limits: { megabytes: 1, seconds: 60 } });
  onTestFinished(() => gate.close());
  return (await gate.on({ url, ...options }).fetch({ url, ...request })).body.toString();
}

const GZIP = gzipSync('page');
const NAMED_GZIP = join(
  GZIP.subarray(0, 3),
  Buffer.of(4 + 8),
  GZIP.subarray(4, 10),
  '\x02\0abpage.html\0',
  GZIP.subarray(10),
);

/** It still inflates, to another price. Only its checksum tells. */
function withDamagedDigit() {
  const bytes = gzipSync('189.99', { level: 0 });
  bytes.write('7', bytes.indexOf('189'));
  return bytes;
}

test.each([
  ['deflate', 'deflate', deflateSync('page')],
  ['raw deflate', 'deflate', deflateRawSync('page')],
  ['gzip with a line break after it', 'gzip', join(GZIP, '\n')],
  ['gzip with a comment after it', 'gzip', join(GZIP, '\r\n<!-- 0.02 s -->')],
  ['gzip with no footer', 'gzip', GZIP.subarray(0, -8)],
  ['gzip with a name and an extra field', 'gzip', NAMED_GZIP],
  ['gzip in two members', 'GZIP', join(gzipSync('pa'), gzipSync('ge'))],
  ['two codings', 'deflate, gzip', gzipSync(deflateSync('page'))],
  ['a coding that is none', 'UTF-8', 'page'],
])('reads %s', async (_, coding, body) => {
  expect(await textAt(await answerWith(`Content-Encoding: ${coding}`, body))).toBe('page');
});

test.each([
  ['gzip that is cut short', 'gzip', gzipSync(productPage()).subarray(0, 100), /damaged/],
  ['raw deflate that is cut short', 'deflate', deflateRawSync(productPage()).subarray(0, 100), /damaged/],
  ['a wrong checksum', 'gzip', join(GZIP.subarray(0, -8), '12345678'), /damaged/],
  ['a digit that was damaged on the way', 'gzip', withDamagedDigit(), /damaged/],
  ['raw deflate that swells', 'deflate', deflateRawSync(Buffer.alloc(2 ** 21)), /limit of 1 MB/],
  ['endless codings', 'gzip,'.repeat(6), GZIP, /limit of 5 times/],
])('refuses %s', async (_, coding, body, reason) => {
  await expect(textAt(await answerWith(`Content-Encoding: ${coding}`, body))).rejects.toThrow(reason);
});

test('gzip members come out whole, however they are cut into chunks and whatever follows them', async () => {
  const members = fc.array(fc.string({ maxLength: 300, size: 'max' }), { minLength: 1, maxLength: 3 });
  const isWhole = fc.asyncProperty(
    members,
    fc.string(),
    fc.integer({ min: 1, max: 400 }),
    async (texts, tail, size) => {
      const bytes = join(...texts.map((text) => gzipSync(text)), tail);
      const chunks = Array.from({ length: bytes.length / size + 1 }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      expect(String(await buffer(gunzip(Readable.from(chunks))))).toBe(texts.join(''));
    },
  );
  await fc.assert(isWhole, { seed: 16, numRuns: 60 });
});

test.each(['Content-Length: 4\r\nX-Between: é\r\ncontent-length:4', 'Content-Length: 4, 4'])(
  'a repeated length is read, and still tells a page that is cut short: %j',
  async (head) => {
    const url = await answerWith(`${head}\r\nContent-Type: text/html`, 'page');
    expect(await textAt(url)).toBe('page');
    expect(await textAt(url, {}, { rendered: true })).toContain('page');
    await expect(textAt(await answerWith(head, 'pa'))).rejects.toThrow(/before the page was complete/);
  },
);

test.each(['Content-Length: 4\r\nContent-Length: 2', 'Content-Length: 2, 4'])(
  'lengths that differ are refused: %j',
  async (head) => expect(textAt(await answerWith(head, 'page'))).rejects.toMatchObject({ code: 'failed' }),
);

test('a repeated length is read in a head that comes in pieces, each time that a connection is used', async () => {
  const answer = 'HTTP/1.1 200 OK\r\nContent-Length: 4\r\nContent-Length: 4\r\n\r\npage';
  let connections = 0;
  const server = createServer({ noDelay: true }, (socket) => {
    connections++;
    socket.on('error', () => {});
    socket.on('data', async () => {
      for (const character of answer) await setImmediate(socket.write(character));
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const [gate, url] = [new Gate(), `http://127.0.0.1:${(server.address() as AddressInfo).port}/`];
  onTestFinished(() => gate.close().then(() => void server.close()));
  for (let count = 0; count < 4; count++) expect(String((await gate.fetch({ url })).body)).toBe('page');
  expect(connections).toBeLessThan(4);
});

test('headers may be as large as in a browser', async () => {
  const url = await answerWith(`Content-Type: text/html\r\nX-Policy: ${'a'.repeat(100_000)}`, 'page');
  expect(await textAt(url)).toBe('page');
  expect(await textAt(url, {}, { rendered: true })).toContain('page');
});

test.each([
  [302, Buffer.from('Location: /café?q=ж'), '/caf%C3%A9?q=%D0%B6'],
  [302, Buffer.from('Location: /café', 'latin1'), '/caf%E9'],
  [200, Buffer.from('Refresh: 0; url=/moved'), '/moved'],
  [200, Buffer.from('Refresh: 300; url=/logout'), 'stayed'],
])('%i with %s leads to %s', async (status, head, path) => {
  expect(await textAt(await answerWith(head, 'stayed', status))).toBe(path);
});

test("an answer that breaks HTTP's grammar, or only refreshes to another page, is read in the browser", async () => {
  const [world, site] = [await openWorld({ settings: { browser: installedBrowser() } }), await startSite()];
  const urls = [
    await answerWith('Content-Type: text/html;\r\n charset=utf-8', productPage()),
    site.put('/old', `<meta http-equiv="refresh" content="0; url=${site.put('/new', productPage())}">`),
  ];
  for (const url of urls) expect(await world.tracker.sources.add({ url })).toMatchObject({ status: 'ok' });
});

test.each([
  ['1.5', 1500],
  ['0.0001', 1],
  ['120', 120_000],
  ['9'.repeat(400), DAY],
  [new Date(START + 5000).toUTCString(), 5000],
  ['Wed Jun 10 09:00:05 2026', 5000],
  [new Date(0).toUTCString(), 0],
  ['-1', undefined],
  ['soon 5', undefined],
])('Retry-After: %s', (header, wait) => expect(parseRetryAfter(header, START)).toBe(wait));

test('a fractional Retry-After puts the host off for that long', async () => {
  await expect(textAt(await answerWith('Retry-After: 3600.5', '', 429))).rejects.toSatisfy(
    ({ retryAt }) => retryAt > Date.now() + 3_000_000,
  );
});

test.each([
  ['/*?filter[', '/list?filter[size]=8'],
  ['/*?filter[', '/list?filter%5bsize%5d=8'],
  ['/*?filter%5B', '/list?filter[size]=8'],
  ['/a|b', '/a|b'],
  ['/~shop', '/%7Eshop'],
  ['/%7eshop', '/~shop'],
  ["/*?q=men's", "/list?q=men's"],
  ['/café', '/café'],
])('the rule %s forbids %s, also as the target of a redirect from another host', async (rule, path) => {
  const [site, other] = [await startSite(), await startSite()];
  other.put('/robots.txt', `User-agent: *\nDisallow: ${rule}`, 'text/plain');
  const link = site.put('/link', () => Response.redirect(other.address(path)));
  await expect(textAt(link, { isFollowedLink: true })).rejects.toThrow(/robots.txt/);
  expect(await textAt(other.put('/open', 'page'), { isFollowedLink: true })).toBe('page');
});
