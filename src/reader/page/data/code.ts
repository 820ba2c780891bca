import type { Element } from '../../../markup/index.ts';
import { type DataBlock, lazyBlock, scriptBodyOf } from './block.ts';
import { type Json, parseStrictly } from './json.ts';
import { parseLiteral } from './literal.ts';
import { endOfExpression, endOfString, isQuote, unquote } from './script-text.ts';

/** A bracket that opens an object with a key, or an array of such; or a quote that opens JSON. */
const DATA_OPENING =
  /(?:\[\s{0,80}){0,2}\{\s{0,200}(?:"[^"\n]{1,80}"|'[^'\n]{1,80}'|[\w$]{1,60}) ?:|["'`]\[{0,2}(?:\{|\\u007[bB]|\\x7[bB]|%7B|%5B%7B)(?:\\?"|\\u0022|\\x22|%22)/g;
/** The variable, key or function that a literal is given to. */
const RECEIVER = /([\w$.]+)["'\]]*\s*(?:[=:]\s*(?:JSON\.parse\(|decodeURIComponent\()*|\([^()]*)\s*$/;
const RECEIVER_REACH = 80;
const CALLBACK = /: ?(?:function ?\(|\([\w, ]{0,40}\) ?=>)/;
const CALL = /^;?\}\)?\(/;
const LONGEST_ARGUMENT = 300;
/** Quotes in regular expressions can leave a bracket open. Each costs a scan to the script's end. */
const MOST_UNCLOSED = 8;

/** The object literals and JSON strings in a script's code. */
export function blocksInCode(script: Element): DataBlock[] {
  const { text: code, start: offset } = scriptBodyOf(script);
  const blocks: DataBlock[] = [];
  const openings = new RegExp(DATA_OPENING);
  let unclosed = 0;
  let rescanned = 0;
  let hasCall = false;
  for (let match; unclosed < MOST_UNCLOSED && (match = openings.exec(code));) {
    const start = match.index;
    const quoted = isQuote(code[start]);
    const end = quoted ? endOfString(code, start) : endOfExpression(code, start, true);
    if (end === -1) {
      unclosed++;
      continue;
    }
    const description = {
      source: 'code',
      name: receiverAt(code, start),
      start: offset + start,
      end: offset + end,
      element: script,
      text: code.slice(start, end),
    } as const;
    // Only the script's first such call can be all of it.
    const isReturned: boolean =
      !hasCall && code.endsWith('return ', start) && CALL.test(code.slice(end, end + 4));
    hasCall ||= isReturned;
    const parse = (text: string): Json | undefined =>
      parseLiteral(text, isReturned ? readArguments(code, end) : undefined);
    blocks.push(lazyBlock(description, quoted ? parseQuoted : parse));
    // A literal of callbacks may have data in their bodies.
    const callback = quoted || rescanned > code.length ? -1 : description.text.search(CALLBACK);
    openings.lastIndex = callback === -1 ? end : start + callback;
    rescanned += end - openings.lastIndex;
  }
  return blocks;
}

function receiverAt(code: string, start: number): string {
  const before = code.slice(Math.max(0, start - RECEIVER_REACH), start).replaceAll(/\s+/g, ' ');
  return RECEIVER.exec(before)?.[1]?.replace(/^(?:window|self|globalThis)\./, '') ?? '';
}

function parseQuoted(literal: string): Json | undefined {
  const text = unquote(literal);
  try {
    return parseStrictly(text.includes('"') ? text : decodeURIComponent(text));
  } catch {
    return undefined;
  }
}

/** Minifiers name repeated values: `(function(a,b){return {price:a}}(12,"x"))`. Gives those names, if that call is the whole script. */
function readArguments(code: string, end: number): Map<string, Json> | undefined {
  const opening = code.indexOf('(', end);
  const closing = endOfExpression(code, opening, true);
  if (closing === -1 || code.length - closing > RECEIVER_REACH) return undefined;
  const names = /^[^(]*\(function\(([\w$,]+)\)/.exec(code)?.[1]?.split(',') ?? [];

  const values = parseLiteral(`[${code.slice(opening + 1, closing - 1)}]`);
  if (!Array.isArray(values)) return undefined;
  // An object or a long text that many places share would multiply the size of the data.
  const isSmall = (value: Json): boolean =>
    typeof value !== 'object' && String(value).length <= LONGEST_ARGUMENT;
  return new Map(names.map((name, index) => [name, isSmall(values[index] ?? null) ? values[index]! : null]));
}
