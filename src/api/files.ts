import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Chunks, peek } from '../chunks.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../transfer/formats.ts';
import { isPlaylist, playlistName } from '../transfer/m3u.ts';
import { within } from '../fetch/limits.ts';
import type { Pieces } from '../tracker/transfer/export.ts';
import { FEED_LIMITS } from '../tracker/guide/feed.ts';
import { bodyOf } from './request.ts';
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
    const body = within(() => FEED_LIMITS, bodyOf(request));
    const upload = await peek(body, OPENING_BYTES);
    if (isPlaylist(name, upload.opening)) return usePlaylist(upload.content, playlistName(name));
    await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-import-'));
    const path = join(folder.path, 'upload');
    await writeFile(path, upload.content);
    return await use(path, progress);
  });
}
