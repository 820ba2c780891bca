import { type Chunks, continued, peek, type Peeked } from '../chunks.ts';
import { ungzip, unxz, unzipXmltv } from './archives.ts';
import { looksLikeXmltv, OPENING_BYTES } from './read.ts';

const GZIP = '\x1f\x8b';
const XZ = '\xfd7zXZ\0';
const ZIP = 'PK\x03\x04';

export interface Unpacked extends Peeked {
  isXmltv: boolean;
}

async function peekForXmltv(chunks: Chunks): Promise<Unpacked> {
  const peeked = await peek(chunks, OPENING_BYTES);
  return { ...peeked, isXmltv: looksLikeXmltv(peeked.opening) };
}

/** Any other zip file, such as a workbook, is left packed. */
async function peekInZip(packed: Unpacked): Promise<Unpacked> {
  const iterator = packed.content[Symbol.asyncIterator]();
  let searched: Uint8Array[] | undefined = [];
  async function* noted(): Chunks {
    for await (const chunk of continued([], iterator)) {
      searched?.push(chunk);
      yield chunk;
    }
  }
  const guide = await peekForXmltv(unzipXmltv(noted()));
  if (!guide.isXmltv) return { ...packed, isXmltv: false, content: continued(searched, iterator) };
  searched = undefined;
  return guide;
}

/** Takes a stream out of gzip, xz or zip, and tells by its first bytes whether it is XMLTV. */
export async function unpack(chunks: Chunks): Promise<Unpacked> {
  const packed = await peekForXmltv(chunks);
  const signature = packed.opening.toString('latin1', 0, XZ.length);
  if (signature.startsWith(GZIP)) return peekForXmltv(ungzip(packed.content));
  if (signature.startsWith(XZ)) return peekForXmltv(unxz(packed.content));
  return signature.startsWith(ZIP) ? peekInZip(packed) : packed;
}
