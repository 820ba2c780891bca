import { TidemarkError } from '../error.ts';
import type { Document } from './nodes/document.ts';
import { parse, type ParseOptions, refuseHugeInput } from './parse.ts';
import { type XmlEvent, XmlReader, type XmlReaderOptions } from './xml/reader.ts';

/** A Node stream, a web stream, or any other sequence of chunks. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Input is read in pieces of this size at most, which keeps each batch of events small. */
const PIECE_LENGTH = 16 * 1024;

/** A tree points into its whole source, so the chunks are gathered and then parsed as one. */
export async function parseStream(chunks: Chunks, options?: ParseOptions): Promise<Document> {
  const texts: string[] = [];
  const buffers: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    refuseHugeInput((length += chunk.length));
    if (typeof chunk === 'string') texts.push(chunk);
    else buffers.push(Buffer.from(chunk));
  }
  if (texts.length > 0 && buffers.length > 0) {
    throw new TidemarkError('invalid', 'A stream must give either strings or bytes, not both.');
  }
  return parse(buffers.length > 0 ? Buffer.concat(buffers) : texts.join(''), options);
}

/** Reads XML of any size in constant memory, as batches of events. */
export async function* readXml(chunks: Chunks, options?: XmlReaderOptions): AsyncGenerator<XmlEvent[]> {
  const reader = new XmlReader(options);
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += PIECE_LENGTH) {
      const end = start + PIECE_LENGTH;
      const events = reader.write(
        typeof chunk === 'string' ? chunk.slice(start, end) : chunk.subarray(start, end),
      );
      if (events.length > 0) yield events;
    }
  }
  yield reader.end();
}
