import { createReadStream, existsSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Command } from 'commander';
import { TidemarkError } from '../error.ts';
import type { Page } from '../reader/page/page.ts';
import { bytesOf, PAGE_LIMITS, within } from '../fetch/limits.ts';
import { unreadableFile } from '../file-error.ts';
import { looksLikeFile } from '../file-name.ts';
import { withCharset } from '../text/charset.ts';
import type { Tracker } from '../tracker/runtime/tracker.ts';
import { folderOf, withTrackerIn } from './data-access.ts';
import { requestChoicesOf } from './request-options.ts';

export function isAddress(place: string): boolean {
  return place !== '-' && !existsSync(place) && !looksLikeFile(place);
}

/** A page from a file (gzipped too), an address, or standard input for "-". */
export async function loadPage(command: Command, place: string): Promise<Page> {
  const choices = requestChoicesOf(command.opts());
  if (isAddress(place)) {
    const { network: _, ...page } = await withSavedSettings(command, ({ sources }) =>
      sources.fetchPage({ url: place, ...choices }),
    );
    return page;
  }
  const { request, rendered, language, encoding } = choices;
  if (request ?? rendered ?? language)
    throw new TidemarkError(
      'invalid',
      'Options that say how to ask for a page need an address, and this is a file.',
    );
  const contentType = encoding && withCharset(undefined, await checkedEncoding(encoding));
  if (place === '-')
    return { body: await readAll(process.stdin, 'Standard input'), url: 'about:blank', contentType };
  return { body: await readAll(createReadStream(place), place), url: pathToFileURL(place).href, contentType };
}

async function checkedEncoding(name: string): Promise<string> {
  const { encodingInput } = await import('../store/source-options.ts');
  const { validated } = await import('../validated.ts');
  return validated(encodingInput, name);
}

/** Lends a tracker that has the user's proxy and cookies. Where there is no data folder yet, it makes none. */
export async function withSavedSettings<Result>(
  command: Command,
  use: (tracker: Tracker) => Promise<Result>,
): Promise<Result> {
  const folder = await folderOf(command);
  if (existsSync(folder)) return withTrackerIn(folder, use);
  await using temporary = await mkdtempDisposable(join(tmpdir(), 'tidemark-'));
  return await withTrackerIn(temporary.path, use);
}

export async function readAll(stream: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  try {
    const body = Buffer.concat(await Array.fromAsync(within(() => PAGE_LIMITS, stream)));
    return extname(name) === '.gz' ? gunzipSync(body, { maxOutputLength: bytesOf(PAGE_LIMITS) }) : body;
  } catch (cause) {
    throw unreadableFile(name, cause);
  }
}
