import { decode, XmlReader, type XmlReaderOptions } from '../markup/index.ts';
import { Collector } from './collector.ts';
import type { NamedProgramme, XmltvBatch } from './programme.ts';

/** Enough of a file to tell XMLTV by. */
export const OPENING_BYTES = 16 * 1024;
/** However large the chunks that arrive, no more than this is turned into events at once. */
const SLICE_LENGTH = 4 * 1024;

/** Whether the first bytes of a file, after any decompression, open an XMLTV document. */
export function looksLikeXmltv(bytes: Uint8Array): boolean {
  const events = new XmlReader().write(decode(bytes.subarray(0, OPENING_BYTES), { xml: true }));
  const [root, child] = events.filter((event) => event.type === 'open');
  const isData = events[0]?.type === 'text' && /^\s*[[{]/.test(events[0].text);
  return !isData && root?.name === 'tv' && ['channel', 'programme'].includes(child?.name ?? 'channel');
}

/**
 * Channels and programmes in batches, in the file's order and in constant memory. A file that is cut off throws
 * after its last batch, so keep nothing until the end is reached.
 */
export async function* readXmltv(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options?: XmlReaderOptions & { timezone?: string },
): AsyncGenerator<XmltvBatch> {
  const reader = new XmlReader(options);
  const collector = new Collector(options?.timezone);
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += SLICE_LENGTH) {
      yield collector.take(reader.write(chunk.subarray(at, at + SLICE_LENGTH)));
    }
  }
  const last = collector.take(reader.end());
  collector.finish();
  yield last;
}

/** The programmes of a document that is already in memory. Its channels may follow them. */
export function parseXmltv(text: string, timezone?: string): NamedProgramme[] {
  const reader = new XmlReader();
  const collector = new Collector(timezone);
  const batches: XmltvBatch[] = [];
  for (let at = 0; at < text.length; at += SLICE_LENGTH) {
    batches.push(collector.take(reader.write(text.slice(at, at + SLICE_LENGTH))));
  }
  batches.push(collector.take(reader.end()));
  collector.finish();
  const declared = batches.flatMap(({ channels }) => channels);
  const channels = new Map(declared.toReversed().map((channel) => [channel.id, channel]));
  return batches
    .flatMap(({ programmes }) => programmes)
    .map((programme) => {
      const { name = programme.channelId, number, logo } = channels.get(programme.channelId) ?? {};
      return { ...programme, channel: name, channelNumber: number, channelLogo: logo };
    });
}
