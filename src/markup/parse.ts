import { TidemarkError } from '../error.ts';
import { decode, type DecodeOptions } from './decode.ts';
import { parseHtml } from './html/parse-html.ts';
import { keepShapes } from './keep-shapes.ts';
import { Document } from './nodes/document.ts';
import type { Report } from './report.ts';
import type { Tree } from './tree/tree.ts';
import { parseXml } from './xml/parse-xml.ts';

export interface ParseOptions extends DecodeOptions {
  /**
   * Parse HTML with no implied `html`, `head` or `body`. A tag name parses it as the content of that
   * element (`'tr'`, `'svg path'`); `true` accepts any content, as a template does.
   */
  fragment?: boolean | string | undefined;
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
  keepShapes(nodeSpecimens);
  const source = typeof input === 'string' ? input : decode(input, options);
  const { xml, fragment, url } = options;
  const context = fragment === true ? 'template' : fragment || undefined;
  const build = (report?: Report): Tree =>
    xml ? parseXml(source, report) : parseHtml(source, context, report);
  return new Document(build, url);
}
