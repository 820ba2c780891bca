import type { Element } from '../../../markup/index.ts';
import { type DataBlock, lazyBlock, scriptBodyOf } from './block.ts';
import { type Json, parseStrictly } from './json.ts';

/** React Server Components arrive as `self.__next_f.push([1,"…"])`, cut at arbitrary places. */
const PIECE = /^\s*self\.[\w$]+\.push\(\[1,\s*(?=")/;
const ROW_HEADER = /[\da-f]*:(?:T([\da-f]+),)?/y;

export function isStreamPiece(script: Element): boolean {
  return PIECE.test(scriptBodyOf(script).text);
}

/** One block for all the pieces: an array of the rows that hold JSON. */
export function streamBlocks(scripts: Element[]): DataBlock[] {
  const pieces = scripts.filter(isStreamPiece);
  const bodies = pieces.map(scriptBodyOf);
  const literals = bodies.map(({ text }) => text.slice(text.indexOf('"') + 1, text.lastIndexOf('"')));
  const description = {
    source: 'stream',
    name: '',
    start: bodies[0]?.start ?? 0,
    end: bodies.at(-1)?.end ?? 0,
    element: pieces[0],
    text: literals.join(''),
  } as const;
  return pieces.length > 0 ? [lazyBlock(description, parseRows)] : [];
}

function parseRows(escaped: string): Json | undefined {
  const payload = parseStrictly(`"${escaped}"`);
  if (typeof payload !== 'string') return undefined;

  const rows: Json[] = [];
  for (let at = 0; at < payload.length;) {
    ROW_HEADER.lastIndex = at;
    const header = ROW_HEADER.exec(payload);
    const start = at + (header?.[0].length ?? 0);
    if (header?.[1] !== undefined) {
      at = endOfTextRow(payload, start, Number.parseInt(header[1], 16));
      continue;
    }
    at = payload.indexOf('\n', start) + 1 || payload.length;
    const row = '[{'.includes(payload.charAt(start)) ? parseStrictly(payload.slice(start, at)) : undefined;
    if (row !== undefined) rows.push(row);
  }
  return rows;
}

/** A text row has no line break after it; its header gives its length in UTF-8 bytes. */
function endOfTextRow(payload: string, start: number, bytes: number): number {
  const room = new Uint8Array(Math.min(bytes, 3 * (payload.length - start)));
  return start + new TextEncoder().encodeInto(payload.slice(start, start + bytes), room).read;
}
