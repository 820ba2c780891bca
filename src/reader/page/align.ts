import { decodeHTML } from 'entities/decode';

/** For each character of a text, where it starts and ends in the source that spells it. */
export interface Alignment {
  starts: Int32Array;
  ends: Int32Array;
}

const CHARACTER_REFERENCE = /&#?\w{1,32};/y;

/** Undefined if the source does not spell the text, as it may not after the parser has repaired it. */
export function align(text: string, source: string): Alignment | undefined {
  const starts = new Int32Array(text.length);
  const ends = new Int32Array(text.length);
  let at = 0;
  for (let offset = 0; offset < source.length && at < text.length;) {
    CHARACTER_REFERENCE.lastIndex = offset;
    const reference = source[offset] === '&' ? CHARACTER_REFERENCE.exec(source)?.[0] : undefined;
    const written = reference ?? source.charAt(offset);
    const meant = reference ? decodeHTML(reference) : written;
    // A space of the text stands for any white space, or for none.
    const from = text[at] === ' ' ? at + 1 : at;
    if (meant !== ' ' && text.startsWith(meant, from)) {
      starts.fill(offset, at, from + meant.length);
      ends.fill(ends[at - 1] ?? offset, at, from).fill(offset + written.length, from, from + meant.length);
      at = from + meant.length;
    }
    offset += written.length;
  }
  return at === text.length ? { starts, ends } : undefined;
}
