import { buffer } from 'node:stream/consumers';
import type { Chunks } from '../../chunks.ts';
import { TidemarkError } from '../../error.ts';
import type { Gate } from '../../fetch/gate.ts';
import { bytesOf, type Limits, PAGE_LIMITS, within } from '../../fetch/limits.ts';
import type { Answer, PageRequest } from '../../fetch/request.ts';
import { decode } from '../../markup/index.ts';
import { unpack } from '../../xmltv/index.ts';

export const FEED_LIMITS: Limits = { megabytes: 1024, seconds: 3600 };
/** A few thousand programmes. */
const PREVIEWED_BYTES = 2 * 1024 ** 2;
const PROGRAMME_END = '</programme>';

/** Fetches a page whole, or hands an XMLTV feed of any size to `consume` as it arrives. Either may be packed. */
export function fetchPageOrFeed<Result>(
  gate: Gate,
  request: PageRequest,
  consume: (feed: Chunks, contentType: string | undefined) => Promise<Result>,
): Promise<Answer<Uint8Array | Result>> {
  return gate.open(request, async ({ body, allow, ...answer }) => {
    await using found = await unpack(body);
    if (!found.isXmltv) return { ...answer, body: await buffer(within(() => PAGE_LIMITS, found.content)) };
    allow(FEED_LIMITS);
    return {
      ...answer,
      body: await consume(
        within(() => FEED_LIMITS, found.content),
        answer.contentType,
      ),
    };
  });
}

export interface FirstPage extends Answer<Uint8Array> {
  /** True when the body holds only the first programmes of a large feed. */
  isPartial?: boolean;
}

/** A small feed as it is, or a document of the first programmes of a large one. */
async function openingOf(
  feed: Chunks,
  contentType: string | undefined,
): Promise<Pick<FirstPage, 'body' | 'contentType' | 'isPartial'>> {
  const chunks: Uint8Array[] = [];
  let [length, wanted] = [0, PREVIEWED_BYTES];
  for await (const chunk of feed) {
    chunks.push(chunk);
    length += chunk.length;
    if (length < wanted) continue;
    const text = decode(Buffer.concat(chunks), { contentType, xml: true });
    const end = text.lastIndexOf(PROGRAMME_END);
    if (end >= 0) {
      const body = Buffer.from(`${text.slice(0, end)}${PROGRAMME_END}</tv>`);
      return { body, contentType: 'application/xml; charset=utf-8', isPartial: true };
    }
    // So far there are only channels.
    wanted = length + PREVIEWED_BYTES;
    if (wanted > bytesOf(PAGE_LIMITS))
      throw new TidemarkError(
        'limit',
        `The XMLTV feed has no programme in its first ${PAGE_LIMITS.megabytes} MB.`,
      );
  }
  const charset = /;\s*charset=[^;]*/i.exec(contentType ?? '')?.[0] ?? '';
  return { body: Buffer.concat(chunks), contentType: `application/xml${charset}`, isPartial: false };
}

/** A page that is small enough to learn from, even where the address gives a gigabyte of XMLTV. */
export async function fetchOpening(gate: Gate, request: PageRequest): Promise<FirstPage> {
  const { body, ...answer } = await fetchPageOrFeed(gate, request, openingOf);
  return body instanceof Uint8Array ? { ...answer, body } : { ...answer, ...body };
}
