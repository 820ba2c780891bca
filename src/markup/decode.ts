import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import type * as Chardet from 'chardet';
import sniffEncoding from 'html-encoding-sniffer';

export interface DecodeOptions {
  /** The Content-Type header. Only its charset is used. */
  contentType?: string | undefined;
  xml?: boolean | undefined;
}

/** How far into the bytes a declared encoding counts. Pages often put it after long scripts. */
const SNIFFED_BYTES = 64 * 1024;
export const SNIFFED_XML_BYTES = 1024;

const DETECTED_BYTES = 32 * 1024;

// Few pages need the detector, so it loads on first use. `require` keeps that synchronous.
const require = createRequire(import.meta.url);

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

/** The bytes may be only the opening of a document, and so end in the middle of a character. */
function opensAsUtf8(bytes: Uint8Array): boolean {
  return [0, 1, 2, 3].some((cut) => isUtf8(bytes.subarray(0, bytes.length - cut)));
}

/** The detector is shown only the texts that are not plain ASCII, as it takes markup for English. */
function detectEncoding(bytes: Uint8Array): string {
  const texts = Buffer.from(bytes)
    .toString('latin1')
    .split(/[<>"\n]/)
    .filter((text) => /[\x80-\xff]/.test(text));
  const sample = Buffer.from(texts.join(' ').slice(0, DETECTED_BYTES), 'latin1');
  const guesses = (require('chardet') as typeof Chardet).analyse(sample);
  // It names UTF-8 at all only if the faults are a few stray bytes.
  const best = guesses.find(({ name }) => name === 'UTF-8') ?? guesses[0];
  return normalizeEncoding(best?.name ?? '') ?? 'UTF-8';
}

/** Turns a document's bytes into text, in any encoding that browsers know. */
export function decode(bytes: Uint8Array, options: DecodeOptions = {}): string {
  const declared = encodingOf(bytes, options, '');
  return legacyHookDecode(bytes, declared || (opensAsUtf8(bytes) ? 'UTF-8' : detectEncoding(bytes)));
}
