import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { learn } from '../../src/reader/learn.ts';
import { listenOnLoopback } from '../../src/listen.ts';
import { databaseFile } from '../../src/store/store.ts';
import { openTracker } from '../../src/tracker/runtime/tracker.ts';
import { outputOf, tidemark } from '../command.ts';
import { type Figure, race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

const SOURCES = 500;
const SNAPSHOTS = 1000;
const SNAPSHOT_PAGE_BYTES = 300_000;
/** Brotli takes half a second a page, and the pages differ by a few bytes, so a few stand for all. */
const BROTLI_SAMPLES = 3;

/** As shops' pages do between two requests: a new token in a few places. */
function changedALittle(page: Buffer): Buffer {
  const token = Buffer.from(`<!-- ${randomUUID()} -->`);
  const middle = Math.max(page.indexOf('</div>', page.length / 2), 0);
  return Buffer.concat([page.subarray(0, middle), token, page.subarray(middle), token]);
}

async function recheck(addresses: string[], folder: string, megabytes: number): Promise<Figure> {
  const [data, jobs] = [join(folder, 'recheck'), join(folder, 'urls.yaml')];
  await tidemark(data, 'add', '--kind', 'price', '--no-browser', ...addresses);
  // A source that is held is learned again at each check, until a person settles it.
  const held = await tidemark<{ source: { id: number } }[]>(data, 'repair');
  await tidemark(data, 'repair', '--accept', ...held.map(({ source }) => String(source.id)));
  await writeFile(jobs, addresses.map((url) => `url: ${url}\nfilter:\n  - css: h1\n`).join('---\n'));
  const urlwatch = (): Promise<string> =>
    outputOf('urlwatch', [
      '--urls',
      jobs,
      '--config',
      join(folder, 'config.yaml'),
      '--cache',
      join(folder, 'cache.db'),
    ]);
  await urlwatch();

  let readWell = 0;
  const check = async (): Promise<void> => {
    const results = await tidemark<{ status: string }[]>(data, 'check', '--all');
    readWell = results.filter(({ status }) => status === 'ok').length;
  };
  const times = await race({ check, urlwatch }, 3);
  const ratio = times.urlwatch / times.check;
  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;
  return {
    work: `re-check ${SOURCES} pages (${megabytes.toFixed(0)} MB), ${readWell} ok`,
    measured: `${seconds(times.check)}; urlwatch ${seconds(times.urlwatch)}; ${ratio.toFixed(2)}×`,
    target: '2× urlwatch',
    met: ratio >= 2,
  };
}

async function disk(address: string, page: Buffer, folder: string): Promise<Figure> {
  const data = join(folder, 'disk');
  await openTracker(data).close();
  const emptyBytes = statSync(databaseFile(data)).size;
  const tracker = openTracker(data);
  await tracker.sources.add({ url: address, kind: 'price' });
  for (let count = 1; count < SNAPSHOTS; count++) await tracker.checks.checkNow();
  await tracker.close();

  const ours = (statSync(databaseFile(data)).size - emptyBytes) / SNAPSHOTS;
  const samples = Array.from(
    { length: BROTLI_SAMPLES },
    () => brotliCompressSync(changedALittle(page)).length,
  );
  const brotli = Math.min(...samples);
  return {
    work: `disk for each of ${SNAPSHOTS} checks of a ${(page.length / 1000).toFixed(0)} KB page`,
    measured: `${(ours / 1000).toFixed(2)} KB; Brotli ${(brotli / 1000).toFixed(1)} KB; 1/${(brotli / ours).toFixed(0)}`,
    target: '1/20 of Brotli',
    met: brotli / ours >= 20,
  };
}

export const suite: Suite = async ({ folders }) => {
  const pages = folders
    .filter((folder) => /product/.test(folder))
    .flatMap(pagesIn)
    .map(({ body }) => body)
    .filter((body) => learn({ body, url: 'http://127.0.0.1/' }, 'price').status === 'ok');
  if (pages.length === 0) return [];
  const pageAt = (index: number): Buffer => pages[index % pages.length]!;
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-bench-'));
  const site = await listenOnLoopback((request) => {
    const page = pageAt(Number(new URL(request.url).pathname.slice(1)));
    return new Response(changedALittle(page), { headers: { 'content-type': 'text/html' } });
  });

  const addresses = Array.from({ length: SOURCES }, (_, index) => `${site.url}${index}`);
  const megabytes = addresses.reduce((sum, _, index) => sum + pageAt(index).length, 0) / 1e6;
  const distances = pages.map(({ length }) => Math.abs(length - SNAPSHOT_PAGE_BYTES));
  const typical = distances.indexOf(Math.min(...distances));
  try {
    return [
      await recheck(addresses, folder.path, megabytes),
      await disk(addresses[typical]!, pageAt(typical), folder.path),
    ];
  } finally {
    await site.close();
  }
};
