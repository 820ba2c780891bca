import { createReadStream, existsSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Page } from '../reader/page/page.ts';
import { installedBrowser } from '../fetch/browser/installed.ts';
import { bytesOf, PAGE_LIMITS, within } from '../fetch/limits.ts';
import { unreadableFile } from '../file-error.ts';

const FILE_NAME = /^[^/]*\.(?:x?html?|xml|json|csv|tsv|txt|rss|gz|pdf)$|^[./~\\]|^[a-z]:\\|^[^.:]*\//i;

export function isAddress(place: string): boolean {
  return place !== '-' && !existsSync(place) && !FILE_NAME.test(place);
}

/** A page from a file (gzipped too), an address, or standard input for "-". */
export async function loadPage(place: string): Promise<Page> {
  if (isAddress(place)) return fetchPage(place, false);
  if (place === '-') return { body: await readAll(process.stdin, 'Standard input'), url: 'about:blank' };
  return { body: await readAll(createReadStream(place), place), url: pathToFileURL(place).href };
}

export async function fetchPage(address: string, rendered: boolean): Promise<Page> {
  const [{ Gate }, { parseAddress }, { requestOptionsOf, withoutLogin }] = await Promise.all([
    import('../fetch/gate.ts'),
    import('../fetch/address.ts'),
    import('../tracker/sources/request-settings.ts'),
  ]);
  const gate = new Gate({ browser: installedBrowser() });
  const { url: asked, request } = withoutLogin(parseAddress(address));
  const { body, url, contentType } = await gate
    .on({ ...requestOptionsOf(request), url: asked, rendered })
    .fetch({ url: asked })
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
