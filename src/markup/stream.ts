import { TidemarkError } from '../error.ts';
import { ChunkDecoder } from './chunk-decoder.ts';
import { isGarbled } from './decode.ts';
import type { Document } from './nodes/document.ts';
import { finishDocument, parse, type ParseOptions, refuseHugeInput } from './parse.ts';
import { createParser } from './parser.ts';
import { type XmlEvent, XmlReader, type XmlReaderOptions } from './xml/reader.ts';

/** A Node stream, a web stream, or any other sequence of chunks. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** Input is read in pieces of this size at most, which keeps each batch of events small. */
const PIECE_LENGTH = 16 * 1024;

/** Each step copies the source so far, so steps must grow with it for the time to stay linear. */
const STEP_GROWTH = 1.25;

/** Parses the chunks as they arrive, to the same tree that `parse` gives for the whole. */
export async function parseStream(chunks: Chunks, options: ParseOptions = {}): Promise<Document> {
  const parser = createParser(options);
  const decoder = new ChunkDecoder(options);
  /** Kept while no encoding is named, as they may turn out not to be UTF-8. */
  const bytes: Uint8Array[] = [];
  let [source, length, parsedLength] = ['', 0, 0];
  let isText: boolean | undefined;
  let pending: string[] = [];
  for await (const chunk of chunks) {
    if ((isText ??= typeof chunk === 'string') !== (typeof chunk === 'string'))
      throw new TidemarkError('invalid', 'A stream must give either strings or bytes, not both.');
    refuseHugeInput((length += chunk.length));
    pending.push(typeof chunk === 'string' ? chunk : decoder.write(chunk));
    if (decoder.isDeclared) bytes.length = 0;
    else if (typeof chunk !== 'string') bytes.push(Buffer.from(chunk));
    if (length < parsedLength * STEP_GROWTH) continue;
    // `join` makes a flat string, which is quicker to scan than the pair that `+` makes.
    parser.advance((source = [source, ...pending].join('')));
    [pending, parsedLength] = [[], length];
  }
  source = [source, ...pending, isText ? '' : decoder.end()].join('');
  const mustStartOver = bytes.length > 0 && !decoder.isDeclared && isGarbled(source);
  return mustStartOver ? parse(Buffer.concat(bytes), options) : finishDocument(parser, source, options);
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
