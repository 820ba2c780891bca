import { Readable } from 'node:stream';
import type { Chunks } from '../chunks.ts';
import { gunzip } from '../decompress.ts';
import { TidemarkError } from '../error.ts';
import { looksLikeXmltv, OPENING_BYTES } from './read.ts';

/** Deflate packs a thousandfold at most, so this much unpacks to 16 MB. */
const ZIP_SLICE_BYTES = 16 * 1024;
/** The search for a guide in a zip file ends after this much of other files. */
const MOST_OTHER_BYTES = 32 * 1024 ** 2;

function damage(format: string, cause: unknown): TidemarkError {
  if (cause instanceof TidemarkError) return cause;
  return new TidemarkError('failed', `The ${format} file is damaged or cut short.`, { cause });
}

export async function* ungzip(chunks: Chunks): Chunks {
  try {
    yield* gunzip(chunks);
  } catch (cause) {
    throw damage('gzip', cause);
  }
}

/** The library unpacks one file at a time, so read this to its end or stop it. */
export async function* unxz(chunks: Chunks): Chunks {
  const { default: xz } = await import('xz-decompress');
  const reader = new xz.XzReadableStream(Readable.toWeb(Readable.from(chunks)) as ReadableStream).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (cause) {
    throw damage('xz', cause);
  } finally {
    // It objects to being cancelled once it has unpacked everything.
    await reader.cancel().catch(() => {});
  }
}

/** The XMLTV document among the files of a zip archive, whatever its name. Nothing, if there is none. */
export async function* unzipXmltv(chunks: Chunks): Chunks {
  const { Unzip, UnzipInflate } = await import('fflate');
  const unpacked: Uint8Array[] = [];
  let guideName: string | undefined;
  let [packedBytes, otherBytes] = [0, 0];
  const archive = new Unzip((file) => {
    let opening: Uint8Array = new Uint8Array();
    let isGuide: boolean | undefined;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if (isGuide === undefined) {
        chunk = opening = Buffer.concat([opening, chunk]);
        if (opening.length < OPENING_BYTES && !isLast) return;
        isGuide = looksLikeXmltv(opening);
        if (isGuide && guideName !== undefined) {
          const names = `${guideName} and ${file.name}`;
          throw new TidemarkError(
            'failed',
            `The zip file holds more than one guide (${names}), so unpack it first.`,
          );
        }
        if (isGuide) guideName = file.name;
      }
      if (isGuide) unpacked.push(chunk);
      else otherBytes += chunk.length;
    };
    file.start();
  });
  archive.register(UnzipInflate);

  try {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += ZIP_SLICE_BYTES) {
        archive.push(chunk.subarray(at, at + ZIP_SLICE_BYTES));
        yield* unpacked.splice(0);
        if (otherBytes > MOST_OTHER_BYTES) return;
      }
      packedBytes += chunk.length;
      if (guideName === undefined && packedBytes > MOST_OTHER_BYTES) return;
    }
    archive.push(new Uint8Array(), true);
    yield* unpacked;
  } catch (cause) {
    // What is wrong with an archive of another kind is for its own reader to say.
    if (guideName !== undefined || cause instanceof TidemarkError) throw damage('zip', cause);
  }
}
