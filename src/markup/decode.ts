import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { guessEncoding } from './guess-encoding.ts';

export interface DecodeOptions {
  /** The Content-Type header. Only its charset is used. */
  contentType?: string | undefined;
  xml?: boolean | undefined;
}

/** How far into the bytes a declared encoding counts. Pages often put it after long scripts. */
export const SNIFFED_BYTES = 64 * 1024;
export const SNIFFED_XML_BYTES = 1024;

/** By the byte order mark, else the header, else the document's own declaration, else `fallback`. */
export function encodingOf(
  bytes: Uint8Array,
  { contentType, xml }: DecodeOptions,
  fallback = 'UTF-8',
): string {
  return sniffEncoding(xml ? bytes.subarray(0, SNIFFED_XML_BYTES) : bytes, {
    transportLayerEncodingLabel: /;\s*charset\s*=\s*["']?([^\s"';,]+)/i.exec(contentType ?? '')?.[1],
    defaultEncoding: fallback,
    ...(xml ? { xml } : { maxPrescanBytes: SNIFFED_BYTES }),
  });
}

/** Whether decoding lost most of the characters that are not ASCII. A few stray bytes do not count. */
export function isGarbled(text: string): boolean {
  if (!text.includes('\uFFFD')) return false;
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) balance += code === 0xfffd ? 1 : -1;
  }
  return balance > 0;
}

/** Turns the bytes of a page or an imported file into text, in any encoding that browsers know. */
export function decode(bytes: Uint8Array, options: DecodeOptions = {}): string {
  const declared = encodingOf(bytes, options, '');
  const text = legacyHookDecode(bytes, declared || 'UTF-8');
  if (declared || isUtf8(bytes) || !isGarbled(text)) return text;
  // The bytes may be only the opening of a document, and so end in the middle of a character.
  const isCutUtf8 = !isGarbled(new TextDecoder().decode(bytes, { stream: true }));
  return isCutUtf8 ? text : legacyHookDecode(bytes, guessEncoding(bytes));
}
