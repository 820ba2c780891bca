import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { TidemarkError } from '../../error.ts';
import type { Answer, Gate, PageRequest } from '../../fetch/gate.ts';
import { type Limits, PAGE_LIMITS, within } from '../../fetch/limits.ts';
import { looksLikeXmltv, readXmltv, writeXmltv, type XmltvBatch } from '../../xmltv/index.ts';

type Chunks = AsyncIterable<Uint8Array>;
export type Feed = AsyncIterable<XmltvBatch>;

export const FEED_LIMITS: Limits = { megabytes: 1024, seconds: 3600 };
const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);
const OPENING_BYTES = 16 * 1024;
const GUNZIP_CHUNK_BYTES = 64 * 1024;
const OPENING_PROGRAMMES = 5000;

/** The first bytes of a stream, and the whole stream still to be read. */
async function peek(chunks: Chunks): Promise<{ opening: Buffer; whole: Chunks }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const first: Uint8Array[] = [];
  for (let length = 0; length < OPENING_BYTES; length += first.at(-1)!.length) {
    const next = await iterator.next();
    if (next.done) break;
    first.push(next.value);
  }
  const opening = Buffer.concat(first);
  async function* whole(): Chunks {
    yield opening;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { opening, whole: whole() };
}

async function* gunzipped(chunks: Chunks): Chunks {
  try {
    // A failure of the pipeline also fails the stream that is read here.
    yield* pipeline(Readable.from(chunks), createGunzip({ chunkSize: GUNZIP_CHUNK_BYTES }), () => {});
  } catch (cause) {
    if (cause instanceof TidemarkError) throw cause;
    throw new TidemarkError('failed', 'The gzip file is damaged or cut short.', { cause });
  }
}

/** Tells XMLTV from anything else by its first bytes. Either may be a gzip file. */
export async function sniff(
  chunks: Chunks,
  contentType?: string,
): Promise<{ feed: Feed } | { page: Chunks }> {
  const packed = await peek(chunks);
  const isGzip = packed.opening.subarray(0, GZIP_SIGNATURE.length).equals(GZIP_SIGNATURE);
  const { opening, whole } = isGzip ? await peek(gunzipped(packed.whole)) : packed;
  if (!looksLikeXmltv(opening)) return { page: within(() => PAGE_LIMITS, whole) };
  return {
    feed: readXmltv(
      within(() => FEED_LIMITS, whole),
      { contentType },
    ),
  };
}

/** Fetches a page whole, or hands an XMLTV feed of any size to `consume` as it arrives. */
export function fetchPageOrFeed<Result>(
  gate: Gate,
  request: PageRequest,
  consume: (feed: Feed) => Promise<Result>,
): Promise<Answer<Uint8Array | Result>> {
  return gate.open(request, async ({ body, allow, ...answer }) => {
    const found = await sniff(body, answer.contentType);
    if ('page' in found) return { ...answer, body: await buffer(found.page) };
    allow(FEED_LIMITS);
    return { ...answer, body: await consume(found.feed) };
  });
}

export interface Opening extends Answer<Uint8Array> {
  /** True when the body holds only the first programmes of a large feed. */
  isPartial?: boolean;
}

async function firstProgrammes(feed: Feed): Promise<Omit<XmltvBatch, 'unreadable'>> {
  const all: Omit<XmltvBatch, 'unreadable'> = { channels: [], programmes: [] };
  for await (const batch of feed) {
    all.channels.push(...batch.channels);
    all.programmes.push(...batch.programmes);
    if (all.programmes.length >= OPENING_PROGRAMMES) break;
  }
  return all;
}

/** A page that is small enough to learn from, even where the address gives a gigabyte of XMLTV. */
export async function fetchOpening(gate: Gate, request: PageRequest): Promise<Opening> {
  const { body, ...answer } = await fetchPageOrFeed(gate, request, firstProgrammes);
  if (body instanceof Uint8Array) return { ...answer, body };
  const { programmes } = body;
  const channels = [...body.channels, ...programmes.map(({ channelId: id }) => ({ id, name: id }))];
  const document = [...writeXmltv({ channels, programmes })].join('');
  const isPartial = programmes.length >= OPENING_PROGRAMMES;
  return { ...answer, contentType: 'application/xml', body: Buffer.from(document), isPartial };
}
