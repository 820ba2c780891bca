// Tree construction treats white space specially, also when it is written as a character reference.
// Text is still undecoded at that point, so these functions look at the source.
import { AMPERSAND, isWhitespace, NULL } from '../characters.ts';

const WHITESPACE_REFERENCE =
  /&(?:Tab;|NewLine;|#0*(?:9|10|12|13|32)(?:;|(?!\d))|#[xX]0*(?:[9aAcCdD]|20)(?:;|(?![\da-fA-F])))/y;
const NEWLINE = /\r\n?|\n|&NewLine;|&#0*10(?:;|(?!\d))|&#[xX]0*[aA](?:;|(?![\da-fA-F]))/y;

function skipMatch(pattern: RegExp, source: string, position: number): number {
  pattern.lastIndex = position;
  return pattern.test(source) ? pattern.lastIndex : position;
}

/** The offset of the first character that is not white space, or `end`. */
export function skipWhitespace(source: string, start: number, end: number): number {
  let position = start;
  while (position < end) {
    const code = source.charCodeAt(position);
    if (isWhitespace(code)) {
      position++;
      continue;
    }
    const next = code === AMPERSAND ? skipMatch(WHITESPACE_REFERENCE, source, position) : position;
    if (next === position) break;
    position = next;
  }
  return position;
}

/** Whether there is nothing but white space and nulls. */
export function isBlank(source: string, start: number, end: number): boolean {
  let position = skipWhitespace(source, start, end);
  while (position < end && source.charCodeAt(position) === NULL) {
    position = skipWhitespace(source, position + 1, end);
  }
  return position === end;
}

export function skipNewline(source: string, position: number): number {
  return skipMatch(NEWLINE, source, position);
}
