import type { Element } from '../../../markup/index.ts';
import type { Json } from './json.ts';

export const BLOCK_SOURCES = [
  /** The whole of a JSON or XML page. */
  'body',
  'json-ld',
  /** A script whose type is JSON. */
  'json-script',
  /** A literal in a script's code, or the argument of `JSON.parse`. */
  'code',
  /** The rows that a server-rendering framework pushes in pieces. */
  'stream',
  'attribute',
] as const;
export type BlockSource = (typeof BLOCK_SOURCES)[number];

/** A piece of data in a page. */
export interface DataBlock {
  readonly source: BlockSource;
  /** What finds it again in a later page: a script's id, a variable, an attribute. Neither unique nor always given. */
  readonly name: string;
  /** Offsets into the page's text; for an attribute, of its element. */
  readonly start: number;
  readonly end: number;
  /** The script, or the owner of the attribute. */
  readonly element: Element | undefined;
  /** Unparsed; its quotes may be escaped. */
  readonly text: string;
  /** Parsed on first use. Undefined if it cannot be. */
  readonly value: Json | undefined;
}

export function lazyBlock(
  description: Omit<DataBlock, 'value'>,
  parse: (text: string) => Json | undefined,
): DataBlock {
  let parsed: { value: Json | undefined } | undefined;
  return {
    ...description,
    get value() {
      return (parsed ??= { value: parse(description.text) }).value;
    },
  };
}

/** A script's text, and where it starts in the page. */
export function scriptBodyOf(script: Element): { text: string; start: number; end: number } {
  const text = script.firstChild?.source ?? '';
  const start = script.firstChild?.startOffset ?? script.startOffset;
  return { text, start, end: start + text.length };
}

export function scriptTypeOf(script: Element): string {
  return script.attribute('type')?.toLowerCase() ?? '';
}
