// Nothing in an archive is ever written to disk, so its paths cannot lead anywhere.
import { createReadStream } from 'node:fs';
import { glob, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import yauzl from 'yauzl';
import { TidemarkError } from '../error.ts';
import { bytesOf, PAGE_LIMITS } from '../fetch/limits.ts';
import { decode } from '../markup/index.ts';

const MOST_ARCHIVE_ENTRIES = 500_000;

/** The files of changedetection.io that say what is watched, and when it was read. */
const SETTINGS =
  /(?:^|\/)(?:(?:url-watches|changedetection|watch|tag|restock_diff)\.json|(?:headers|history)(?:-\w+)?\.txt)$/;
const SNAPSHOT = /\/[^/]+\.txt(?:\.br)?$/;
/** A larger snapshot is of a page, and not of a price. */
const LONGEST_SNAPSHOT = 256;

interface File {
  path: string;
  size: number;
  open: () => Promise<AsyncIterable<Uint8Array>>;
}

/** The text of each file by its path, or undefined for one that is of no use. */
export type BackupTexts = Map<string, string | undefined>;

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

async function* filesInZip(path: string): AsyncIterable<File> {
  const zip = await yauzl.openPromise(path);
  if (zip.entryCount > MOST_ARCHIVE_ENTRIES) {
    zip.close();
    throw new TidemarkError(
      'limit',
      `The archive holds more than the limit of ${MOST_ARCHIVE_ENTRIES} files.`,
    );
  }
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName.endsWith('/')) continue;
    yield {
      path: entry.fileName,
      size: entry.uncompressedSize,
      open: () => zip.openReadStreamPromise(entry),
    };
  }
}

async function* filesInFolder(folder: string): AsyncIterable<File> {
  for await (const found of glob(['*', '*/*'], { cwd: folder })) {
    const file = join(folder, found);
    const stats = await stat(file).catch(() => undefined);
    if (stats?.isFile())
      yield { path: found.replaceAll(sep, '/'), size: stats.size, open: async () => createReadStream(file) };
  }
}

function unpacked(path: string, bytes: Buffer): Buffer | undefined {
  try {
    return path.endsWith('.br') ? brotliDecompressSync(bytes, { maxOutputLength: LONGEST_SNAPSHOT }) : bytes;
  } catch {
    return undefined;
  }
}

/** A ZIP archive or a data folder. Undefined for an archive that is a workbook. */
export async function readBackup(location: string, isFolder: boolean): Promise<BackupTexts | undefined> {
  const read = limitedReader();
  const backup: BackupTexts = new Map();
  for await (const { path, size, open } of isFolder ? filesInFolder(location) : filesInZip(location)) {
    if (!isFolder && path === 'xl/workbook.xml') return undefined;
    if (/^(?:xl\/workbook\.bin|content\.xml)$/.test(path))
      throw new TidemarkError(
        'failed',
        'This is a workbook of another kind; save it as XLSX or CSV, and import that.',
      );
    const isWanted = SETTINGS.test(path) || (SNAPSHOT.test(path) && size <= LONGEST_SNAPSHOT);
    const bytes = isWanted ? unpacked(path, await read(await open())) : undefined;
    backup.set(path, bytes && decode(bytes, { xml: true }));
  }
  return backup;
}
