import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import {
  constants,
  zstdCompress,
  zstdCompressSync,
  zstdDecompress,
  zstdDecompressSync,
  type ZstdOptions,
} from 'node:zlib';

/** A delta above this share of its keyframe's size means that the page has moved on, and needs a new one. */
const LARGEST_DELTA_SHARE = 0.5;
/** Most pages come out in one piece of this size, and so need no joining. */
const CHUNK_BYTES = 512 * 1024;

/** A page as it is stored whole. Later pages are compressed against it. */
export interface Keyframe {
  hash: Uint8Array;
  data: Uint8Array;
}

/** A page, ready to be stored. */
export interface Compressed {
  hash: Uint8Array;
  data: Uint8Array;
  /** For a delta. */
  keyframeHash?: Uint8Array;
}

/** zstd sizes its window and hash table for streams, and would forget all but the end of a large keyframe. */
function deltaParameters({ length }: Buffer): ZstdOptions['params'] {
  const bits = Math.ceil(Math.log2(Math.max(length, CHUNK_BYTES)));
  return {
    [constants.ZSTD_c_windowLog]: bits + 1,
    [constants.ZSTD_c_hashLog]: bits - 3,
    // Most of the time goes into indexing the keyframe, and this level does that once where the usual does it twice.
    [constants.ZSTD_c_compressionLevel]: 1,
  };
}

const [compressAside, decompressAside] = [promisify(zstdCompress), promisify(zstdDecompress)];

function optionsFor(body: Uint8Array, dictionary?: Buffer): ZstdOptions {
  const params = { [constants.ZSTD_c_checksumFlag]: 1, ...(dictionary && deltaParameters(dictionary)) };
  return { dictionary, params, pledgedSrcSize: body.length };
}

/** Undefined if it is damaged. zstd's checksum would not do, as a frame that was cut short may decode. */
export function decompress(stored: Keyframe, dictionary?: Buffer): Buffer | undefined {
  try {
    const body = zstdDecompressSync(stored.data, { dictionary, chunkSize: CHUNK_BYTES });
    return hashOf(body).equals(stored.hash) ? body : undefined;
  } catch {
    return undefined;
  }
}

function hashOf(body: Uint8Array): Buffer {
  return hash('sha256', body, 'buffer');
}

export function makeKeyframe(body: Uint8Array): Keyframe {
  return { hash: hashOf(body), data: zstdCompressSync(body, optionsFor(body)) };
}

async function makeDelta(body: Uint8Array, keyframe: Keyframe): Promise<Buffer | undefined> {
  // The keyframe is about as long as the page, and so comes out in one piece.
  const chunkSize = body.length + constants.Z_DEFAULT_CHUNK;
  const dictionary = await decompressAside(keyframe.data, { chunkSize }).catch(() => undefined);
  const isSound = dictionary && hashOf(dictionary).equals(keyframe.hash);
  return isSound ? compressAside(body, optionsFor(body, dictionary)) : undefined;
}

/** A delta against the keyframe if that is sound and still alike, and otherwise a new keyframe. */
export async function compressPage(body: Uint8Array, keyframe?: Keyframe): Promise<Compressed> {
  const delta = keyframe && (await makeDelta(body, keyframe));
  return delta && delta.length <= keyframe.data.length * LARGEST_DELTA_SHARE
    ? { hash: hashOf(body), data: delta, keyframeHash: keyframe.hash }
    : { hash: hashOf(body), data: await compressAside(body, optionsFor(body)) };
}
