import type { Chunks } from '../decompress.ts';
import { gunzip, unxz, unzipXmltv } from './archives.ts';
import { looksLikeXmltv, OPENING_BYTES } from './read.ts';

const GZIP = '\x1f\x8b';
const XZ = '\xfd7zXZ\0';
const ZIP = 'PK\x03\x04';

export interface Unpacked extends AsyncDisposable {
  isXmltv: boolean;
  content: Chunks;
}

/** A stream whose first bytes are known, and still to be read with the rest. */
interface Peeked extends Unpacked {
  opening: Buffer;
}

/** Leaves the iterator open when its reader stops. */
async function* continued(first: Uint8Array[], iterator: AsyncIterator<Uint8Array>): Chunks {
  yield* first;
  yield* { [Symbol.asyncIterator]: () => ({ next: () => iterator.next() }) };
}

async function peek(chunks: Chunks): Promise<Peeked> {
  const iterator = chunks[Symbol.asyncIterator]();
  const first: Uint8Array[] = [];
  for (let length = 0; length < OPENING_BYTES; length += first.at(-1)!.length) {
    const next = await iterator.next();
    if (next.done) break;
    first.push(next.value);
  }
  const opening = Buffer.concat(first);
  return {
    opening,
    isXmltv: looksLikeXmltv(opening),
    content: continued([opening], iterator),
    async [Symbol.asyncDispose]() {
      await iterator.return?.();
    },
  };
}

/** Any other zip file, such as a workbook, is left packed. */
async function peekInZip(packed: Peeked): Promise<Unpacked> {
  const iterator = packed.content[Symbol.asyncIterator]();
  let searched: Uint8Array[] | undefined = [];
  async function* noted(): Chunks {
    for await (const chunk of continued([], iterator)) {
      searched?.push(chunk);
      yield chunk;
    }
  }
  const guide = await peek(unzipXmltv(noted()));
  if (!guide.isXmltv) return { ...packed, isXmltv: false, content: continued(searched, iterator) };
  searched = undefined;
  return guide;
}

/** Takes a stream out of gzip, xz or zip, and tells by its first bytes whether it is XMLTV. */
export async function unpack(chunks: Chunks): Promise<Unpacked> {
  const packed = await peek(chunks);
  const signature = packed.opening.toString('latin1', 0, XZ.length);
  if (signature.startsWith(GZIP)) return peek(gunzip(packed.content));
  if (signature.startsWith(XZ)) return peek(unxz(packed.content));
  return signature.startsWith(ZIP) ? peekInZip(packed) : packed;
}
