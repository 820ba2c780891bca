import { pipeline, Readable, type Transform } from 'node:stream';
import {
  constants,
  crc32,
  createBrotliDecompress,
  createInflate,
  createInflateRaw,
  createZstdDecompress,
} from 'node:zlib';
import { type Chunks, peek } from './chunks.ts';
import { TidemarkError } from './error.ts';

const CHUNK_BYTES = 64 * 1024;
const MOST_CODINGS = 5;
/** RFC 1952, 2.3. */
const GZIP = { signature: 0x1f8b, headerCheck: 2, extra: 4, name: 8, comment: 16 };
/** RFC 9659, 3. */
const ZSTD_WINDOW = { params: { [constants.ZSTD_d_windowLogMax]: 23 } };

function damaged(): Error {
  return Object.assign(new Error('The compressed data is damaged.'), { code: 'Z_DATA_ERROR' });
}

/** A stream of bytes that can be put back. */
class Input {
  readonly #chunks: AsyncIterator<Uint8Array>;
  #held: Uint8Array = new Uint8Array();

  constructor(chunks: Chunks) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** Empty at the end. */
  async next(): Promise<Uint8Array> {
    let chunk = this.#held;
    this.#held = new Uint8Array();
    while (chunk.length === 0) {
      const { done, value } = await this.#chunks.next();
      if (done) break;
      chunk = value;
    }
    return chunk;
  }

  putBack(bytes: Uint8Array): void {
    this.#held = this.#held.length > 0 ? Buffer.concat([bytes, this.#held]) : bytes;
  }

  /** Fewer only at the end. */
  async take(count: number): Promise<Buffer> {
    let bytes = await this.next();
    for (let more = bytes; bytes.length < count && more.length > 0; bytes = Buffer.concat([bytes, more]))
      more = await this.next();
    this.putBack(bytes.subarray(count));
    return Buffer.from(bytes.subarray(0, count));
  }

  async *rest(): Chunks {
    for (let chunk = await this.next(); chunk.length > 0; chunk = await this.next()) yield chunk;
  }
}

/** Inflates to the end of the deflated data, and leaves what follows it in the input. */
async function* inflateFrom(input: Input): Chunks {
  const inflate = createInflateRaw({ chunkSize: CHUNK_BYTES });
  const feed = async (): Promise<void> => {
    let given = 0;
    for await (const chunk of input.rest()) {
      given += chunk.length;
      await new Promise((written) => inflate.write(chunk, written));
      if (inflate.bytesWritten < given) return input.putBack(chunk.subarray(inflate.bytesWritten - given));
    }
    inflate.end();
  };
  const fed = feed().catch((error: Error) => void inflate.destroy(error));
  yield* inflate;
  await fed;
}

/** False if no gzip member begins here. */
async function skipGzipHeader(input: Input): Promise<boolean> {
  const header = await input.take(10);
  if (header.length < 2 || header.readUInt16BE() !== GZIP.signature) return false;
  const flags = header[3] ?? 0;
  if (flags & GZIP.extra) {
    const [low = 0, high = 0] = await input.take(2);
    await input.take(low + 256 * high);
  }
  for (const _ of [GZIP.name, GZIP.comment].filter((text) => flags & text)) {
    for await (const chunk of input.rest()) {
      if (!chunk.includes(0)) continue;
      input.putBack(chunk.subarray(chunk.indexOf(0) + 1));
      break;
    }
  }
  if (flags & GZIP.headerCheck) await input.take(2);
  return true;
}

/** As browsers do, it ignores what follows the last member. Node's gunzip fails there, and loses output. */
export async function* gunzip(chunks: Chunks): Chunks {
  const input = new Input(chunks);
  if (!(await skipGzipHeader(input))) throw damaged();
  do {
    let checksum = 0;
    for await (const chunk of inflateFrom(input)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    const footer = await input.take(8);
    // Chromium skips this check, and so shows a page with a damaged digit as if it were sound.
    if (footer.length >= 4 && footer.readUInt32LE() !== checksum) throw damaged();
  } while (await skipGzipHeader(input));
}

function through(chunks: Chunks, decoder: Transform): Chunks {
  // A failure of the pipeline also fails the stream that it gives.
  return pipeline(Readable.from(chunks), decoder, () => {});
}

/** "deflate" should have zlib's wrapper (RFC 1950), which some servers leave out. */
async function* inflate(chunks: Chunks): Chunks {
  const { opening, content } = await peek(chunks, 2);
  const isWrapped = opening.length >= 2 && (opening[0]! & 0x0f) === 8 && opening.readUInt16BE() % 31 === 0;
  yield* isWrapped ? through(content, createInflate()) : inflateFrom(new Input(content));
}

const DECODERS = new Map<string, (chunks: Chunks) => Chunks>([
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['deflate', inflate],
  ['br', (chunks) => through(chunks, createBrotliDecompress())],
  ['zstd', (chunks) => through(chunks, createZstdDecompress(ZSTD_WINDOW))],
]);

/** The steps that undo a Content-Encoding. A name that is no compression, such as "none", needs none. */
export function decodersFor(header: string | string[] = []): ((chunks: Chunks) => Chunks)[] {
  const codings = String(header).toLowerCase().split(',').reverse();
  const decoders = codings.flatMap((coding) => DECODERS.get(coding.trim()) ?? []);
  if (decoders.length <= MOST_CODINGS) return decoders;
  throw new TidemarkError('limit', `The page is compressed more than the limit of ${MOST_CODINGS} times.`);
}
