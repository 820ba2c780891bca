import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, commandLine } from '../support/command-line.ts';
import { listPage } from '../support/pages.ts';

const MEMORY_CAP_MB = 400;
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
const MEGABYTE = Buffer.alloc(1 << 20, ' ');
const HALF_A_LIST = listPage().slice(0, -300);

function* endless() {
  for (;;) yield MEGABYTE;
}

const FAULTS: Record<string, [(response: ServerResponse) => unknown, RegExp]> = {
  hang: [() => {}, /30 seconds/],
  drip: [
    (response) =>
      response.on(
        'close',
        clearInterval.bind(
          null,
          setInterval(() => response.write(' '), 200),
        ),
      ),
    /30 seconds/,
  ],
  cut: [(response) => response.write(HALF_A_LIST, () => response.destroy()), /before the page was complete/],
  loop: [(response) => response.writeHead(302, { location: '/' }).end(), /more than 10 times/],
  bomb: [
    (response) =>
      response.setHeader('content-encoding', 'gzip').end(Buffer.concat(Array(4000).fill(gzipSync(MEGABYTE)))),
    /limit of 32 MB/,
  ],
  endless: [(response) => Readable.from(endless()).pipe(response), /limit of 32 MB/],
};

test('each kind of bad server is refused within the limits, while a good one is read at once', async () => {
  const { data, run, json } = commandLine();
  let isBad = false;
  const urls = [];
  for (const fault of [...Object.values(FAULTS).map(([answer]) => answer), undefined]) {
    const server = createServer((_, response) =>
      isBad && fault ? fault(response) : response.end(listPage()),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    urls.push(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  }
  await run('add', ...urls);

  isBad = true;
  const child = spawn(process.execPath, [
    '--import',
    REPORT_MEMORY,
    BIN,
    'check',
    '--all',
    '--json',
    '--data',
    data,
  ]);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  expect(JSON.parse(stdout)).toMatchObject([
    ...Object.values(FAULTS).map(([, cause]) => ({ status: 'failed', reason: expect.stringMatching(cause) })),
    { status: 'ok' },
  ]);
  expect(Number(stderr.trim().split('\n').at(-1)) / 1024).toBeLessThan(MEMORY_CAP_MB);
  const sources = await json('sources');
  expect(sources.at(-1).checkedAt).toBeLessThan(sources[0].checkedAt - 20_000);
  expect(await json('sql', 'SELECT count(*) AS gone FROM prices WHERE NOT listed')).toEqual([{ gone: 0 }]);
});
