import { createReadStream, existsSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Page } from '../extract/page.ts';
import { bytesOf, PAGE_LIMITS, within } from '../fetch/limits.ts';
import { unreadableFile } from '../file-error.ts';

const FILE_NAME = /^[^/]*\.(?:x?html?|xml|json|csv|tsv|txt|rss|gz|pdf)$|^[./~\\]|^[a-z]:\\|^[^.:]*\//i;

/** A page from a file (gzipped too), an address, or standard input for "-". */
export async function loadPage(place: string): Promise<Page> {
  if (place === '-') return { body: await readAll(process.stdin, 'Standard input'), url: 'about:blank' };
  if (existsSync(place) || FILE_NAME.test(place)) {
    return { body: await readAll(createReadStream(place), place), url: pathToFileURL(place).href };
  }
  const [{ Gate }, { parseAddress }] = await Promise.all([
    import('../fetch/gate.ts'),
    import('../fetch/address.ts'),
  ]);
  const gate = new Gate();
  const { body, url, contentType } = await gate
    .fetch({ url: parseAddress(place).href })
    .finally(() => gate.close());
  return { body, url, contentType };
}

async function readAll(stream: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  try {
    const body = Buffer.concat(await Array.fromAsync(within(() => PAGE_LIMITS, stream)));
    return extname(name) === '.gz' ? gunzipSync(body, { maxOutputLength: bytesOf(PAGE_LIMITS) }) : body;
  } catch (cause) {
    throw unreadableFile(name, cause);
  }
}
