import { createRequire } from 'node:module';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import type * as Jschardet from 'jschardet';

/** The detector's names for the encodings of the web, and browsers' where they differ. It knows many more. */
const ENCODINGS = `windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256
  windows-1257 iso-8859-2 koi8-r cp874 cp932 cp949 euc-jp gb18030 big5`.split(/\s+/);
const LABELS: Record<string, string> = { cp874: 'windows-874', cp932: 'shift_jis', cp949: 'euc-kr' };
/** A few accents and signs fit every encoding about as well. Browsers take windows-1252 then. */
const LEAST_CONFIDENCE = 0.1;
const SAMPLE_BYTES = 32 * 1024;

// Few pages need the detector, so it loads on first use. `require` keeps that synchronous.
const require = createRequire(import.meta.url);

/** For bytes that declare no encoding. The detector is shown no plain ASCII, as it takes markup for English. */
export function guessEncoding(bytes: Uint8Array): string {
  const texts = Buffer.from(bytes)
    .toString('latin1')
    .split(/[<>"\n]/);
  const sample = texts
    .filter((text) => /[\x80-\xff]/.test(text))
    .join(' ')
    .slice(0, SAMPLE_BYTES);
  const { detect } = require('jschardet') as typeof Jschardet;
  const { encoding, confidence } = detect(sample, { detectEncodings: ENCODINGS });
  const label = confidence < LEAST_CONFIDENCE ? undefined : encoding?.toLowerCase();
  return normalizeEncoding(LABELS[label ?? ''] ?? label ?? '') ?? 'windows-1252';
}
