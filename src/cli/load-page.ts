import { createReadStream, existsSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Command } from 'commander';
import type { Page } from '../reader/page/page.ts';
import { bytesOf, PAGE_LIMITS, within } from '../fetch/limits.ts';
import { unreadableFile } from '../file-error.ts';
import { looksLikeFile } from '../file-name.ts';
import type { Tracker } from '../tracker/runtime/tracker.ts';
import { folderOf, withTrackerIn } from './data-access.ts';

export function isAddress(place: string): boolean {
  return place !== '-' && !existsSync(place) && !looksLikeFile(place);
}

/** A page from a file (gzipped too), an address, or standard input for "-". */
export async function loadPage(command: Command, place: string): Promise<Page> {
  if (isAddress(place)) {
    const { network: _, ...page } = await withSavedSettings(command, ({ sources }) =>
      sources.fetchPage({ url: place }),
    );
    return page;
  }
  if (place === '-') return { body: await readAll(process.stdin, 'Standard input'), url: 'about:blank' };
  return { body: await readAll(createReadStream(place), place), url: pathToFileURL(place).href };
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

async function readAll(stream: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  try {
    const body = Buffer.concat(await Array.fromAsync(within(() => PAGE_LIMITS, stream)));
    return extname(name) === '.gz' ? gunzipSync(body, { maxOutputLength: bytesOf(PAGE_LIMITS) }) : body;
  } catch (cause) {
    throw unreadableFile(name, cause);
  }
}
