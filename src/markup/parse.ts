import { TidemarkError } from '../error.ts';
import { decode, type DecodeOptions } from './decode.ts';
import { keepShapes } from './keep-shapes.ts';
import { Document } from './nodes/document.ts';
import { createParser, type Parser, type SyntaxOptions } from './parser.ts';

export interface ParseOptions extends DecodeOptions, SyntaxOptions {
  /** The document's address, against which its links are resolved. */
  url?: string | undefined;
}

/** Just under the longest string that V8 can hold. */
const MAX_LENGTH = 500 * 1024 * 1024;

export function refuseHugeInput(length: number): void {
  if (length > MAX_LENGTH)
    throw new TidemarkError('limit', 'A document of more than 500 MB is too large for a tree.');
}

function nodeSpecimens(): unknown {
  return parse('<p>text', { fragment: true }).lastChild!.firstChild;
}

/** Parses HTML as a browser with scripting off does, or XML. No markup makes it throw. */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Document {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new TidemarkError('invalid', 'A document must be given as a string or a Uint8Array.');
  }
  refuseHugeInput(input.length);
  return finishDocument(
    createParser(options),
    typeof input === 'string' ? input : decode(input, options),
    options,
  );
}

export function finishDocument(
  parser: Parser,
  source: string,
  { xml, fragment, url }: ParseOptions,
): Document {
  const tree = parser.finish(source);
  keepShapes(nodeSpecimens);
  return new Document(tree, (report) => createParser({ xml, fragment }, report).finish(source), url);
}
