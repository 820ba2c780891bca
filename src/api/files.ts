import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Chunks } from '../decompress.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../transfer/formats.ts';
import { isPlaylist, playlistName } from '../transfer/m3u.ts';
import { within } from '../fetch/limits.ts';
import type { Pieces } from '../tracker/transfer/export.ts';
import { FEED_LIMITS } from '../tracker/guide/feed.ts';
import { followed } from './work.ts';

const OPENING_BYTES = 16 * 1024;

/** Other requests get a turn between the pieces of a long document. */
async function* encoded(pieces: Pieces): AsyncGenerator<Uint8Array> {
  for await (const piece of pieces) {
    yield Buffer.from(piece);
    await nextTurn();
  }
}

export function download(format: ExportFormat, pieces: Pieces): Response {
  const { type, file } = EXPORT_FORMATS[format];
  const headers = {
    'content-type': format === 'all' ? type : `${type}; charset=utf-8`,
    'content-disposition': `attachment; filename="${file}"`,
  };
  return new Response(Readable.toWeb(Readable.from(encoded(pieces))) as ReadableStream, { headers });
}

/** The first bytes of a request's body, and all of it. */
async function peek({ body }: Request): Promise<{ opening: Buffer; chunks: Chunks }> {
  const rest = within(() => FEED_LIMITS, body ?? new Blob([]).stream());
  let opening = Buffer.alloc(0);
  while (opening.length < OPENING_BYTES) {
    const { done, value } = await rest.next();
    if (done) break;
    opening = Buffer.concat([opening, value]);
  }
  async function* chunks(): Chunks {
    yield opening;
    yield* rest;
  }
  return { opening, chunks: chunks() };
}

/**
 * The tracker has a thread of its own, which a file reaches and a request's stream does not. A playlist goes to
 * `usePlaylist` instead, so that its passwords never reach the disk.
 */
export function withUpload<Result>(
  request: Request,
  { name, work }: { name: string; work?: string },
  use: (path: string, progress: SharedArrayBuffer) => Promise<Result>,
  usePlaylist: (chunks: Chunks, name: string) => Promise<Result>,
): Promise<Result> {
  return followed(work, async (progress) => {
    const { opening, chunks } = await peek(request);
    if (isPlaylist(name, opening)) return usePlaylist(chunks, playlistName(name));
    await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-import-'));
    const path = join(folder.path, 'upload');
    await writeFile(path, chunks);
    return await use(path, progress);
  });
}
