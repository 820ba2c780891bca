import { TidemarkError } from '../error.ts';

export interface Limits {
  /** After decompression. */
  megabytes: number;
  seconds: number;
}

export const PAGE_LIMITS: Limits = { megabytes: 32, seconds: 30 };

/** For pressing "Load more" and scrolling, on top of a page's time. */
export const LIST_SECONDS = 180;

export function bytesOf({ megabytes }: Limits): number {
  return megabytes * 1024 * 1024;
}

/** Passes chunks on until they exceed the size limit, which may be raised meanwhile. */
export async function* within(
  limits: () => Limits,
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > bytesOf(limits())) {
      throw new TidemarkError('limit', `The page is larger than the limit of ${limits().megabytes} MB.`);
    }
    yield chunk;
  }
}
