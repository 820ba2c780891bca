export type Chunks = AsyncIterable<Uint8Array>;

/** Leaves the iterator open when its reader stops. */
export async function* continued(first: Uint8Array[], iterator: AsyncIterator<Uint8Array>): Chunks {
  yield* first;
  yield* { [Symbol.asyncIterator]: () => ({ next: () => iterator.next() }) };
}

/** A stream whose first bytes are known, and still to be read with the rest. Disposing of it closes the stream. */
export interface Peeked extends AsyncDisposable {
  opening: Buffer;
  content: Chunks;
}

/** The opening has at least `bytes`, unless the stream is shorter. */
export async function peek(chunks: Chunks, bytes: number): Promise<Peeked> {
  const iterator = chunks[Symbol.asyncIterator]();
  const first: Uint8Array[] = [];
  for (let length = 0; length < bytes; length += first.at(-1)!.length) {
    const next = await iterator.next();
    if (next.done) break;
    first.push(next.value);
  }
  const opening = Buffer.concat(first);
  return {
    opening,
    content: continued([opening], iterator),
    async [Symbol.asyncDispose]() {
      await iterator.return?.();
    },
  };
}
