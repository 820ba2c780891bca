import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';

export interface DecodeOptions {
  /** The Content-Type header. Only its charset is used. */
  contentType?: string | undefined;
  xml?: boolean | undefined;
}

/** How far into the bytes a declared encoding counts. Pages often put it after long scripts. */
const SNIFFED_BYTES = 64 * 1024;
export const SNIFFED_XML_BYTES = 1024;

/** By the byte order mark, else the header, else the document's own declaration, else UTF-8. */
export function encodingOf(bytes: Uint8Array, { contentType, xml }: DecodeOptions): string {
  return sniffEncoding(xml ? bytes.subarray(0, SNIFFED_XML_BYTES) : bytes, {
    transportLayerEncodingLabel: /;\s*charset\s*=\s*["']?([^\s"';,]+)/i.exec(contentType ?? '')?.[1],
    defaultEncoding: 'UTF-8',
    ...(xml ? { xml } : { maxPrescanBytes: SNIFFED_BYTES }),
  });
}

/** Turns a document's bytes into text, in any encoding that browsers know. */
export function decode(bytes: Uint8Array, options: DecodeOptions = {}): string {
  return legacyHookDecode(bytes, encodingOf(bytes, options));
}
