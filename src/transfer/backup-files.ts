// Nothing in an archive is ever written to disk, so its paths cannot lead anywhere.
import { createReadStream } from 'node:fs';
import { glob } from 'node:fs/promises';
import { join, sep } from 'node:path';
import yauzl from 'yauzl';
import { TidemarkError } from '../error.ts';
import { bytesOf, PAGE_LIMITS } from '../fetch/limits.ts';
import { decode } from '../markup/index.ts';
import { CHANGEDETECTION_FILE } from './watches/changedetection.ts';

const MOST_ARCHIVE_ENTRIES = 500_000;

type Files = AsyncIterable<[path: string, content: AsyncIterable<Uint8Array>]>;

/** The bytes of one file, or of several in turn, as long as they stay within the limit together. */
export function limitedReader(): (content: AsyncIterable<Uint8Array>) => Promise<Buffer> {
  let total = 0;
  return async (content) => {
    const chunks: Uint8Array[] = [];
    for await (const chunk of content) {
      total += chunk.length;
      if (total > bytesOf(PAGE_LIMITS)) {
        throw new TidemarkError(
          'limit',
          `What there is to import is larger than the limit of ${PAGE_LIMITS.megabytes} MB.`,
        );
      }
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  };
}

export async function* filesInZip(path: string): Files {
  const zip = await yauzl.openPromise(path);
  if (zip.entryCount > MOST_ARCHIVE_ENTRIES) {
    zip.close();
    throw new TidemarkError(
      'limit',
      `The archive holds more than the limit of ${MOST_ARCHIVE_ENTRIES} files.`,
    );
  }
  for await (const entry of zip.eachEntry()) {
    if (/^(?:xl\/|content\.xml$)/.test(entry.fileName)) {
      throw new TidemarkError('failed', 'This is a workbook; save it as “CSV UTF-8”, and import that.');
    }
    if (CHANGEDETECTION_FILE.test(entry.fileName))
      yield [entry.fileName, await zip.openReadStreamPromise(entry)];
  }
}

export async function* filesInFolder(folder: string): Files {
  for await (const found of glob(['*.json', '*/*.json'], { cwd: folder })) {
    const path = found.replaceAll(sep, '/');
    if (CHANGEDETECTION_FILE.test(path)) yield [path, createReadStream(join(folder, found))];
  }
}

/** By path. A file that is not JSON is undefined, and spoils only its own watch. */
export async function jsonOfFiles(files: Files): Promise<Map<string, unknown>> {
  const read = limitedReader();
  const parsed = new Map<string, unknown>();
  for await (const [path, content] of files) {
    const text = decode(await read(content), { xml: true });
    try {
      parsed.set(path, JSON.parse(text));
    } catch {
      parsed.set(path, undefined);
    }
  }
  return parsed;
}
